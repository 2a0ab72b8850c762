"""The `translate` command."""

import click

from sheetpress.cli.report import finish
from sheetpress.pipeline.translating import write_catalogue


@click.command()
@click.argument("language", required=False)
def translate(language: str | None) -> None:
    """Write languages/LANGUAGE.po, with every text that is printed, to translate or correct.

    LANGUAGE is a tag such as nl or pt-PT; by default, the project's. Run it again to add new
    texts to the file: what you have translated is kept.

    \b
    Examples:
      sheetpress translate nl
    """
    finish(write_catalogue(language))
