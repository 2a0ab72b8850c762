"""A sheet as plain values. Paper, forms and the site only draw them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from sheetpress.model.content.entry import Entry
from sheetpress.model.text.numbers import Number
from sheetpress.model.views.card import Card
from sheetpress.model.views.rulebook import Chart
from sheetpress.model.views.table import Table
from sheetpress.model.views.track import Track

PAPER, BLANK, POCKET, SCREEN = MEDIA = ("paper", "blank", "pocket", "screen")


@dataclass(frozen=True)
class Row:
    """A score, a line, an option, a slot or a step. What is empty is left to be written in."""

    label: str = ""
    value: str = ""
    """All of it: `Gifted (+2)`."""
    field: str = ""
    """The character's field or derived value that it comes from."""
    number: Number | None = None
    figure: str = ""
    """The value without the name of its step: `+2`. For a slot, its number."""
    step: str = ""
    note: str = ""
    is_markdown: bool = False
    held: bool = False
    """Whether an option is ticked, or a slot is taken up by what is in the one above."""
    entry: Entry | None = None
    """What an option names, or whose Markdown this is if not the character's."""
    card: Card | None = None
    parts: tuple["Row", ...] = ()
    """The names on a step of a ladder or a pyramid, or the steps beside a rank."""
    name: str = ""
    """If it can be written on, what a character's `filled_in` calls it."""
    dots: tuple[bool, ...] = ()
    """Whether each is filled."""
    tracks: tuple[Track, ...] = ()
    """What is changed in play of its item: its uses, how many, whether it is worn."""
    switch: Track | None = None
    """For an option that is ticked in play, such as a condition."""
    rolled: "Row | None" = None
    """What its button rolls, if that is not what its label says."""

    @property
    def length(self) -> int:
        own = len(self.label) + len(self.value) + len(self.card.text if self.card else "")
        return own + sum(part.length for part in self.parts if not self.field)


class Cell(str):
    """Of a character's table. One that is changed in play has a track; the first may be rolled."""

    field, rolled = "", None
    tracks: tuple[Track, ...] = ()

    @property
    def label(self) -> str:
        return str(self)

    def having(self, tracks: tuple[Track, ...]) -> "Cell":
        self.tracks = tracks
        return self


@dataclass(frozen=True)
class Block:
    """`sort` is the word that the game file uses. A column is a `group` with its `share`.

    A project's template can replace one that has a `name`, which is kept even if it is empty.
    """

    GAP: ClassVar[str] = "\u2423"
    """Stands in a text of a blank sheet for a space to write in."""

    sort: str
    title: str = ""
    note: str = ""
    rows: tuple[Row, ...] = ()
    tracks: tuple[Track, ...] = ()
    cards: tuple[Card, ...] = ()
    tables: tuple[Table, ...] = ()
    blocks: tuple["Block", ...] = ()
    steps: tuple[Row, ...] = ()
    chart: Chart | None = None
    name: str = ""
    share: float = 1
    small: bool = False
    is_own: bool = False
    """Whether its table is of the character's own list, and so can be written in."""
    boxed: bool = False
    starts_page: bool = False
    id: str = ""
    """By which a live sheet finds it, when its figures change."""

    def __bool__(self) -> bool:
        contents = self.rows or self.tracks or self.cards or self.tables or self.chart
        return bool(contents or any(self.blocks))

    def walk(self) -> Iterator["Block"]:
        yield self
        for block in self.blocks:
            yield from block.walk()

    @cached_property
    def length(self) -> int:
        """About how many characters it holds, counting a short line as a full one."""
        names_alone = self.small and self.sort == "ticks"
        texts = [len(row.label) if names_alone else row.length for row in self.rows]
        texts += [len(card.text) + 80 for card in self.cards]
        texts += [len("".join(row)) for table in self.tables for row in table.rows]
        lines = sum(max(length, 40) for length in texts) + 80 * len(self.tracks)
        return lines + sum(block.length for block in self.blocks)


@dataclass(frozen=True)
class Sheet:
    """`subject` is the entry that a blank one is for, such as a playbook or a campaign.

    The `masthead` and the `appendix` hold the blocks that stand above and after the page's own.
    """

    blocks: tuple[Block, ...]
    masthead: tuple[Block, ...] = ()
    appendix: tuple[Block, ...] = ()
    subject: Entry | None = None
    kind: str = "character"

    def walk(self) -> Iterator[Block]:
        return (inner for block in self.blocks for inner in block.walk())

    @cached_property
    def names(self) -> set[str]:
        return {block.name for block in self.walk()}

    def has(self, sort: str) -> bool:
        return any(block.sort == sort for block in self.walk())

    @property
    def main_scores(self) -> tuple[Row, ...]:
        """Its first large figures, if they are few and short enough to stand for it."""
        scores = (one.rows for one in self.walk() if one.sort == "scores" and not one.small)
        rows = next(filter(None, scores), ())
        return rows if len(rows) <= 6 and all(0 < len(row.figure) <= 3 for row in rows) else ()

    @property
    def entries(self) -> list[Entry]:
        """Those that it prints, whether or not its character has them."""
        named = (row.entry for block in self.walk() for row in block.rows)
        return list(dict.fromkeys(filter(None, (self.subject, *named))))
