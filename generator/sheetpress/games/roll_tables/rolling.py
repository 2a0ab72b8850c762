"""Rolls on tables. templates/site/scripts/roll-tables.js does the same, from the same data."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict
from functools import partial
from typing import Any

from sheetpress.dice.terms import Die
from sheetpress.dice.throwing import Random, dice_data, throw
from sheetpress.games.roll_tables.table import RollTable, dice_in, table_of
from sheetpress.model.content.entry import Entry
from sheetpress.model.content.library import Library
from sheetpress.model.content.roll_calls import CALL, ROLL_TABLE, called

Json = dict[str, Any]
Piece = tuple[str, bool]
"""Some of a row's words, or the dice or the table that it calls; and whether it is a call."""
MOST_PIECES = 10_000
"""Of one result. `check` refuses a table that would often come near this."""


class RollTables:
    """One game's tables in one library. In the players' library, a secret one is not there."""

    def __init__(self, library: Library, system: str, dice: tuple[Die, ...] = ()) -> None:
        self._library, self._system, self._dice = library, system, dice

    @property
    def entries(self) -> list[Entry]:
        found = self._library.all(ROLL_TABLE, self._system)
        return [entry for entry in found if entry.definition.is_roll_table]

    def find(self, name: str) -> Entry | None:
        entry = self._library.find(self._system, ROLL_TABLE, name)
        is_hidden = entry and self._library.whole and self._library.is_marked_secret(entry)
        return entry if entry and entry.definition.is_roll_table and not is_hidden else None

    def roll(self, name: str, random: Random) -> str:
        """The Markdown of a result. `name` is a table's, or is dice."""
        pieces, waiting = list[str](), [(name, True)]
        while waiting and len(pieces) < MOST_PIECES:
            text, is_call = waiting.pop()
            if not is_call:
                pieces.append(text)
            elif dice := dice_in(text, self._dice):
                pieces.append(str(throw(dice, random)))
            elif entry := self.find(text):
                pieces_left = pieces_of(_drawn(table_of(entry), random))
                waiting += reversed([piece for piece in pieces_left if piece[0]])
        return "".join(pieces)

    def filled(self, text: str, random: Random) -> str:
        """With a result in place of each `{roll: …}`."""
        return CALL.sub(lambda call: self.roll(called(call), random), text)

    def reached(self, names: Iterable[str]) -> list[Entry]:
        """The tables of these names, and all that they call."""
        return self._library.shown_with(*filter(None, map(self.find, names)))

    def data(
        self,
        names: Iterable[str],
        pieces: Callable[[Entry, str], Iterable[Piece]] = lambda entry, text: pieces_of(text),
    ) -> dict[str, Json]:
        """For the browser: each table that is `reached`, under its name."""

        def row(entry: Entry, text: str) -> list[str | Json]:
            return list(filter(None, (self.piece(*piece) for piece in pieces(entry, text))))

        return {e.name: table_data(table_of(e), partial(row, e)) for e in self.reached(names)}

    def piece(self, text: str, is_call: bool) -> str | Json:
        if not is_call:
            return text
        if dice := dice_in(text, self._dice):
            return {"dice": dice_data(dice)}
        return {"table": entry.name} if (entry := self.find(text)) else ""


def table_data(table: RollTable, pieces: Callable[[str], list[Any]]) -> Json:
    rows = [
        {"spans": list(map(asdict, row.spans)), "pieces": pieces(row.text)} for row in table.rows
    ]
    return {"dice": table.dice and dice_data(table.dice), "rows": rows}


def pieces_of(text: str) -> Iterator[Piece]:
    start = 0
    for call in CALL.finditer(text):
        yield from ((text[start : call.start()], False), (called(call), True))
        start = call.end()
    yield text[start:], False


def _drawn(table: RollTable, random: Random) -> str:
    total = throw(table.dice, random) if table.dice else 1 + int(random() * len(table.rows))
    return table.text_at(total)
