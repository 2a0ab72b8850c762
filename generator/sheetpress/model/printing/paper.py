"""Lengths and sizes as users type them. Everything is held in points."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from sheetpress.model.text.names import did_you_mean, listing

INCH = 72.0
MM = INCH / 25.4
_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, '"': INCH, "pt": 1.0}
_NUMBER = r"[+-]?(?:\d+/[1-9]\d*|\d+(?:\.\d*)?|\.\d+)"
_LENGTH = re.compile(rf'({_NUMBER})\s*(mm|cm|in|"|pt)?')
_LONGEST_SIDE = 200 * INCH  # the most that a PDF page may measure


@dataclass(frozen=True)
class Size:
    width: float
    height: float
    name: str = ""

    def turned(self) -> "Size":
        return Size(self.height, self.width, self.name)

    def grown(self, by: float) -> "Size":
        """This size with `by` added on every side."""
        return Size(self.width + 2 * by, self.height + 2 * by, self.name)

    def __str__(self) -> str:
        return f"{self.width / MM:.0f} × {self.height / MM:.0f} mm"


def _named(unit: float, **sides: tuple[float, float]) -> dict[str, Size]:
    return {name: Size(w * unit, h * unit, name) for name, (w, h) in sides.items()}


PAPERS = _named(INCH, letter=(8.5, 11), legal=(8.5, 14))
PAPERS |= _named(MM, a4=(210, 297), a3=(297, 420), a5=(148, 210))
BOOK_PAPERS = PAPERS | _named(INCH, digest=(5.5, 8.5))
CARD_SIZES = _named(
    INCH, poker=(2.5, 3.5), bridge=(2.25, 3.5), tarot=(2.75, 4.75), mini=(1.75, 2.5), index=(3, 5)
)
SMALLEST_CARD_SIDE = 38 * MM


def parse_length(text: str, unit: str | None = None) -> float:
    """`3mm`, `0.25in`, `1/8in` or `0`. Raises ValueError with the cure."""
    match = _LENGTH.fullmatch(text.strip().lower())
    if not match:
        raise ValueError(f'"{text}" is not a length; write one such as 3mm or 0.25in')
    top, _, bottom = match[1].partition("/")
    number, unit = float(top) / float(bottom or 1), match[2] or unit
    if number and not unit:
        raise ValueError(f'"{text}" needs a unit; write {match[1]}mm or {match[1]}in')
    return number * _UNITS[unit or "pt"]


def parse_distance(text: str) -> float:
    """A length that cannot be negative."""
    length = parse_length(text)
    if not 0 <= length <= _LONGEST_SIDE:
        raise ValueError(f'"{text}" is out of range; write 0, or a length such as 3mm')
    return length


def parse_offset(text: str) -> tuple[float, float]:
    """`1.5mm,-1mm`: how far right, then how far down."""
    parts = text.split(",")
    if len(parts) != 2:
        raise ValueError(f'"{text}" is not an offset; write two lengths, such as 1.5mm,-1mm')
    right, down = map(parse_length, parts)
    if max(abs(right), abs(down)) > INCH:
        raise ValueError(f'"{text}" is over an inch; printers are out by a few millimetres')
    return right, down


def parse_paper(text: str) -> Size:
    return _parse_size(text, PAPERS, "paper", "210x297mm")


def parse_book_paper(text: str) -> Size:
    """Everyone says 6x9, with no unit."""
    return _parse_size("6x9in" if text.strip() == "6x9" else text, BOOK_PAPERS, "paper", "6x9in")


def check_book_page(page: Size) -> None:
    least = Size(100 * MM, 135 * MM)
    if page.width < least.width or page.height < least.height:
        raise ValueError(
            f"a book's pages must be at least {least}, and these would be {page}; "
            "use larger paper, such as a5"
        )


def parse_card_size(text: str) -> Size:
    return _parse_size(text, CARD_SIZES, "card", "63x88mm")


def _parse_size(text: str, named: Mapping[str, Size], what: str, example: str) -> Size:
    typed = text.strip().lower()
    if typed in named:
        return named[typed]
    sides = [_LENGTH.fullmatch(side.strip()) for side in re.split("[x×]", typed)]
    if len(sides) != 2 or not (sides[0] and sides[1] and sides[1][2]):
        cure = f"; use {listing([*named, f'a size such as {example}'], 'or')}"
        raise ValueError(f'"{text}" is not a {what} size{did_you_mean(typed, named) or cure}')
    width, height = parse_length(sides[0][0], sides[1][2]), parse_length(sides[1][0])
    if min(width, height) < SMALLEST_CARD_SIDE - 0.01 or max(width, height) > _LONGEST_SIDE:
        raise ValueError(f'"{text}" is out of range; each side must be from 38 mm to 5 m')
    return Size(width, height, typed)
