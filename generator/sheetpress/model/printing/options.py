"""What to print, and how. Each field is an option of the command of the same name."""

from dataclasses import dataclass

from sheetpress.model.printing.paper import CARD_SIZES, INCH, PAPERS, Size
from sheetpress.model.printing.shops import BOOK_SHOPS, CARD_SHOPS, SHOP_DPI

TARGETS = ("cards", "sheets", "kit", "book", "site")
THEMES = ("colour", "ink", "large")
CHOICES = {
    "layout": ("fronts", "duplex", "fold", "single"),
    "flip": ("long", "short"),
    "format": ("pdf", "png", "tts"),
    "shop": tuple(CARD_SHOPS),
    "part": ("gm", "players", "handouts", "tents", "cards"),
}
BOOK_CHOICES = {"layout": ("pages", "booklet"), "shop": tuple(BOOK_SHOPS)}


@dataclass(frozen=True)
class PrintOptions:
    paper: Size = PAPERS["letter"]
    theme: str = "colour"


@dataclass(frozen=True)
class CardOptions(PrintOptions):
    size: Size = CARD_SIZES["poker"]
    layout: str = "fronts"
    flip: str = "long"
    back_offset: tuple[float, float] = (0, 0)
    bleed: float = 0
    margin: float = INCH / 4
    format: str = "pdf"
    dpi: int = SHOP_DPI
    shop: str | None = None
    character: str | None = None
    event: str | None = None
    card: tuple[str, ...] = ()
    tag: tuple[str, ...] = ()
    secret: bool = False
    blank: int = 0
    calibrate: bool = False


@dataclass(frozen=True)
class SheetOptions(PrintOptions):
    name: str | None = None
    fillable: bool = False
    form: str | None = None
    blank: bool = False
    blank_for: str | None = None
    pocket: bool = False
    secret: bool = False
    """Whether pocket sheets are of the secret characters, in place of the others."""
    fold: bool = False
    flip: str = "long"
    back_offset: tuple[float, float] = (0, 0)


@dataclass(frozen=True)
class KitOptions(PrintOptions):
    event: str | None = None
    part: str | None = None
    lean: bool = False
    form: str | None = None
    schedule: bool = False


@dataclass(frozen=True)
class BookOptions(PrintOptions):
    layout: str = "pages"
    shop: str | None = None
    spine: float | None = None
    book: bool = True
    """Whether `build` makes one."""


@dataclass(frozen=True)
class Options:
    cards: CardOptions = CardOptions()
    sheets: SheetOptions = SheetOptions()
    kit: KitOptions = KitOptions()
    book: BookOptions = BookOptions()
