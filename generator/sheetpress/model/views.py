"""What the views of every game have in common, so that a template need not know the game."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from sheetpress.model.card import Card, Fact
from sheetpress.model.entry import Entry
from sheetpress.model.rulebook import Chart, HouseRule, Rulebook
from sheetpress.model.stat import Stat
from sheetpress.model.table import Table


class CharacterView(Protocol):
    @property
    def entry(self) -> Entry: ...
    @property
    def name(self) -> str: ...
    @property
    def campaign(self) -> Entry | None: ...
    @property
    def headline(self) -> str:
        """The character in a few words, for a tent or a list."""

    @property
    def facts(self) -> tuple[Fact, ...]:
        """Its scores, as a compact block lists them."""

    @property
    def stats(self) -> Mapping[str, Stat]: ...
    @property
    def cards(self) -> tuple[Card, ...]: ...
    @property
    def power_cards(self) -> tuple[Card, ...]: ...
    @property
    def drawback_cards(self) -> tuple[Card, ...]: ...
    @property
    def odds(self) -> Table | None: ...
    @property
    def odds_chart(self) -> Chart | None: ...
    @property
    def house_rules(self) -> Mapping[str, HouseRule]: ...


class CampaignView(Protocol):
    @property
    def facts(self) -> tuple[Fact, ...]: ...
    @property
    def house_rules(self) -> Mapping[str, HouseRule]: ...


class EventView(Protocol):
    """`cast`, `packing`, `cast_table`, `odds` and `matchups` give away secrets."""

    @property
    def entry(self) -> Entry: ...
    @property
    def campaign(self) -> Entry | None: ...
    @property
    def facts(self) -> tuple[Fact, ...]:
        """Convention, date, table, game master, length, seats and campaign, where known."""

    @property
    def party(self) -> Sequence[CharacterView]:
        """Each member as played in this event's campaign."""

    @property
    def cast(self) -> Sequence[CharacterView]: ...
    @property
    def rulebook(self) -> Rulebook: ...
    @property
    def house_rules(self) -> Mapping[str, HouseRule]: ...
    @property
    def packing(self) -> Table: ...
    @property
    def party_table(self) -> Table:
        """A row for each member; `.turned` gives each a column."""

    @property
    def cast_table(self) -> Table: ...
    @property
    def odds(self) -> Table:
        """One chance for each player (a column) against each of the cast (a row)."""

    @property
    def matchups(self) -> tuple[Table, ...]:
        """The same in full: a table for each of the cast, with a row for each player."""
