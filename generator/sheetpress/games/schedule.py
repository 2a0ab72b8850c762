"""Every sitting of some events: when each is, and what to pack for them all."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from sheetpress.games.days import in_order, is_same_day
from sheetpress.games.event import AnyEvent
from sheetpress.games.sittings import Sitting, on_one_clock
from sheetpress.model.text.names import fold

Day = list[tuple[Sitting, AnyEvent]]


@dataclass(frozen=True)
class Packed:
    """`reasons` has the names of the events that give each."""

    name: str
    count: str
    reasons: dict[str, list[str]]
    is_used_up: bool


def timetable(events: Sequence[AnyEvent]) -> list[Day]:
    """The days in order, each with its sittings in order. Those with no date come last."""
    by_entry = {event.entry: event for event in events}
    sittings = on_one_clock([sitting for event in events for sitting in event.story.sittings])
    every = [(sitting, by_entry[sitting.event]) for sitting in sittings]
    days: dict[str, Day] = {}
    dates = in_order(dict.fromkeys(sitting.full_date for sitting, _ in every if sitting.date))
    for date in (*dates, ""):
        day = days.setdefault(next((one for one in days if is_same_day(one, date)), date), [])
        day += (pair for pair in every if pair[0].full_date == date)
    return [sorted(day, key=lambda pair: _order(pair[0])) for day in days.values() if day]


def packing(events: Sequence[AnyEvent]) -> list[Packed]:
    """Enough for the busiest moment, or of a thing that is used up, for every sitting."""
    wanted: dict[str, list[tuple[AnyEvent, str, str, str]]] = defaultdict(list)
    for event in events:
        for name, count, why in event.packing.rows:
            wanted[fold(name)].append((event, name, count, why))
    own = (one for event in events for one in event.shared("packing", ()))
    used_up = {fold(one["name"]) for one in own if one.get("used_up")}
    packed = []
    for thing, uses in wanted.items():
        reasons: dict[str, list[str]] = defaultdict(list)
        for event, _, _, why in uses:
            reasons[why].append(event.name)
        needs = [(one, count) for event, _, count, _ in uses for one in event.story.sittings]
        is_used_up = thing in used_up
        packed.append(Packed(uses[0][1], _enough(needs, is_used_up), reasons, is_used_up))
    return packed


def _enough(needs: list[tuple[Sitting, str]], is_used_up: bool) -> str:
    """A count that is no number, such as `a handful`, is multiplied in words."""
    moments = [
        [count for one, count in needs if is_used_up or one.is_under_way(now)] for now, _ in needs
    ]
    most = max(sum(int(count) for count in counts if count.isdecimal()) for counts in moments)
    parts = [str(most)] if most else []
    for words in dict.fromkeys(count for _, count in needs if not count.isdecimal()):
        times = max(counts.count(words) for counts in moments)
        parts.append(f"{times} × {words}".removesuffix(" × ") if times > 1 else words)
    return " + ".join(filter(None, parts))


def _order(sitting: Sitting) -> tuple[bool, int, int, str]:
    start = sitting.start
    return not start, (start and start.minutes) or 0, len(sitting.table), fold(sitting.table)
