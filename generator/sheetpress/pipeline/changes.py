"""A change to a character's file, and those that put back what was switched or used in play."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from sheetpress.games.character import Character
from sheetpress.games.fields import Field
from sheetpress.games.states import State
from sheetpress.load.syntax.yaml_writing import on_one_line
from sheetpress.model.text.names import fold


@dataclass(frozen=True)
class Change:
    """A value to set, or items to add to a list. With a `place`, it replaces that item.

    A list that is `whole` takes the place of the one that is there.
    """

    path: tuple[str, ...]
    value: Any
    place: int | None = None
    whole: bool = False

    def __str__(self) -> str:
        noun = "line" if self.path == ("ledger",) else "item"
        correction = "" if self.place is None else f", in place of {noun} {self.place + 1}"
        return f"  {'.'.join(self.path)}{correction}: {on_one_line(self.value)}"


def state_changes(view: Character, counts: Mapping[str, int]) -> Iterator[Change]:
    """Conditions and the like go into their own fields, and so does the state of a held item."""
    sent = {fold(key): count for key, count in counts.items()}
    every = ((one, sent.get(fold(one.track.key), one.track.now)) for one in view.states)
    changed = {one: count for one, count in every if count != one.track.now}
    for field in dict.fromkeys(one.field for one in changed):
        own = {one: count for one, count in changed.items() if one.field is field}
        if field.many or field.state:
            yield from _of_items(view, field, own)
        else:
            yield from (Change((field.name,), bool(count)) for count in own.values())


def _of_items(view: Character, field: Field, counts: Mapping[State, int]) -> Iterator[Change]:
    """Item by item where it can be, so that the rest of the list stays as it is written."""
    name, written = field.name, view.entry.get(field.name, field.default)
    advances = view.entry.get("advances", {}) if name in view.values.kind.advancing else {}
    before = list(written or ()) if field.many else [written]
    items, gained = list(before), list(advances.get(name, ()))
    for state, count in counts.items():
        _put(gained if _places(gained, state) else items, state, count)
    if gained != advances.get(name, []):
        yield Change(("advances",), {**advances, name: gained}, whole=True)
    if field.many and name in view.entry.data and len(items) == len(before):
        yield from (Change((name,), one, at) for at, one in enumerate(items) if one != before[at])
    elif items != before:
        yield Change((name,), items if field.many else items[0], whole=True)


def _places(items: list[Any], state: State) -> list[int]:
    names = {fold(state.name), fold(state.track.about or state.track.label)}
    spelt = (one["name"] if isinstance(one, Mapping) else one for one in items)
    return [at for at, name in enumerate(spelt) if fold(name) in names][state.nth :]


def _put(items: list[Any], state: State, count: int) -> None:
    """An item that the list lacks, as one that is implied, is added to it."""
    at, *_ = *_places(items, state), len(items)
    item = items[at] if at < len(items) else state.name
    if state.part:
        value = bool(count) if state.track.is_switch else count
        item = {**(item if isinstance(item, Mapping) else {"name": item}), state.part.name: value}
    items[at : at + 1] = [item] if state.part or count else []
