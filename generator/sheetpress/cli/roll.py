"""The `roll` command."""

import json
from typing import Any

import click

from sheetpress.cli.report import printable, stop_on_errors
from sheetpress.cli.shared import format_option, reads_content
from sheetpress.model.text.invisible import escaped_json
from sheetpress.pipeline import rolling

_COUNTS = click.IntRange(1, 100_000)


@click.command()
@click.argument("name", metavar="TABLE|DICE")
@reads_content
@click.option("--count", type=_COUNTS, default=1, metavar="N", help="How many.  [default: 1]")
@click.option("--seed", type=int, metavar="N", help="The same number gives the same results.")
@format_option("The form of the answer.", "json")
def roll(form: str | None, **options: Any) -> None:
    """Roll on one of your tables, or roll dice.

    \b
    Examples:
      sheetpress roll Weather
      sheetpress roll Weather --count 3 --seed 1
      sheetpress roll "2d6 + 1" --format json
    """
    result, results = rolling.roll(**options)
    stop_on_errors(result, "Nothing was rolled.")
    if form == "json":
        click.echo(escaped_json(json.dumps({"results": results}, indent=2, ensure_ascii=False)))
    else:
        click.echo("\n".join(printable(" ".join(one.split())) for one in results))
