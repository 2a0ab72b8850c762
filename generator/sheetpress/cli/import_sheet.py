"""The `import` command."""

from pathlib import Path

import click

from sheetpress.cli.report import print_outputs, stop_on_errors
from sheetpress.cli.shared import map_option, system_option
from sheetpress.pipeline import importing


@click.command("import")
@click.argument("sheet", type=click.Path(path_type=Path))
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
    sheet: Path, system: str | None, columns: dict[str, str], output: Path | None, force: bool
) -> None:
    """Turn a spreadsheet into YAML.

    SHEET is a CSV, TSV or workbook with one entry a row. The other commands read it as it
    is, so import it only if you would rather edit YAML from now on.

    \b
    Examples:
      sheetpress import gear.xlsx --system dude -o content/gear.yaml
      sheetpress import spells.csv --system generic --map "Spell=name"
      sheetpress import gear.csv --system dude -o -
    """
    if output == Path("-"):
        result, text = importing.convert(sheet, system=system, columns=columns)
        stop_on_errors(result)
        click.echo(text, nl=False)
    else:
        result = importing.import_sheet(sheet, output, system=system, columns=columns, force=force)
        stop_on_errors(result, "Nothing was written.")
        print_outputs(result)
