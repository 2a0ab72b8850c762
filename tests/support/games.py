"""The built-in games, with no entries."""

from sheetpress.games.games import Games
from sheetpress.load.games.definitions import Definitions
from sheetpress.model.content.library import Library
from sheetpress.systems import make_game

DEFINITIONS = Definitions()
GAMES = Games(DEFINITIONS, Library(), make_game)


def named_in_rulebook(game):
    """Less the tables, scales and campaign's fields, which pages can print in any game."""
    book, definition = GAMES[game].rulebook(None), DEFINITIONS[game]
    automatic = {*definition.tables, *definition.scales, *definition.campaign.fields}
    names = {*book.figures, *book.tables, *book.charts, *book.house_rules}
    return names - (automatic - definition.reference.keys())
