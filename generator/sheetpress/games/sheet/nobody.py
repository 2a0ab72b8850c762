"""Whom a blank sheet is about, and as much as is known of them."""

import operator
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

from sheetpress.formulas.formula import Formula
from sheetpress.formulas.tree import Tree
from sheetpress.formulas.values import as_text, identity
from sheetpress.games.cases import Case, cases_of
from sheetpress.games.clause import CAMPAIGN, Clause
from sheetpress.games.definition import KindDefinition
from sheetpress.games.fields import Field
from sheetpress.games.records import Record, Records
from sheetpress.games.rules import Rules
from sheetpress.games.sheet.automatic import shown
from sheetpress.games.sheet.blocks import BLANK
from sheetpress.games.sheet.subject import Subject
from sheetpress.model.content.entry import Entry
from sheetpress.model.text.names import slug
from sheetpress.model.views.track import MOST_BOXES, Track

_USUAL_BOXES = 10
_MOST_SAMPLES = 50
_DEEPEST_START = 2
_SETTLING = ("formula", "terms", "each", "when")


class Nobody(Subject):
    """The character of a blank sheet, who has only the `chosen` entry and a campaign."""

    def __init__(self, game: Rules, kind: KindDefinition, chosen: Entry | None) -> None:
        # With records of its own, a formula that fails for want of values is nobody's mistake.
        self._records, self.chosen = Records(game.definition, game.library), chosen
        self._field = choosing_field(kind, chosen.kind) if chosen else None
        self._campaign = chosen if chosen and chosen.kind == CAMPAIGN else None
        super().__init__(game, self._blank(kind), None, BLANK)
        self._known = dict.fromkeys((*kind.fields, "start", "traits"), False) | {CAMPAIGN: True}
        self._known |= {self._field.name: True} if self._field else {}
        for name in kind.order:  # so that no value waits on a long chain of others
            self.has(name)
        self._starts = _starting_values(game, kind, self._records.of(chosen)) if self._field else {}
        granted = [self.record[name] for name in kind.held_lists if self.has(name)]
        self._starts = {k: v for k, v in self._starts.items() if not _is_among(v, granted)}
        self.record.update({k: v for k, v in self._starts.items() if k not in kind.numbers})
        for name in (one for one in kind.numbers if one in kind.fields and self._field):
            self._start_modified(name)

    def _start_modified(self, name: str) -> None:
        """A number starts with what the chosen entry's modifiers give."""
        modifiers, start = self.record.modifiers, self._starts.get(name)
        if modifiers:
            value = modifiers.value(name, lambda key: start or self.record.unmodified(key))
            if any(path[0] == name for path in modifiers.changes):
                self._starts[name] = value
        if name in self._starts:
            self.record[name] = self._starts[name]

    def is_settled(self, name: str) -> bool:
        reads = self.kind.reads(self.kind.derived[name].formulas)
        return self.has(name) and self._modified.isdisjoint((name, *reads))

    @cached_property
    def _modified(self) -> set[str]:
        library, game = self.game.library, self.game
        kinds = (k for k in game.kinds.values() if self.kind.name in k.holders and k.rule_fields)
        others = (k.name for k in kinds if not (self.chosen and k.name == self.chosen.kind))
        entries = (e for k in others for e in library.all(k, game.name) if not library.is_secret(e))
        rules = (game.records.of(e).carried.of_type("modifiers", self.kind.name) for e in entries)
        public = (one for some in rules for one in some if not one.secret)
        return {one.get("target")[0] for one in public}

    def field(self, field: Field, starts: bool = False) -> Any:
        if self.has(field.name):
            return self.record[field.name]
        if clause := self.kind.derived.get(field.name):
            return self.known_part(Case(self.record, clause), "formula")
        return self._starts.get(field.name) if starts or field.many else None

    def _known_of(self, formula: Formula) -> Formula | None:
        tree = self._known_terms(formula.tree, _DEEPEST_START)
        if tree is formula.tree:
            return formula
        return replace(formula, tree=tree) if tree else None

    def _known_terms(self, tree: Tree, depth: int) -> Tree | None:
        names = (one.value for one in tree.walk() if one.op == "field")
        if all(self.has(name) or name in self._starts for name in names):
            return tree
        if tree.op in ("+", "list"):
            parts = tuple(filter(None, (self._known_terms(part, depth) for part in tree.parts)))
            return replace(tree, parts=parts) if parts[1:] else next(iter(parts), None)
        if tree.op == "for":
            source, *rest = (self._known_terms(part, depth) for part in tree.parts)
            is_known = all(map(operator.is_, rest, tree.parts[1:]))
            return replace(tree, parts=(source, *tree.parts[1:])) if source and is_known else None
        derived = self.kind.derived.get(tree.value) if tree.op == "field" and depth else None
        formula = derived.get("formula") if derived and derived.is_unconditional else None
        return formula and self._known_terms(formula.tree, depth - 1)

    def has(self, name: str) -> bool:
        if name not in self._known and (clause := self.kind.derived.get(name)):
            settling = Clause(name, {key: clause.get(key) for key in _SETTLING})
            self._known[name] = all(map(self.knows, settling.formulas))
        return self._known.get(name, True)

    def knows(self, formula: Formula | None) -> bool:
        trees = formula.tree.walk() if isinstance(formula, Formula) else ()
        return all(self.has(tree.value) for tree in trees if tree.op == "field")

    def tracks(self, clause: Clause) -> Iterator[Track]:
        for case in self.cases(clause):
            cap, is_open = self.value(case, "max"), not self.knows(clause.get("max"))
            if cap is None and "max" in clause.settings and not is_open:
                continue
            usual = int(self.value(case, "boxes") or 0)
            cap = usual or self.likeliest(clause, "max") or _USUAL_BOXES if is_open else cap
            label = self.text(
                case, "label", as_text(case.item) or self.game.words.label(clause.name)
            )
            least = min(0, int(self.value(case, "min") or 0))
            yield Track(
                slug(label),
                label,
                max(least, int(self.value(case, "start") or 0)),
                None if cap is None else max(0, int(cap)),
                self.text(case, "note"),
                style=clause.get("style", "boxes"),
                colour=clause.get("colour", ""),
                usual_boxes=usual,
                cap_unknown=is_open,
                least=least,
            )

    def _blank(self, kind: KindDefinition) -> Record:
        record = self._records.blank(kind, self._campaign)
        if self._field:
            record[self._field.name] = self._records.of(self.chosen, self._campaign)
        return record

    def likeliest(self, clause: Clause, key: str) -> int:
        """That of a character who is best at everything, or of one who is already written."""
        library, best = self.game.library, self._blank(self.kind)
        for field in self.kind.own_fields:
            if field.is_single and field.is_score:
                best[field.name] = field.scale.highest if field.scale else _highest(field)
        others = library.all(self.kind.name, self.game.name)[:_MOST_SAMPLES]
        records = (best, *(self._records.of(one) for one in others if not library.is_secret(one)))
        cases = (case for record in records for case in cases_of(record, clause, step=None))
        return int(max(filter(None, (case.value(key) for case in cases)), default=0))


def _starting_values(game: Rules, kind: KindDefinition, chosen: Record) -> dict[str, Any]:
    """`gear` starts as a playbook's `starting_gear`, or as its `gear` if that is no choice."""
    blocks = [one for one in game.sheet_blocks if one.name in ("ticks", "cards")]
    offered, given = set(shown(kind, blocks)), {one.name: one for one in chosen.kind.own_fields}
    found = {}
    for field in kind.own_fields:
        is_chosen = field.name in offered or not field.settings.keys().isdisjoint(
            ("from", "choose")
        )
        own = given.get(f"starting_{field.name}") or (None if is_chosen else given.get(field.name))
        if own and _shape(own) == _shape(field) and chosen[own.name]:
            found[field.name] = chosen[own.name]
    return found


def _is_among(start: Any, granted: list[Any]) -> bool:
    """Gear that comes by itself is not written in the list of further gear as well."""
    had = {identity(one) for some in granted for one in some or ()}
    return isinstance(start, list) and had.issuperset(map(identity, start))


def _shape(field: Field) -> tuple[object, ...]:
    return field.type, field.kind, field.many, bool(field.keys), [*field.fields]


def choosing_field(character: KindDefinition, kind: str) -> Field | None:
    """The field in which a character has exactly one entry of this kind."""
    return next((one for one in character.own_fields if one.kind == kind and one.is_single), None)


def _highest(field: Field) -> Any:
    highest = field.settings.get("max")
    return int(highest) if highest is not None and highest <= MOST_BOXES else None
