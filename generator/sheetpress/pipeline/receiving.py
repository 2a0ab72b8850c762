"""Takes a player's character into the project, from the builder's link or file."""

from dataclasses import replace
from itertools import chain, count
from pathlib import Path
from typing import Any

import yaml

from sheetpress.games.definition import ALWAYS
from sheetpress.load.converting import is_deck
from sheetpress.load.files import ContentFile
from sheetpress.load.links import GAME_KEY, UPDATE_KEY, LinkError, is_link, read_link
from sheetpress.load.parsing import Parsed
from sheetpress.load.text import read_text, tidied
from sheetpress.load.words import quoted
from sheetpress.load.yaml_file import read_yaml
from sheetpress.model.entry import Entry
from sheetpress.model.names import fold, slug
from sheetpress.model.problem import Problem, ProblemsError, UsageError, shown_path
from sheetpress.model.result import Output, Result
from sheetpress.model.source import Source
from sheetpress.pipeline.checking import Examined, examine
from sheetpress.pipeline.updating import updated
from sheetpress.write import write_file

_SUFFIXES = (".yaml", ".yml")
_NOT_A_CHARACTER = "this is not one character, as the builder sends them"
_CHANGED = "The game has changed since this character was made."


def is_sent_character(given: str) -> bool:
    return is_link(given) or (given.lower().endswith(_SUFFIXES) and not is_deck(Path(given)))


def receive(given: str, target: Path | None = None, *, force: bool = False) -> Result:
    """Writes to `target`, a file or a folder; by default, in the project's content/."""
    result, text, target = read_character(given, target)
    if not result.ok:
        return result
    if (target.exists() or target.is_symlink()) and not force and target not in result.files:
        raise UsageError(
            f"{shown_path(target)} already exists; choose another file with -o, or replace it "
            "with --force"
        )
    write_file(target, text.encode())
    return replace(result, files=(target,), outputs=(Output(target, result.summary),))


def read_character(given: str, target: Path | None = None) -> tuple[Result, str, Path]:
    """What `check` would say if it were at `target`, its YAML, and that file.

    An update is for the file that has its character, which is then among the result's `files`.
    """
    before = examine(every_game=True)
    problems: list[Problem] = []
    try:
        text = _link_as_yaml(given) if is_link(given) else _file_text(Path(given), problems)
        documents, _ = read_yaml(Source(Path(), text), [])
    except ProblemsError as error:
        return Result(error.problems), "", Path(given)
    if len(documents) != 1 or not isinstance(parts := documents[0].value, dict):
        raise UsageError(_NOT_A_CHARACTER)
    name = _name(parts)
    if UPDATE_KEY in parts:
        if target:
            raise UsageError("-o: this updates a character in their own file; leave -o out")
        return _read_update(text, before)
    target = _target(target, before, name)
    source = Source(target if is_link(given) else Path(given).resolve(), text)
    arriving = Parsed(ContentFile(target, selected=True, builtin=False), source, problems=problems)
    arriving.documents, arriving.left_out = read_yaml(source, problems)
    if any(arriving.games):
        raise UsageError(f"{_NOT_A_CHARACTER}: it defines a game")
    after = examine(arriving=arriving)
    brought = [entry for entry in after.library.entries if entry.source is source]
    _refuse_overreach(brought, before)
    system, made_for = (parts[key].value if key in parts else None for key in ("system", GAME_KEY))
    game = after.games[system].definition if system in after.library.systems else None
    has_changed = game and made_for and made_for != game.fingerprint
    result = after.result(notes=(_CHANGED,) if has_changed else ())
    own = tuple(p for p in result.problems if p.file == shown_path(source.path))
    return replace(result, problems=own or (() if brought else result.problems)), text, target


def _read_update(sent: str, before: Examined) -> tuple[Result, str, Path]:
    entry, text, changes = updated(sent, before)
    path = entry.source.path
    source = Source(path, tidied(text.removeprefix("\ufeff")))
    arriving = Parsed(ContentFile(path, selected=True, builtin=False), source)
    arriving.documents, arriving.left_out = read_yaml(source, arriving.problems)
    news = (f"For {entry.name}:", *map(str, changes)) if changes else ("Nothing in it is new.",)
    result = examine(arriving=arriving).result(files=(path,))
    return replace(result, notes=news if result.ok else ()), text, path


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


def _target(target: Path | None, before: Examined, name: str) -> Path:
    if target is None or target.is_dir() or not target.suffix:
        target = _own_file(target or before.project.root / "content", before, name)
    if target.suffix.lower() not in _SUFFIXES:
        raise UsageError(f"-o: {shown_path(target)} must be a folder, or end in .yaml")
    return target.resolve()


def _own_file(folder: Path, before: Examined, name: str) -> Path:
    """Never a file of other entries, as that of "Dr. Zoë" would be for "Dr Zoë"."""
    entries = [entry for entry in before.library.entries if not entry.builtin]
    same = (e for e in entries if e.kind == "character" and fold(e.name) == fold(name))
    others = {entry.source.path for entry in entries} - {entry.source.path for entry in same}
    taken = {path.resolve() for path in others}
    # A file named as the settings are would not be read.
    stem = slug(name) if slug(name) not in ("", "sheetpress") else "character"
    stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
    files = (folder / f"{one}.yaml" for one in stems)
    return next(file for file in files if file.resolve() not in taken)


def _refuse_overreach(brought: list[Entry], before: Examined) -> None:
    """A player adds a character and their own cards, and changes nothing for anyone else."""
    for entry in brought:
        called = f"the {entry.definition.label} {quoted(entry.name)}"
        known = before.library.find(entry.system, entry.kind, entry.name)
        if entry.kind in ALWAYS and entry.kind != "character":
            raise UsageError(f"{_NOT_A_CHARACTER}: it also holds {called}")
        if known and known.builtin and entry.kind != "character":
            raise UsageError(f"this would replace {called} for everyone; have it renamed")


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, "|" if "\n" in data else None)


_Dumper.add_representer(str, _Dumper.represent_str)


def _link_as_yaml(link: str) -> str:
    try:
        content = read_link(link)
    except LinkError as error:
        raise UsageError(str(error)) from None
    return tidied(yaml.dump(content, Dumper=_Dumper, sort_keys=False, allow_unicode=True))
