"""The `schemas` command."""

import click

from sheetpress.cli.report import finish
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
    finish(write_schemas())
