"""What a character earned and spent, by date, and whether it pays for their advances."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from math import ceil
from typing import Any

from sheetpress.formulas.values import as_text
from sheetpress.games import mistakes
from sheetpress.games.cases import Case
from sheetpress.games.records import Record
from sheetpress.model.problem import Problem
from sheetpress.model.text.language import say, say_date
from sheetpress.model.text.numbers import Number

BROUGHT_FORWARD = "brought-forward"
"""The id of the line that stands for all that happened before a ledger was begun."""


@dataclass(frozen=True)
class Ledger:
    """`start` was held before the first line; `cost` is what the game charges for the advances."""

    record: Record
    label: str
    start: Number
    cost: Number
    track: str
    """The key of the track that counts what is left, if one does."""

    @property
    def lines(self) -> list[Mapping[str, Any]]:
        assert self.record.entry
        return list(self.record.entry.get("ledger", ()))

    def total(self, column: str) -> int:
        return sum(line.get(column, 0) for line in self.lines)

    @property
    def available(self) -> Number:
        """All that could have gone on advances."""
        return self.start + self.total("earned") - self.total("used")

    @property
    def left(self) -> Number:
        return self.available - max(self.cost, self.total("spent"))

    def opening_lines(self, day: str, counted: int | None) -> list[dict[str, Any]]:
        """A new ledger takes the advances so far as paid for, and what its track has `counted`."""
        held = max(self.left, 0) if counted is None else counted
        amount = ceil(held - self.left)
        line = {"date": day, "earned" if amount > 0 else "used": abs(amount), "id": BROUGHT_FORWARD}
        return [line] if amount and not self.lines else []

    def problems(self) -> Iterator[Problem]:
        entry = self.record.entry
        assert entry
        undated = [at for at, line in enumerate(self.lines) if not _is_date(line["date"])]
        for at in undated:
            message = say(
                '"{date}" is not a date; write it as 2025-03-14', date=self.lines[at]["date"]
            )
            yield mistakes.BAD_DATE.at(entry.place("ledger", at, "date"), message)
        if undated:
            return
        if overdrawn := self._overdrawn():
            at, short = overdrawn
            message = say(
                "by {date}, {name} has spent {short} more than they have earned ({label}); "
                "correct the amounts or the dates",
                date=say_date(self.lines[at]["date"]),
                name=entry.name,
                short=as_text(short),
                label=self.label,
            )
            yield mistakes.OVERSPENT_LEDGER.at(entry.place("ledger", at), message)
        elif self.cost > self.available:
            message = say(
                "the advances of {name} cost {cost}, but their ledger has {held} to spend "
                "({label}); take back {short}, or record what else was earned",
                name=entry.name,
                cost=as_text(self.cost),
                held=as_text(self.available),
                label=self.label,
                short=as_text(self.cost - self.available),
            )
            yield mistakes.OVERSPENT_LEDGER.at(entry.place("advances", key=True), message)

    def _overdrawn(self) -> tuple[int, Number] | None:
        """The last line of the first day that ends in debt, and that debt."""
        held = self.start
        ordered = sorted(enumerate(self.lines), key=lambda pair: pair[1]["date"])
        for _, pairs in groupby(ordered, key=lambda pair: pair[1]["date"]):
            day = dict(pairs)
            for line in day.values():
                held += line.get("earned", 0) - line.get("spent", 0) - line.get("used", 0)
            if held < 0:
                return max(day), -held
        return None


def ledger(record: Record) -> Ledger | None:
    """None if its game keeps none."""
    if not (clause := record.kind.rest.get("ledger")):
        return None
    case = Case(record, clause)
    start, cost = (case.value(key) or 0 for key in ("start", "cost"))
    return Ledger(
        record, case.text("label", say("Experience")), start, cost, clause.get("track", "")
    )


def _is_date(text: str) -> bool:
    try:
        return bool(re.fullmatch(r"\d{4}-\d\d-\d\d", text) and date.fromisoformat(text))
    except ValueError:
        return False
