"""The `check` command."""

import sys
from pathlib import Path
from typing import Any

import click

from sheetpress.cli.machine_reports import FORMATS
from sheetpress.cli.report import print_problems, printable, tally
from sheetpress.cli.shared import format_option, reads_content
from sheetpress.pipeline import checking


@click.command()
@reads_content
@click.option("--strict/--no-strict", default=None, help="Fail on warnings too.")
@format_option("The form of the report.", *FORMATS)
def check(paths: tuple[Path, ...], form: str | None, **options: Any) -> None:
    """Find every mistake, without building anything.

    Exits with 1 if there are errors.

    \b
    Examples:
      sheetpress check
      sheetpress check content --strict
      sheetpress check --format github
    """
    result = checking.check(paths, **options)
    form = form or checking.open_project(paths)[0].settings.get("check", {}).get("format", "text")
    if form == "text":
        print_problems(result, err=False)
        for note in result.notes:
            click.echo(printable(note))
    elif report := FORMATS[form](result.problems):
        click.echo(report)
    if result.problems and form in ("text", "github"):
        click.secho(f"Found {tally(result)}.", bold=True, err=form != "text")
    elif form == "text":
        scope = f" in {result.summary}" if result.summary else ", and no entries"
        click.echo(f"{click.style('No problems', fg='green', bold=True)}{scope}.")
    sys.exit(0 if result.ok else 1)
