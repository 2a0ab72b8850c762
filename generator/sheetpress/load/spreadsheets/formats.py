"""What Excel shows for a value under a number format."""

import re
from decimal import Decimal
from functools import lru_cache

from xlfmt import format_value

from sheetpress.load.spreadsheets.table import Date, Figure

_ISO_DATE = "yyyy-mm-dd"
LOCAL_FORMATS = dict.fromkeys((14, *range(27, 32), 36, *range(50, 59)), _ISO_DATE) | {
    22: f"{_ISO_DATE} h:mm",
    **dict.fromkeys(range(32, 36), "h:mm:ss"),
}
"""For the numbered formats that show differently in each country."""

_LONGEST = 255
_LITERAL = r'"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]'
_NOT_CODES = re.compile(rf"(?i){_LITERAL}|general|am/pm|a/p|e[+-]")
_LOCALE = re.compile(r"\[\$-([^\]]*)\]")
_ENGLISH = re.compile(r"(?i)[0-9a-f]*09|en\b.*")
_DATE_DOT = re.compile(rf"({_LITERAL})|\.(?!0)")


def exact_number(number: float, is_percentage: bool) -> str:
    """To the 15 digits that a spreadsheet keeps, with an exponent only if it is extreme."""
    number *= 100 if is_percentage else 1
    digits = f"{number + 0:.15g}"
    return (f"{Decimal(digits):f}" if 1e-15 < abs(number) < 1e21 else digits) + "%" * is_percentage


def shown_number(number: float, pattern: str, date1904: bool) -> str:
    pattern, codes = _understood(pattern)
    exact = exact_number(number, "%" in codes)
    is_date = _is_date(codes)
    is_time = "h" in codes or "s" in codes or "[m" in codes
    try:
        shown = str(format_value(float(f"{number:.15g}"), pattern, date1904)) if pattern else exact
    except (ArithmeticError, ValueError, LookupError):
        return Figure(exact, exact)
    if not is_date and not is_time:
        return Figure(shown, exact)
    # Excel fills the cell with # for a date or a time before its first.
    if shown.startswith("##"):
        return Figure(exact, exact)
    return Date(shown.strip()) if is_date else shown


def shown_text(text: str, pattern: str) -> str:
    if pattern in ("General", "@") or len(pattern) > _LONGEST or pattern.count("@") > 1:
        return text
    return str(format_value(text, pattern)) if "@" in pattern or pattern == ";;;" else text


def _is_date(codes: str) -> bool:
    return "d" in codes or "y" in codes or "mmm" in codes


@lru_cache(maxsize=1024)
def _understood(pattern: str) -> tuple[str, str]:
    """The pattern as xlfmt needs it, empty for plain digits, and its codes without their text."""
    if len(pattern) > _LONGEST or pattern.lower() in ("general", "@"):
        return "", ""
    codes = _NOT_CODES.sub("", pattern).lower()
    locale = _LOCALE.search(pattern)
    # xlfmt knows only English months, shows a bare locale as $, and drops the dots in a date.
    has_words = "mmm" in codes or "ddd" in codes
    if locale and has_words and not _ENGLISH.fullmatch(locale[1]):
        return _ISO_DATE, _ISO_DATE
    pattern = _LOCALE.sub("", pattern)
    if _is_date(codes) or "h" in codes:
        pattern = _DATE_DOT.sub(lambda found: found[1] or r"\.", pattern)
    return pattern, codes
