"""The mistakes in when and where an event is run."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, takewhile

from sheetpress.games import mistakes
from sheetpress.games.days import (
    UnclearDateError,
    WrongWeekdayError,
    is_same_day,
    mismatch,
    read_day,
)
from sheetpress.games.fields import Path
from sheetpress.games.scenes import DAY, parse_start
from sheetpress.games.sittings import Sitting, is_undecided, sittings_of
from sheetpress.games.views import View
from sheetpress.model.problem import Problem, shown_path
from sheetpress.model.text.names import fold

_AND = re.compile(r"\s*[,;&+/]\s*(?:and )?| (?:and|with|und|et|y|e|i) ")
_EARLIEST = 8 * 60
"""Before this, a time with no am or pm is more likely meant for the afternoon."""


def sitting_problems(event: View) -> Iterator[Problem]:
    yield from _time_problems(event)
    yield from _date_problems(event)
    sittings = sittings_of(event.entry)
    if event.entry.builtin or not any(one.is_listed or one.start for one in sittings):
        return
    events = (one for one in event.game.library.all("event") if not one.builtin)
    before = takewhile(lambda one: one is not event.entry, events)
    earlier = [sitting for one in before for sitting in sittings_of(one)]
    for sitting in sittings:
        others = [one for one in earlier if one.is_comparable(sitting)]
        found = (_mismatch(sitting, one) or _clash(sitting, one) for one in others)
        if problem := next(filter(None, found), None) or _one_of_two_days(sitting, others):
            yield problem
        earlier.append(sitting)


def _written(event: View, key: str) -> dict[Path, str]:
    texts: dict[Path, str] = {(key,): event.shared(key)}
    for index, sitting in enumerate(event.shared("sittings", ())):
        texts["sittings", index, key] = sitting.get(key)
    return {path: text for path, text in texts.items() if text and not is_undecided(text)}


def _time_problems(event: View) -> Iterator[Problem]:
    for path, text in _written(event, "starts").items():
        if not (start := parse_start(text)):
            message = f'"{text}" is not a time of day; write it as 19:00 or 7 pm'
            yield mistakes.BAD_TIME.at(event.entry.place(*path), message)
        elif event.shared("sittings") and start.is_bare and (start.minutes or 0) < _EARLIEST:
            cure = f"add am or pm, or write {start.after(0)} or {start.after(DAY // 2)}"
            message = f'"{text}" could be before noon or after; {cure}'
            yield mistakes.BAD_TIME.at(event.entry.place(*path), message)


def _date_problems(event: View) -> Iterator[Problem]:
    """With no sittings, a date may be in any words, and only its weekday can be wrong."""
    is_listed = event.shared("sittings")
    for path, text in _written(event, "date").items():
        try:
            if is_listed or re.search(r"\d{4}", text):
                read_day(text)
        except UnclearDateError as error:
            problem = mistakes.UNCLEAR_DATE.at(event.entry.place(*path), f'"{text}" {error}')
            if is_listed or isinstance(error, WrongWeekdayError):
                yield problem if is_listed else problem.as_warning()


def _mismatch(one: Sitting, other: Sitting) -> Problem | None:
    fault = (one.is_listed or other.is_listed) and mismatch(one.full_date, other.full_date)
    if not fault:
        return None
    cure = "write both in full, as in Saturday 12 June"
    message = f'"{one.date}" {fault} "{other.date}", at {_where(other)}; {cure}'
    return mistakes.UNCLEAR_DATE.at(one.place, message)


def _one_of_two_days(last: Sitting, others: Sequence[Sitting]) -> Problem | None:
    """`Saturday`, among the Saturdays of two weeks. It is found when the last of them is read."""
    dates = dict.fromkeys(one.full_date for one in (*others, last) if one.is_listed)
    is_new = all(one.full_date != last.full_date for one in others)
    for vague in dates if is_new else ():
        alike = [one for one in dates if is_same_day(vague, one)]
        for pair in combinations(alike, 2):
            if last.full_date in (vague, *pair) and not is_same_day(*pair):
                message = f'"{vague}" could be "{pair[0]}" or "{pair[1]}"; write it in full'
                return mistakes.UNCLEAR_DATE.at(last.place, message)
    return None


def _clash(one: Sitting, other: Sitting) -> Problem | None:
    is_listed = one.is_listed or other.is_listed
    if not (one.start and other.start and (is_listed or one.date)):
        return None
    if both := [name for name in _names(one.gm) if fold(name) in map(fold, _names(other.gm))]:
        fault, key = f"{both[0]} is already running", "gm"
    elif _tables(one.table) & _tables(other.table):
        fault, key = f'the table "{one.table}" is already taken by', "table"
    else:
        return None
    when = ", ".join(filter(None, (other.date, other.times)))
    fault = f"{fault} {other.event.name} ({when}, at {_where(other)})"
    if _overlap(one, other):
        problem = mistakes.DOUBLE_BOOKED.at(one.place, f'{fault}; change "starts" or "{key}"')
    elif doubt := _clash_if_later(one, other) or _clash_if_later(other, one):
        problem = mistakes.DOUBLE_BOOKED.at(one.place, f"if {doubt[0]}, {fault}; {doubt[1]}")
    else:
        return None
    # Two events with no sittings may be a choice of games for one evening.
    return problem if is_listed else problem.as_warning()


def _overlap(one: Sitting, other: Sitting) -> bool:
    return one.is_under_way(other) or other.is_under_way(one)


def _clash_if_later(one: Sitting, other: Sitting) -> tuple[str, str] | None:
    """A later time that `one` may mean, if they would overlap then, and the cure.

    Beside `9pm`, `9:30` may be in the evening too. `Saturday` at `12:30am` may follow that evening.
    """
    if not (one.start and (theirs := parse_start(other.starts))):
        return None
    is_refused = one.is_listed and (one.start.minutes or 0) < _EARLIEST
    if one.start.is_bare and theirs.has_twelve_hours and not is_refused:
        delay, when, cure = DAY // 2, "after noon", "add am or pm"
    elif not one.start.is_bare and one.is_before_dawn and not other.is_before_dawn:
        delay, when = DAY, f"in the night after {one.date}"
        cure = 'if it is not, date it the day before and add "night", as in Friday night'
    else:
        return None
    later = replace(one, start=one.start.later(delay))
    return (f'"{one.starts}" is {when}', cure) if _overlap(later, other) else None


def _names(text: str) -> list[str]:
    return [name for name in _AND.split(text) if name and not is_undecided(name)]


def _tables(text: str) -> set[str]:
    """`1 and 2` are two tables, but `Hall A, table 2` is one."""
    whole = re.sub("^tables? ", "", fold(text))
    parts = _names(whole)
    return set(parts) if all(map(str.isdecimal, parts)) else {whole}


def _where(sitting: Sitting) -> str:
    return f"{shown_path(sitting.place.source.path)}:{sitting.place.line}"
