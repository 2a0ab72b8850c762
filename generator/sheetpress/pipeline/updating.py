"""Writes what a live sheet sends back into the file that already has its character.

The site has no secrets, so the sheet sends only what has changed, and the rest is left alone.
"""

import dataclasses
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import yaml

from sheetpress.games.character import Character
from sheetpress.games.fields import LAST_PLAYED, Field
from sheetpress.games.tracks import recording_path
from sheetpress.load.sent_characters import KIND_KEY, STARTS_KEY
from sheetpress.load.syntax.yaml_edit import CannotEditError, Content, listing_of
from sheetpress.load.words import quoted
from sheetpress.model.content.entry import Entry
from sheetpress.model.problem import UsageError
from sheetpress.model.project import Project
from sheetpress.model.text.names import fold
from sheetpress.pipeline.changes import Change
from sheetpress.pipeline.checking import Examined

_NOT_AN_UPDATE = "this is not what a live sheet sends; ask the player to send it again"
_SENT = {"name": str, "advances": dict, "ledger": list, "counts": dict, "filled_in": dict}
_SENT |= {LAST_PLAYED: str}


@dataclass(frozen=True)
class Update:
    """`starts` is None in the links of Sheetpress 1, which did not say."""

    system: str
    starts: Mapping[str, int] | None
    kind: str
    name: str
    advances: Mapping[Any, Any] = dataclasses.field(default_factory=dict)
    ledger: Sequence[dict[str, Any]] = ()
    counts: Mapping[str, int] = dataclasses.field(default_factory=dict)
    filled_in: Mapping[str, str] = dataclasses.field(default_factory=dict)
    last_played: str = ""

    def character_in(self, project: Examined) -> Character:
        entry = project.library.find(self.system, self.kind, self.name)
        if not entry or not entry.definition.has_sheet:
            raise UsageError(f"this updates {quoted(self.name)}, who is not in this project")
        view: Character = project.games.view(entry)
        return view

    def is_older(self, view: Character) -> bool:
        """Than the last that was imported."""
        return self.last_played < last_played(view)

    def harmless(self, view: Character) -> "Update":
        """Only what takes nothing back: its advances, and the games that the ledger lacks."""
        known = {line["id"] for line in view.entry.get("ledger", ()) if "id" in line}
        ledger = [line for line in self.ledger if str(line.get("id")) not in known]
        return Update(self.system, None, self.kind, self.name, self.advances, ledger)

    def stamp(self, view: Character) -> list[Change]:
        is_new = view.values.kind.generates(LAST_PLAYED) and self.last_played > last_played(view)
        return [Change((LAST_PLAYED,), self.last_played)] * is_new

    def gains(self, view: Character) -> list[Change]:
        """All that is new but for the counts, which depend on it."""
        texts = {fold(name): text for name, text in view.entry.get("filled_in", {}).items()}
        written = (pair for pair in self.filled_in.items() if texts.get(fold(pair[0])) != pair[1])
        return [
            *_advances(view, self.advances),
            *_lines(view, self.ledger),
            *(Change(("filled_in", name), text) for name, text in written),
        ]

    def unplaced(self, view: Character) -> list[str]:
        """Its counts of what the character has ceased to have."""
        seen = view.as_players_see
        known = {*seen.usual_counts, *(fold(one.track.key) for one in seen.states)}
        return [f"{key}: {count}" for key, count in self.counts.items() if fold(key) not in known]

    def new_counts(self, before: Character, after: Character) -> Iterator[Change]:
        """`after` has the gains. What was spent stays spent, so 1 of 3 becomes 2 of 4."""
        before, after = before.as_players_see, after.as_players_see
        kind, usual, recorded = after.values.kind, after.usual_counts, after.recorded_counts
        paths = {fold(key): recording_path(kind, clause) for key, clause in kind.tracks.items()}
        if self.starts is None and self.advances and not any(_advances(before, self.advances)):
            return  # Its counts came with those advances, and were measured against lower ranks.
        starts = before.usual_counts | {fold(k): n for k, n in (self.starts or {}).items()}
        never_full = {fold(one.key) for one in after.public_tracks if one.start != one.cap}
        sent = {fold(key): (key, n) for key, n in (*recorded.items(), *self.counts.items())}
        book = after.ledger
        for key, (spelt, count) in (pair for pair in sent.items() if pair[0] in usual):
            if key not in never_full:
                count += usual[key] - starts.get(key, usual[key])
            if book and book.lines and fold(book.track) == key and (self.ledger or self.advances):
                count = max(int(book.left), 0)
            elif count == recorded.get(key):
                continue
            path = paths.get(key)
            if path and _written_at(after.entry.data, path) != count:
                yield Change(path, count)
            elif not path and kind.generates("counts") and count != recorded.get(key, usual[key]):
                yield Change(("counts", spelt), count)


def last_played(view: Character) -> str:
    """When the sheet that was last imported was played, if one has been."""
    return str(view.entry.get(LAST_PLAYED, "")) if view.values.kind.generates(LAST_PLAYED) else ""


def played_fields(view: Character) -> set[str]:
    """Those that record play. Once a live sheet has sent a game, they are that sheet's."""
    kind = view.values.kind
    if not (last_played(view) or view.entry.get("ledger")):
        return set()
    paths = (recording_path(kind, clause) for clause in kind.tracks.values())
    own = (
        one.name for one in kind.fields.values() if one.is_generated or one.settings.get("in_play")
    )
    return {*own, *(path[0] for path in paths if path)} - {"advances"}


def _written_at(data: Any, path: Sequence[str]) -> Any:
    return _written_at((data or {}).get(path[0]), path[1:]) if path else data


def read_update(text: str) -> Update:
    try:
        content: dict[str, Any] = yaml.safe_load(text)
        [sent] = content["characters"]
        kind = str(content.get(KIND_KEY, "character"))
        update = Update(str(content.get("system")), content.get(STARTS_KEY), kind, **sent)
        counts = (*update.counts.items(), *(update.starts or {}).items())
        is_sound = all(isinstance(value, _SENT[key]) for key, value in sent.items())
        is_sound &= all(isinstance(key, str) and type(count) is int for key, count in counts)
        is_sound &= all(isinstance(one, str) for pair in update.filled_in.items() for one in pair)
        is_sound &= all(isinstance(line, dict) and "date" in line for line in update.ledger)
    except (yaml.YAMLError, ValueError, KeyError, AttributeError, TypeError):
        is_sound = False
    if not is_sound:
        raise UsageError(_NOT_AN_UPDATE)
    return update


def file_of(entry: Entry, project: Project) -> Content:
    """Raises CannotEditError."""
    if entry.builtin or entry.source.path.suffix.lower() not in (".yaml", ".yml"):
        raise CannotEditError("they are built in" if entry.builtin else "their file is not YAML")
    usual = project.settings.get("system", entry.system)
    return Content.of(entry.source.path, usual, project.settings.get("encoding"))


def with_changes(file: Content, entry: Entry, changes: Iterable[Change]) -> Content:
    """Raises CannotEditError."""
    key = listing_of(entry.system, entry.definition.plural, entry.written_name)
    for change in changes:
        if change.whole:
            file = file.with_field(key, change.path[0], change.value)
        elif change.place is None:
            file = file.with_value(key, change.path, change.value)
        else:
            file = file.with_item(key, change.path[0], change.place, change.value)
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


def _lines(view: Character, sent: Sequence[dict[str, Any]]) -> Iterator[Change]:
    """A line with the `id` of one that is there corrects it."""
    if not sent:
        return
    if not (book := view.ledger):
        raise UsageError("this has a ledger, which the game does not keep; it may have changed")
    places = {line["id"]: place for place, line in enumerate(book.lines) if "id" in line}
    fresh = [(places.get(str(line.get("id"))), line) for line in sent if line not in book.lines]
    yield from (Change(("ledger",), line, place) for place, line in fresh if place is not None)
    if added := [line for place, line in fresh if place is None]:
        counted = next((one.now for one in view.public_tracks if one.key == book.track), None)
        yield Change(("ledger",), [*book.opening_lines(added[0]["date"], counted), *added])
