"""A card's design as data: boxes, and what each of them shows."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from sheetpress.model.printing.paper import Size
from sheetpress.model.source import Place
from sheetpress.model.text.names import fold
from sheetpress.model.views.card import Card


@dataclass(frozen=True)
class Length:
    """So many points, or a share of the card's side."""

    points: float = 0
    share: float = 0


@dataclass(frozen=True)
class Region:
    """schemas/common/layout.json says what each part means. Lengths are points.

    `places` has where each is written, and the region itself under the empty key.
    """

    box: tuple[Length, ...]
    places: Mapping[str, Place] = field(compare=False, repr=False)
    name: str = ""
    show: tuple[str, ...] = ()
    text: str = ""
    picture: str = ""
    icon: str = ""
    when: str = ""
    unless: str = ""
    takes: tuple[str, ...] = ()
    font: str = "text"
    size: float | None = None
    smallest: float | None = None
    colour: str = ""
    bold: bool | None = None
    italic: bool = False
    capitals: bool = False
    align: str = ""
    valign: str = ""
    labels: bool | None = None
    arrange: str = "lines"
    rotate: float = 0
    shape: str = ""
    radius: float | None = None
    fill: str = ""
    opacity: float = 1
    border: str = ""
    border_width: float = 0.8
    padding: float | None = None
    fit: str = "cover"
    focus: str = ""


@dataclass(frozen=True)
class Layout:
    """With what it extends already merged in. `only` is its `for`, with the words folded.

    `columns` are the project's spreadsheet headings, since a column may be empty in every row.
    """

    system: str
    name: str
    only: Mapping[str, tuple[str, ...]]
    regions: tuple[Region, ...]
    places: Mapping[str, Place] = field(compare=False, repr=False)
    selected: bool = field(compare=False, repr=False)
    columns: tuple[str, ...] = field(compare=False, repr=False)
    size: Size | None = None
    landscape: bool = False
    background: str = ""
    frame: str = ""
    back: str = ""

    @property
    def has_front(self) -> bool:
        """One that gives only a back leaves the front to the game."""
        return bool(self.regions or self.background or self.frame)

    def is_for(self, card: Card) -> bool:
        return all(set(words) & words_of(card, key) for key, words in self.only.items())


def words_of(card: Card, key: str) -> set[str]:
    """What a card answers to, under one key of a layout's `for`."""
    data = card.entry.data if card.entry else {}
    words = {
        "type": (card.type, *card.other_types, str(data.get("type", ""))),
        "kind": (card.kind, card.kind_label),
        "tag": data.get("tags", ()),
    }
    return set(map(fold, words[key])) - {""}
