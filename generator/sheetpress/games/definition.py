"""A game as its file defines it, with every name and formula checked."""

import hashlib
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import Any

from sheetpress.dice.terms import Die
from sheetpress.formulas.formula import Formula
from sheetpress.formulas.typecheck import Scope
from sheetpress.formulas.types import DIVIDES
from sheetpress.games.clause import CAMPAIGN, Clause
from sheetpress.games.drafting.hints import Hint
from sheetpress.games.fields import RULES, Field, Path, references, single_values, spelt_among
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
    dice: tuple[Die, ...] = field(default=(), kw_only=True)
    """Its game's own."""
    order: tuple[str, ...] = ()
    checks: tuple[Check, ...] = ()
    tracks: Mapping[str, Clause] = field(default_factory=dict)
    card: Clause | None = None
    advancing: tuple[str, ...] = ()
    rest: Clause = field(default_factory=lambda: Clause("", {}))
    draft: tuple[Hint, ...] = ()
    held_lists: Mapping[str, Field] = field(default_factory=dict)
    """Each derived value that is `held`, as the field that would hold the same."""
    limits: Mapping[Field, Clause] = field(default_factory=dict)
    """The `from` and `choose` of each field that has either."""
    scope: Scope | None = field(default=None, repr=False)
    """The names that a formula about one of its entries sees."""
    holders: Mapping[str, Scope] = field(default_factory=dict, repr=False)
    """The kinds that its entries' rules are about, each with the names that they see."""
    offered_kinds: Mapping[str, str] = field(default_factory=dict)
    """The kind of entry in each of their fields that has `choose`."""
    is_holder: bool = False
    sheet: tuple[Clause, ...] = ()
    """The blocks of its `sheet`, each named for its sort."""
    cast_kinds: tuple[str, ...] = ()
    """For an event, the kinds besides characters that can be in its cast."""
    only_talks: bool = False

    @cached_property
    def for_talkers(self) -> "KindDefinition":
        """For one of a cast who has no scores, and so none of the rules that need them."""
        shared = {name: one for name, one in self.fields.items() if one.shared}
        names = (self.name, self.plural, self.label, self.plural_label)
        return KindDefinition(*names, shared, only_talks=True)

    def shares(self, field: str) -> bool:
        return field in self.fields and self.fields[field].shared

    @cached_property
    def shown_fields(self) -> Mapping[str, Field]:
        """What a sheet takes for its fields: those, and its held lists."""
        return {**self.fields, **self.held_lists}

    @property
    def has_sheet(self) -> bool:
        return (self.name == "character" and not self.only_talks) or bool(self.sheet)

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

    @cached_property
    def own_fields(self) -> list[Field]:
        """Those that the game gave it, and that players may see."""
        return [one for one in self.fields.values() if one.is_games and not one.secret]

    @cached_property
    def shown_derived(self) -> dict[str, Clause]:
        """Those that are printed for players."""
        return {n: one for n, one in self.derived.items() if not (one.secret or one.get("hidden"))}

    @cached_property
    def public_tracks(self) -> dict[str, Clause]:
        return {name: one for name, one in self.tracks.items() if not one.secret}

    def generates(self, name: str) -> bool:
        """Whether it has that field from Sheetpress. A game may have another use for the name."""
        return name in self.fields and self.fields[name].is_generated

    def needs(self, field: Step) -> bool:
        one = self.fields[str(field)]
        return one.required or one.default is not None or field == CAMPAIGN

    def references(self, entry: Entry) -> Iterator[Reference]:
        if self.is_roll_table:
            return tables_called(entry)
        found = references(self._naming, self.fields, entry.data)
        found = chain(found, self._offered(entry)) if self.rule_fields else found
        if not self.cast_kinds:
            return found
        return (
            one._replace(other_kinds=self.cast_kinds) if one.path[:1] == ("cast",) else one
            for one in found
        )

    def reads(self, formulas: Iterable[Formula]) -> dict[str, tuple[str, ...]]:
        """The names that formulas use, by way of any derived values, each with that way."""
        first = tuple(name for formula in formulas for name in formula.names)
        if first not in self._reading:
            found: dict[str, tuple[str, ...]] = {name: (name,) for name in first}
            self._reading[first] = found
            for name in (waiting := [*found]):  # it grows as derived values are opened
                inner = self.derived[name].formulas if name in self.derived else ()
                new = {n: (*found[name], n) for one in inner for n in one.names if n not in found}
                found |= new
                waiting += new
        return self._reading[first]

    @cached_property
    def _reading(self) -> dict[tuple[str, ...], dict[str, tuple[str, ...]]]:
        return {}

    @cached_property
    def rule_fields(self) -> list[Field]:
        return [one for one in self.fields.values() if one.type in RULES]

    @cached_property
    def spelt_fields(self) -> list[Field]:
        return [one for one in self.fields.values() if "spellings" in one.settings]

    @cached_property
    def counted_fields(self) -> list[Field]:
        return [one for one, limit in self.limits.items() if "choose" in limit.settings]

    @cached_property
    def holding(self) -> list[Field]:
        """Its held lists, then the fields that hold entries."""
        own = (one for one in self.fields.values() if one.is_games and one.kinds_held)
        return [*self.held_lists.values(), *own]

    @property
    def kinds_held(self) -> frozenset[str]:
        return frozenset().union(*(one.kinds_held for one in self.holding))

    @cached_property
    def numbers(self) -> Collection[str]:
        """The fields and derived values that a modifier can change."""
        own = (one.name for one in self.fields.values() if one.is_games and one.has_scores)
        formulas = {name: one.get("formula") for name, one in self.derived.items()}
        derived = (name for name, one in formulas.items() if not one or one.type.sort == "number")
        return dict.fromkeys((*own, *derived))

    def _offered(self, entry: Entry) -> Iterator[Reference]:
        """The entries that its offers list by name."""
        for own in (one for one in self.rule_fields if one.type == "offers"):
            for name, offers in entry.get(own.name, {}).items():
                kind = self.offered_kinds.get(spelt_among(name, self.offered_kinds) or "", "")
                for at, offer in enumerate(offers):
                    names = offer["from"] if isinstance(offer.get("from"), list) else ()
                    for place, one in enumerate(names if kind else ()):
                        yield Reference(kind, one, (own.name, name, at, "from", place))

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
    own_formulas: tuple[Formula, ...] = field(default=(), repr=False)
    """Those that are not built in."""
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
        """Its public fields and held lists that hold cards."""
        cards = {name for name, kind in self.kinds.items() if kind.is_card}
        return [one for one in holder.holding if not one.secret and one.kinds_held & cards]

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
