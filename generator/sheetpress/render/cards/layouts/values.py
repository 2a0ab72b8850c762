"""The values that a layout may name, and what each is on one card. None is ever a secret."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Any

from sheetpress.games.definition import KindDefinition
from sheetpress.games.fields import Field
from sheetpress.games.records import Record
from sheetpress.games.stats import field_facts, field_text, stat
from sheetpress.model.text.names import fold
from sheetpress.model.views.card import Card, Fact

GROUPS = ("scores", "effects", "facts")
"""What the game's own card has and no other region shows. Each leaves the rest to the next."""
_ALWAYS_THE_CARDS = ("name", "type", "description")
OF_ANY_CARD = (*_ALWAYS_THE_CARDS, *GROUPS, "cost", "kind", "owner", "number", "total", "credits")


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    """`Hit Points` is `hit_points`."""
    return re.sub(r"[\s_-]+", "", fold(name))


@lru_cache(maxsize=64)
def paths_in(kind: KindDefinition) -> dict[str, tuple[str, ...]]:
    """The way to each field and derived value of a kind, by every name that it goes by."""
    paths: dict[str, tuple[str, ...]] = {}
    for field in kind.fields.values():
        for inner in field.fields.values() if not (field.many or field.keys) else ():
            names = (inner.name, *_labels(inner), f"{field.name}.{inner.name}")
            paths |= dict.fromkeys(map(key, names), (field.name, inner.name))
    paths |= {key(label): (one.name,) for one in kind.fields.values() for label in _labels(one)}
    return paths | {key(name): (name,) for name in (*kind.fields, *kind.derived)}


def _labels(field: Field) -> tuple[str, ...]:
    """As it is printed, and as the game's file has it."""
    return field.label, field.settings.get("label", field.label)


def is_secret(kind: KindDefinition, path: tuple[str, ...]) -> bool:
    if path[0] in kind.derived:
        return kind.derived[path[0]].secret
    field = kind.fields[path[0]]
    return field.secret or any(field.fields[inner].secret for inner in path[1:])


class Values:
    """`extras` are those that only the deck knows, such as the card's number."""

    def __init__(self, card: Card, extras: Mapping[str, str]) -> None:
        assert isinstance(card.record, Record)
        self.card, self.record, self._extras = card, card.record, extras

    def facts(self, name: str) -> list[Fact]:
        """One, none, or several for a field of named values."""
        card, wanted = self.card, key(name)
        if wanted in _ALWAYS_THE_CARDS:
            own = {"name": card.name, "type": card.type, "description": card.text}[wanted]
            return [Fact(name, own)] if own else []
        path = paths_in(self.record.kind).get(wanted)
        if path and is_secret(self.record.kind, path):
            return []
        if found := list(self._at(path)) if path else []:
            return found
        if fact := self._labelled.get(wanted) or self._labelled.get(
            key(self.record.words.say(name))
        ):
            return [fact]
        if wanted == "cost" and card.cost:
            return [card.cost]
        others = {"kind": card.kind_label, "owner": card.owner, **self._extras}
        return [Fact(name, others[wanted])] if others.get(wanted) else []

    def text(self, name: str) -> str:
        facts = self.facts(name)
        if len(facts) > 1:
            return ", ".join(f"{fact.label} {fact.value}" for fact in facts)
        return facts[0].value if facts else ""

    def has(self, name: str) -> bool:
        """A switch that is off counts as no value."""
        path = paths_in(self.record.kind).get(key(name))
        return bool(self.facts(name)) and not (path and self.record[path[0]] is False)

    def prose_field(self, name: str) -> Field | None:
        """The game's own Markdown field of this name."""
        path = paths_in(self.record.kind).get(key(name), ("",))
        field = self.record.kind.fields.get(path[0])
        is_prose = field and field.type == "markdown" and not (field.keys or field.secret)
        return field if is_prose and path != ("description",) else None

    @cached_property
    def lines(self) -> tuple[Fact, ...]:
        """Those of its game's own card, less any that only mark the lack of a value."""
        card, design = self.card, self.record.kind.card
        missing = design.get("missing") if design else None
        facts = (fact for fact in card.facts if fact.value != missing)
        return (*filter(None, [card.cost]), *card.effects, *facts)

    @property
    def names(self) -> Iterable[str]:
        """Those that its kind does not list: columns, and the lines of its usual card."""
        return (fact.label for fact in (*self._labelled.values(), *self.card.facts))

    def _at(self, path: tuple[str, ...]) -> Iterator[Fact]:
        kind = self.record.kind
        if path[0] in kind.derived:
            derived = stat(self.record, path[0])
            parts = derived.parts or (derived,)
            yield from (Fact(one.label, one.text) for one in parts if one.value not in (None, {}))
            return
        field, holder = kind.fields[path[0]], self.record
        value: Any = holder[field.name]
        if value is None:
            return
        if path[1:]:
            yield from field_facts([field.fields[path[1]]], value)
        elif field.keys:
            yield from field_facts([field], holder)
        elif field.fields and not field.many:
            yield from field_facts(field.fields.values(), value)
        elif text := field_text(field, value):
            yield Fact(field.label, text)

    @cached_property
    def _labelled(self) -> dict[str, Fact]:
        kind = self.record.kind
        named = field_facts((field for field in kind.own_fields if field.keys), self.record)
        return {key(fact.label): fact for fact in (*self.lines, *named)}
