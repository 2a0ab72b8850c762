"""A day, as far as it can be told from a date that is written in any words."""

import re
from calendar import day_name
from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import date, timedelta
from functools import cache
from typing import Any

from sheetpress.model.text.language import fallbacks, say_date, spoken
from sheetpress.model.text.names import fold

Day = dict[str, int]
"""Whichever of `year`, `month`, `number` and `weekday` were given, or the `count` of `Day 2`."""

_LANGUAGES = ("pt", "pl", "it", "fr", "es", "de", "en")
_TELLING = {"number", "weekday", "count"}
_NOT_OF_THE_DATE = re.compile(r"\d+:\d\d|[\d.]+ ?[ap]m\b|\b(?:day|slot|session|round) \d+")
_NIGHT = re.compile(r"\b(night|evening|nacht|abend|noche|nuit|soir|notte|sera|noite|noc|wieczór)\b")
_WEEK = 7
_LEAP_YEAR = 2000


class UnclearDateError(ValueError):
    """Its words follow the date in a message."""


class WrongWeekdayError(UnclearDateError):
    pass


def is_same_day(one: str, other: str, later: int = 0) -> bool:
    """`Sat` is `Saturday 14 June`. With `later`, whether the other is so many days on."""
    if not later and fold(one) == fold(other):
        return True
    first, second = _moved(_day(one), later), _day(other)
    both = first.keys() & second.keys()
    return bool(both & _TELLING) and all(first[key] == second[key] for key in both)


def with_year(text: str, beside: Iterable[str]) -> str:
    """`12 June` has a weekday, if the texts beside it name one year."""
    years = set(re.findall(r"\b20\d\d\b", " ".join(beside)))
    wants_one = len(years) == 1 and _day(text).keys() == {"month", "number"}
    return f"{text} {years.pop()}" if wants_one else text


def is_at_night(text: str) -> bool:
    return bool(_NIGHT.search(fold(text)))


def mismatch(one: str, other: str) -> str:
    """Why two dates, each clear by itself, cannot be in one timetable."""
    first, second = _day(one), _day(other)
    both = first.keys() & second.keys()
    if first and second and not both & _TELLING:
        return "may or may not be the same day as"
    differing = {key for key in both if first[key] != second[key]}
    is_one_date = both >= {"month", "number"} and differing == {"weekday"}
    return "falls on another weekday than" if is_one_date else ""


def short_day(text: str) -> str:
    """`Sat`, if the weekday is known."""
    if (weekday := _day(text).get("weekday")) is None:
        return say_date(text)
    return str(_locale(spoken().tag).days["format"]["abbreviated"][weekday])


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
    counted = sorted((one for one in dates if "count" in days[one]), key=lambda t: days[t]["count"])
    return list(dict.fromkeys((*told, *counted, *dates)))


def read_day(text: str) -> Day:
    return _read(fold(text), spoken().written)


def _day(text: str) -> Day:
    with suppress(UnclearDateError):
        return read_day(text)
    return {}


@cache
def _read(text: str, language: str) -> Day:
    with suppress(ValueError):
        return _whole(date.fromisoformat(text))
    words = re.findall(r"[^\W\d]+", text)
    named = [_words(language)[word] for word in words if word in _words(language)]
    found = dict(named)
    numbers = re.findall(r"\d{1,4}", _NOT_OF_THE_DATE.sub("", text) if found else text)
    if not found and len(numbers) == 1 and len(numbers[0]) < 3:
        return {"count": int(numbers[0])}
    if len({one for one in named if one[0] == "weekday"}) > 1:
        raise UnclearDateError("names more than one day; give each day a sitting of its own")
    readings = _readings(found, numbers, language)
    if not readings or not readings[0].keys() & _TELLING:
        raise UnclearDateError("is not one day of the calendar; write it as Saturday or 12 June")
    fitting = [day for day in readings if found.items() <= day.items()]
    if not fitting:
        raise WrongWeekdayError(
            f"is a {day_name[readings[0]['weekday']]}; correct the weekday or the date"
        )
    # Plain English does not say which side of the Atlantic it is on.
    if fitting[0] != fitting[-1] and language == "en":
        cure = "write the month's name, or set the language to en-GB or en-US"
        raise UnclearDateError(f"could have the day or the month first; {cure}")
    return fitting[0]


def _readings(named: Day, numbers: list[str], language: str) -> list[Day]:
    """Each real day that the numbers could stand for. The language's own order is first."""
    wanted = 1 if "month" in named else 2
    years = [one for one in numbers if len(one) > 2]
    small = [int(one) for one in numbers if len(one) <= 2]
    day = named | ({"year": int(years[0])} if years else {})
    if len(small) == 3 and wanted == 2 and not years:
        day["year"] = 2000 + small.pop(0 if _order(language)[0] == "y" else -1)
    if len(small) > wanted:
        return []
    if len(small) == 2:
        is_month_first = numbers[0] in years or "Md" in _order(language)
        orders = [("month", "number"), ("number", "month")][:: 1 if is_month_first else -1]
        days = [day | dict(zip(order, small, strict=True)) for order in orders]
        return list(filter(None, map(_real, days[:1] if numbers[0] in years else days)))
    real = _real(day | {"number": small[0]} if small else day)
    return [real] if real else []


def _real(day: Day) -> Day | None:
    """With its year, a day gets its true weekday."""
    with suppress(ValueError):
        real = date(day.get("year", _LEAP_YEAR), day.get("month", 1), day.get("number", 1))
        return _whole(real) if day.keys() >= {"year", "month", "number"} else day
    return None


def _whole(day: date) -> Day:
    return {"year": day.year, "month": day.month, "number": day.day, "weekday": day.weekday()}


def _moved(day: Day, later: int) -> Day:
    moved = {key: day[key] + later for key in day.keys() & _TELLING}
    if "weekday" in day:
        moved["weekday"] %= _WEEK
    if day.keys() >= {"month", "number"}:
        with suppress(ValueError, OverflowError):
            start = date(day.get("year", _LEAP_YEAR + 1), day["month"], day["number"])
            then = _whole(start + timedelta(later))
            moved |= {key: then[key] for key in day.keys() - {"weekday"}}
    return day | moved


def _order(language: str) -> str:
    """`dMy`, `Mdy` or `yMd`."""
    pattern = _locale(language).date_formats["short"].pattern
    return "".join(dict.fromkeys(re.findall("[yMd]", pattern)))


@cache
def _locale(language: str) -> Any:
    from babel import Locale, UnknownLocaleError  # it is slow to import

    for tag in fallbacks(language):
        with suppress(ValueError, UnknownLocaleError):
            return Locale.parse(tag, sep="-")
    return Locale("en")


@cache
def _words(own: str) -> dict[str, tuple[str, int]]:
    """The names of the weekdays and the months. English ones and the project's may be cut short."""
    words: dict[str, tuple[str, int]] = {}
    for language, width in (*((one, "wide") for one in (*_LANGUAGES, own)), (own, "abbreviated")):
        locale = _locale(language)
        for part, names in (("weekday", locale.days), ("month", locale.months)):
            for number, name in names["format"][width].items():
                word = fold(name.partition("-")[0]).strip(".")
                ends = range(3, len(word) + 1) if language == "en" else [len(word)]
                words |= {word[:end]: (part, number) for end in ends if end > 1}
    return words
