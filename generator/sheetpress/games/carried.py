"""Reads the rules that an entry carries: its modifiers, requirements, offers and formulas."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from sheetpress.formulas.formula import Formula
from sheetpress.formulas.typecheck import Scope
from sheetpress.formulas.types import UNKNOWN
from sheetpress.games import mistakes
from sheetpress.games.clause import MOST_PROBLEMS, SECRET, Clause, read_formula
from sheetpress.games.definition import Definition, KindDefinition
from sheetpress.games.fields import Field, Path, spelt_among
from sheetpress.games.targets import OPERATIONS, find_target
from sheetpress.model.content.entry import Entry
from sheetpress.model.problem import Problem, ProblemsError
from sheetpress.model.text.names import cure_among, listing


@dataclass
class Carried:
    """`rules` are under the name of each kind that may hold the entry.

    Each is named for its field, and has that field's `type`. One that suits no holder is among
    the `problems`.
    """

    rules: dict[str, list[Clause]] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    def of_type(self, type: str, holder: str) -> list[Clause]:
        return [rule for rule in self.rules.get(holder, ()) if rule.settings["type"] == type]

    def of_field(self, name: str, holder: str = "") -> list[Clause]:
        """By default, as its first holder has them."""
        rules = self.rules.get(holder or next(iter(self.rules), ""), ())
        return [rule for rule in rules if rule.name == name]


def carried_by(entry: Entry, game: Definition) -> Carried:
    kind, carried = game.kinds[entry.kind], Carried()
    readers = [_Reader(entry, game.kinds[name], scope) for name, scope in kind.holders.items()]
    for own, path, written in _written_rules(kind, entry):
        faults: list[Problem] = []
        for reader in readers:
            try:
                rule = reader.rule(own, path, written)
                carried.rules.setdefault(reader.holder.name, []).append(rule)
            except ProblemsError as error:
                faults += error.problems
        carried.problems += faults[:1] if len(faults) == len(readers) else ()
        if len(carried.problems) >= MOST_PROBLEMS:
            break
    return carried


def _written_rules(kind: KindDefinition, entry: Entry) -> Iterator[tuple[Field, Path, Any]]:
    for own in kind.rule_fields:
        written = entry.get(own.name, own.default)
        if isinstance(written, Mapping):
            for target, rules in written.items():
                yield from ((own, (own.name, target, at), one) for at, one in enumerate(rules))
        elif written:
            yield own, (own.name,), written


@dataclass(frozen=True)
class _Reader:
    """Reads an entry's rules for one kind of holder. Its methods raise ProblemsError."""

    entry: Entry
    holder: KindDefinition
    scope: Scope

    def rule(self, own: Field, path: Path, written: Any) -> Clause:
        if own.type == "modifiers":
            settings = self._modifier(path, written)
        elif own.type == "offers":
            settings = self._offer(path, written)
        else:
            sort = "number" if own.type == "formula" else own.type
            settings = {"formula": self._formula(path, written, self.scope, sort)}
        rule = Clause(own.name, {"type": own.type, **settings})
        is_hidden = own.secret or rule.get("secret") or self.entry.get("secret")
        if own.type not in ("requirement", "offers") and not is_hidden:
            for formula in (one for one in rule.formulas if SECRET in one.uses):
                message = "this uses a secret, but players would see it; leave the secret out"
                raise ProblemsError(mistakes.BAD_RULE.at(formula.place(0), message))
        return rule

    def _modifier(self, path: Path, written: Mapping[str, str]) -> dict[str, Any]:
        place = self.entry.place(*path[:-1], key=True)
        target = find_target(str(path[1]), self.holder, self.scope, place)
        operation, *others = [key for key in OPERATIONS if key in written] or [""]
        if others or not operation:
            message = f"a modifier has one of {listing(OPERATIONS, 'or')}; for two, write a list"
            raise ProblemsError(mistakes.BAD_RULE.at(self.entry.place(*path), message))
        scope, name = self.scope.with_variables(target=target.item), target.path[0]
        formulas = {"formula": self._formula((*path, operation), written[operation], scope)}
        if "when" in written:
            formulas["when"] = self._formula((*path, "when"), written["when"], scope, "test")
        for formula in formulas.values():
            if chain := self.holder.reads([formula]).get(name):
                circle = " → ".join((name, self.entry.name, *chain))
                message = f'"{name}" depends on itself: {circle}; use unmodified.{name} here'
                raise ProblemsError(mistakes.CIRCLE.at(formula.place(0), message))
        return formulas | {
            "operation": operation,
            "target": target.path,
            "label": target.label,
            "stacks": written.get("stacks", ""),
            "secret": target.is_secret,
            "place": place,
        }

    def _offer(self, path: Path, written: Mapping[str, Any]) -> dict[str, Any]:
        counted = {one.name: one for one in self.holder.counted_fields}
        if not (name := spelt_among(str(path[1]), counted)):
            cure = cure_among(str(path[1]), counted) if counted else ""
            message = f'the {self.holder.label} has no field "{path[1]}" with "choose"{cure}'
            raise ProblemsError(
                mistakes.BAD_RULE.at(self.entry.place(*path[:2], key=True), message)
            )
        settings: dict[str, Any] = {"field": name, "secret": counted[name].secret}
        scope = self.scope
        if "each" in written:
            settings["each"] = each = self._formula((*path, "each"), written["each"], scope, "each")
            scope = scope.with_variables(**{each.tree.value: each.type.item or UNKNOWN})
        sorts = {"count": "number", "from": "options", "label": "template", "when": "test"}
        for key in (key for key in sorts if key in written):
            one = written[key]
            is_listed = isinstance(one, list)
            settings[key] = (
                tuple(one) if is_listed else self._formula((*path, key), one, scope, sorts[key])
            )
        return settings

    def _formula(self, path: Path, text: str, scope: Scope, sort: str = "number") -> Formula:
        place = self.entry.place(*path)
        return read_formula(text, sort, scope, self.entry.name, place, mistakes.BAD_RULE)
