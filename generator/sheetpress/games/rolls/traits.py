"""The numbers of a character's that a roll can use."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import floor
from typing import Any

from sheetpress.formulas.printing import said
from sheetpress.formulas.values import Thing, as_text
from sheetpress.games.cases import Case
from sheetpress.games.fields import Field
from sheetpress.games.records import Record
from sheetpress.model.views.scale import Scale


@dataclass(frozen=True)
class Trait:
    """`scale` names its value."""

    label: str
    value: int
    scale: Scale | None = None
    field: str = ""
    """With the label, it tells a skill from an attribute of the same name."""
    entry: str = ""
    """The name of the entry that it is a rank in, whose uses a roll spends."""
    name: str = ""
    """As formulas know it, in any language."""


def traits_at(record: Record, path: tuple[str, ...]) -> Iterator[Trait]:
    value: Any = record
    for step in path:
        value = None if value is None else value[step]
    field, scale = field_at(record, path), None
    label = field.label if field else record.words.label(path[-1])
    if field:
        scale = field.scale
    elif len(path) == 1 and (derived := record.kind.derived.get(path[0])):
        scale = record.records.game.scales.get(derived.get("format"))
        label = label if derived.get("each") else Case(record, derived).label
    if isinstance(value, list):
        for item in value:
            if item["value"] is not None:
                label = as_text(said(item["label"] or item["name"], record.words))
                entry = item["name"] if field and field.keys and field.keys.kind else ""
                yield Trait(
                    label, floor(item["value"]), scale, path[0], entry, as_text(item["name"])
                )
    elif isinstance(value, Thing):
        for name, inner in field.fields.items() if field else ():
            if inner.is_score or inner.fields:
                yield from traits_at(record, (*path, name))
    elif isinstance(value, int | Fraction):
        yield Trait(label, floor(value), scale, path[0], name=path[-1])


def field_at(record: Record, path: tuple[str, ...]) -> Field | None:
    fields, field = record.kind.fields, None
    for step in path:
        field = fields.get(step)
        fields = field.fields if field else {}
    return field
