"""A day, as far as it can be told from a date that is written in any words."""

import re
from collections.abc import Collection
from contextlib import suppress
from datetime import date
from functools import cache

from sheetpress.model.text.names import fold

Day = dict[str, int]
"""Whichever of `year`, `month`, `number` and `weekday` were given."""

_LANGUAGES = ("pt", "pl", "it", "fr", "es", "de", "en")
_WEEK = 7


def is_same_day(one: str, other: str) -> bool:
    """`Sat` is `Saturday 14 June`, and both may be `2025-06-14`."""
    if fold(one) == fold(other):
        return True
    first, second = _day(one), _day(other)
    both = first.keys() & second.keys()
    return bool(both & {"number", "weekday"}) and all(first[key] == second[key] for key in both)


def in_order(dates: Collection[str]) -> list[str]:
    """By the calendar, or else by the week. Any that do not say come last, as they were given."""
    days = {text: _day(text) for text in dates}
    numbered = [text for text, day in days.items() if "number" in day]
    named = [text for text, day in days.items() if "weekday" in day]
    if len(numbered) >= len(named):
        parts = [key for key in ("year", "month") if all(key in days[one] for one in numbered)]
        told = sorted(numbered, key=lambda text: [days[text][key] for key in (*parts, "number")])
    else:
        # Friday to Monday is a long weekend, and not a week with a hole in it.
        weekdays = sorted({days[text]["weekday"] for text in named})
        first = min(weekdays, key=lambda start: max((one - start) % _WEEK for one in weekdays))
        told = sorted(named, key=lambda text: (days[text]["weekday"] - first) % _WEEK)
    return list(dict.fromkeys((*told, *dates)))


@cache
def _day(text: str) -> Day:
    with suppress(ValueError):
        day = date.fromisoformat(text)
        return {"year": day.year, "month": day.month, "number": day.day, "weekday": day.weekday()}
    found = dict(_words()[word] for word in re.findall(r"[^\W\d]+", fold(text)) if word in _words())
    numbers = [int(digits) for digits in re.findall(r"\d{1,4}", text)]
    if max(numbers, default=0) > 31:
        found["year"] = max(numbers)
    # In 6/7, nobody can tell the day from the month.
    if len(small := [number for number in numbers if number <= 31]) == 1:
        found["number"] = small[0]
    return found


@cache
def _words() -> dict[str, tuple[str, int]]:
    """The names of the weekdays and the months. English ones may be cut short."""
    from babel.dates import get_day_names, get_month_names  # it is slow to import

    words: dict[str, tuple[str, int]] = {}
    for language in _LANGUAGES:
        for part, names in (("month", get_month_names), ("weekday", get_day_names)):
            for number, name in names(locale=language).items():
                word = fold(name.partition("-")[0])
                ends = range(3, len(word) + 1) if language == "en" else [len(word)]
                words |= {word[:end]: (part, number) for end in ends}
    return words
