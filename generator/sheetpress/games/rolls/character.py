"""All that one character rolls."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from sheetpress.games.records import Record
from sheetpress.games.rolls.attempts import Attempt, attempts, untrained_label
from sheetpress.games.rolls.roll import Roll
from sheetpress.games.rolls.roller import dice_json
from sheetpress.games.rolls.tables import (
    character_chart,
    character_table,
    grouped,
    joined,
    odds_title,
)
from sheetpress.model.views.rulebook import Chart
from sheetpress.model.views.table import Table


class Rolls:
    """Those of its game's file. As a test, it says whether there are any."""

    def __init__(self, record: Record) -> None:
        self._record = record

    def __bool__(self) -> bool:
        return bool(self._attempts)

    @cached_property
    def tables(self) -> tuple[Table, ...]:
        """Its odds, with a table for each set of columns."""
        return grouped(self._each)

    @property
    def table(self) -> Table | None:
        """The same in one table."""
        table = joined(self._each) if self else None
        return table and replace(table, title=odds_title(table))

    @property
    def chart(self) -> Chart | None:
        return character_chart(self._attempts[0]) if self else None

    @property
    def labels(self) -> frozenset[str]:
        """What a `data-roll` button can roll."""
        return frozenset(one.label for roll in self._attempts for one in roll)

    @property
    def open_fields(self) -> set[str]:
        """Those in which a name that it lacks is rolled as `untrained`."""
        rolls = (made[-1].roll for made in self._attempts if made[-1].label == untrained_label())
        return {path[0] for roll in rolls for path in roll.traits}

    @property
    def json(self) -> dict[str, Any]:
        """For the roller."""
        return dice_json(self._attempts)

    @cached_property
    def _each(self) -> list[Table]:
        return [character_table(self._record, one) for one in self._attempts]

    @cached_property
    def _attempts(self) -> list[list[Attempt]]:
        return [made for roll in _rolls_of(self._record) if (made := attempts(self._record, roll))]


def _rolls_of(record: Record) -> list[Roll]:
    return list(record.records.game.rolls.values()) if record.kind.name == "character" else []


def try_rolls(record: Record) -> None:
    """Dice that cannot be rolled are left among the game's failures."""
    for roll in _rolls_of(record):
        for made in attempts(record, roll) if roll.may_fail else ():
            if roll.reading and (odds := made.odds).fault and odds.formula:
                record.fail(
                    odds.formula, f"with {made.text} {odds.fault.message}", odds.fault.offset
                )
                break
            if roll.reading and roll.reading.known and made.gap:
                record.fail([*roll.reading.tests.values()][-1], f"is the last, but {made.gap}")
                break
