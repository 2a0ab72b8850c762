"""The `import` command."""

from pathlib import Path

import click

from sheetpress.cli.report import print_outputs, stop_on_errors
from sheetpress.cli.shared import map_option, system_option
from sheetpress.pipeline import importing, receiving


@click.command("import")
@click.argument("sheet", type=click.Path())
@system_option("The game that the sheet is for")
@map_option
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    type=click.Path(path_type=Path, allow_dash=True),
    help="The file or folder to write to, or - for standard output.  [default: beside SHEET]",
)
@click.option("--force", is_flag=True, help="Replace the file if it exists.")
def import_sheet(
    sheet: str, system: str | None, columns: dict[str, str], output: Path | None, force: bool
) -> None:
    """Turn a spreadsheet, or a player's character, into YAML.

    SHEET is a CSV, TSV or workbook with one entry a row. The other commands read it as it
    is, so import it only if you would rather edit YAML from now on.

    It may also be a link or a file from the site's character builder. That is checked, and
    written in content/. No link is ever visited.

    \b
    Examples:
      sheetpress import gear.xlsx --system dude -o content/gear.yaml
      sheetpress import spells.csv --system generic --map "Spell=name"
      sheetpress import gear.csv --system dude -o -
      sheetpress import "https://example.org/dude/builder.html#character=1.eJy..."
    """
    if receiving.is_sent_character(sheet):
        _import_character(sheet, output, force)
    elif output == Path("-"):
        result, text = importing.convert(Path(sheet), system=system, columns=columns)
        stop_on_errors(result)
        click.echo(text, nl=False)
    else:
        result = importing.import_sheet(
            Path(sheet), output, system=system, columns=columns, force=force
        )
        stop_on_errors(result, "Nothing was written.")
        print_outputs(result)


def _import_character(given: str, output: Path | None, force: bool) -> None:
    if output == Path("-"):
        result, text, _ = receiving.read_character(given)
        click.echo(text, nl=False)
        stop_on_errors(result, " ".join(result.notes))
        return
    result = receiving.receive(given, output, force=force)
    advice = "Nothing was written; to see the character and correct it, add -o -"
    stop_on_errors(result, " ".join((*result.notes, advice)))
    print_outputs(result)
