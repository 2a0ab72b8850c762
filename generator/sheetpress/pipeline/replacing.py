"""Imports into a file that exists: its namesakes are replaced, and all else in it is kept."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from sheetpress.load.syntax.nodes import as_text
from sheetpress.load.syntax.yaml_edit import (
    CannotEditError,
    Content,
    Fields,
    Listed,
    Listing,
    listing_of,
)
from sheetpress.load.syntax.yaml_writing import on_one_line, typed
from sheetpress.load.words import matching, plain, quoted
from sheetpress.model.content.entry import Entry
from sheetpress.model.content.library import Library, is_secret_field
from sheetpress.model.problem import UsageError, shown_path
from sheetpress.model.project import Project
from sheetpress.model.source import Step
from sheetpress.model.text.names import fold, listing
from sheetpress.pipeline.checking import Examined
from sheetpress.pipeline.updating import played_fields

# A player who sends none of these has not taken them away.
_THE_GAME_MASTERS = (
    *("image", "image_fit", "image_focus", "icon", "accent_colour", "tags", "source"),
    *("copies", "count", "ledger", "advances"),
)


def yaml_target(target: Path | None, folder: Path, file_in: Callable[[Path], Path]) -> Path:
    """`-o` is a file or a folder, and by default this `folder`."""
    if target is None or target.is_dir() or not target.suffix:
        return file_in(target or folder)
    if target.suffix.lower() not in (".yaml", ".yml"):
        raise UsageError(f"-o: {shown_path(target)} must be a folder, or end in .yaml")
    return target


def check_target(target: Path, project: Project, force: bool) -> bool:
    """Whether it exists. Raises UsageError if it may not be written."""
    is_in_project = Path(os.path.abspath(target)).is_relative_to(project.root)  # noqa: PTH100
    if is_in_project and not Path(os.path.realpath(target)).is_relative_to(project.root):
        raise UsageError(
            f"{shown_path(target)} leads through a link to somewhere outside the project; choose "
            "another file with -o"
        )
    if os.path.lexists(target) and not force:
        raise UsageError(
            f"{shown_path(target)} already exists; choose another file with -o, or replace its "
            "entries of the same names with --force"
        )
    return target.exists()


@contextmanager
def opened(target: Path, system: str, project: Project) -> Iterator[Content]:
    """Within this, a change that cannot be made is a UsageError."""
    try:
        usual = project.settings.get("system", system)
        yield Content.of(target, usual, project.settings.get("encoding"))
    except CannotEditError as error:
        raise UsageError(
            f"{shown_path(target)} is left as it is, since {error}. Put that right, or choose "
            "another file with -o"
        ) from None


def with_rows(file: Content, sheet: Content, library: Library) -> tuple[Content, list[str]]:
    """Also a note on what is kept: the entries, fields and secrets that the sheet does not have."""
    entries = entries_in(file, library)
    given = {(*key[:2], plain(name)) for key, row in sheet.entries.items() for name in row.fields}
    wanted, kept = dict(sheet.entries), dict[str, None]()
    for key, old in file.entries.items():
        if not (row := wanted.get(key)):
            kept[quoted(old.name)] = None
            continue
        if row.keeps_lines and not old.keeps_lines:
            raise CannotEditError('the sheet\'s texts need "line_breaks: true" at its top')
        own = [name for name in old.fields if (*key[:2], plain(name)) not in given]
        wanted[key] = _over(old, row, own.__contains__)
        kept |= dict.fromkeys(f"the field {quoted(name)}" for name in own)
        if entry := entries.get(key):
            held = _keep_secrets(entry, old, wanted[key], library)
            kept |= dict.fromkeys(f"{old.name}'s secret {quoted(one.name)}" for one in held)
    note = f"Kept, though not in {shown_path(sheet.path)}: {listing(kept, most=10)}."
    return file.with_entries(wanted), [note] if kept else []


def with_character(file: Content, sent: Content, project: Examined) -> Content:
    """`project` has the file as it is. What a player never had is kept, as is what was played."""
    library = project.library
    entries = entries_in(file, library)
    character = next((e for key in sent.entries if (e := entries.get(key)) and _is_person(e)), None)
    wanted = dict(sent.entries)
    for key in wanted.keys() & file.entries.keys():
        old, new = file.entries[key], wanted[key]
        if not (entry := entries.get(key)):
            raise CannotEditError(f"its {quoted(old.name)} cannot be read; see what check says")
        is_sound = entry is character and entry in library.entries
        played = played_fields(project.games.view(entry)) if is_sound else set()
        new = replace(new, fields={k: v for k, v in new.fields.items() if k not in played})
        fields = project.games[entry.system].definition.kinds[entry.kind].own_fields
        unoffered = {one.name for one in fields if one.settings.get("in_builder") is False}
        wanted[key] = _as_the_game_master_has_it(entry, old, new, library, played | unoffered)
        holders = {
            user for user, named in library.references.items() for one, _ in named if one is entry
        }
        is_theirs = character in holders and not library.is_marked_secret(entry)
        is_theirs &= not any(_is_person(user) for user in holders - {character})
        is_theirs &= any(entry in library.named_by(user) for user in holders)
        if not (entry is character or is_theirs or wanted[key].fields == old.fields):
            raise CannotEditError(f"its {quoted(old.name)} is not this player's alone to change")
    return file.with_entries(wanted)


def differences(old: Content, new: Content) -> Iterator[str]:
    """A player's copy may lack what the game master has since given them."""
    for key, was in old.entries.items():
        now = new.entries[key].fields
        for name, value in was.fields.items():
            if now.get(name) != value:
                yield f"Replaced {name} of {was.name}, which was: {on_one_line(typed(value))}"


def entries_in(file: Content, library: Library) -> dict[Listing, Entry]:
    """Under the keys that the file gives them."""
    paths = file.path, file.path.resolve()
    own = (one for one in (*library.entries, *library.unsound) if one.source.path in paths)
    return {listing_of(e.system, e.definition.plural, e.written_name): e for e in own}


def _is_person(entry: Entry) -> bool:
    return entry.kind == "character"


def _as_the_game_master_has_it(
    entry: Entry, old: Listed, new: Listed, library: Library, kept: set[str]
) -> Listed:
    def is_kept(written: str) -> bool:
        name = matching(written, entry.schema)
        return not name or name in (*_THE_GAME_MASTERS, *kept) or is_secret_field(entry, name)

    made = _over(old, new, is_kept)
    for written, value in old.fields.items():
        is_secret = is_secret_field(entry, matching(written, entry.schema))
        if is_secret and made.fields[written] != value:
            raise CannotEditError(f"{quoted(old.name)} would lose what you wrote in {written}")
    _keep_secrets(entry, old, made, library)
    return made


def _keep_secrets(entry: Entry, old: Listed, made: Listed, library: Library) -> list[Entry]:
    """Puts back in `made` the secrets that it lacks. A card that nobody held would be published."""
    held, sent, kept = as_text(entry.node), dict(made.fields), []
    for named, reference in library.references.get(entry, ()):
        if reference.path and library.is_secret(named):
            field, *rest = reference.path
            written = matching(str(field), old.fields) or str(field)
            if not _has_name(sent.get(written), named):
                was, read = old.fields.get(written), held[field]
                is_alike = isinstance(was, list) and len(was) == len(read)
                now = made.fields.get(written)
                made.fields[written] = _restored(now, was if is_alike or not rest else read, rest)
                kept.append(named)
    return kept


def _has_name(value: Any, entry: Entry) -> bool:
    if isinstance(value, dict | list):
        parts = (*value, *value.values()) if isinstance(value, dict) else value
        return any(_has_name(part, entry) for part in parts)
    return fold(str(value)) in map(fold, entry.names)


def _over(old: Listed, new: Listed, is_kept: Callable[[str], bool]) -> Listed:
    """The new fields, under the old spelling of their names."""
    fields: Fields = {name: value for name, value in old.fields.items() if is_kept(name)}
    fields |= {matching(name, old.fields) or name: value for name, value in new.fields.items()}
    return replace(new, fields=fields)


def _restored(new: Any, old: Any, path: Sequence[Step]) -> Any:
    """`new`, with what `old` has at `path`."""
    if not path:
        return old
    step, *rest = path
    if isinstance(step, int):
        items = new if isinstance(new, list) else [new] if new else []
        is_there = items.count(old[step]) > old[:step].count(old[step])
        return items if is_there else [*items[:step], old[step], *items[step:]]
    if not isinstance(parts := new or {}, dict):
        raise CannotEditError("a secret in it has no place in what was sent")
    step = matching(step, old) or step
    return {**parts, step: _restored(parts.get(step), old[step], rest)}
