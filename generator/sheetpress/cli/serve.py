"""The `serve` command."""

import time
from typing import Any

import click

from sheetpress.cli.build import places_cards, prints_pages
from sheetpress.cli.report import print_problems, tally
from sheetpress.model.result import Result
from sheetpress.pipeline.preview import loop


@click.command()
@prints_pages
@places_cards
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="Listen on this port.  [default: 8000, or the next that is free]",
)
def serve(**options: Any) -> None:
    """Show cards, sheets and the site in a browser, updated as you save.

    Only this computer can reach the preview. Stop it with Ctrl-C.

    \b
    Examples:
      sheetpress serve
      sheetpress serve --port 8080 --paper a4
    """
    announced = False

    def report(address: str, outcome: Result | Exception) -> None:
        nonlocal announced
        if isinstance(outcome, Exception):
            verdict = click.style(str(outcome), fg="red")
        else:
            print_problems(outcome)
            verdict = click.style("Built.", fg="green")
            if not outcome.ok:
                verdict = click.style(
                    f"Found {tally(outcome)}; the preview is unchanged.", fg="red"
                )
        click.echo(f"{time.strftime('%H:%M:%S')} {verdict}")
        if not announced:
            announced = True
            click.echo(f"Open {click.style(address, bold=True)} in a browser. Ctrl-C stops.")

    click.echo("Building the preview...")
    try:
        loop.serve(report, **options)
    except KeyboardInterrupt:
        click.echo("\nStopped.")
