"""The `party` command."""

from typing import Any

import click

from sheetpress.cli.report import stop_on_errors
from sheetpress.cli.shared import reads_content
from sheetpress.pipeline.party import USUAL_COUNT, draft_party


@click.command()
@reads_content
@click.option("--campaign", metavar="NAME", help="The campaign, if there is more than one.")
@click.option("--count", type=int, metavar="N", help=f"How many.  [default: {USUAL_COUNT}]")
@click.option("--seed", type=int, metavar="N", help="Another number, another party.  [default: 1]")
def party(**options: Any) -> None:
    """Draft a table of legal characters, as YAML.

    Save it among your content, then make the characters your own.

    \b
    Examples:
      sheetpress party --campaign "Much Scorching"
      sheetpress party --count 4 --seed 7 > content/drafted.yaml
    """
    result, text = draft_party(**options)
    stop_on_errors(result, "No party was drafted.")
    click.echo(text, nl=False)
