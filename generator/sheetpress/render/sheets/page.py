"""The room on a page, and what fits in it. Templates see this as `page`. Lengths are points."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import ceil

from sheetpress.model.printing.paper import CARD_SIZES, INCH, MM, Size
from sheetpress.model.problem import UsageError
from sheetpress.model.text.scripts import unbroken_parts
from sheetpress.model.views.card import Card
from sheetpress.model.views.table import Table
from sheetpress.render.looks.fonts import Ruler
from sheetpress.render.looks.look import Look

# In ems of body text.
_LEAST_WIDTH = 37
_LEAST_HEIGHT = 44
_TWO_COLUMN_WIDTH = 52
_TWO_CARD_WIDTH = 44
_LONGEST_PAIRED_TEXT = 700
_MOST_PAIRED_COLUMNS = 3
_LEADING = 1.25
_ruler = cache(Ruler)


@dataclass(frozen=True)
class PageSpace:
    paper: Size
    look: Look
    credit: str = ""

    margin = INCH / 2  # some printer drivers reserve this much
    card = CARD_SIZES["poker"]

    def __post_init__(self) -> None:
        body = self.look.body
        least = Size(_LEAST_WIDTH * body, _LEAST_HEIGHT * body).grown(self.margin)
        lacking = max(least.width - self.paper.width, least.height - self.paper.height)
        if lacking > MM / 2:  # the least size is told in whole millimetres
            raise UsageError(
                f"sheets and kits in the {self.look.theme} theme need paper of at least {least}, "
                f"and {self.paper.name} is {self.paper}; use larger paper, such as --paper a4"
            )

    @property
    def width(self) -> float:
        return self.paper.width - 2 * self.margin

    @property
    def ems(self) -> float:
        """The width, in ems of body text."""
        return self.width / self.look.body

    @property
    def foot(self) -> float:
        """The bottom margin, which holds the footer."""
        size, lines = self.look.smallest, 2 if self.narrow else 1
        beyond = self.height_of(self.credit, self.width) - (lines + 1) * size * _LEADING
        return self.margin + size * lines + max(0, beyond)

    @property
    def narrow(self) -> bool:
        """Whether there is room for only one column of text."""
        return self.width < _TWO_COLUMN_WIDTH * self.look.body

    @property
    def line(self) -> float:
        """The gap between ruled lines: room for handwriting."""
        return max(6.5 * MM, 1.9 * self.look.body)

    @property
    def card_grid(self) -> tuple[int, int]:
        """The columns and rows of cards that fit inside quarter-inch margins."""
        room = self.paper.grown(-INCH / 4)
        return int(room.width // self.card.width), int(room.height // self.card.height)

    def fit(
        self, text: str, width: float, height: float, largest: float, display: bool = True
    ) -> float:
        """The largest type in which `text` fits a box with its words whole, or 0 if none will."""
        fonts, smallest = self.look.fonts, self.look.smallest
        ruler = _ruler(fonts.display_file if display else fonts.bold_file)
        widest = max(map(ruler.width, unbroken_parts(text)), default=0)
        for size in (*range(int(largest), int(smallest), -1), smallest):
            room = 0.95 * width / size  # the ruler only estimates
            whole = widest <= room or size <= largest / 2
            if whole and ruler.lines(text, room) * size * _LEADING <= height:
                return size
        return 0

    def height_of(self, text: str, width: float) -> float:
        """Of some words in the smallest type, with a little to spare."""
        size = self.look.smallest
        lines = _ruler(self.look.fonts.bold_file).lines(text, width / size) if text else 0
        return lines * size * _LEADING

    def pairs(self, cards: Sequence[Card], ems: float | None = None) -> Iterator[list[Card]]:
        """Cards in rows of two; one with a long text has a row to itself."""
        row: list[Card] = []
        narrow = self.narrow if ems is None else ems < _TWO_CARD_WIDTH
        for card in cards:
            text = card.text
            alone = narrow or len(text) > _LONGEST_PAIRED_TEXT or _has_wide_table(text)
            if alone and row:
                yield row
                row = []
            row.append(card)
            if alone or len(row) == 2:
                yield row
                row = []
        if row:
            yield row

    def strips(self, table: Table, ems: float, room: float | None = None) -> Iterator[Table]:
        """A table cut into even strips that fit the `room`, if each column takes `ems`."""
        count = len(table.columns) - 1
        most = max(1, int((room or self.ems) / ems) - 1)
        each = ceil(count / ceil(count / most)) if count else 1
        for start in range(1, max(count, 1) + 1, each):
            columns, *rows = (
                (row[0], *row[start : start + each]) for row in (table.columns, *table.rows)
            )
            note = table.note if start + each > count else ""
            yield Table(table.title, columns, tuple(rows), note)


def _has_wide_table(markdown: str) -> bool:
    return any(line.count("|") > _MOST_PAIRED_COLUMNS + 1 for line in markdown.splitlines())
