"""The arguments and options that several commands have."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from sheetpress.model.bundled import GAMES
from sheetpress.model.text.names import listing, slug

Command = TypeVar("Command", bound=Callable[..., Any])
Decorator = Callable[[Any], Any]


def together(*decorators: Decorator) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def format_option(meaning: str, *forms: str) -> Decorator:
    """Gives a command `form`, which is None unless it is given."""
    choice = click.Choice(["text", *forms], case_sensitive=False)
    return click.option("--format", "form", type=choice, help=f"{meaning}  [default: text]")


def game_named(ctx: click.Context, param: click.Parameter, value: str | None) -> str | None:
    """Whether there is such a game is known only once the project is open."""
    return value and (slug(value) or value)


def _columns(ctx: click.Context, param: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    columns = {}
    for pair in pairs:
        column, _, field = (part.strip() for part in pair.rpartition("="))
        if not column and pair.lower().endswith((".yaml", ".yml")):
            column, field = pair, "mapping"
        if not (column and field):
            raise click.BadParameter(f'write a column and its field, as in "Spell=name": {pair}')
        columns[column] = field
    return columns


def system_option(meaning: str = "The game of files that name none") -> Decorator:
    described = f"{meaning}: {listing((*GAMES, 'your own'), 'or')}."
    return click.option("--system", metavar="GAME", callback=game_named, help=described)


map_option = click.option(
    "--map",
    "columns",
    metavar='"COLUMN=FIELD"',
    multiple=True,
    callback=_columns,
    help="Read a column, a key or a {formula} as this field; or name a mapping's file. "
    "May be repeated.",
)
worksheet_option = click.option(
    "--worksheet",
    "--sheet",
    "worksheets",
    metavar="NAME",
    multiple=True,
    help="Read only this worksheet of a workbook. May be repeated.",
)
reads_content = together(
    click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path(path_type=Path)),
    system_option(),
    map_option,
    worksheet_option,
)
"""Gives a command `paths`, `system`, `columns` and `worksheets`."""
