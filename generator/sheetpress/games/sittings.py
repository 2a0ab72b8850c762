"""When and where an event is run, and by whom."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sheetpress.games import mistakes
from sheetpress.games.days import is_same_day
from sheetpress.games.scenes import StartTime, parse_start
from sheetpress.model.content.entry import Entry
from sheetpress.model.problem import Problem, shown_path
from sheetpress.model.source import Place
from sheetpress.model.text.language import say_date
from sheetpress.model.text.names import fold

DETAILS = ("date", "starts", "table", "gm")
_UNDECIDED = ("", "?", "tba", "tbc", "tbd")


@dataclass(frozen=True, eq=False)
class Sitting:
    """One run of an `event`. `index` is its place in `sittings`, if it is listed there."""

    event: Entry
    index: int | None
    minutes: int
    date: str
    starts: str
    table: str
    gm: str

    @property
    def start(self) -> StartTime | None:
        return parse_start(self.starts)

    @property
    def times(self) -> str:
        """`19:00–22:00`."""
        if not self.start:
            return ""
        return "–".join(map(self.start.after, dict.fromkeys((0, self.minutes))))

    @property
    def day(self) -> str:
        return say_date(self.date)

    @property
    def place(self) -> Place:
        return self.event.place(*(["starts"] if self.index is None else ["sittings", self.index]))

    def is_under_way(self, other: "Sitting") -> bool:
        """Whether this one is being played when the other starts."""
        mine, theirs = self.start, other.start
        if not (mine and theirs):
            return other is self
        elapsed = (theirs.minutes or 0) - (mine.minutes or 0)
        conventions = {fold(one.event.get("convention", "")) for one in (self, other)} - {""}
        is_in_time = 0 <= elapsed < max(self.minutes, 1)
        return is_in_time and len(conventions) < 2 and is_same_day(self.date, other.date)


def sittings_of(event: Entry) -> list[Sitting]:
    """What a sitting leaves out is as its event says. An event that lists none is run once."""
    given = {key: value for key, value in event.data.items() if event.definition.shares(key)}
    scenes = sum(scene.get("minutes", 0) for scene in given.get("scenes", ()))
    minutes = round(given.get("hours", 0) * 60) or scenes
    listed: list[tuple[int | None, Any]] = list(enumerate(given.get("sittings", ())))
    return [
        Sitting(event, index, minutes, *(own.get(key, given.get(key, "")) for key in DETAILS))
        for index, own in listed or [(None, {})]
    ]


def clashes(event: Entry, earlier_events: Sequence[Entry]) -> Iterator[Problem]:
    """Each of its sittings that wants the game master or the table of an earlier one."""
    earlier = [sitting for one in earlier_events for sitting in sittings_of(one)]
    for sitting in sittings_of(event):
        found = (_clash(sitting, other) for other in earlier if sitting.starts and other.starts)
        yield from filter(None, [next(filter(None, found), None)])
        earlier.append(sitting)


def _clash(one: Sitting, other: Sitting) -> Problem | None:
    is_listed = (one.index, other.index) != (None, None)
    if _is_same(one.gm, other.gm):
        fault, key = f"{one.gm} is already running", "gm"
    elif _is_same(one.table, other.table):
        fault, key = f'the table "{one.table}" is already taken by', "table"
    else:
        return None
    if not ((is_listed or one.date) and (one.is_under_way(other) or other.is_under_way(one))):
        return None
    when = ", ".join(filter(None, (other.date, other.times)))
    where = f"{shown_path(other.place.source.path)}:{other.place.line}"
    message = f'{fault} {other.event.name} ({when}, at {where}); change "starts" or "{key}"'
    problem = mistakes.DOUBLE_BOOKED.at(one.place, message)
    # Two events with no sittings may be a choice of games for one evening.
    return problem if is_listed else problem.as_warning()


def _is_same(one: str, other: str) -> bool:
    first, second = (fold(name).removeprefix("table ") for name in (one, other))
    return first == second and first not in _UNDECIDED
