"""Python for what a game file cannot say: the odds of two built-in games."""

from importlib import import_module

from sheetpress.games.definition import Definition
from sheetpress.games.game import Game
from sheetpress.model.content.library import Library


def game_class(odds_of: str | None) -> type[Game]:
    """Each is imported only if its game is used."""
    if odds_of is None:
        return Game
    found: type[Game] = import_module(f"{__name__}.{odds_of.replace('-', '_')}").GAME
    return found


def make_game(definition: Definition, library: Library) -> Game:
    return game_class(definition.odds_of)(definition, library)
