"""A card's fixed measures, and the sizes at which its name and fields are set. All in points."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from sheetpress.model.printing.paper import CARD_SIZES, Size
from sheetpress.model.text.scripts import unbroken_parts
from sheetpress.model.views.card import Card, Fact
from sheetpress.render.looks.fonts import Ruler
from sheetpress.render.looks.look import Look

_NAME_LINE = 1.1
_LARGEST_TEXT = 14
_FACT_GAP = 5
_COLUMN_STOPS = (0.35, 0.42, 0.68)
_MOST_FACTS_A_ROW = 3


@dataclass(frozen=True)
class Heading:
    """A name as set: its text, its size, the padding that centres it, and any added height."""

    text: str
    size: float
    padding: float
    extra: float


class Measures:
    def __init__(self, size: Size, look: Look) -> None:
        self._look = look
        self.width, self.height = size.width, size.height
        self.scale = min(max(min(size.width, size.height) / CARD_SIZES["poker"].width, 0.8), 1.2)
        self.small = look.smallest
        self.edge = round(7 * self.scale, 2)
        self.pad = round(5 * self.scale, 2)
        self.radius = round(5 * self.scale, 2)
        self.type_height = round(self.small * 1.2 + 3, 2)
        self.name_height = round(max(27 * self.scale, 2 * _NAME_LINE * self.small + 2), 2)
        self.repeat_height = round(max(21 * self.scale, 2 * _NAME_LINE * self.small + 3), 2)
        """The depth of the band that repeats the name on a continuation."""
        self.token = round(self.name_height - 3, 2)
        """The width of the chip or badge in the corner."""
        self.foot = round(self.edge + self.small + 7, 2)
        self.text_width = self.width - 2 * (self.edge + self.pad)
        self.token_x = self.width - self.edge - self.pad - self.token / 2 + 1
        self.token_y = self.edge + self.type_height + self.token / 2
        self.foot_y = self.height - self.foot + self.small / 2 + 3.5
        self.back_token = round(min(size.width * 0.5, size.height * 0.36), 2)
        self.back_token_y = round(size.height * 0.38, 2)
        share = 0.14 if look.body > 10 or size.height < 220 else 0.22
        self.art_window = self.width - 2 * self.edge, round(size.height * share)
        """The least room that a picture has."""
        self.plate_width = self.width - 2 * (self.edge + 13 * self.scale)
        self.plate_height = round(min(self.name_height + 10, size.height * 0.2), 2)
        self.plate_y = self.back_token_y + self.back_token / 2 + size.height * 0.04

    @property
    def sizes(self) -> list[float]:
        """The sizes of body text to choose from, largest first."""
        steps = round((self._look.body - self.small) * 2)
        return [*(self._look.body - step / 2 for step in range(steps)), self.small]

    def text_sizes(self, card: Card) -> list[float]:
        """A short text grows into spare room, unless there is a picture to take it."""
        if not card.entry or card.entry.get("image"):
            return self.sizes
        return [*range(round(_LARGEST_TEXT * self.scale), int(self._look.body), -1), *self.sizes]

    def name(self, text: str) -> Heading:
        """As large as fits the band on one line, then on two; a longer name deepens the band."""
        room = self.text_width - self.token - 2
        largest = max(16 * self.scale, self.small * 1.5)
        size, lines = self._fit(text, room, self.name_height - 2, largest)
        return self._heading(text, size, lines, self.name_height)

    def repeated_name(self, text: str, height: float, room: float, largest: float) -> Heading:
        """For a continuation or a back, where a very long name may end in an ellipsis."""
        room *= 0.97  # the ruler only estimates
        size, lines = self._fit(text, room, height - 2, largest, floor=self.small)
        most = max(1, int((height - 2) / (size * _NAME_LINE)))
        text = _cut(text, self._display, room / size, most)
        return self._heading(text, size, min(lines, most), height)

    def owner(self, text: str, room: float) -> str:
        return _cut(text, self._bold, room / self.small, 1)

    def label_width(self, text: str) -> float:
        return self._bold.width(text) * self.small

    def crowds_type(self, text: str, taken: float) -> bool:
        """Whether a word of a type breaks beside `taken`, but would be whole on the line below."""
        widest = max(map(self.label_width, unbroken_parts(text)), default=0)
        return self.text_width - self.small - 3 - taken < widest <= self.text_width - self.token - 2

    @property
    def blank_rows(self) -> int:
        """How many rows of fields a blank holds without running on to a second card."""
        fixed = self.edge + self.type_height + self.name_height + self.foot + 1.2 * self.small + 7
        return max(0, int((self.height - fixed) / (1.12 * self.small + 11 * self.scale**2 + 2.5)))

    def fact_rows(self, facts: Sequence[Fact]) -> list[list[tuple[Fact, float]]]:
        """Facts in rows, each with its share of the width. They line up in columns if they can."""
        rows: list[list[tuple[Fact, float]]] = []
        for fact in facts:
            value = self._bold.width(fact.value) * (self.small + 0.5)
            width = max(self._text.width(fact.label) * self.small, value) / self.text_width
            width += _FACT_GAP / self.text_width
            row = rows[-1] if rows else None
            used = sum(share for _, share in row or ()) - _FACT_GAP / self.text_width
            if row and len(row) < _MOST_FACTS_A_ROW and used + width <= 0.99:
                row.append((fact, width))
            else:
                rows.append([(fact, width)])
        return [_spread(row) for row in rows]

    def _fit(
        self, text: str, room: float, height: float, largest: float, floor: float = 0
    ) -> tuple[float, int]:
        room -= 0.3
        floor = floor or self.small + 1.5
        longest = max(map(self._display.width, unbroken_parts(text)), default=0)
        size = round(largest * self._look.display_scale * 2) / 2
        while True:
            lines = self._display.lines(text, room / size)
            if size <= floor or (lines * size * _NAME_LINE <= height and longest * size <= room):
                return size, lines
            size = max(size - 0.5, floor)

    @staticmethod
    def _heading(text: str, size: float, lines: int, height: float) -> Heading:
        spare = height - lines * size * _NAME_LINE
        padding = max(spare / 2, 1)
        return Heading(text, size, round(padding, 2), round(2 * padding - spare, 2))

    @cached_property
    def _display(self) -> Ruler:
        return Ruler(self._look.fonts.display_file)

    @cached_property
    def _text(self) -> Ruler:
        return Ruler(self._look.fonts.text_file)

    @cached_property
    def _bold(self) -> Ruler:
        return Ruler(self._look.fonts.bold_file)


def _spread(row: list[tuple[Fact, float]]) -> list[tuple[Fact, float]]:
    """Each fact starts at a column stop where there is room. The last takes the rest."""
    needs = [width for _, width in row]
    shares: list[float] = []
    for index, need in enumerate(needs[:-1]):
        start = sum(shares)
        aligned = next((stop for stop in _COLUMN_STOPS if stop >= start + need), 1) - start
        shares.append(round(max(need, min(aligned, 1 - start - sum(needs[index + 1 :]))), 3))
    shares.append(round(0.998 - sum(shares), 3))
    return [(fact, share) for (fact, _), share in zip(row, shares, strict=True)]


def _cut(text: str, ruler: Ruler, room: float, lines: int) -> str:
    if ruler.lines(text, room) <= lines:
        return text
    text = text[:400]
    while len(text) > 1 and ruler.lines(f"{text}…", room) > lines:
        text = text[:-1]
    return f"{text.rstrip()}…"


def direction(text: str) -> str:
    """WeasyPrint ignores dir="auto"."""
    text = re.sub(r"\[[xX]\]|\[![\w-]+\]", "", text)  # a ticked box, or an aside's kind
    strong = (kind for c in text if (kind := unicodedata.bidirectional(c)) in ("L", "R", "AL"))
    return "ltr" if next(strong, "L") == "L" else "rtl"
