"""The shops that print decks, and what each asks for."""

from dataclasses import dataclass

from sheetpress.model.paper import INCH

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
