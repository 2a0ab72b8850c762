"""The games: pure rules, with no I/O and no HTML."""

from collections.abc import Mapping

from sheetpress.model.system import GameSystem
from sheetpress.systems.dude import DUDE
from sheetpress.systems.generic import GENERIC
from sheetpress.systems.happy_fun import HAPPY_FUN

SYSTEMS: Mapping[str, GameSystem] = {game.name: game for game in (DUDE, HAPPY_FUN, GENERIC)}
