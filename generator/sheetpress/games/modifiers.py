"""Changes a holder's numbers by the modifiers of all that it holds. modifiers.js does the same."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from sheetpress.formulas import limits
from sheetpress.formulas.budget import bounded
from sheetpress.formulas.values import identity
from sheetpress.games import mistakes
from sheetpress.games.clause import Clause
from sheetpress.games.fields import Field
from sheetpress.games.holdings import Holder, Rule, rules_of
from sheetpress.games.targets import OPERATIONS
from sheetpress.games.values import Group, Item, unranked
from sheetpress.model.text.language import say
from sheetpress.model.text.names import fold
from sheetpress.model.text.numbers import Number, exact

_RESULTS: dict[str, Callable[[Any, Any], Any]] = {
    "base": lambda value, amount: amount,
    "add": lambda value, amount: value + amount,
    "multiply": lambda value, amount: value * amount,
    "at_least": max,
    "at_most": min,
}


class Change(NamedTuple):
    """What a modifier did: the number that it added, or for a `base`, that which it set."""

    label: str
    amount: Number
    is_base: bool


class Modifiers:
    """`changes` are under the path of each number that has been changed, with names folded."""

    def __init__(self, holder: Holder) -> None:
        self._holder = holder
        self.changes: dict[tuple[str, ...], list[Change]] = {}
        self._aimed: dict[str, list[Rule]] | None = None
        self._read: list[str] = []
        self._waiting: list[str] = []
        self._has_circle = False

    def value(self, name: str, unmodified: Callable[[str], Any]) -> Any:
        """That of a derived value, or of a field with numbers."""
        holder = self._holder
        if self._aimed is None:
            self._settle()
            if name in holder:
                return holder.get(name)

        def work() -> Any:
            value, rules = unmodified(name), self._aimed and self._aimed.get(name)
            field = holder.kind.fields.get(name)
            return self._changed(value, field, (name,), rules) if rules else value

        self._read.append(name)
        return self.unless_circular(name, work)

    def unless_circular(self, name: str, work: Callable[[], Any]) -> Any:
        waiting, depth = self._waiting, len(self._waiting)
        if name in waiting:
            if not self._has_circle:  # a tangle has a great many
                self._fail_in_circle([*waiting[waiting.index(name) :], name])
            self._has_circle = True
            return None
        waiting.append(name)
        try:
            return work()
        finally:
            del waiting[depth:]

    def _fail_in_circle(self, way: Sequence[str]) -> None:
        self._holder.fail_as(mistakes.CIRCLE, f'"{way[0]}" depends on itself: {" → ".join(way)}')

    def _settle(self) -> None:
        """What is granted may depend on a number that something else which is held changes.

        So it is found again, with the modifiers found so far, until they stay the same.
        """
        aimed: dict[str, list[Rule]] = {}
        failures = None
        for _ in range(len(self._holder.kind.held_lists) + 2):
            failures = self._holder.forget(self._read, failures)
            self._aimed, self._read, self.changes, self._has_circle = aimed, [], {}, False
            before, aimed = aimed, self._found()
            stale = [n for n in self._read if _clauses(before.get(n)) != _clauses(aimed.get(n))]
            if not stale:
                break
        else:
            self._fail_in_circle([stale[0], *self._holder.kind.held_lists, stale[0]])
        self._aimed = aimed

    def _found(self) -> dict[str, list[Rule]]:
        found = defaultdict(list)
        for rule in rules_of(self._holder, "modifiers"):
            name, source = rule.clause.get("target")[0], rule.source
            is_granted = source and source.name in self._holder.kind.held_lists
            if source and (chain := source.settings.get("reads", {}).get(name)):
                self._fail_in_circle([name, f'"{rule.label}"', source.name, *chain])
            # A secret list may be worked out from public values, so players' copies have it too.
            elif not (source and is_granted and source.secret) or rule.clause.secret:
                found[name].append(rule)
        return found

    def _changed(
        self, value: Any, field: Field | None, path: tuple[str, ...], rules: list[Rule]
    ) -> Any:
        def aimed_at(name: str) -> list[Rule]:
            wanted = () if self._holder.is_exhausted else ("", fold(name))
            return [rules[at] for at in sorted(at for key in wanted for at in places.get(key, ()))]

        # The next name in each one's target. With none, it is aimed at all.
        steps = ["".join(rule.clause.get("target")[len(path) :][:1]) for rule in rules]
        places = defaultdict(list)
        for at, step in enumerate(steps):
            places[fold(step)].append(at)
        if field and field.fields:
            parts = {
                name: self._changed(value[name], part, (*path, name), own)
                for name, part in field.fields.items()
                if (own := aimed_at(name))
            }
            return Group(value | parts, bool(value))
        if not isinstance(value, list):
            return self._number(value, field, path, rules, None)
        had, items = set(map(identity, value)), []
        lacking = {fold(name): name for name in steps if name and fold(name) not in had}
        more = [unranked(field, name, self._holder) for name in lacking.values()] if field else []
        for item in (*value, *more):
            own, target = aimed_at(item["name"]), item if field else item["of"]
            number = self._number(item["value"], field, (*path, identity(item)), own, target)
            if number is not None or identity(item) in had:
                items.append(Item(item | {"value": number}, item.path, item.behind))
        return items

    def _number(
        self, value: Any, field: Field | None, path: tuple[str, ...], rules: list[Rule], target: Any
    ) -> Any:
        """A field that is left out counts as 0. A derived value of none takes only a `base`."""
        changes: list[Change] = []
        for rule, amount in self._counting(rules, target):
            operation = rule.clause.get("operation")
            if value is None and not field and operation != "base":
                continue
            before, result = value or 0, _RESULTS[operation](value or 0, amount)
            if type(result) is not int or abs(result) > limits.NUMBER:
                formula = rule.clause.get("formula")
                result = self._holder.value(formula, {}, run=partial(bounded, result, at=0))
            if result is None:
                return None
            if operation == "base" or result != before:
                is_base = operation == "base"
                changes.append(Change(rule.label, result if is_base else result - before, is_base))
            value = result
        if field and changes and (within := _within_field(field, value)) != value:
            changes.append(Change(say("Limit"), within - value, False))
            value = within
        if changes:
            self.changes[path] = changes
        return value

    def _counting(self, rules: list[Rule], target: Any) -> list[tuple[Rule, Number]]:
        """Those that apply, in order, with the largest alone of each stack and of the bases."""
        stacks: dict[object, tuple[Rule, Number]] = {}
        for place, rule in enumerate(rules):
            settings, variables = rule.clause.settings, {"this": rule.this, "target": target}
            self._waiting.append(f'"{rule.label}"')
            applies = "when" not in settings or self._holder.value(settings["when"], variables)
            amount = self._holder.value(settings["formula"], variables) if applies else None
            self._waiting.pop()
            operation = settings["operation"]
            stack = (operation, operation == "base" or fold(settings["stacks"]) or str(place) + " ")
            if amount is not None and (stack not in stacks or amount > stacks[stack][1]):
                stacks[stack] = rule, +amount
        return sorted(stacks.values(), key=lambda p: OPERATIONS.index(p[0].clause.get("operation")))


def _within_field(field: Field, value: Number) -> Number:
    least, most = (
        exact(field.settings[key]) if key in field.settings else value for key in ("min", "max")
    )
    return most if value > most else max(value, least)


def _clauses(rules: list[Rule] | None) -> list[Clause]:
    return [rule.clause for rule in rules or ()]
