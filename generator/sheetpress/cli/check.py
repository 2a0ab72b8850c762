"""The `check` command."""

import sys
from pathlib import Path

import click

from sheetpress.cli.machine_reports import FORMATS
from sheetpress.cli.report import print_problems, printable, tally
from sheetpress.cli.shared import reads_content
from sheetpress.pipeline import checking


@click.command()
@reads_content
@click.option("--strict/--no-strict", default=None, help="Fail on warnings too.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", *FORMATS], case_sensitive=False),
    help="The form of the report.  [default: text]",
)
def check(
    paths: tuple[Path, ...],
    system: str | None,
    columns: dict[str, str],
    worksheets: tuple[str, ...],
    strict: bool | None,
    form: str | None,
) -> None:
    """Find every mistake, without building anything.

    Exits with 1 if there are errors.

    \b
    Examples:
      sheetpress check
      sheetpress check content --strict
      sheetpress check --format github
    """
    result = checking.check(
        paths, strict=strict, system=system, columns=columns, worksheets=worksheets
    )
    form = form or checking.open_project(paths)[0].settings.get("check", {}).get("format", "text")
    if form == "text":
        print_problems(result, err=False)
    elif report := FORMATS[form](result.problems):
        click.echo(report)
    for note in result.notes if form == "text" else ():
        click.echo(printable(note))
    if result.problems and form in ("text", "github"):
        click.secho(f"Found {tally(result)}.", bold=True, err=form != "text")
    elif form == "text":
        scope = f" in {result.summary}" if result.summary else ", and no entries"
        click.echo(f"{click.style('No problems', fg='green', bold=True)}{scope}.")
    sys.exit(0 if result.ok else 1)
