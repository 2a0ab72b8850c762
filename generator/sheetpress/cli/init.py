"""The `init` command."""

import shlex
import sys
from pathlib import Path

import click

from sheetpress.cli.shared import game_named
from sheetpress.model.bundled import GAMES
from sheetpress.model.problem import UsageError, shown_path
from sheetpress.model.text.names import cure_among, listing
from sheetpress.pipeline.init import launcher_name, start_project


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--system",
    metavar="GAME",
    callback=game_named,
    help=f"The project's game: {listing(GAMES, 'or')}.  [default: {GAMES[0]}]",
)
@click.option("--new-game", metavar="NAME", help="Start a small game of your own, to change.")
@click.option(
    "--ci",
    type=click.Choice(["github"], case_sensitive=False),
    help="Also write workflows that check pull requests and publish the site.",
)
@click.option(
    "--install-from",
    metavar="URL|WHEEL",
    help="The git URL or wheel from which those workflows install Sheetpress.",
)
def init(
    folder: Path, system: str | None, new_game: str | None, ci: str | None, install_from: str | None
) -> None:
    """Start a small project that builds at once.

    With --ci, an existing project gets only the workflows.

    \b
    Examples:
      sheetpress init my-game --system happy-fun
      sheetpress init my-game --new-game "Salt Road"
      sheetpress init my-game --ci github --install-from https://example.org/sheetpress.git
    """
    if bool(ci) != bool(install_from):
        raise UsageError(
            "--ci and --install-from go together: the workflows need a git URL or a wheel to "
            "install Sheetpress from"
        )
    if system and new_game is not None:
        raise UsageError(
            "--system picks a built-in game and --new-game starts your own; give one of them"
        )
    if system and system not in GAMES:
        raise UsageError(
            f'unknown game "{system}"{cure_among(system, GAMES)} (--new-game starts your own)'
        )
    written = start_project(folder, system or GAMES[0], install_from, new_game)
    schemas = folder.absolute() / "schemas"
    click.secho("Wrote:", fg="green", bold=True)
    for path in written:
        if not path.is_relative_to(schemas):
            click.echo(f"  {shown_path(path)}")
    if any(path.is_relative_to(schemas) for path in written):
        click.echo(f"  {shown_path(schemas)}/, for completion in editors")
        click.secho("Next:", bold=True)
        click.echo(f"  Double-click {launcher_name()} in that folder, or type:")
        click.echo(f"  cd {_quoted(str(folder))}\n  sheetpress serve --open")


def _quoted(word: str) -> str:
    """cmd.exe knows only double quotes."""
    quoted = shlex.quote(word)
    return f'"{word}"' if sys.platform == "win32" and quoted != word else quoted
