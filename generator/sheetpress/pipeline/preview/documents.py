"""What the preview shows. Each document holds its own PDF, so nothing in output/ can outdate it."""

from dataclasses import dataclass, field
from functools import cached_property

from sheetpress.model.content.entry import Key
from sheetpress.render.press.fingerprint import digest_of


@dataclass(frozen=True)
class Spot:
    """One side of a card on a page. `box` is left, top, width and height, in points."""

    key: str
    name: str
    part: int
    parts: int
    is_back: bool
    box: tuple[float, float, float, float]
    drawing: str
    """A digest of what is drawn."""


@dataclass(frozen=True)
class ShownPage:
    """Page `index` of `pdf`, shown after a clockwise `turn`.

    Pages with one `picture` look exactly alike. `drawing` tells whether a page has changed: it is
    a digest that leaves out what the page shares with others, such as fonts.
    """

    pdf: bytes = field(repr=False, compare=False)
    index: int
    width: float
    height: float
    picture: str
    drawing: str
    cards: tuple[Spot, ...] = ()
    headings: tuple[str, ...] = ()
    turn: int = 0


@dataclass(frozen=True)
class Document:
    """`path` is under the output folder. A deck that is written as `pictures` offers no `pdf`.

    `subject` is as an Artifact's, with an entry's key in place of the entry.
    """

    path: str
    target: str
    title: str
    summary: str
    pages: tuple[ShownPage, ...] = field(repr=False)
    pdf: bytes | None = field(repr=False)
    game: str = ""
    subject: Key | str | None = None
    source: str = ""
    """The file and line of what it is about."""
    pictures: str = ""

    @cached_property
    def stamp(self) -> str:
        """Changes with anything that the browser is told of it."""
        pages = [(page.picture, [spot.key for spot in page.cards]) for page in self.pages]
        return digest_of(self, pages)
