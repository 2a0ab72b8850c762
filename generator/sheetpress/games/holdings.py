"""Which entries a record holds, and which of their rules count."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple, Protocol

from sheetpress.formulas.evaluate import Run
from sheetpress.formulas.formula import Formula
from sheetpress.formulas.values import Thing
from sheetpress.games import mistakes
from sheetpress.games.carried import Carried
from sheetpress.games.clause import Clause
from sheetpress.games.fields import Field
from sheetpress.games.values import Item, Named, Owner, named_in
from sheetpress.model.problem import Code

_MOST_RULES = 2000
Holding = tuple[Field, Named]
"""An entry, with the field or the held list that is its source."""


class Holder(Owner, Protocol):
    @property
    def carried(self) -> Carried: ...
    @property
    def holdings(self) -> list[Holding]: ...
    @property
    def is_exhausted(self) -> bool: ...
    def forget(self, names: Sequence[str], failures: int | None) -> int: ...
    def fail_as(self, code: Code, fault: str) -> None: ...
    def value(
        self, formula: Formula, variables: dict[str, Any], none: str = "", run: Run | None = None
    ) -> Any: ...
    def get(self, name: str, /) -> Any: ...
    def __contains__(self, name: object, /) -> bool: ...


class Rule(NamedTuple):
    """One that the entry `this` carries. It has no `source` if that is the holder itself."""

    clause: Clause
    this: Owner
    source: Field | None

    @property
    def label(self) -> str:
        return self.this.entry_name or ""


def granted(holder: Owner, value: Any) -> list[Any]:
    """The value of a held list: each entry once, as the holder has it."""
    found: dict[object, Any] = {}
    for item in value if isinstance(value, list) else [value]:
        if (record := record_of(item)) is item and item:
            found.setdefault(record.entry, holder.hold(record, {}))
        elif record:
            held = holder.hold(record, {}, item["value"])
            found.setdefault(record.entry, Item(item, item.path, held))
    return list(found.values())


def holdings_of(holder: Owner) -> list[Holding]:
    """What a field has already is not granted again."""
    kind, found, had = holder.kind, dict[Field, list[Named]](), set[object]()
    for source in sorted(kind.holding, key=lambda one: one.name in kind.held_lists):
        value = holder[source.name]
        if source.name in kind.held_lists:
            records = map(record_of, value or ())
            found[source] = [Named(source, one, ()) for one in records if one.entry not in had]
        else:
            named = (one for one in named_in(source, value) if isinstance(one.one, Thing))
            found[source] = [one for one in named if one.field.kinds_held]
        had.update(() if source.secret else (one.one.entry for one in found[source]))
    return [(source, one) for source in kind.holding for one in found[source]]


def rules_of(holder: Holder, type: str) -> list[Rule]:
    """Its own, and those of what it holds."""
    own = (Rule(one, holder, None) for one in holder.carried.of_type(type, holder.kind.name))
    rules = list(islice(chain(own, _held_rules(holder, type)), _MOST_RULES + 1))
    if len(rules) > _MOST_RULES:
        holder.fail_as(mistakes.FORMULA_FAILED, f"what is held has over {_MOST_RULES:,} {type}")
    return rules[:_MOST_RULES]


def _held_rules(holder: Holder, type: str) -> Iterator[Rule]:
    """An entry counts once, unless it has a state or its list `repeats`."""
    others = [pair for pair in holder.holdings if pair[1].one.kind is not holder.kind]
    had = {named.one.entry for _, named in others if named.field.state}
    for source, (field, this, *_) in others:
        if field.state or field.settings.get("repeats") or this.entry not in had:
            had.update(() if source.secret else [this.entry])
            for clause in this.carried.of_type(type, holder.kind.name):
                yield Rule(clause, this, source)


def record_of(item: Any) -> Any:
    """The entry that an item of a list is or names, if any."""
    record = item.behind if isinstance(item, Item) else item
    return record if isinstance(record, Thing) and record.entry_name else None
