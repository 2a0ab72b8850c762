"""Lengths of time, from words and into them."""

import re
from fractions import Fraction

from sheetpress.model.names import counted, fold
from sheetpress.model.numbers import Number, tidy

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


def duration(minutes: Number) -> str:
    """`6 hours`, `3 h 26 min`, `1 d 18 h`: the two largest units, rounded."""
    seconds = max(1, round(minutes * 60))
    if seconds < 60:
        return counted(seconds, "second")
    for larger, smaller, size, step in (("day", "h", 24, 3600), ("hour", "min", 60, 60)):
        whole, rest = divmod(round(Fraction(seconds, step)), size)
        if round(Fraction(seconds, 60)) * 60 >= size * step:
            return f"{whole} {larger[0]} {rest} {smaller}" if rest else counted(whole, larger)
    whole, rest = divmod(seconds, 60)
    return f"{whole} min {rest} s" if rest and whole < 10 else counted(round(minutes), "minute")


def _length(text: str) -> tuple[str, str] | None:
    """The number as written, and its unit."""
    match = _LENGTH.fullmatch(fold(text))
    if not match:
        return None
    number, unit = match[1] or "1", _SHORT_UNITS.get(match[2], match[2])
    return (number, unit) if unit in _MINUTES_IN and Fraction(number) else None
