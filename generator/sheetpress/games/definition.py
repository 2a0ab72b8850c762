"""A game as its file defines it, with every name and formula checked."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from sheetpress.dice.terms import Die
from sheetpress.formulas.formula import Formula
from sheetpress.formulas.types import DIVIDES
from sheetpress.games.clause import CAMPAIGN, Clause
from sheetpress.games.drafting.hints import Hint
from sheetpress.games.fields import Field, Path, references, single_values
from sheetpress.games.roll_tables.table import tables_called
from sheetpress.games.rolls.roll import Roll
from sheetpress.model.content.entry import Entry, Reference
from sheetpress.model.printing.style import Style
from sheetpress.model.problem import Code
from sheetpress.model.source import Place, Step
from sheetpress.model.text.game_words import AS_WRITTEN, GameWords
from sheetpress.model.views.scale import Scale

ALWAYS = ("character", "campaign", "event")
"""The kinds that every game has. Any other is one of its own, and by default prints as cards."""


@dataclass(frozen=True, eq=False)
class Check:
    code: Code
    test: Formula
    clause: Clause


@dataclass(frozen=True, eq=False)
class KindDefinition:
    """`derived` is in the file's order; `order` has those not trusted, each after what it needs.

    `advancing` are the fields that `advances` can raise. `rest` holds what is only printed:
    `headline`, `facts`, and an event's `even`, `packing` and `roster`.
    """

    name: str
    plural: str
    label: str
    plural_label: str
    fields: Mapping[str, Field]
    derived: Mapping[str, Clause] = field(default_factory=dict)
    order: tuple[str, ...] = ()
    checks: tuple[Check, ...] = ()
    tracks: Mapping[str, Clause] = field(default_factory=dict)
    card: Clause | None = None
    advancing: tuple[str, ...] = ()
    rest: Clause = field(default_factory=lambda: Clause("", {}))
    draft: tuple[Hint, ...] = ()
    sheet: tuple[Clause, ...] = ()
    """The blocks of its `sheet`, each named for its sort."""
    cast_kinds: tuple[str, ...] = ()
    """For an event, the kinds besides characters that can be in its cast."""

    @property
    def has_sheet(self) -> bool:
        return self.name == "character" or bool(self.sheet)

    @property
    def is_played(self) -> bool:
        """Whether it is like a character, as a crew or a monster may be."""
        return self.has_sheet or bool(self.tracks)

    @cached_property
    def sheet_divides(self) -> bool:
        """Whether a sheet must be worked out, to be sure that it can be."""
        return any(DIVIDES in block.uses for block in self.sheet)

    @property
    def is_card(self) -> bool:
        return self.card is not None

    @property
    def is_roll_table(self) -> bool:
        """Whether it is the kind that every game has, and not a game's own of that name."""
        return "rows" in self.fields and self.fields["rows"].shared

    @property
    def own_fields(self) -> list[Field]:
        """Those that the game gave it, and that players may see."""
        added = (one for one in self.fields.values() if not (one.shared or one.secret))
        return [one for one in added if not one.settings.get("generated")]

    def needs(self, field: Step) -> bool:
        one = self.fields[str(field)]
        return one.required or one.default is not None or field == CAMPAIGN

    def references(self, entry: Entry) -> Iterator[Reference]:
        if self.is_roll_table:
            return tables_called(entry)
        found = references(self._naming, self.fields, entry.data)
        if not self.cast_kinds:
            return found
        return (
            one._replace(other_kinds=self.cast_kinds) if one.path[:1] == ("cast",) else one
            for one in found
        )

    def prose(self, entry: Entry) -> Iterator[tuple[Path, str]]:
        for path, one, text in single_values(self._wordy, entry.data):
            if one.type == "markdown":
                yield path, text

    @cached_property
    def may_divide_by_zero(self) -> bool:
        """Whether what it prints must be worked out, to be sure that it can be."""
        clauses = (*self.derived.values(), *self.tracks.values(), self.card, self.rest)
        return any(
            DIVIDES in one.uses
            for clause in clauses
            if clause and not clause.trusted
            for one in _printed(clause)
        )

    @cached_property
    def _naming(self) -> dict[str, Field]:
        return {name: one for name, one in self.fields.items() if one.names_entries}

    @cached_property
    def _wordy(self) -> dict[str, Field]:
        fields = self.fields.items()
        return {name: one for name, one in fields if one.holds_prose}


def _printed(clause: Clause) -> Iterator[Formula]:
    worked_out = [clause.get(key) for key in ("formula", "max", "start")]
    return (formula for formula in clause.formulas if formula not in worked_out)


@dataclass(frozen=True, eq=False)
class Definition:
    """`kinds` are those that content may hold; `campaign` is there even if it is not one.

    `odds_of` is the built-in game, this or one that it extends, whose odds in systems/ it has.
    Its `figures` are derived values of its campaign. `schemas` are by their paths.
    """

    name: str
    title: str
    credit: str
    credit_card: bool
    url: str
    builtin: bool
    parent: "Definition | None"
    odds_of: str | None
    style: Style
    scales: Mapping[str, Scale]
    tables: Mapping[str, Any]
    kinds: Mapping[str, KindDefinition]
    campaign: KindDefinition
    figures: tuple[str, ...]
    house_rules: Mapping[str, Clause]
    reference: Mapping[str, Clause]
    summary: tuple[Clause, ...]
    rolls: Mapping[str, Roll]
    schemas: Mapping[str, dict[str, Any]] = field(repr=False)
    text: str = field(repr=False)
    """That of its file, and of those that it extends."""
    place: Place = field(repr=False)
    rests: tuple[Clause, ...] = ()
    dice: tuple[Die, ...] = ()
    """Those with faces of their own."""
    words: GameWords = field(default=AS_WRITTEN, repr=False)
    """Those that it prints."""
    synonyms: GameWords = field(default=AS_WRITTEN, repr=False)
    """Those that content may use, besides its own."""

    @property
    def card_kinds(self) -> list[KindDefinition]:
        """Its own kinds that print as cards."""
        return [kind for kind in self.kinds.values() if kind.is_card and not kind.is_roll_table]

    def card_fields(self, holder: KindDefinition) -> list[Field]:
        """Its public fields that hold cards."""

        def holds(field: Field) -> bool:
            is_card = field.kind in self.kinds and self.kinds[field.kind].is_card
            return not field.secret and (is_card or any(map(holds, field.parts)))

        return list(filter(holds, holder.own_fields))

    @property
    def lineage(self) -> list["Definition"]:
        """Itself, then the game that it extends, and so on."""
        return [self, *(self.parent.lineage if self.parent else ())]

    @property
    def fingerprint(self) -> str:
        """Tells whether the game has changed since a character was made for it."""
        return "g" + hashlib.sha256(self.text.encode(errors="replace")).hexdigest()[:7]

    @property
    def codes(self) -> dict[str, Code]:
        """A code that is both an error and a warning can be silenced, so is listed as a warning."""
        codes = (check.code for kind in self.kinds.values() for check in kind.checks)
        return {code.name: code for code in sorted(codes, key=lambda code: code.severity)}
