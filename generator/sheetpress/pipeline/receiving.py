"""Takes a player's character into the project, from the builder's link or file."""

import shlex
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, count
from pathlib import Path
from typing import Any

import yaml

from sheetpress.games.character import Character
from sheetpress.games.definition import ALWAYS
from sheetpress.games.fields import LAST_PLAYED
from sheetpress.load.converting import is_deck
from sheetpress.load.files import ContentFile
from sheetpress.load.parsing import Parsed
from sheetpress.load.sent_characters import GAME_KEY, UPDATE_KEY, LinkError, is_link, read_link
from sheetpress.load.syntax.text import read_text, tidied
from sheetpress.load.syntax.yaml_edit import CannotEditError, Content
from sheetpress.load.syntax.yaml_file import read_yaml
from sheetpress.load.syntax.yaml_writing import Dumper
from sheetpress.load.words import quoted
from sheetpress.model.content.entry import Entry, tally
from sheetpress.model.output.result import Output, Result
from sheetpress.model.problem import Problem, ProblemsError, UsageError, shown_path
from sheetpress.model.source import Source
from sheetpress.model.text.names import fold, slug
from sheetpress.pipeline.changes import Change, state_changes
from sheetpress.pipeline.checking import Examined, examine
from sheetpress.pipeline.replacing import (
    check_target,
    differences,
    entries_in,
    opened,
    with_character,
    yaml_target,
)
from sheetpress.pipeline.updating import file_of, read_update, with_changes
from sheetpress.write import write_file

_SUFFIXES = (".yaml", ".yml")
_NOT_A_CHARACTER = "this is not one character, as the builder sends them"
_OLDER = (
    "A later game has been imported, so the counts and notes in this one are left out. To go back "
    "to them, add --force."
)
_CHANGED = "The game has changed since this character was made."


def is_sent_character(given: str) -> bool:
    return is_link(given) or (given.lower().endswith(_SUFFIXES) and not is_deck(Path(given)))


@dataclass(frozen=True)
class Arrival:
    """What `check` would say if `text` were at `target`. `data` is that text as it is saved."""

    result: Result
    target: Path
    text: str = ""
    data: bytes = b""


def receive(given: str, target: Path | None = None, *, force: bool = False) -> Result:
    """Writes to `target`, a file or a folder; by default, in the project's content/."""
    arrival = read_character(given, target, force)
    result, target = arrival.result, arrival.target
    if not result.ok:
        return result
    write_file(target, arrival.data)
    return replace(result, files=(target,), outputs=(Output(target, result.summary),))


def read_character(given: str, target: Path | None = None, force: bool | None = None) -> Arrival:
    """With no `force` either way, it is only to be shown, and its file is not looked at.

    An update is for the file that has its character.
    """
    before = examine(every_game=True)
    problems: list[Problem] = []
    try:
        text = _link_as_yaml(given) if is_link(given) else _file_text(Path(given), problems)
        documents = read_yaml(Source(Path(), text), [])
    except ProblemsError as error:
        return Arrival(Result(error.problems), Path(given))
    if len(documents) != 1 or not isinstance(parts := documents[0].value, dict):
        raise UsageError(_NOT_A_CHARACTER)
    name = _name(parts)
    if UPDATE_KEY in parts:
        if target:
            raise UsageError("-o: this updates a character in their own file; leave -o out")
        return _read_update(text, before, bool(force))
    system, made_for = (parts[key].value if key in parts else None for key in ("system", GAME_KEY))
    system = str(system or before.library.default_system)
    content = before.project.root / "content"
    target = yaml_target(target, content, lambda folder: _own_file(folder, before, system, name))
    exists = force is not None and check_target(target, before.project, force)
    target = target.resolve()
    source = Source(target if is_link(given) else Path(given).resolve(), text)
    arriving = _parsed(target, source, problems)
    if any(arriving.games):
        raise UsageError(f"{_NOT_A_CHARACTER}: it defines a game")
    # It may name a card that is only in the file that it replaces, so it is judged in that file.
    is_readable = not any(problem.severity == "error" for problem in problems)
    after, data = examine(arriving=arriving), text.encode()
    brought = [e for e in (*after.library.entries, *after.library.unsound) if e.source is source]
    _refuse_overreach(brought, before)
    notes: list[str] = []
    if exists and is_readable:
        with opened(target, system, before.project) as file:
            sent = Content(source.path, text, system)
            merged = with_character(file, sent, _with_file(file))
            notes += differences(file, merged)
            after, source, data = _with_file(merged), Source(target), merged.data
            brought = [e for k, e in entries_in(merged, after.library).items() if k in sent.entries]
    game = after.games[system].definition if system in after.library.systems else None
    has_changed = game and made_for and made_for != game.fingerprint
    notes += [_CHANGED] if has_changed else []
    result = after.result(notes=(*notes, *_how_to_replace(target, before, system, name)))
    own = tuple(p for p in result.problems if p.file == shown_path(source.path))
    is_read = any(entry.source.path == source.path for entry in after.library.entries)
    result = replace(result, problems=own or (() if is_read else result.problems))
    # A game that extends this one has its cards too.
    summary = tally({(entry.kind, entry.name): entry for entry in brought}.values())
    return Arrival(replace(result, summary=summary), target, text, data)


def _parsed(target: Path, source: Source, problems: list[Problem]) -> Parsed:
    parsed = Parsed(ContentFile(target, selected=True, builtin=False), source, problems=problems)
    parsed.documents = read_yaml(source, problems)
    return parsed


def _with_file(file: Content) -> Examined:
    file.entries  # noqa: B018 (it refuses a file that cannot be read)
    return examine(arriving=_parsed(file.path, Source(file.path, tidied(file.text)), []))


def _read_update(sent: str, before: Examined, force: bool) -> Arrival:
    """The counts go in last, since a new rank or a condition changes what they mean."""
    update = read_update(sent)
    view = update.character_in(before)
    is_older = update.is_older(view) and not force
    update = update.harmless(view) if is_older else update
    stages: dict[str, Callable[[Character], Iterable[Change]]] = {
        "gains": update.gains,
        "states": lambda now: state_changes(now, update.counts),
        "counts": lambda now: (*update.new_counts(view, now), *update.stamp(view)),
    }
    # They are found at once, to be added by hand if the file cannot be changed.
    entry, changes = view.entry, {name: list(stage(view)) for name, stage in stages.items()}
    try:
        file, after = file_of(entry, before.project), before
        for name, stage in stages.items():
            if after.library.find(entry.system, entry.kind, entry.written_name):
                changes[name] = list(stage(update.character_in(after)))
                file = with_changes(file, entry, changes[name])
                after = _with_file(file) if changes[name] else after
        result, data = after.result(), file.data
        if result.ok and update.gains(update.character_in(after)):
            raise CannotEditError("it would not read back as it was sent")
    except CannotEditError as error:
        head = f"{entry.name} cannot be changed for you, since {error}. Add this yourself"
        where = "" if entry.builtin else f" to {shown_path(entry.source.path)}"
        raise UsageError("\n".join((f"{head}{where}:", *_told(changes)))) from None
    news = (f"For {entry.name}:", *told) if (told := _told(changes)) else ("Nothing in it is new.",)
    news += (_OLDER,) * is_older
    if result.ok and (unplaced := update.unplaced(update.character_in(after))):
        news += (f"Left out, as {entry.name} no longer has a place for it: {'; '.join(unplaced)}.",)
    result = replace(result, notes=news if result.ok else (), summary=entry.name)
    return Arrival(result, file.path, file.text, data)


def _told(changes: dict[str, list[Change]]) -> list[str]:
    every = (*changes["gains"], *changes["counts"], *changes["states"])
    return [str(one) for one in every if one.path != (LAST_PLAYED,)]


def _file_text(path: Path, problems: list[Problem]) -> str:
    if not path.is_file():
        raise UsageError(f"there is no file {shown_path(path)}")
    return read_text(path, None, problems).text


def _name(parts: dict[str, Any]) -> str:
    listed = parts["characters"].value if "characters" in parts else None
    if not isinstance(listed, list) or len(listed) != 1 or not isinstance(listed[0].value, dict):
        raise UsageError(_NOT_A_CHARACTER)
    name = listed[0].value.get("name")
    return name.value if name and isinstance(name.value, str) else ""


def _own_file(folder: Path, before: Examined, system: str, name: str) -> Path:
    """Never a file of other entries, as that of "Dr. Zoë" would be for "Dr Zoë"."""
    entries = [e for e in (*before.library.entries, *before.library.unsound) if not e.builtin]
    same = (e for e in entries if e.key == (slug(system), "character", fold(name)))
    others = {entry.source.path for entry in entries} - {entry.source.path for entry in same}
    taken = {path.resolve() for path in others}
    # A file named as the settings are would not be read.
    stem = slug(name) if slug(name) not in ("", "sheetpress") else "character"
    stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
    files = (folder / f"{one}.yaml" for one in stems)
    return next(file for file in files if file.resolve() not in taken)


def _how_to_replace(target: Path, before: Examined, system: str, name: str) -> Iterator[str]:
    known = before.library.find(slug(system), "character", name)
    file = known.source.path if known and not known.builtin else target
    if file.resolve() != target and file.suffix.lower() in _SUFFIXES:
        yield f"To replace {name}, add -o {shlex.quote(shown_path(file))} --force."


def _refuse_overreach(brought: list[Entry], before: Examined) -> None:
    """A player adds a character and their own cards, and changes nothing for anyone else."""
    for entry in brought:
        called = f"the {entry.definition.label} {quoted(entry.name)}"
        known = before.library.find(entry.system, entry.kind, entry.name)
        if entry.kind in ALWAYS and entry.kind != "character":
            raise UsageError(f"{_NOT_A_CHARACTER}: it also holds {called}")
        if known and known.builtin and entry.kind != "character":
            raise UsageError(f"this would replace {called} for everyone; have it renamed")


def _link_as_yaml(link: str) -> str:
    try:
        content = read_link(link)
    except LinkError as error:
        raise UsageError(str(error)) from None
    return tidied(yaml.dump(content, Dumper=Dumper, sort_keys=False, allow_unicode=True))
