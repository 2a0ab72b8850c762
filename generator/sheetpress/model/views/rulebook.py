"""A game's rules as data, so that pages and summaries cannot drift from the engine."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from sheetpress.model.text.language import say
from sheetpress.model.views.table import Table


@dataclass(frozen=True)
class HouseRule:
    """A rule that is not the game's author's. Print `label` wherever `text` is printed."""

    key: str
    title: str
    text: str
    campaign: str = ""
    """The campaign that replaced our default, if one did."""

    @property
    def replaced(self) -> bool:
        return bool(self.campaign)

    @property
    def label(self) -> str:
        if self.campaign:
            return say("House rule of {campaign}", campaign=self.campaign)
        return say("House rule")

    def __str__(self) -> str:
        return say("{label}: {text}", label=self.label, text=self.text)


@dataclass(frozen=True)
class Topic:
    """One heading of a rules summary: plain text, then any table and house rules."""

    title: str
    text: str
    table: Table | None = None
    house_rules: tuple[HouseRule, ...] = ()


@dataclass(frozen=True)
class Bar:
    label: str
    chance: float
    """From 0 to 1."""
    percent: str
    rounded: str
    """The same with no decimals."""


@dataclass(frozen=True)
class Chart:
    """Chances to draw as bars; `axis` says what the bars' labels are."""

    title: str
    axis: str
    bars: tuple[Bar, ...]

    @property
    def tallest(self) -> float:
        return max(bar.chance for bar in self.bars)

    @property
    def table(self) -> Table:
        rows = tuple((bar.label, bar.percent) for bar in self.bars)
        return Table(self.title, (self.axis, say("Chance")), rows)


@dataclass(frozen=True)
class TraitOdds:
    """A row of chances for each value of the fields `traits`, if the derived value `when` holds."""

    title: str
    columns: tuple[str, ...]
    rows: Mapping[int, tuple[str, ...]]
    note: str
    traits: tuple[str, ...]
    when: str = ""
    are_rolled: bool = False
    """Whether the game's own roller rolls those traits."""


@dataclass(frozen=True)
class Rulebook:
    """The rules as one campaign plays them, or with none, as they stand by default."""

    figures: Mapping[str, str] = field(default_factory=dict)
    tables: Mapping[str, Table] = field(default_factory=dict)
    charts: Mapping[str, Chart] = field(default_factory=dict)
    house_rules: Mapping[str, HouseRule] = field(default_factory=dict)
    summary: tuple[Topic, ...] = ()
    """All that a player needs at the table, short enough for one page."""
    chance: Mapping[str, Any] = field(default_factory=dict)
    """The deck or the dice as JSON values, for a script that draws or rolls."""
    dice: Mapping[str, Any] = field(default_factory=dict)
    """The game file's rolls, in the same way. They are `chance` too, unless it is a design's."""
    rolls: tuple[str, ...] = ()
    """The names of their tables."""

    @property
    def roll_tables(self) -> list[Table]:
        """Those that the summary does not have."""
        shown = [topic.table.rows for topic in self.summary if topic.table]
        return [self.tables[name] for name in self.rolls if self.tables[name].rows not in shown]
