"""How long powers take to regain their uses."""

import re
from dataclasses import dataclass
from fractions import Fraction

from sheetpress.model.names import counted, fold

_MINUTES_IN = {"week": 7 * 24 * 60, "day": 24 * 60, "hour": 60, "minute": 1}
_SHORT_UNITS = {"w": "week", "d": "day", "h": "hour", "hr": "hour", "m": "minute", "min": "minute"}
_LENGTH = re.compile(r"(?:([0-9]{1,6}(?:\.[0-9]{1,6})?) ?|(?:an?|one) )?([a-z]+?)s?")
_UNTIMED = {"session": "Uses return each session.", "lifetime": "Uses never return."}
WORDS = ("day", *_UNTIMED, "hour", "week")


@dataclass(frozen=True)
class Recovery:
    period: str
    """`day`, `12 hours`, `session`."""
    minutes: Fraction | None

    @property
    def per(self) -> str:
        """`a day`, `every 12 hours`: it follows a number of uses."""
        if self.period[0].isdigit():
            return f"every {self.period}"
        return f"{'an' if self.period == 'hour' else 'a'} {self.period}"

    def interval(self, rank: int) -> Fraction | None:
        """The minutes after which one use returns."""
        return None if self.minutes is None else self.minutes / rank

    def note(self, rank: int) -> str:
        interval = self.interval(rank)
        if interval is None:
            return _UNTIMED[self.period]
        return f"One use returns every {_without_one(duration(interval))}."


DAILY = Recovery("day", Fraction(_MINUTES_IN["day"]))


def parse_recovery(text: str) -> Recovery | None:
    words = fold(text)
    if words in _UNTIMED:
        return Recovery(words, None)
    match = _LENGTH.fullmatch(words)
    if not match:
        return None
    number, unit = match[1] or "1", _SHORT_UNITS.get(match[2], match[2])
    amount = Fraction(number)
    if unit not in _MINUTES_IN or not amount:
        return None
    return Recovery(unit if amount == 1 else f"{number} {unit}s", amount * _MINUTES_IN[unit])


def duration(minutes: Fraction) -> str:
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


def _without_one(length: str) -> str:
    """One says "every day", not "every 1 day"."""
    return length.removeprefix("1 ") if length.count(" ") == 1 else length
