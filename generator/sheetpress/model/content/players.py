"""The library as players may know it, from which everything meant for them is rendered."""

from collections.abc import Collection, Container, Mapping
from dataclasses import replace
from typing import Any

from sheetpress.model.content.entry import Entry, Reference
from sheetpress.model.content.library import Library, is_secret_field
from sheetpress.model.content.roll_calls import without_call
from sheetpress.model.content.watching import watching
from sheetpress.model.source import Step
from sheetpress.model.text.language import say
from sheetpress.model.text.names import fold

Path = tuple[Step, ...]

# Users' templates are promised these two; ours leave them out of players' pages.
_LEFT_FOR_TEMPLATES = ("gm_notes", "cast")


@watching()  # only reading one of the copies counts as reading its entry
def for_players(
    library: Library,
    asked_for: Container[Entry] = (),
    withheld: Mapping[Entry, Collection[Path]] | None = None,
) -> Library:
    """Without secret fields, the entries marked secret, or any secret's name in a public field.

    An entry that loses nothing stays the same object, and so does a library. Where the rules
    cannot do without a secret, such as a character's campaign, they find a nameless stand-in.
    The secrets `asked_for` by name are kept. What is at the paths `withheld` goes too.
    """
    secrets = [e for e in library.entries if library.is_secret(e) and e not in asked_for]
    marked = set(filter(library.is_marked_secret, secrets))
    unnamed = {e: f"{_untitled(e)} {number}" for number, e in enumerate(secrets, 1)}
    kept: dict[Entry, list[tuple[Entry, Reference]]] = {}
    known: dict[Entry, Entry] = {}
    for entry in library.entries:
        changes: dict[Path, str | None] = {
            (field,): None
            for field in entry.data
            if is_secret_field(entry, field) and field not in _LEFT_FOR_TEMPLATES
        }
        gone = (withheld or {}).get(entry, ())
        changes |= dict.fromkeys(gone)
        kept[entry] = []
        for named, at in library.references.get(entry, ()):
            if any(at.path[: len(path)] == path for path in gone):
                continue
            is_for_master = bool(at.path) and is_secret_field(entry, at.path[0])
            if named not in (marked if is_for_master else unnamed):
                kept[entry].append((named, at))
            elif at.in_text:
                text = changes.get(at.path) or entry.get("rows")[at.path[-1]]
                changes[at.path] = without_call(text, at.name)
            elif at.path:
                is_needed = len(at.path) == 1 and entry.definition.needs(at.path[0])
                changes.setdefault(at.path, unnamed[named] if is_needed else None)
        known[entry] = replace(entry, data=changed(entry.data, changes)) if changes else entry
    unprinted = marked | _unreached_cards(replace(library, references=kept), unnamed)
    if not unprinted and all(entry is copy for entry, copy in known.items()):
        return library
    stand_ins = {entry: _stand_in(known[entry]) for entry in secrets}
    return replace(
        library,
        entries=tuple(known[entry] for entry in library.entries if entry not in marked),
        selected=tuple(known[entry] for entry in library.selected if entry not in unprinted),
        references={known[user]: [(known[e], at) for e, at in kept[user]] for user in kept},
        whole=library,
        stand_ins={entry.key: stand_ins[entry] for entry in marked}
        | {(*entry.key[:2], fold(name)): stand_ins[entry] for entry, name in unnamed.items()},
    )


def _unreached_cards(library: Library, secrets: Container[Entry]) -> set[Entry]:
    """The secret ones, and the built-in ones that only secrets lead to, which would be a hint."""
    needed = {entry.key for entry in library.needed}
    others = {one for one in library.selected if one.key in needed or one in secrets}
    cards = {one for one in others if one.definition.is_card}
    public = (one for one in library.selected if one not in others)
    return cards and cards.difference(library.shown_with(*public))


def _untitled(entry: Entry) -> str:
    return say("Untitled {kind}", kind=entry.definition.label)


def _stand_in(entry: Entry) -> Entry:
    schema, name = entry.schema.items(), _untitled(entry)
    unread: list[Path] = [(key,) for key, rule in schema if not rule.get("x-affects-rules", True)]
    return replace(
        entry,
        name=name,
        alias="",
        data=changed(entry.data, dict.fromkeys(unread)) | {"name": name},
    )


def changed(value: Any, changes: Mapping[Path, str | None], path: Path = ()) -> Any:
    """A copy of some data with these changes. None removes a part, and any group left empty."""
    if path in changes or not isinstance(value, Mapping | list):
        return changes.get(path, value)
    parts = value.items() if isinstance(value, Mapping) else enumerate(value)
    kept = {
        step: rest
        for step, part in parts
        if (rest := changed(part, changes, (*path, step))) not in (None, [], {})
    }
    return kept if isinstance(value, Mapping) else list(kept.values())
