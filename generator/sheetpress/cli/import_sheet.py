"""The `import` command."""

from pathlib import Path
from typing import Any

import click

from sheetpress.cli.report import finish, print_outputs, printable, stop_on_errors
from sheetpress.cli.shared import map_option, system_option, worksheet_option
from sheetpress.pipeline import importing, receiving


@click.command("import")
@click.argument("sheet", metavar="FILE", type=click.Path())
@system_option("The game that the file is for")
@map_option
@worksheet_option
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    type=click.Path(path_type=Path, allow_dash=True),
    help="The file or folder to write to, or - for standard output.  [default: beside it]",
)
@click.option(
    "--force", is_flag=True, help="If the file exists, replace its entries of the same names."
)
@click.option(
    "--texts", is_flag=True, help="Take only the texts, for the game's entries of the same names."
)
def import_sheet(sheet: str, output: Path | None, force: bool, **reading: Any) -> None:
    """Turn a spreadsheet, another tool's deck or a player's character into YAML.

    FILE is a CSV, TSV or workbook with one entry a row, a JSON or YAML list of entries, or the
    JSON of rpg-cards. The other commands read it as it is, so import it only if you would rather
    edit our YAML from now on.

    It may also be a link or a file from the site's character builder. That is checked, and
    written in content/. One from a live sheet adds its counts and advances to the file that has
    the character. No link is ever visited.

    A fillable PDF gives the start of a mapping for sheets --form, and a key to its fields.

    \b
    Examples:
      sheetpress import gear.xlsx --system dude -o content/gear.yaml
      sheetpress import spells.csv --system generic --map "Spell=name"
      sheetpress import rpg-cards.json --system generic
      sheetpress import Spell.json --system fifth --texts -o content/
      sheetpress import blank.pdf --system fifth
      sheetpress import gear.csv --system dude -o -
      sheetpress import "https://example.org/dude/builder.html#character=1.eJy..."
    """
    if not reading["columns"] and receiving.is_sent_character(sheet):
        _import_character(sheet, output, force)
    elif sheet.lower().endswith(".pdf"):
        _import_form(Path(sheet), output, force, reading["system"])
    elif output == Path("-"):
        result, text = importing.convert(Path(sheet), **reading)
        stop_on_errors(result)
        click.echo(text, nl=False)
        for note in result.notes:
            click.echo(printable(note), err=True)
    else:
        finish(importing.import_sheet(Path(sheet), output, force=force, **reading))


def _import_form(pdf: Path, output: Path | None, force: bool, system: str | None) -> None:
    from sheetpress.pipeline.importing_forms import FormImport

    if output == Path("-"):
        click.echo(FormImport(pdf, system).mapping(), nl=False)
    else:
        print_outputs(FormImport(pdf, system).write(output, force))


def _import_character(given: str, output: Path | None, force: bool) -> None:
    if output == Path("-"):
        arrival = receiving.read_character(given)
        click.echo(arrival.text, nl=False)
        stop_on_errors(arrival.result, " ".join(arrival.result.notes))
        return
    result = receiving.receive(given, output, force=force)
    advice = "Nothing was written; to see the character and correct it, add -o -"
    stop_on_errors(result, " ".join((*result.notes, advice)))
    print_outputs(result)
