"""The library as players may know it, from which everything meant for them is rendered."""

from collections.abc import Container, Mapping, Set
from dataclasses import replace
from typing import Any

from sheetpress.model.entry import Entry
from sheetpress.model.language import say
from sheetpress.model.library import Library, is_secret_field
from sheetpress.model.source import Step

Path = tuple[Step, ...]

# Users' templates are promised these two; ours leave them out of players' pages.
_LEFT_FOR_TEMPLATES = ("gm_notes", "cast")


def for_players(library: Library, asked_for: Container[Entry] = ()) -> Library:
    """Without secret fields, the entries marked secret, or their names in others' lists.

    An entry that loses nothing stays the same object, and so does a library. Where the rules
    cannot do without a secret, such as a character's campaign, they find a nameless stand-in.
    The secrets `asked_for` by name are kept.
    """
    marked = {e for e in library.entries if library.is_marked_secret(e) and e not in asked_for}
    known = {entry: _as_known(entry, library, marked) for entry in library.entries}
    if all(entry is copy for entry, copy in known.items()):
        return library
    return replace(
        library,
        entries=tuple(known[entry] for entry in library.entries if entry not in marked),
        selected=tuple(known[entry] for entry in library.selected if entry not in marked),
        references={
            known[user]: [(known[one], at) for one, at in named if one not in marked]
            for user, named in library.references.items()
            if user in known
        },
        whole=library,
        stand_ins={entry.key: known[entry] for entry in marked},
    )


def _as_known(entry: Entry, library: Library, marked: Set[Entry]) -> Entry:
    hidden: set[Path] = {
        (field,)
        for field in entry.data
        if is_secret_field(entry, field) and field not in _LEFT_FOR_TEMPLATES
    }
    hidden |= {
        reference.path
        for named, reference in library.references.get(entry, ())
        if named in marked and len(reference.path) > 1
    }
    if entry not in marked:
        return replace(entry, data=_without(entry.data, hidden)) if hidden else entry
    hidden |= {
        (field,) for field, rule in entry.schema.items() if not rule.get("x-affects-rules", True)
    }
    name = say("Untitled {kind}", kind=entry.definition.label)
    return replace(entry, name=name, data=_without(entry.data, hidden) | {"name": name})


def _without(value: Any, hidden: Set[Path], path: Path = ()) -> Any:
    """A copy of some data, less what is at the `hidden` paths and any group left empty."""
    if not isinstance(value, Mapping | list):
        return value
    parts = value.items() if isinstance(value, Mapping) else enumerate(value)
    kept = {
        step: rest
        for step, part in parts
        if (*path, step) not in hidden
        and (rest := _without(part, hidden, (*path, step))) not in ([], {})
    }
    return kept if isinstance(value, Mapping) else list(kept.values())
