"""A table to roll on, read from its entry."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from sheetpress.dice.notation import read_dice
from sheetpress.dice.odds import totals
from sheetpress.dice.span import Span
from sheetpress.dice.terms import Dice, DiceError, Die
from sheetpress.games.roll_tables.ranges import Range, read_range
from sheetpress.model.content.entry import Entry, Reference
from sheetpress.model.content.roll_calls import CALL, ROLL_TABLE, called

_LIKE_DICE = re.compile(r"(?i)(?!.*[^\W\d]{4}).*(?<![^\W\d])d[\d%].*")
_OWN_DIE = re.compile(r"(?<=\d)d[^\W\d]{2,}|\bd[A-Z][^\W\d]+")
_DICE_HEADING = re.compile(
    r"(?i)(?:roll:? |dice: ?)?\(?(\d*[dwk][\d%f][^()]*?)\)?(?: roll| result)?:?"
)


@dataclass(frozen=True, eq=False)
class Row:
    """`key` is its range as written, and `text` is Markdown."""

    key: str
    spans: Range
    text: str


@dataclass(frozen=True)
class RollTable:
    """With no `dice`, its rows are numbered from 1, and equally likely."""

    dice: Dice | None
    written: tuple[tuple[str, str], ...]
    """Each row's range and text."""
    _texts: dict[int, str] = field(default_factory=dict)

    @cached_property
    def rows(self) -> tuple[Row, ...]:
        return tuple(Row(key, read_range(key, self._nought), text) for key, text in self.written)

    @cached_property
    def weights(self) -> dict[int, int]:
        """Each total that can come up, with the number of ways that it does."""
        if self.dice:
            return dict(totals(self.dice).weights)
        return dict.fromkeys(range(1, len(self.written) + 1), 1)

    @cached_property
    def totals_by_row(self) -> dict[Row, list[int]]:
        """Those of each row's range that can come up."""
        every = list(self.weights)

        def within(span: Span) -> list[int]:
            start = 0 if span.low is None else bisect_left(every, span.low)
            return every[start : None if span.high is None else bisect_right(every, span.high)]

        return {row: [one for span in row.spans for one in within(span)] for row in self.rows}

    @property
    def chances(self) -> dict[Row, float]:
        whole, rows = sum(self.weights.values()), self.totals_by_row.items()
        return {row: sum(self.weights[one] for one in own) / whole for row, own in rows}

    @property
    def is_whole(self) -> bool:
        """Whether each total has just one row."""
        covered = sorted(total for totals in self.totals_by_row.values() for total in totals)
        return covered == list(self.weights)

    def text_at(self, total: int) -> str:
        if total not in self._texts:
            rows = (row for row in self.rows if any(total in span for span in row.spans))
            self._texts[total] = next((row.text for row in rows), "")
        return self._texts[total]

    def _nought(self) -> int:
        lowest, highest = min(self.weights), max(self.weights)
        return highest if lowest == 1 and highest in (10, 100, 1000) else 0


@lru_cache(maxsize=4096)
def table_of(entry: Entry) -> RollTable:
    dice = dice_in(entry.get("dice", ""), entry.definition.dice)
    return RollTable(dice, tuple(entry.get("rows", {}).items()))


@lru_cache(maxsize=4096)
def dice_in(text: str, own: tuple[Die, ...] = ()) -> Dice | None:
    try:
        return read_dice(text, own)
    except DiceError:
        return None


def dice_heading(text: str) -> str:
    """The dice in a heading, such as `d6`, `Roll (2d6)` or the German `W20`; or nothing."""
    found = _DICE_HEADING.fullmatch(text.strip()) if len(text) < 40 else None
    dice = re.sub(r"(?i)^(\d*)[wk](?=\d)", r"\1d", found[1]) if found else ""
    return dice if dice_in(dice) else ""


def means_dice(text: str) -> bool:
    """Whether it is dice, or a slip for some, rather than a table's name."""
    return bool(dice_in(text) or _LIKE_DICE.fullmatch(_OWN_DIE.sub("d6", text)))


def calls_in(text: str) -> Iterable[str]:
    return map(called, CALL.finditer(text))


def tables_called(entry: Entry) -> Iterator[Reference]:
    for key, text in entry.get("rows", {}).items():
        for name in (name for name in calls_in(text) if not means_dice(name)):
            yield Reference(ROLL_TABLE, name, ("rows", key), in_text=True)
