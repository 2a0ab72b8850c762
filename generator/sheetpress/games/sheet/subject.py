"""Whom a sheet is about. nobody.py has the same for a blank one."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Protocol

from sheetpress.formulas.formula import Formula
from sheetpress.formulas.values import as_text, identity
from sheetpress.games.cases import Case, cases_of
from sheetpress.games.clause import Clause
from sheetpress.games.fields import Field
from sheetpress.games.holdings import record_of
from sheetpress.games.records import Record
from sheetpress.games.rolls.character import Rolls
from sheetpress.games.rules import Rules
from sheetpress.games.sheet.blocks import MEDIA
from sheetpress.games.states import State
from sheetpress.games.tracks import tracks
from sheetpress.model.content.entry import Entry
from sheetpress.model.views.card import Card
from sheetpress.model.views.rulebook import Chart
from sheetpress.model.views.table import Table
from sheetpress.model.views.track import Track


class Filled(Protocol):
    """What a sheet asks of the character who fills it."""

    game: Rules
    values: Record
    entry: Entry

    @property
    def held(self) -> list[tuple[Field, Card]]: ...
    @property
    def listed_cards(self) -> tuple[tuple[Field, Card], ...]: ...
    @property
    def states(self) -> tuple[State, ...]: ...
    @property
    def rolls(self) -> Rolls: ...
    @property
    def own_odds(self) -> Table | None: ...
    @property
    def odds_chart(self) -> Chart | None: ...


class Subject:
    """A character, of whom all is known."""

    chosen: Entry | None = None

    def __init__(self, game: Rules, record: Record, character: Filled | None, medium: str) -> None:
        self.game, self.record, self.character, self.kind = game, record, character, record.kind
        self.medium = medium

    @property
    def is_blank(self) -> bool:
        return self.character is None

    def has(self, name: str) -> bool:
        """Whether a field or a derived value is known."""
        return True

    def is_settled(self, name: str) -> bool:
        """Whether a derived value is known, and no modifier yet to be held can change it."""
        return True

    def knows(self, formula: Formula | None) -> bool:
        return True

    def cases(self, clause: Clause) -> Iterator[Case]:
        """What may turn out to apply is on a blank sheet."""
        clause = clause if self.knows(clause.get("when")) else clause.always
        if each := clause.get("each"):
            clause = clause.having(each=self._known_of(each))
        if self.medium in clause.get("only", MEDIA) and (not each or clause.get("each")):
            yield from cases_of(self.record, clause)

    def field(self, field: Field, starts: bool = False) -> Any:
        """On a blank sheet, a list has what it starts with; with `starts`, so has any field."""
        return self.record[field.name]

    def known_part(self, case: Case, key: str) -> Any:
        """Of `playbook.dots + chosen`, the value of `playbook.dots`."""
        known = key in case.clause.settings and self._known_of(case.clause.get(key))
        return self.record.value(known, case.variables) if known else None

    def _known_of(self, formula: Formula) -> Formula | None:
        return formula

    def value(self, case: Case, key: str, **variables: Any) -> Any:
        return case.value(key, **variables) if self.knows(case.clause.get(key)) else None

    def text(self, case: Case, key: str, default: str = "") -> str:
        """Words keep a gap for each value in them that is not known."""
        formula = case.clause.get(key)
        if not isinstance(formula, Formula) or self.knows(formula):
            return default if formula is None else as_text(case.value(key)).strip()
        text = self.filled(case, formula, "…")
        return text if any(map(str.isalpha, text)) else default

    def filled(self, case: Case, formula: Formula, gap: str = "") -> str:
        """A text with a `gap` for each value that is not known. With none, it is all or nothing."""
        if self.knows(formula):
            return as_text(self.record.value(formula, case.variables)).strip()
        if not gap or formula.tree.op != "text":
            return gap
        parts = (replace(formula, tree=tree) for tree in formula.tree.parts)
        return "".join(
            as_text(self.record.value(part, case.variables)) if self.knows(part) else gap
            for part in parts
        ).strip()

    def state_of(self, item: Any, part: str | None = None) -> tuple[Track, ...]:
        """What is changed in play of a held item, or just one `part` of that."""
        item = record_of(item)
        every = self.character.states if self.character and item else ()
        alike = [one for one in every if one.item and one.item.entry is item.entry]
        own = [one for one in alike if one.item is item] or [one for one in alike if not one.nth]
        return tuple(one.track for one in own if one.part and part in (None, one.part.name))

    def in_play(self, item: Any) -> tuple[Track, ...]:
        """The same, and the uses of its card."""
        item = record_of(item)
        held = self.character.held if self.character and item else ()
        card = next((one for _, one in held if one.entry is item.entry and one.boxes), None)
        return *self.state_of(item), *([card.uses] if card else [])

    def switch(self, field: str, name: str = "") -> Track | None:
        """That of a boolean that is changed in play, or of a name in such a list."""
        every = self.character.states if self.character else ()
        own = (one for one in every if one.field.name == field and not one.part)
        return next((one.track for one in own if identity(one.name) == identity(name)), None)

    def tracks(self, clause: Clause) -> Iterator[Track]:
        return tracks(self.record, clause)

    def likeliest(self, clause: Clause, key: str) -> int:
        """The highest that a number which is not known is likely to be, or 0."""
        return 0
