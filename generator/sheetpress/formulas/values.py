"""What formulas work with: exact numbers, texts, booleans, None, lists, things and tables."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping
from fractions import Fraction
from math import floor
from typing import Any

from sheetpress.dice.span import Span
from sheetpress.model.text.language import all_of, say
from sheetpress.model.text.names import fold
from sheetpress.model.text.numbers import number_text


class Thing(dict[str, Any]):
    """Values by name: an entry, a group of fields or a table's row. What it lacks is None."""

    __slots__ = ()

    def __missing__(self, name: str) -> Any:
        return None

    def __bool__(self) -> bool:
        return True

    @property
    def entry_name(self) -> str | None:
        """If it is an entry or names one, the name that is printed."""
        return None


class Lookup:
    """A game's table. A number key holds until the next; a text key matches as names do.

    With `ranges`, each key is a number in its range, and holds for that range alone.
    """

    def __init__(self, rows: Mapping[Any, Any], ranges: Mapping[int, Span] | None = None) -> None:
        self.rows, self.ranges = rows, ranges
        self._numbers = sorted(key for key in rows if not isinstance(key, str))
        self._texts = {fold(key): row for key, row in rows.items() if isinstance(key, str)}
        self.items = [
            Thing({"name": key, "value": row} | (row if isinstance(row, Thing) else {}))
            for key, row in rows.items()
        ]

    def key_text(self, key: Any) -> str:
        return str(self.ranges[key]) if self.ranges else as_text(key)

    def row(self, key: Any) -> Any:
        if isinstance(key, int | Fraction):
            index = bisect_right(self._numbers, key)
            if self.ranges:
                nearest = self._numbers[max(index - 1, 0)]
                return self.rows[nearest] if floor(key) in self.ranges[nearest] else None
            return self.rows[self._numbers[index - 1]] if index else None
        return self._texts.get(identity(key))


def identity(value: Any) -> Any:
    """What is compared to find a value in a list: an entry stands for its name."""
    if isinstance(value, Thing):
        value = value["name"]
    return fold(value) if isinstance(value, str) else value


def texts_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Lookup):
        yield from texts_in([*value.rows, *value.rows.values()])
    elif isinstance(value, Mapping | list | tuple):
        for part in value.values() if isinstance(value, Mapping) else value:
            yield from texts_in(part)


def as_text(value: Any, none: str = "") -> str:
    """A value in a sentence."""
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return say("yes") if value else say("no")
    if isinstance(value, Thing):
        return value.entry_name or as_text(value["name"], none)
    if isinstance(value, list):
        return all_of(filter(None, map(as_text, value)), most=len(value)) or none
    return number_text(value) if isinstance(value, int | Fraction) else none
