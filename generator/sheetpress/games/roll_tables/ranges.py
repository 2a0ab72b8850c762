"""A row's range as people type it, and as a spreadsheet then changes it."""

import re
from collections.abc import Callable
from functools import cache

from sheetpress.dice.span import Span, read_span

Range = tuple[Span, ...]

_DASHES = str.maketrans("—‒‑‐", "----")
_NOUGHTS = re.compile(r"(?:(\d{1,3}) ?[-–] ?)?0{1,3}|0{2,3} ?[-–] ?(\d{1,3})")
_WITH_MONTH = re.compile(r"(\d\d?)\W{1,2}([^\W\d]{3,10})\.?|([^\W\d]{3,10})\W{1,2}(\d\d?)")
_WITH_YEAR = re.compile(r"(\d{4})-(\d\d)-(\d\d)|(\d\d?)[./](\d\d?)[./](\d{4}|\d\d)")
_LANGUAGES = ("pt", "pl", "it", "fr", "es", "de", "en")


def read_range(text: str, nought: Callable[[], int] = int) -> Range:
    """`2-6`, `12+` or `1, 3`; empty if it is none. `nought` gives what 0 or 00 counts as."""
    text = undated(text.translate(_DASHES).strip(" '*"))
    if (zero := _NOUGHTS.fullmatch(text)) and (top := nought()):
        if zero[2]:
            return Span(1, int(zero[2])), Span(top, top)
        return (Span(int(zero[1] or 0) or top, top),)
    spans = [read_span(part) for part in text.removesuffix(".").split(",")]
    return tuple(filter(None, spans)) if all(spans) else ()


def undated(text: str) -> str:
    """Typed into a cell, 2-6 becomes `2-Jun` or `2/6/2027`, and 10-45 becomes `1945-10-01`."""
    if date := _WITH_MONTH.fullmatch(text):
        month = _months().get((date[2] or date[3]).lower())
        ends = (month, int(date[1] or date[4])) if month else None
    elif date := _WITH_YEAR.fullmatch(text):
        year, one, other = map(int, date.group(1, 2, 3) if date[1] else date.group(6, 4, 5))
        ends = (max(one, other), year % 100) if 1900 < year < 2000 else (one, other)
    return f"{min(ends)}-{max(ends)}" if date and ends else text


@cache
def _months() -> dict[str, int]:
    from babel.dates import get_month_names  # it is slow to import

    names = (one for tag in _LANGUAGES for one in get_month_names("wide", locale=tag).items())
    short = {name.lower()[:end]: month for month, name in names for end in (3, 4)}
    return short | {"mrz": 3}


def range_text(spans: Range) -> str:
    """As it is printed: `2–6`, `12+`."""
    return ", ".join(map(_span_text, spans))


def _span_text(span: Span) -> str:
    if span.low is None or span.high is None:
        return str(span) if span.low is None else f"{span.low}+".replace("-", "−")
    return f"{span.low}–{span.high}" if 0 <= span.low < span.high else str(span)
