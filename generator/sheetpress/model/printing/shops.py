"""The shops that print decks and books, and what each asks for."""

from dataclasses import dataclass

from sheetpress.model.printing.paper import INCH, MM, Size, parse_book_paper, parse_card_size
from sheetpress.model.problem import UsageError
from sheetpress.model.text.names import listing

SHOP_DPI = 300


@dataclass(frozen=True)
class Shop:
    """`format` is as for --format. With `exact_pixels`, a finer picture is of the wrong size."""

    title: str
    format: str
    bleed: float
    sizes: tuple[str, ...]
    exact_pixels: bool = False


_USUAL_CARDS = ("poker", "bridge", "tarot", "63x88mm", "3.5x3.5in")
_SMALL_CARDS = ("mini", "2x3.5in", "1.75x3.5in")
CARD_SHOPS = {
    "drivethrucards": Shop(
        "DriveThruCards", "pdf", INCH / 8, (*_USUAL_CARDS, "1.625x2.5in", "5x7in")
    ),
    "thegamecrafter": Shop(
        "The Game Crafter",
        "png",
        INCH / 8,
        (*_USUAL_CARDS, *_SMALL_CARDS, "2.5x2.5in", "2.2x3.43in", "3.5x5.5in"),
        exact_pixels=True,
    ),
    "makeplayingcards": Shop(
        "MakePlayingCards",
        "png",
        36 * INCH / SHOP_DPI,
        (*_USUAL_CARDS, *_SMALL_CARDS, "2x2in", "2.75x2.75in", "59x86mm", "3.5x5in", "3.5x5.75in"),
    ),
}


@dataclass(frozen=True)
class BookShop:
    """A book of up to `most_stapled` pages has no spine. With `cmyk`, its files are PDF/X-1a."""

    title: str
    bleeds_at_spine: bool
    cmyk: bool
    ends_blank: bool
    most_stapled: int
    fewest_pages: int
    sizes: tuple[str, ...]
    most_pages: int = 800
    bleed: float = INCH / 8

    def spine(self, pages: int) -> float:
        """By Lulu's formula for a paperback, which for another shop is only an estimate."""
        return 0 if pages <= self.most_stapled else (pages / 444 + 0.06) * INCH


_USUAL_BOOKS = (
    *("letter", "a4", "a5", "digest", "6x9in", "5x8in"),
    *("6.14x9.21in", "6.625x10.25in", "7x10in", "8.5x8.5in", "11x8.5in"),
)
BOOK_SHOPS = {
    "lulu": BookShop(
        "Lulu",
        bleeds_at_spine=True,
        cmyk=False,
        ends_blank=False,
        most_stapled=31,  # it staples up to 48 pages, but glues a paperback from 32
        fewest_pages=4,
        sizes=(
            *_USUAL_BOOKS,
            *("4.25x6.875in", "7.44x9.68in", "7.5x7.5in", "9x7in", "297x210mm"),
        ),
    ),
    "drivethrurpg": BookShop(
        "DriveThruRPG",
        bleeds_at_spine=False,
        cmyk=True,
        ends_blank=True,
        most_stapled=0,
        fewest_pages=18,
        sizes=(*_USUAL_BOOKS, "7.5x9.25in", "8x10in", "8.25x10.75in"),
    ),
}


def refuse_unsold(shop: Shop | BookShop, size: Size) -> None:
    """Raises UsageError with the sizes that it does sell. A card may lie either way."""
    is_card = isinstance(shop, Shop)
    sold = map(parse_card_size if is_card else parse_book_paper, shop.sizes)
    ways = (size, size.turned()) if is_card else (size,)
    gaps = (max(abs(a.width - b.width), abs(a.height - b.height)) for a in sold for b in ways)
    if min(gaps) > MM / 2:
        things, option = ("cards", "--size") if is_card else ("books", "--paper")
        sizes = listing(shop.sizes, "or", most=len(shop.sizes))
        raise UsageError(f"{shop.title} sells no {things} of {size}; use {option} with {sizes}")
