"""Which entries a record holds, and which of their rules count."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from sheetpress.formulas.values import Thing
from sheetpress.games.clause import Clause
from sheetpress.games.fields import Field
from sheetpress.games.values import Item, Named, Owner, named_in

Holding = tuple[Field, Named]
"""An entry, with the field or the held list that is its source."""


class Rule(NamedTuple):
    """One that the entry `this` carries. It has no `source` if that is the holder itself."""

    clause: Clause
    this: Thing
    source: Field | None

    @property
    def label(self) -> str:
        return self.this.entry_name or ""


def granted(holder: Owner, value: Any) -> list[Any]:
    """The value of a held list: each entry once, as the holder has it."""
    found: dict[object, Any] = {}
    for item in value if isinstance(value, list) else [value]:
        if (record := _record(item)) is item and item:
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
            records = map(_record, value or ())
            found[source] = [Named(source, one, ()) for one in records if one.entry not in had]
        else:
            named = (one for one in named_in(source, value) if isinstance(one.one, Thing))
            found[source] = [one for one in named if one.field.kinds_held]
        had.update(() if source.secret else (one.one.entry for one in found[source]))
    return [(source, one) for source in kind.holding for one in found[source]]


def held_rules(holder: Owner, holdings: list[Holding], type: str) -> Iterator[Rule]:
    """An entry counts once, unless it has a state or its list `repeats`."""
    others = [(source, named) for source, named in holdings if named.one.kind is not holder.kind]
    had = {named.one.entry for _, named in others if named.field.state}
    for source, (field, this, *_) in others:
        if field.state or field.settings.get("repeats") or this.entry not in had:
            had.update(() if source.secret else [this.entry])
            yield from (Rule(c, this, source) for c in this.carried.of_type(type, holder.kind.name))


def _record(item: Any) -> Any:
    """The entry that an item of a list is or names, if any."""
    record = item.behind if isinstance(item, Item) else item
    return record if isinstance(record, Thing) and record.entry_name else None
