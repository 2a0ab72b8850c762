"""An entry's own values that are changed in play: a condition, or whether a coat is worn.

A live sheet keeps each as it keeps a track's count, and `import` writes it back into its field.
"""

from collections import Counter
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from sheetpress.formulas.values import identity
from sheetpress.games.cases import Case
from sheetpress.games.definition import KindDefinition
from sheetpress.games.fields import Field
from sheetpress.games.records import Record
from sheetpress.model.views.track import ALL, Track

_SWITCH = Field("", "boolean")


@dataclass(frozen=True, eq=False)
class State:
    """A boolean `field`; or whether that list has `name`; or a `part` of an item that it has.

    `nth` tells apart the items of one name, from 0.
    """

    track: Track
    field: Field
    name: str = ""
    part: Field | None = None
    item: Record | None = None
    nth: int = 0


def played_parts(field: Field) -> list[Field]:
    """Those of its `with` that are changed in play."""
    parts = (one for one in field.state.values() if one.is_single)
    counted = (one for one in parts if one.type in ("boolean", "integer"))
    return [one for one in counted if one.settings.get("in_play", True)]


def played_paths(kind: KindDefinition) -> list[str]:
    """As a rest's `resets` names them."""
    own = [one.name for one in kind.own_fields if one.settings.get("in_play")]
    return own + [f"{one.name}.{p.name}" for one in kind.own_fields for p in played_parts(one)]


def less_played(field: Field) -> Field:
    """For the words beside an item's boxes, which need not say the same again."""
    played = played_parts(field)
    state = {name: one for name, one in field.state.items() if one not in played}
    return replace(field, state=state) if played else field


def states(record: Record) -> Iterator[State]:
    for field in record.kind.own_fields:
        if field.settings.get("in_play") and field.many:
            yield from _options(record, field)
        elif field.settings.get("in_play"):
            track = _track(record, field.name, field, field.name, record[field.name])
            yield State(track, field)
        if played_parts(field):
            yield from _parts(record, field)


def _options(record: Record, field: Field) -> Iterator[State]:
    held, usual = (set(map(identity, one)) for one in (record[field.name], field.default or ()))
    labels: Mapping[str, str] = {name: record.words.value(name) for name in field.choices}
    if field.kind:
        labels = {one.written_name: one.name for one in record.records.every(field.kind)}
    ended = {
        rest.name: set(map(identity, Case(record.campaign, rest).value("ends") or ()))
        for rest in record.records.game.rests
    }
    for name, label in labels.items():
        option = replace(_SWITCH, label=label, default=identity(name) in usual)
        key, endings = f"{field.name} {name}", [r for r in ended if identity(name) in ended[r]]
        track = _track(record, key, option, field.name, identity(name) in held, endings)
        yield State(track, field, name)


def _parts(record: Record, field: Field) -> Iterator[State]:
    seen = Counter[str]()
    for item in filter(None, record[field.name] if field.many else [record[field.name]]):
        name = item.entry.written_name
        nth, seen[name] = seen[name], seen[name] + 1
        for part in played_parts(field):
            key = " ".join((field.name, name, *[str(nth + 1)] * bool(nth), part.name))
            track = _track(record, key, part, f"{field.name}.{part.name}", item[part.name])
            yield State(replace(track, about=item.entry.name), field, name, part, item, nth)


def _track(
    record: Record, key: str, field: Field, path: str, value: Any, endings: Container[str] = ()
) -> Track:
    """`endings` are the rests that reset it alone, and not all of its field."""
    is_switch, every = field.type == "boolean", record.records.game.rests
    rests = (one for one in every if path in one.get("resets", ()) or one.name in endings)
    most = 1 if is_switch else field.settings.get("max")
    return Track(
        key,
        field.label,
        int(field.default or 0),
        None if most is None else int(most),
        recorded=int(value or 0),
        style="switch" if is_switch else "boxes",
        least=int(field.settings.get("min", 0)),
        refills=tuple((one.name, ALL) for one in rests),
        is_field=True,
    )
