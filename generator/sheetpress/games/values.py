"""An entry's fields as formulas see them: exact, with defaults, and with names followed."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, Protocol

from sheetpress.formulas.values import Thing, identity
from sheetpress.games.definition import KindDefinition
from sheetpress.games.fields import Field, Path
from sheetpress.model.text.game_words import GameWords
from sheetpress.model.text.numbers import exact


class Owner(Protocol):
    """The entry whose fields they are."""

    kind: KindDefinition

    @property
    def synonyms(self) -> GameWords: ...
    @property
    def entry_name(self) -> str | None: ...
    def named(self, kind: str, name: str) -> Thing | None: ...
    def hold(self, entry: Any, state: Mapping[str, Any], value: Any = None) -> Thing | None: ...
    def unmodified(self, name: str) -> Any: ...
    def __getitem__(self, name: str, /) -> Any: ...


class Group(Thing):
    """As a test, it says whether any of it was written."""

    __slots__ = ("written",)

    def __init__(self, values: Mapping[str, Any], written: bool) -> None:
        super().__init__(values)
        self.written = written

    def __bool__(self) -> bool:
        return self.written


class Item(Thing):
    """A name with its value, and behind them the fields of any entry that it names.

    `path` is where its value is first written, and `advance_path` where a trait is raised.
    """

    __slots__ = ("advance_path", "behind", "path")

    def __init__(
        self,
        values: Mapping[str, Any],
        path: Path = (),
        behind: Thing | None = None,
        advance_path: Path = (),
    ) -> None:
        self.update(values)
        self.path, self.behind, self.advance_path = path, behind, advance_path

    def __missing__(self, name: str) -> Any:
        return None if self.behind is None else self.behind[name]

    @property
    def entry_name(self) -> str | None:
        return None if self.behind is None else self.behind.entry_name


def field_value(field: Field, data: Mapping[str, Any], record: Owner, path: Path = ()) -> Any:
    written, path = data.get(field.name, field.default), (*path, field.name)
    if field.keys:
        return [_key_item(field, name, one, record, path) for name, one in (written or {}).items()]
    if not field.many:
        return _single(field, written, record, path)
    values = [_single(field, one, record, (*path, n)) for n, one in enumerate(written or ())]
    if "implied" in field.settings:
        implied = field.implied(data, record.kind.fields)
        values = _joined(values, [_single(field, name, record, path) for name in implied])
    return values


def advanced(field: Field, start: Any, advance: Any) -> Any:
    """A field's value now, given that at creation and that under `advances`."""
    if field.many:
        return _joined(start, advance)
    if not field.keys:
        return start if advance is None else advance if start is None else max(start, advance)
    if not advance:
        return start
    now = {identity(item): item for item in start}
    for item in advance:
        first = now.setdefault(identity(item), item)
        if item["value"] > first["value"]:
            now[identity(item)] = Item({**first, "value": item["value"]}, first.path, item.behind)
    return list(now.values())


def traits(record: Owner) -> Iterator[Item]:
    """Each number that can advance, with its `field`, its `start`, and any `advance`."""
    for field in (record.kind.fields[name] for name in record.kind.advancing):
        key = field.name
        start, advance, now = record["start"][key], record["advances"][key], record.unmodified(key)
        if field.is_score and field.keys:
            if not advance:
                yield from [_trait(item, key, item, None) for item in now]
                continue
            starts, advances = ({identity(item): item for item in one} for one in (start, advance))
            for item in now:
                name = identity(item)
                yield _trait(item, key, starts.get(name), advances.get(name))
        elif field.is_score and now is not None:
            values = {"name": field.label, "label": field.label, "value": now, "field": key}
            raised = ("advances", key)
            path = raised if start is None else (key,)
            yield Item(values | {"start": start, "advance": advance}, path, None, raised)


def _trait(now: Item, key: str, start: Item | None, advance: Item | None) -> Item:
    trait = Item(now, now.path, now.behind, () if advance is None else advance.path)
    trait["field"] = key
    trait["start"] = None if start is None else start["value"]
    trait["advance"] = None if advance is None else advance["value"]
    return trait


def _single(field: Field, written: Any, record: Owner, path: Path) -> Any:
    if field.fields:
        data = written or {}
        values = {key: field_value(one, data, record, path) for key, one in field.fields.items()}
        return Group(values, bool(written))
    if field.kind and written is not None:
        if not (field.state or record.kind.is_holder):
            return record.named(field.kind, written)
        data = written if isinstance(written, dict) else {"name": written}
        state = {key: field_value(one, data, record, path) for key, one in field.state.items()}
        return record.hold(record.named(field.kind, data.get("name", "")), state)
    if field.type == "text" and written and not field.shared:
        return record.synonyms.original_name(written)
    return exact(written) if isinstance(written, float) else written


def unranked(field: Field, name: str, record: Owner) -> Item:
    """One more name for a field that has names with values."""
    return _key_item(field, name, None, record, (field.name,))


def _key_item(field: Field, name: str, written: Any, record: Owner, path: Path) -> Item:
    assert field.keys
    path = (*path, name)
    entry = record.named(field.keys.kind, name) if field.keys.kind else None
    name = entry["name"] if entry else record.synonyms.original_name(name)
    label = field.item_label((entry and entry.entry_name) or field.printed_name(name))
    values = {"name": name, "label": label, "value": _single(field, written, record, path)}
    return Item(values, path, entry and record.hold(entry, {}, values["value"]))


class Named(NamedTuple):
    """`one` is an entry or a choice that a field names, and `value` what is under that name."""

    field: Field
    one: Any
    path: Path
    is_key: bool = False
    value: Any = None
    is_written: bool = True

    @property
    def is_choosing(self) -> bool:
        """Whether it is what the field's `from` is about."""
        return self.is_key == (self.field.choosing is self.field.keys)


def named_in(field: Field, value: Any, path: Path = ()) -> Iterator[Named]:
    """All that a field's value names, with lists and groups opened."""
    path, implied = (*path, field.name), set(map(identity, field.settings.get("implied", ())))
    for place, item in enumerate(value if isinstance(value, list) else [value]):
        here = item.path if field.keys else (*path, place) if field.many else path
        one = item["value"] if field.keys else item
        if field.keys and (item.behind or field.keys.choices):
            yield Named(field, item.behind or item["name"], item.path, True, one)
        if one is not None and (field.kind or field.choices):
            yield Named(field, one, here, is_written=not implied or identity(one) not in implied)
        for part in (*field.fields.values(), *field.state.values()) if one is not None else ():
            yield from named_in(part, one[part.name], here)


def _joined(first: list[Any], more: list[Any]) -> list[Any]:
    held = set(map(identity, first))
    return first + [item for item in more if identity(item) not in held]
