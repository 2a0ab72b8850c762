"""The `serve` command."""

import time
import webbrowser
from pathlib import Path
from threading import Thread
from typing import Any

import click

from sheetpress.cli.build import places_cards, prints_pages
from sheetpress.cli.report import print_problems, printable, tally
from sheetpress.model.output.result import Result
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
@click.option("--open", "opens", is_flag=True, help="Open the preview in your browser.")
def serve(opens: bool, **options: Any) -> None:
    """Show all that is built in a browser, updated as you save.

    Only this computer can reach the preview. Stop it with Ctrl-C.

    \b
    Examples:
      sheetpress serve --open
      sheetpress serve --port 8080 --paper a4
    """
    told: set[str] = set()

    def announce(address: str) -> None:
        click.echo(f"Open {click.style(address, bold=True)} in a browser. Ctrl-C stops.")
        if opens:  # some browsers do not return until they are closed
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    def report(outcome: Result | Exception) -> None:
        nonlocal told
        if isinstance(outcome, Exception):
            verdict = click.style("\n".join(map(printable, str(outcome).split("\n"))), fg="red")
        elif outcome.ok:
            print_problems(outcome)
            for note in (note for note in outcome.notes if note not in told):
                click.echo(printable(note))
            told, verdict = set(outcome.notes), click.style("Built.", fg="green")
        else:
            print_problems(outcome)
            verdict = click.style(f"Found {tally(outcome)}. Nothing was written.", fg="red")
        click.echo(f"{time.strftime('%H:%M:%S')} {verdict}")

    click.echo("Building the preview...")
    try:
        loop.serve(announce, report, _show_folder, **options)
    except KeyboardInterrupt:
        click.echo("\nStopped.")


def _show_folder(folder: Path) -> str:
    if not folder.is_dir():
        return "Nothing has been written yet."
    click.launch(str(folder))
    return f"They are in {folder}"
