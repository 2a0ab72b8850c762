"""The room on a book's page. Templates see this as `page`. Lengths are points."""

from dataclasses import dataclass
from functools import cache
from math import sqrt

from sheetpress.model.printing.paper import INCH, Size, check_book_page
from sheetpress.model.problem import UsageError
from sheetpress.model.text.scripts import unbroken_parts
from sheetpress.render.looks.fonts import Ruler
from sheetpress.render.looks.look import Look

_LARGE_WIDTH = 7.2 * INCH
_NARROWEST_COLUMN = 22  # ems
_LETTERS_A_SQUARE_EM = 1.15  # with headings, tables and short lines
_SMALLEST_TITLE = 12
_ruler = cache(Ruler)


@dataclass(frozen=True)
class BookPage:
    """A `thick` book needs more room by its spine. A picture may run `bleed` past the cut."""

    paper: Size
    look: Look
    thick: bool = False
    bleed: float = 0

    def __post_init__(self) -> None:
        try:
            check_book_page(self.paper)
        except ValueError as error:
            raise UsageError(str(error)) from None

    @property
    def is_large(self) -> bool:
        return self.paper.width >= _LARGE_WIDTH

    @property
    def body(self) -> float:
        return self.look.body + 0.5

    @property
    def margin(self) -> float:
        """Above and below the text. The running head and the folio keep 1/2 in from the edge."""
        return INCH / 2 + self.look.smallest + (21 if self.is_large else 16)

    @property
    def outer(self) -> float:
        return 48 if self.is_large and not self.thick else 40

    @property
    def inner(self) -> float:
        return INCH if self.thick else 60 if self.is_large else 52

    @property
    def width(self) -> float:
        return self.paper.width - self.inner - self.outer

    @property
    def height(self) -> float:
        return self.paper.height - 2 * self.margin

    @property
    def gap(self) -> float:
        return 2 * self.body

    @property
    def columns(self) -> int:
        return max(1, int((self.width + self.gap) // (_NARROWEST_COLUMN * self.body + self.gap)))

    @property
    def column(self) -> float:
        return (self.width + self.gap) / self.columns - self.gap

    @property
    def banner_height(self) -> float:
        return (0.3 if self.is_large else 0.36) * self.paper.height

    @property
    def letters(self) -> int:
        """About how many a page holds."""
        return int(self.width * self.height / self.body**2 * _LETTERS_A_SQUARE_EM)

    def title_size(self, title: str) -> float:
        """The largest type in which a title fits the top of the cover, in capitals or not."""
        ruler, words = _ruler(self.look.fonts.display_file), title.upper()
        width, height = 0.72 * self.paper.width, 0.19 * self.paper.height
        widest = max(map(ruler.width, unbroken_parts(words)), default=1)
        for size in range(int(height * 0.8), _SMALLEST_TITLE, -1):
            if widest * size <= width and ruler.lines(words, width / size) * size * 1.04 <= height:
                return size
        return _SMALLEST_TITLE

    def blurb_size(self, blurb: str) -> float:
        """The type in which it fills no more than the middle of the back cover."""
        room = 0.55 * self.paper.width * 0.42 * self.paper.height
        size = sqrt(room / (len(blurb) + 200))
        return max(self.look.smallest, min(size, self.paper.width / 38))

    def spine_size(self, words: str, spine: float) -> float:
        length = _ruler(self.look.fonts.display_file).width(words) + 3
        return min(spine - 9, 22, (self.paper.height - 2 * INCH) / length)


def half_of(sheet: Size) -> Size:
    """The page of a booklet. Paper that is already a small book's size is the page itself."""
    short, long = sorted((sheet.width, sheet.height))
    return Size(long / 2, short) if short >= _LARGE_WIDTH else sheet
