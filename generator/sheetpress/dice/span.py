"""Runs of whole numbers, as a game's outcomes are written: `6 or less`, `7 to 9`, `10+`."""

import re
from dataclasses import dataclass

from sheetpress.model.text.language import say

_NUMBER = r"([-+]?[0-9]{1,9})"
_ONE = re.compile(_NUMBER)
_BETWEEN = re.compile(rf"{_NUMBER} ?(?:to|-|\.\.) ?{_NUMBER}")
_FROM = re.compile(rf"{_NUMBER} ?(?:\+|(?:or|and) (?:more|higher|above|over|up))|>= ?{_NUMBER}")
_UP_TO = re.compile(rf"{_NUMBER} ?(?:-|(?:or|and) (?:less|fewer|lower|below|under))|<= ?{_NUMBER}")
_PRINTED = str.maketrans({"−": "-", "–": "-", "≥": ">=", "≤": "<="})


@dataclass(frozen=True)
class Span:
    """Both ends are in it. An end that is None is open."""

    low: int | None
    high: int | None

    def __contains__(self, number: int) -> bool:
        above = self.low is None or number >= self.low
        return above and (self.high is None or number <= self.high)

    def shared_with(self, other: "Span") -> int | None:
        """A number that is in both."""
        ends = (end for end in (self.low, self.high, other.low, other.high) if end is not None)
        return next((end for end in ends if end in self and end in other), None)

    def __str__(self) -> str:
        if self == ANY:
            return say("anything else")
        low, high = (str(end).replace("-", "−") for end in (self.low, self.high))
        if self.low is None:
            return say("{number} or less", number=high)
        if self.high is None:
            return say("{number} or more", number=low)
        return low if low == high else say("{low} to {high}", low=low, high=high)


ANY = Span(None, None)


def read_span(text: str) -> Span | None:
    text = " ".join(text.translate(_PRINTED).lower().split())
    if _ONE.fullmatch(text):
        return Span(int(text), int(text))
    if match := _BETWEEN.fullmatch(text):
        return Span(*sorted(map(int, match.groups())))
    if match := _FROM.fullmatch(text):
        return Span(int(match[1] or match[2]), None)
    if match := _UP_TO.fullmatch(text):
        return Span(None, int(match[1] or match[2]))
    return None
