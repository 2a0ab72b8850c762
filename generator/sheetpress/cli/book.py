"""The book command."""

from typing import Any

import click

from sheetpress.cli.build import lays_out, run, writes_output
from sheetpress.model.options import BOOK_CHOICES


@click.command()
@writes_output
@click.option(
    "--paper", metavar="SIZE", help="letter (default), a4, a5, digest, or a size such as 6x9in."
)
@lays_out
@click.option(
    "--layout",
    metavar="|".join(BOOK_CHOICES["layout"]),
    help="Single pages (default), or two to a side of the paper, to fold and staple.",
)
@click.option(
    "--shop",
    metavar="|".join(BOOK_CHOICES["shop"]),
    help="Write the interior and the cover that this print shop asks for.",
)
@click.option("--spine", metavar="LENGTH", help="The spine's width in the shop's cover template.")
def book(**options: Any) -> None:
    """Print each game's rules as a book.

    \b
    Examples:
      sheetpress book
      sheetpress book --paper a4 --layout booklet
      sheetpress book --paper 6x9in --shop lulu
    """
    run("book", options)
