"""Pocket sheets: each character on both sides of an index card, several to a page."""

import zlib
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sheetpress.games.character import Character
from sheetpress.games.sheet.blocks import POCKET
from sheetpress.games.sheet.making import filled_sheet
from sheetpress.model.output.artifact import Artifact
from sheetpress.model.printing.options import CardOptions, SheetOptions
from sheetpress.model.printing.paper import CARD_SIZES, PAPERS
from sheetpress.model.problem import UsageError
from sheetpress.model.text.language import say
from sheetpress.model.text.names import counted
from sheetpress.render.cards.faces import Layer, Stack
from sheetpress.render.cards.imposition import plan_paper
from sheetpress.render.cards.paper import TwoSides, print_faces
from sheetpress.render.context import RenderContext
from sheetpress.render.looks.look import Look
from sheetpress.render.press.jobs import Job
from sheetpress.render.sheets import fitting
from sheetpress.render.sheets.form import Form
from sheetpress.render.sheets.layout import sheet_styles
from sheetpress.render.sheets.page import PageSpace
from sheetpress.render.sheets.ruling import ruled_lines, stroked

CARD = CARD_SIZES["index"]
_LARGEST, _SIZE_STEP = 1.12, 0.5  # times the usual type; points
_WEIGHT = 20
_FEWEST_LINES = 2

Side = dict[str, Any]


def pocket_sheets(
    rendering: RenderContext, path: str, characters: Sequence[Character], options: SheetOptions
) -> tuple[Artifact, list[str]]:
    """The file for some characters of one game, and a note on each who takes several cards."""
    library, press, game = rendering.library, rendering.press, characters[0].game
    placing = _placing(options)
    # The styles are those of a full sheet, whatever paper the cards are cut from.
    page = PageSpace(PAPERS["letter"], rendering.look(game.name, options.theme))
    icons = (say("Icons: {credit}.", credit=credit) for credit in rendering.icons.credits)
    credit = " ".join(filter(None, (game.credit, *icons)))
    css = sheet_styles(rendering, f"{game.name}/pocket.css.j2", page, card=CARD, credit=credit)
    laid = press.run([_job(rendering, one, page, css) for one in characters], "Laying out sheets")

    cards: list[TwoSides] = []
    for sides in laid:
        layers = [_layers(rendering, side, page) for side in sides]
        cards += map(TwoSides, layers[::2], [*layers[1::2], ()])
    title = say("{game} pocket sheets", game=game.title)
    pages, pdf = print_faces(rendering, title, cards, placing)

    summary = f"{counted(len(cards), 'card')} on {counted(pages, 'page')}"
    if not options.fold:
        summary += f"; print two-sided, flipping on the {options.flip} edge"
    shown = library.shown_with(
        *(entry for one in characters for entry in (one.entry, *one.sheet.entries))
    )
    file = Artifact(path, pdf, summary)
    notes = [
        f"{one.name} takes {counted((len(sides) + 1) // 2, 'card')}."
        for one, sides in zip(characters, laid, strict=True)
        if len(sides) > 2
    ]
    return file if any(map(library.is_secret, shown)) else replace(file, shows=shown), notes


def _placing(options: SheetOptions) -> CardOptions:
    layout = "fold" if options.fold else "duplex"
    placing = CardOptions(
        options.paper, options.theme, CARD, layout, options.flip, options.back_offset
    )
    try:
        plan_paper(placing)
    except UsageError as error:
        raise UsageError(
            f"a pocket sheet of {CARD}{', beside its back,' if options.fold else ''} does not fit "
            f"on paper of {options.paper}; use larger paper, such as --paper a4"
        ) from error
    return placing


def _job(rendering: RenderContext, character: Character, page: PageSpace, css: str) -> Job:
    library = rendering.library
    html = rendering.render(
        f"{character.game.name}/pocket.html.j2",
        page.look,
        character=character,
        sheet=filled_sheet(character, POCKET),
        secret=library.is_secret(character.entry),
        shows_secrets=any(map(library.is_secret, library.shown_with(character.entry))),
        card=CARD,
        page=page,
        form=Form(fillable=False),
        fitting=fitting,
    )
    place = character.entry.place()
    return Job.of("fit_sides", _WEIGHT, place, css=css, html=html, sizes=_sizes(page.look))


def _sizes(look: Look) -> list[float]:
    steps = int((look.body * _LARGEST - look.smallest) / _SIZE_STEP)
    return [look.smallest + step * _SIZE_STEP for step in range(steps, -1, -1)]


def _layers(rendering: RenderContext, side: Side, page: PageSpace) -> Stack:
    """Any room that is left has lines to write on."""
    left, top, right, bottom = side["free"]
    if bottom - top < _FEWEST_LINES * page.line:
        return (Layer(side["leaf"]),)
    lines = ruled_lines(left, right, CARD.height - top, CARD.height - bottom, page.line)
    drawing = rendering.press.keep(zlib.compress(stroked(lines, page.look).encode()))
    leaf = {"size": side["leaf"]["size"], "drawing": drawing, "resources": "{}", "fonts": []}
    return Layer(leaf), Layer(side["leaf"])
