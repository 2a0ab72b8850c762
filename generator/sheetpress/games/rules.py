"""A game's definition, applied to a library: its records, cards, sheet and rulebook."""

import re
from collections.abc import Callable, Mapping
from functools import cache, cached_property, partial
from typing import Any, TypeVar

from sheetpress.games import rulebook
from sheetpress.games.cards import card
from sheetpress.games.clause import Clause
from sheetpress.games.definition import Definition
from sheetpress.games.records import Record, Records
from sheetpress.games.roll_tables.checks import endless_tables
from sheetpress.games.roll_tables.rolling import RollTables
from sheetpress.games.rolls.roll import Roll
from sheetpress.games.rolls.roller import game_dice
from sheetpress.games.rolls.tables import roll_chart, roll_table
from sheetpress.games.rulebook import TableMakers
from sheetpress.games.secret_picks import players_library
from sheetpress.games.sheet.automatic import sheet_clauses
from sheetpress.games.summary import usual_summary
from sheetpress.model.content.entry import Entry
from sheetpress.model.content.library import Library
from sheetpress.model.problem import Problem
from sheetpress.model.text.language import all_of
from sheetpress.model.views.card import Card
from sheetpress.model.views.lazy import Lazy
from sheetpress.model.views.rulebook import Chart, Rulebook, TraitOdds

Made = TypeVar("Made")


class Rules:
    def __init__(self, definition: Definition, library: Library) -> None:
        self.definition, self.library = definition, library
        self.name, self.title = definition.name, definition.title
        self.credit, self.url = _whole_credit(definition), definition.url
        self.kinds, self.words = definition.kinds, definition.words
        for_players = partial(players_library, games={self.name: definition})
        self.records = Records(definition, library, for_players)
        self.roll_tables = RollTables(library, self.name, definition.dice)
        self.rulebook = cache(self._rulebook)

    def card(self, entry: Entry) -> Card:
        return card(self.records.of(entry))

    @cached_property
    def blank_card(self) -> Card | None:
        """One of the game's first kind of card."""
        return next((card(self.records.blank(kind)) for kind in self.definition.card_kinds), None)

    @property
    def card_words(self) -> str:
        """What its cards are: `powers and drawbacks`."""
        return all_of(kind.plural_label for kind in self.definition.card_kinds)

    @cached_property
    def sheet_clauses(self) -> dict[str, tuple[Clause, ...]]:
        """The blocks of each kind that has a sheet."""
        kinds = (kind for kind in self.kinds.values() if kind.has_sheet)
        return {kind.name: sheet_clauses(self.definition, kind) for kind in kinds}

    @cached_property
    def sheet_blocks(self) -> list[Clause]:
        """All of those, and all that are inside them."""
        blocks = [block for sheet in self.sheet_clauses.values() for block in sheet]
        for block in blocks:  # it grows as they are opened
            blocks += (*block.get("columns", ()), *block.get("blocks", ()))
        return blocks

    @cached_property
    def endless_tables(self) -> Mapping[Entry, Problem]:
        return endless_tables(self.roll_tables)

    def _rulebook(self, campaign: Entry | None) -> Rulebook:
        """The rules under a campaign. Under none, the pages teach every option."""
        record = self.records.of(campaign)
        record.checked()
        rules = rulebook.house_rules(record, every=campaign is None)
        dice = game_dice(record)
        makers = rulebook.tables(record, rules)
        own = {name: makers[name] for name in self.definition.reference}
        makers |= self._of_rolls(roll_table, record) | own
        tables = Lazy(makers | self._tables(record))
        figures = {name: partial(str, value) for name, value in self._figures().items()}
        return Rulebook(
            Lazy(rulebook.figures(record) | figures),
            tables,
            Lazy({**self._of_rolls(roll_chart, record), **self._charts(record)}),
            rules,
            tuple(
                rulebook.summary(record, tables, rules)
                if self.definition.summary
                else usual_summary(self.definition, tables, rules)
            ),
            self._chance(record) or dice,
            dice,
            tuple(self.definition.rolls),
        )

    def trait_odds(self, campaign: Record) -> TraitOdds | None:
        """For the builder, the odds that its file cannot state."""
        return None

    def _of_rolls(
        self, make: Callable[[Record, Roll], Made], campaign: Record
    ) -> dict[str, Callable[[], Made]]:
        """Under each roll's name, and under that name as a directive spells it."""
        return {
            spelling: partial(make, campaign, roll)
            for name, roll in self.definition.rolls.items()
            for spelling in (name, re.sub("[ -]", "_", name.lower()))
        }

    def _figures(self) -> Mapping[str, object]:
        return {}

    def _tables(self, campaign: Record) -> TableMakers:
        """Those that a game file cannot state."""
        return {}

    def _charts(self, campaign: Record) -> Mapping[str, Callable[[], Chart]]:
        return {}

    def _chance(self, campaign: Record) -> Mapping[str, Any]:
        return {}


def _whole_credit(definition: Definition) -> str:
    """A game's own credit never takes the place of that of a game which it extends."""
    credit = definition.credit
    for above in (definition.words.say(one.credit) for one in definition.lineage[1:]):
        credit = credit if above in credit else f"{credit} {above}".strip()
    return credit
