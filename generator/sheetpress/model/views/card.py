"""What a card says, apart from how it looks and where it lies on paper."""

from dataclasses import dataclass, field, replace

from sheetpress.model.content.entry import Entry
from sheetpress.model.text.language import say
from sheetpress.model.views.track import Refills, Track


@dataclass(frozen=True)
class Fact:
    """A labelled value, ready to print. On a blank card the value is empty."""

    label: str
    value: str


@dataclass(frozen=True)
class Card:
    """An entry's card; with no `entry`, a blank to write on."""

    system: str
    kind: str
    entry: Entry | None
    type: str
    """The word for its sort, as printed: `Equipment`, `Drawback`."""
    cost: Fact | None = None
    """The one short figure for the corner: `Blue Chips 1`, or `Good 6` for a rank."""
    effects: tuple[Fact, ...] = ()
    """Headline figures: `Damage 2`, `Armor 1`."""
    facts: tuple[Fact, ...] = ()
    """The other fields: `Range touch`."""
    rank: int | None = None
    boxes: int = 0
    """Use boxes to tick."""
    spent: int = 0
    """How many of them its owner had used when play last stopped."""
    refills: Refills = ()
    """Each rest that gives uses back, and how many."""
    tracks: tuple[Track, ...] = ()
    """What its owner changes of it in play, such as whether it is prepared."""
    note: str = ""
    """A last line, such as when uses return. It labels any house rule as one."""
    owner: str = ""
    text: str = ""
    """Its description in Markdown, then any other such fields of its kind under their labels."""
    kind_label: str = ""
    """Its kind, as printed: `Power`."""
    drawback: bool = False
    """Whether it is a bad thing, which must be unmistakable."""
    other_types: tuple[str, ...] = ()
    """Its type in the game's own words and in the project's language, which may differ from it."""
    price: str = ""
    """Its cost in words, for a sheet."""
    record: object = field(default=None, compare=False, repr=False)
    """The game's values behind it, for a layout to show."""

    @property
    def uses(self) -> Track:
        key, left = f"uses {self.written_name}", self.boxes - self.spent
        track = Track(key, say("Uses left"), self.boxes, self.boxes, recorded=left)
        return replace(track, refills=self.refills, about=self.name)

    @property
    def css_class(self) -> str:
        """A game's own kind may be called anything, such as "note", which has styles already."""
        if self.drawback:
            return "drawback"
        return "power" if self.kind == "power" else f"kind-{self.kind}"

    @property
    def accent_colour(self) -> str:
        """Its own colour as written, if it has one."""
        return str(self.entry.get("accent_colour", "")) if self.entry else ""

    @property
    def written_name(self) -> str:
        return self.entry.written_name if self.entry else ""

    @property
    def name(self) -> str:
        return self.entry.name if self.entry else ""
