"""When and where an event is run, and by whom."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from sheetpress.games.days import is_at_night, is_same_day, short_day, with_year
from sheetpress.games.scenes import DAY, StartTime, parse_start
from sheetpress.model.content.entry import Entry
from sheetpress.model.source import Place
from sheetpress.model.text.language import say, say_date
from sheetpress.model.text.names import fold

DETAILS = ("date", "starts", "table", "gm")
_DAWN = 6 * 60


@dataclass(frozen=True, eq=False)
class Sitting:
    """One run of an `event`. `index` is its place in `sittings`, if it is listed there."""

    event: Entry
    index: int | None
    minutes: int
    start: StartTime | None
    full_date: str
    """Its `date` as it is compared."""
    date: str
    starts: str
    table: str
    gm: str

    @property
    def is_listed(self) -> bool:
        return self.index is not None

    @property
    def is_before_dawn(self) -> bool:
        """Whether it starts in the first hours of its date, which people also call its night."""
        return bool(self.start and (self.start.minutes or 0) < _DAWN)

    @property
    def is_after_midnight(self) -> bool:
        """Whether it starts in the night that follows its date."""
        return bool(self.start and (self.start.minutes or 0) >= DAY)

    @property
    def begins(self) -> str:
        return self.start.after(0) if self.start else self.starts

    @property
    def times(self) -> str:
        """`19:00–22:00`."""
        if not self.start:
            return self.starts
        return "–".join(map(self.start.after, dict.fromkeys((0, self.minutes))))

    @property
    def day(self) -> str:
        return self._with_night(say_date(self.date))

    @property
    def short_day(self) -> str:
        return self._with_night(short_day(self.full_date))

    def _with_night(self, day: str) -> str:
        is_unsaid = day and self.is_after_midnight and not is_at_night(day)
        return say("{day} night", day=day) if is_unsaid else day

    @property
    def place(self) -> Place:
        """What an alias repeats stands earlier in the file, so the last place is its own."""
        if self.index is None:
            places = [self.event.place("starts")]
        else:
            places = [self.event.place("sittings", *end, key=True) for end in ((), (self.index,))]
        return max(*places, self.event.place(key=True), key=lambda one: (one.line, one.column))

    def is_under_way(self, other: "Sitting") -> bool:
        """Whether this one is being played when the other starts, on this day or another."""
        mine, theirs = self.start, other.start
        if not (mine and theirs and self.is_comparable(other)):
            return other is self
        elapsed = (theirs.minutes or 0) - (mine.minutes or 0)
        return any(
            0 <= elapsed + days * DAY < max(self.minutes, 1)
            and is_same_day(self.full_date, other.full_date, days)
            for days in range(-1, 3)
        )

    def is_comparable(self, other: "Sitting") -> bool:
        """Whether their days are settled, and they may be at one convention."""
        conventions = (one.event.get("convention", "") for one in (self, other))
        is_settled = not (is_undecided(self.date) or is_undecided(other.date))
        return is_settled and is_same_convention(*conventions)


def sittings_of(event: Entry) -> list[Sitting]:
    """What a sitting leaves out is as its event says. An event that lists none is run once."""
    given = {key: value for key, value in event.data.items() if event.definition.shares(key)}
    scenes = sum(scene.get("minutes", 0) for scene in given.get("scenes", ()))
    minutes = round(given.get("hours", 0) * 60) or scenes
    listed: list[tuple[int | None, Any]] = list(enumerate(given.get("sittings", ())))
    dated = [given.get("convention", ""), *(own.get("date", "") for _, own in listed)]
    sittings = []
    for index, own in listed or [(None, {})]:
        date, starts, table, gm = (own.get(key, given.get(key, "")) for key in DETAILS)
        start = parse_start(starts)
        if start and (start.minutes or 0) < _DAWN and is_at_night(date):
            start = start.later(DAY)
        length = (start and start.length) or minutes
        full_date = with_year(date, dated)
        sittings.append(Sitting(event, index, length, start, full_date, date, starts, table, gm))
    return on_one_clock(sittings)


def on_one_clock(sittings: Sequence[Sitting]) -> list[Sitting]:
    """Times are printed with am and pm only if all are written so."""
    twelve = all(one.start.has_twelve_hours for one in sittings if one.start)
    return [
        replace(one, start=one.start and replace(one.start, has_twelve_hours=twelve))
        for one in sittings
    ]


def is_undecided(text: str) -> bool:
    return fold(text).replace(".", "") in ("?", "tba", "tbc", "tbd")


def is_same_convention(one: str, other: str) -> bool:
    """`FerryCon` is `Ferry Con 2027`, which is not `FerryCon 2028`. Any may be one with no name."""
    short, long = sorted((re.sub(r"[\W\d]", "", fold(name)) for name in (one, other)), key=len)
    few, many = sorted((re.sub(r"\D", "", name) for name in (one, other)), key=len)
    return long.startswith(short) and many.endswith(few)
