"""Where cards lie on paper. Pure geometry, in points from the lower left corner."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import floor

from sheetpress.model.printing.options import CardOptions
from sheetpress.model.printing.paper import MM, Size
from sheetpress.model.problem import UsageError

Point = tuple[float, float]
Line = tuple[float, float, float, float]
Rectangle = tuple[float, float, float, float]

_SLACK = 0.01
_UNPRINTABLE = 3 * MM  # a mark nearer the edge makes PDF readers shrink the page
_MARK_LENGTH = 5 * MM
_MARK_GAP = 0.4 * MM
_CROSS_ARM = 1.4 * MM


@dataclass(frozen=True)
class Slot:
    """The lower left corner of a card's cut edge. A back may be `upside_down`."""

    x: float
    y: float
    is_back: bool = False
    upside_down: bool = False


@dataclass(frozen=True)
class Plan:
    """A page of equal pieces to cut out: each a card or, for folding, a back and a front."""

    page: Size
    card: Size
    piece: Size
    bleed: float
    columns: int
    rows: int

    @property
    def count(self) -> int:
        return self.columns * self.rows

    @property
    def folds(self) -> bool:
        return self.piece != self.card

    def corner(self, index: int) -> Point:
        """Of a piece. They read from the top left, and the grid is centred on the page."""
        cell = self.piece.grown(self.bleed)
        row, column = divmod(index, self.columns)
        left = (self.page.width - self.columns * cell.width) / 2
        top = (self.page.height + self.rows * cell.height) / 2
        return left + column * cell.width + self.bleed, top - (row + 1) * cell.height + self.bleed

    def front(self, index: int) -> Slot:
        x, y = self.corner(index)
        return Slot(x + self.piece.width - self.card.width, y)

    def folded_back(self, index: int) -> Slot:
        return Slot(*self.corner(index), is_back=True)

    def duplex_back(self, index: int, flip: str, offset: Point) -> Slot:
        """On the next page, where it lands behind its front and the same way up."""
        x, y = self.corner(index)
        right, down = offset
        if (flip == "long") == (self.page.height >= self.page.width):  # as a book's page turns
            return Slot(self.page.width - x - self.card.width + right, y - down, is_back=True)
        return Slot(
            x + right, self.page.height - y - self.card.height - down, True, upside_down=True
        )

    def pages(self, count: int, options: CardOptions) -> Iterator[list[tuple[int, Slot]]]:
        """Where `count` cards lie, page by page. Each slot comes with its card's index."""
        for start in range(0, count, self.count):
            cards = list(enumerate(range(start, min(start + self.count, count))))
            folded = [(card, self.folded_back(at)) for at, card in cards if self.folds]
            yield [*((card, self.front(at)) for at, card in cards), *folded]
            if options.layout == "duplex":
                turn = options.flip, options.back_offset
                yield [(card, self.duplex_back(at, *turn)) for at, card in cards]

    def edge_marks(self, filled: int) -> list[Line]:
        """Ticks in the margins, in line with each cut of the first `filled` pieces."""
        corners = [corner for index in range(filled) for corner in self._corners(index)]
        xs, ys = (sorted({round(corner[axis], 3) for corner in corners}) for axis in (0, 1))
        upright = self._ticks(ys, self.page.height)
        level = self._ticks(xs, self.page.width)
        return [
            *((x, start, x, end) for x in xs for start, end in upright),
            *((start, y, end, y) for y in ys for start, end in level),
        ]

    def corner_marks(self, filled: int) -> list[Line]:
        """A cross at each corner of each piece: these survive the cut that takes the margin."""
        corners = {(round(x, 3), round(y, 3)) for i in range(filled) for x, y in self._corners(i)}
        lines = [] if self.bleed else list(self._crosses(corners))
        for index in range(filled if self.bleed else 0):
            lines += self._marks_in_bleed(index)
        return lines

    def fold_lines(self, filled: int) -> list[Line]:
        slots = (self.front(index) for index in range(filled if self.folds else 0))
        return [(slot.x, slot.y, slot.x, slot.y + self.card.height) for slot in slots]

    def _corners(self, index: int) -> list[Point]:
        x, y = self.corner(index)
        return [(x + dx, y + dy) for dx in (0, self.piece.width) for dy in (0, self.piece.height)]

    def _ticks(self, cuts: list[float], length: float) -> list[tuple[float, float]]:
        before, after = cuts[0] - self.bleed - _MARK_GAP, cuts[-1] + self.bleed + _MARK_GAP
        ticks = [
            (max(before - _MARK_LENGTH, _UNPRINTABLE), before),
            (after, min(after + _MARK_LENGTH, length - _UNPRINTABLE)),
        ]
        return [(start, end) for start, end in ticks if end > start]

    def _crosses(self, corners: set[Point]) -> Iterator[Line]:
        for x, y in sorted(corners):
            yield max(x - _CROSS_ARM, min(x, 1)), y, min(x + _CROSS_ARM, self.page.width - 1), y
            yield x, max(y - _CROSS_ARM, min(y, 1)), x, min(y + _CROSS_ARM, self.page.height - 1)

    def _marks_in_bleed(self, index: int) -> Iterator[Line]:
        left, bottom = self.corner(index)
        gap = min(_MARK_GAP, self.bleed / 3)
        for x, y in self._corners(index):
            across, up = (-1 if x == left else 1), (-1 if y == bottom else 1)
            yield x + across * gap, y, x + across * self.bleed, y
            yield x, y + up * gap, x, y + up * self.bleed


def plan_paper(options: CardOptions) -> Plan:
    """As many as fit, in the better orientation. Raises UsageError if none does."""
    card, bleed = options.size, options.bleed
    if bleed > min(card.width, card.height) / 4:
        raise UsageError(f"a bleed of {bleed / MM:.0f} mm is too much; printers ask for about 3mm")
    if options.layout == "single" or options.format != "pdf":
        return Plan(card.grown(bleed), card, card, bleed, 1, 1)
    piece = Size(2 * card.width, card.height) if options.layout == "fold" else card
    cell = piece.grown(bleed)

    def plan(page: Size) -> Plan:
        room = page.grown(_SLACK - options.margin)
        columns, rows = floor(room.width / cell.width), floor(room.height / cell.height)
        return Plan(page, card, piece, bleed, max(columns, 0), max(rows, 0))

    best = max(plan(options.paper), plan(options.paper.turned()), key=lambda plan: plan.count)
    if not best.count:
        what = "a card beside its back" if piece != card else "a card"
        raise UsageError(
            f"{what}{' with its bleed' if bleed else ''} is {cell}, which does not fit on "
            f"{options.paper.name} paper ({options.paper}) inside margins of "
            f"{options.margin / MM:.1f} mm; use larger paper, a smaller card or a smaller margin"
        )
    return best
