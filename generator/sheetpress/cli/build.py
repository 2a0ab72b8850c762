"""The commands that write output: cards, sheets, kit, book, site and build."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import click

import sheetpress
from sheetpress.cli.report import finish, progress_bar
from sheetpress.cli.shared import Decorator, reads_content, together
from sheetpress.model.printing.options import BOOK_CHOICES, CHOICES, TARGETS
from sheetpress.model.text.names import counted
from sheetpress.pipeline.record import last_result


def _choice(name: str, meaning: str, among: Mapping[str, Iterable[str]] = CHOICES) -> Decorator:
    return click.option(f"--{name}", metavar="|".join(among[name]), help=meaning)


def _flag(name: str, meaning: str) -> Decorator:
    return click.option(f"--{name}/--no-{name}", default=None, help=meaning)


output_option = click.option(
    "-o",
    "--output",
    metavar="DIR",
    type=click.Path(path_type=Path),
    help="Use this folder instead of output/.",
)
writes_output = together(reads_content, output_option)
lays_out = together(
    click.option(
        "--theme",
        metavar="NAME",
        help="colour (default), ink for black and white, or large for large print.",
    ),
    click.option(
        "-j",
        "--jobs",
        metavar="N",
        type=click.IntRange(1, 64),
        help="Lay out pages in N processes.  [default: one a core, at most 4]",
    ),
)
prints_pages = together(
    writes_output,
    click.option(
        "--paper",
        metavar="SIZE",
        help="letter (default), a4, legal, a3, a5, or a size such as 210x297mm.",
    ),
    lays_out,
)
lines_up_backs = together(
    _choice("flip", "The edge on which a duplex printer turns the paper.  [default: long]"),
    click.option(
        "--back-offset",
        metavar="X,Y",
        help="Move duplex backs right and down, as in 1.5mm,-1mm. See cards --calibrate.",
    ),
)
places_cards = together(
    click.option(
        "--size",
        metavar="SIZE",
        help="Cards: poker (default), bridge, tarot, mini, index, or a size such as 63x88mm.",
    ),
    _choice(
        "layout",
        "Fronts only (default); backs behind them; each back beside its front, to fold; or one "
        "card a page, for a print shop.",
    ),
    lines_up_backs,
    click.option("--bleed", metavar="LENGTH", help="Run colour past the cut, as in 3mm or 1/8in."),
    click.option("--margin", metavar="LENGTH", help="The paper's bare edge.  [default: 0.25in]"),
)


def _run(targets: str | tuple[str, ...], options: dict[str, Any]) -> None:
    wanted = (targets,) if isinstance(targets, str) else targets
    if not (result := last_result({"targets": wanted, **options})):
        from sheetpress.render.press.pool import keep_warm  # a repeated command needs no workers

        with keep_warm() as pool, progress_bar() as progress:
            if wanted != ("site",):  # WeasyPrint loads there while the rest of Sheetpress does here
                pool.grow(1)
            result = sheetpress.build(targets=wanted, progress=progress, **options)
    finish(result)


@click.command()
@prints_pages
@places_cards
@_choice("format", "A PDF (default), a picture a card, or a deck for Tabletop Simulator.")
@click.option("--dpi", metavar="N", type=int, help="Pixels an inch, in pictures.  [default: 300]")
@_choice("shop", "Write exactly what this print shop asks for.")
@click.option("--character", metavar="NAME", help="Only this character's hand.")
@click.option("--event", metavar="NAME", help="Only the hands of this event's party.")
@click.option("--card", metavar="NAME", multiple=True, help="Only this card, even if secret.")
@click.option("--tag", metavar="TAG", multiple=True, help="Only cards with this tag. May repeat.")
@_flag("secret", "Only the secret cards.")
@click.option("--blank", metavar="N", type=int, help="Print N blank cards to write on.")
@_flag("calibrate", "Print a two-sided page that measures your printer.")
def cards(**options: Any) -> None:
    """Print powers and drawbacks as cards to cut out.

    \b
    Examples:
      sheetpress cards
      sheetpress cards --paper a4 --layout duplex --back-offset 1.5mm,-1mm
      sheetpress cards --layout single --bleed 1/8in
      sheetpress cards --shop drivethrucards
      sheetpress cards --blank 9 --system dude --theme ink
    """
    _run("cards", options)


@click.command()
@prints_pages
@click.option("--name", metavar="NAME", help="Only this character, even a secret one.")
@_flag("fillable", "Make form fields that can be changed on screen.")
@click.option("--form", metavar="NAME", help="Fill in this one of your pdf_forms instead.")
@_flag("blank", "Print an empty sheet.")
@click.option("--for", "blank_for", metavar="NAME", help="A blank for this playbook or campaign.")
@_flag("pocket", "Put each character on an index card, front and back, several to a page.")
@_flag("secret", "With --pocket: the secret characters, as a deck for the game master.")
@_flag("fold", "With --pocket: each back beside its front, for a one-sided printer.")
@lines_up_backs
def sheets(**options: Any) -> None:
    """Print a sheet for each character.

    \b
    Examples:
      sheetpress sheets
      sheetpress sheets --paper a4 --fillable
      sheetpress sheets --pocket
      sheetpress sheets --form Official
      sheetpress sheets --blank --system happy-fun
      sheetpress sheets --blank --for "The Pilot"
    """
    _run("sheets", options)


@click.command()
@prints_pages
@click.option("--event", metavar="NAME", help="Only this event.")
@_choice("part", "Only this part, to print on other paper.")
@click.option("--form", metavar="NAME", help="Put the party on this one of your pdf_forms.")
@_flag("lean", "Only what play needs: about 10 pieces of paper for six players.")
@_flag("schedule", "In place of the kits: every sitting of every event, and one packing list.")
def kit(**options: Any) -> None:
    """Print everything for an event's table, in one PDF.

    \b
    Examples:
      sheetpress kit
      sheetpress kit --lean
      sheetpress kit --schedule
      sheetpress kit --part tents --paper a4
    """
    _run("kit", options)


@click.command()
@writes_output
@click.option(
    "--paper", metavar="SIZE", help="letter (default), a4, a5, digest, or a size such as 6x9in."
)
@lays_out
@_choice(
    "layout",
    "Single pages (default), or two to a side of the paper, to fold and staple.",
    BOOK_CHOICES,
)
@_choice("shop", "Write the interior and the cover that this print shop asks for.", BOOK_CHOICES)
@click.option("--spine", metavar="LENGTH", help="The spine's width in the shop's cover template.")
def book(**options: Any) -> None:
    """Print each game's rules as a book.

    \b
    Examples:
      sheetpress book
      sheetpress book --paper a4 --layout booklet
      sheetpress book --paper 6x9in --shop lulu
    """
    _run("book", options)


@click.command()
@writes_output
def site(**options: Any) -> None:
    """Write the rules site.

    \b
    Examples:
      sheetpress site
      sheetpress site -o public
    """
    _run("site", options)


@click.command()
@prints_pages
@places_cards
@_flag("book", "Make the books too, which takes longest.  [default: yes]")
def build(**options: Any) -> None:
    """Write cards, sheets, kits, books and the site.

    \b
    Examples:
      sheetpress build
      sheetpress build --paper a4 --theme ink
    """
    _run(TARGETS, options)


@click.command()
@output_option
def clean(output: Path | None) -> None:
    """Remove what was built, and nothing else.

    \b
    Examples:
      sheetpress clean
    """
    from sheetpress.pipeline import building

    click.echo(f"Removed {counted(len(building.clean(output)), 'file')}.")
