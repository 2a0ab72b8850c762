"""Writes what a live sheet sends back into the file that already has its character.

The site has no secrets, so the sheet sends only what has changed, and the rest is left alone.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import yaml

from sheetpress.games.character import Character
from sheetpress.games.fields import Field
from sheetpress.games.tracks import recording_path
from sheetpress.load.syntax.yaml_edit import CannotEditError, Content, listing_of
from sheetpress.load.words import quoted
from sheetpress.model.content.entry import Entry
from sheetpress.model.problem import UsageError
from sheetpress.model.project import Project
from sheetpress.model.text.names import fold
from sheetpress.pipeline.checking import Examined

_NOT_AN_UPDATE = "this is not what a live sheet sends; ask the player to send it again"
_SENT = {"name": str, "advances": dict, "ledger": list, "counts": dict}


@dataclass(frozen=True)
class Change:
    """A value to set, or items to add to a list."""

    path: tuple[str, ...]
    value: Any

    def __str__(self) -> str:
        shown = yaml.safe_dump([self.value], default_flow_style=True, allow_unicode=True)
        return f"  {'.'.join(self.path)}: {' '.join(shown.split())[1:-1]}"


def changes_in(sent_text: str, project: Examined) -> tuple[Entry, list[Change]]:
    """The character, and what is new for them."""
    content = _content(sent_text)
    [sent] = content["characters"]
    entry = project.library.find(str(content.get("system")), "character", sent["name"])
    if not entry:
        raise UsageError(f"this updates {quoted(sent['name'])}, who is not in this project")
    view = project.games.view(entry)
    return entry, [
        *_advances(view, sent.get("advances", {})),
        *_lines(entry, sent.get("ledger", [])),
        *_counts(view, sent.get("counts", {})),
    ]


def _content(text: str) -> dict[str, Any]:
    try:
        content: dict[str, Any] = yaml.safe_load(text)
        [sent] = content["characters"]
        is_sound = all(isinstance(value, _SENT[key]) for key, value in sent.items())
        counts = sent.get("counts", {}).items()
        is_sound &= all(isinstance(key, str) and type(count) is int for key, count in counts)
    except (yaml.YAMLError, ValueError, KeyError, AttributeError):
        is_sound = False
    if not is_sound or "name" not in sent:
        raise UsageError(_NOT_AN_UPDATE)
    return content


def with_changes(entry: Entry, changes: list[Change], project: Project) -> Content:
    """The character's file. Raises CannotEditError."""
    if entry.builtin or entry.source.path.suffix.lower() not in (".yaml", ".yml"):
        raise CannotEditError("they are built in" if entry.builtin else "their file is not YAML")
    usual = project.settings.get("system", entry.system)
    file = Content.of(entry.source.path, usual, project.settings.get("encoding"))
    key = listing_of(entry.system, entry.definition.plural, entry.written_name)
    for change in changes:
        file = file.with_value(key, change.path, change.value)
    return file


def _advances(view: Character, sent: Mapping[Any, Any]) -> Iterator[Change]:
    """Only what is above the present rank, so that an old link takes nothing back."""
    record = view.values
    for key, value in sent.items():
        if key not in record.kind.advancing:
            raise UsageError(f"{quoted(str(key))} cannot be advanced; the game may have changed")
        field, now = record.kind.fields[key], record[key]
        if field.many and isinstance(value, list):
            held = {fold(one["name"]) for one in now if one}
            names = (_untranslated(view, field, name) for name in value)
            if new := [name for name in names if fold(name) not in held]:
                yield Change(("advances", key), new)
        elif field.keys and isinstance(value, dict):
            ranks = {fold(one["name"]): one["value"] for one in now}
            earlier = view.entry.get("advances", {}).get(key, ())
            spelt = {fold(_untranslated(view, field.keys, name)): name for name in earlier}
            for typed, rank in value.items():
                name = _untranslated(view, field.keys, typed)
                if _is_higher(rank, ranks.get(fold(name))):
                    yield Change(("advances", key, spelt.get(fold(name), name)), rank)
        elif field.many or field.keys:
            raise UsageError(_NOT_AN_UPDATE)
        elif _is_higher(value, now):
            yield Change(("advances", key), value)


def _untranslated(view: Character, field: Field, typed: Any) -> str:
    """A player types names as their sheet prints them."""
    record = view.values.named(field.kind, str(typed)) if field.kind else None
    synonyms = view.game.definition.synonyms
    return str(record["name"]) if record else synonyms.original_name(str(typed))


def _is_higher(rank: Any, now: Any) -> bool:
    if type(rank) not in (int, float):
        raise UsageError(_NOT_AN_UPDATE)
    return now is None or bool(rank > now)


def _lines(entry: Entry, sent: list[Any]) -> Iterator[Change]:
    if new := [line for line in sent if line not in entry.get("ledger", ())]:
        yield Change(("ledger",), new)


def _counts(view: Character, sent: Mapping[str, int]) -> Iterator[Change]:
    """Each goes in the field that its track names, or else under `counts`."""
    kind, usual, recorded = view.values.kind, view.usual_counts, view.recorded_counts
    paths = {fold(key): recording_path(kind, clause) for key, clause in kind.tracks.items()}
    for key, count in sent.items():
        path = paths.get(fold(key))
        if fold(key) not in usual or count == recorded.get(fold(key)):
            continue
        if path or (view.has_counts and (count != usual[fold(key)] or fold(key) in recorded)):
            yield Change(path or ("counts", key), count)
