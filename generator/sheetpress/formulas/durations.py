"""Lengths of time, from words and into them."""

import re
from fractions import Fraction

from sheetpress.model.text.language import say, say_count, spoken
from sheetpress.model.text.names import fold
from sheetpress.model.text.numbers import Number, tidy

_MINUTES_IN = {"week": 7 * 24 * 60, "day": 24 * 60, "hour": 60, "minute": 1}
_SHORT_UNITS = {"w": "week", "d": "day", "h": "hour", "hr": "hour", "m": "minute", "min": "minute"}
_LENGTH = re.compile(r"(?:([0-9]{1,6}(?:\.[0-9]{1,6})?) ?|(?:an?|one) )?([a-z]+?)s?")


def minutes(text: str) -> Number | None:
    """`1.5 hours` is 90. None for what is no length of time."""
    length = _length(text)
    return length and tidy(Fraction(length[0]) * _MINUTES_IN[length[1]])


def period(text: str) -> str | None:
    """A length of time spelt out: `12h` is `12 hours`, and `a day` is `day`."""
    length = _length(text)
    return length and (length[1] if Fraction(length[0]) == 1 else f"{length[0]} {length[1]}s")


def period_text(text: str) -> str:
    """What `period` gave, as it is printed. Any other text is left as it is."""
    if spoken().is_english or not (length := _length(text)) or period(text) != text:
        return text
    number, unit = Fraction(length[0]), length[1]
    names = {"week": say("week"), "day": say("day"), "hour": say("hour"), "minute": say("minute")}
    return names[unit] if number == 1 else _counted(number, unit)


def duration(minutes: Number) -> str:
    """`6 hours`, `3 h 26 min`, `1 d 18 h`: the two largest units, rounded."""
    seconds = max(1, round(minutes * 60))
    if seconds < 60:
        return _counted(seconds, "second")
    rounded = round(Fraction(seconds, 60))
    if rounded >= _MINUTES_IN["day"]:
        days, hours = divmod(round(Fraction(seconds, 3600)), 24)
        return say("{days} d {hours} h", days=days, hours=hours) if hours else _counted(days, "day")
    if rounded >= _MINUTES_IN["hour"]:
        hours, rest = divmod(rounded, 60)
        both = say("{hours} h {minutes} min", hours=hours, minutes=rest)
        return both if rest else _counted(hours, "hour")
    whole, rest = divmod(seconds, 60)
    both = say("{minutes} min {seconds} s", minutes=whole, seconds=rest)
    return both if rest and whole < 10 else _counted(round(minutes), "minute")


def _counted(count: Number, unit: str) -> str:
    match unit:
        case "week":
            return say_count("{count} week", "{count} weeks", count)
        case "day":
            return say_count("{count} day", "{count} days", count)
        case "hour":
            return say_count("{count} hour", "{count} hours", count)
        case "minute":
            return say_count("{count} minute", "{count} minutes", count)
    return say_count("{count} second", "{count} seconds", count)


def _length(text: str) -> tuple[str, str] | None:
    """The number as written, and its unit."""
    match = _LENGTH.fullmatch(fold(text))
    if not match:
        return None
    number, unit = match[1] or "1", _SHORT_UNITS.get(match[2], match[2])
    return (number, unit) if unit in _MINUTES_IN and Fraction(number) else None
