"""The games: pure rules, with no I/O and no HTML."""

from collections.abc import Mapping
from importlib import import_module

from sheetpress.model.system import GameSystem

# Each is a package here, which holds its GameSystem under the same name in capitals.
_PACKAGES = ("dude", "happy_fun", "generic")

_GAMES = (getattr(import_module(f"{__name__}.{name}"), name.upper()) for name in _PACKAGES)
SYSTEMS: Mapping[str, GameSystem] = {game.name: game for game in _GAMES}
