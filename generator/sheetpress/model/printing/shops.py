"""The shops that print decks and books, and what each asks for."""

from dataclasses import dataclass

from sheetpress.model.printing.paper import INCH

SHOP_DPI = 300


@dataclass(frozen=True)
class Shop:
    """`format` is as for --format. With `exact_pixels`, a finer picture is of the wrong size."""

    title: str
    format: str
    bleed: float
    exact_pixels: bool = False


CARD_SHOPS = {
    "drivethrucards": Shop("DriveThruCards", "pdf", INCH / 8),
    "thegamecrafter": Shop("The Game Crafter", "png", INCH / 8, exact_pixels=True),
    "makeplayingcards": Shop("MakePlayingCards", "png", 36 * INCH / SHOP_DPI),
}


@dataclass(frozen=True)
class BookShop:
    """A book of up to `most_stapled` pages has no spine. With `cmyk`, its files are PDF/X-1a."""

    title: str
    bleeds_at_spine: bool
    cmyk: bool
    ends_blank: bool
    most_stapled: int
    bleed: float = INCH / 8

    def spine(self, pages: int) -> float:
        """By Lulu's formula for a paperback, which for another shop is only an estimate."""
        return 0 if pages <= self.most_stapled else (pages / 444 + 0.06) * INCH


BOOK_SHOPS = {
    # Lulu staples up to 48 pages, but glues a paperback from 32.
    "lulu": BookShop("Lulu", bleeds_at_spine=True, cmyk=False, ends_blank=False, most_stapled=31),
    "drivethrurpg": BookShop(
        "DriveThruRPG", bleeds_at_spine=False, cmyk=True, ends_blank=True, most_stapled=0
    ),
}
