"""The `schemas` command."""

import click

from sheetpress.cli.report import print_outputs, stop_on_errors
from sheetpress.pipeline.schemas import write_schemas


@click.command()
def schemas() -> None:
    """Write schemas/, for completion in editors.

    It covers the games that the project uses, your own among them. Run it again after
    changing a game's fields, or updating Sheetpress.

    \b
    Examples:
      sheetpress schemas
    """
    result = write_schemas()
    stop_on_errors(result, "Nothing was written.")
    print_outputs(result)
