"""Rolls on one of a project's tables, or rolls dice."""

from random import Random
from typing import Any

from sheetpress.dice.notation import read_dice
from sheetpress.dice.terms import DiceError
from sheetpress.games.roll_tables.rolling import RollTables
from sheetpress.games.roll_tables.table import dice_in, means_dice
from sheetpress.model.content.entry import Entry
from sheetpress.model.content.library import Library
from sheetpress.model.output.result import Result
from sheetpress.model.problem import UsageError
from sheetpress.model.text.names import did_you_mean, fold, listing
from sheetpress.pipeline.checking import examine


def roll(name: str, count: int, seed: int | None, **reading: Any) -> tuple[Result, list[str]]:
    """There are results only if the content has no error. Dice need no content."""
    result, tables = Result(()), RollTables(Library(), "")
    if not dice_in(name):
        examined = examine(**reading)
        if not (result := examined.result()).ok:
            return result, []
        games = (examined.games[one] for one in examined.library.systems if one in examined.games)
        own = next((game for game in games if dice_in(name, game.definition.dice)), None)
        tables = (own or examined.games[_table_named(name, examined.library).system]).roll_tables
    random = Random(seed)
    return result, [tables.roll(name, random.random) for _ in range(count)]


def _table_named(name: str, library: Library) -> Entry:
    tables = [entry for entry in library.entries if entry.definition.is_roll_table]
    found = [one for one in tables if fold(name) in map(fold, one.names)]
    found = [one for one in found if one.system == library.default_system] or found
    found = [one for one in found if not one.builtin] or found
    if len(found) == 1:
        return found[0]
    if found:
        games = listing((one.system for one in found), "or")
        raise UsageError(f'several games have a table "{name}"; choose {games} with --system')
    try:
        read_dice(name)
    except DiceError as error:
        if means_dice(name):
            raise UsageError(f'"{name}" cannot be rolled: {error.message}') from None
    names = [one.name for one in tables]
    known = f"; the tables are {listing(names)}" if names else '; list yours under "roll_tables"'
    longer = listing((f'"{one}"' for one in names if fold(one).endswith(f": {fold(name)}")), "or")
    cure = f"; did you mean {longer}?" if longer else did_you_mean(name, names) or known
    raise UsageError(f'there is no table "{name}"{cure}')
