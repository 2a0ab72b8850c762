"""Lets a run that prints nothing keep the PDFs of an earlier one in the site, while they hold."""

import os
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from hashlib import blake2s
from pathlib import Path

from sheetpress import write
from sheetpress.model.content.entry import Entry, Page
from sheetpress.model.content.library import Library
from sheetpress.model.content.links import PICTURE_FILE, Target
from sheetpress.model.output.artifact import Artifact, Shown
from sheetpress.model.project import SETTINGS_FILE, Project
from sheetpress.model.text.names import listing
from sheetpress.model.version import VERSION
from sheetpress.render.press.fingerprint import file_digest, named_files

_FOLDER = "site/downloads/"
_BOOKS = "books/"
_NEVER_READ = (".git", "__pycache__", "node_modules", "site-packages")
_NO_INPUT = (".pdf", ".log", ".zip", "~")


class Downloads:
    """A download's `basis` is a mark of its subject, then a digest of all that it was made from."""

    def __init__(self, project: Project, library: Library) -> None:
        self._project, self._library = project, library
        self._public: Collection[Target] = ()
        self._outdated: list[str] = []

    def with_earlier(
        self, fresh: Iterable[Artifact], remade: Collection[str], public: Collection[Target]
    ) -> Iterator[Artifact]:
        """The `fresh` ones, and those still current from the folders that were not `remade`."""
        self._public = public
        pages = frozenset(one for one in public if isinstance(one, Page))
        for file in fresh:
            assert file.subject
            yield replace(file, basis=self._basis(file.path, file.subject))
        for written, record in write.earlier_files(self._project.output, _FOLDER).items():
            path = written.removeprefix(_FOLDER)
            if path.partition("/")[0] in remade:
                continue
            subject = self._subjects.get(record.basis.partition(" ")[0])
            if subject and record.basis == self._basis(path, subject):
                content = (self._project.output / written).read_bytes()
                shows: list[Shown] = [*self._library.shown_with(*self._entries_of(path, subject))]
                shows += [pages] * path.startswith(_BOOKS)
                yield Artifact(path, content, subject=subject, shows=shows, basis=record.basis)
            elif self._project.whole:  # or else it is left where it is
                self._outdated.append(path)

    def notes(self) -> Iterator[str]:
        if self._outdated:
            yield (
                f"The site no longer offers {listing(self._outdated, most=5)}, as the project has "
                'changed since. "sheetpress build" makes the downloads again.'
            )

    def _basis(self, path: str, subject: Entry | str) -> str:
        if path.startswith(_BOOKS):
            parts = [self._shared, self._digest(self._page_files | self._character_files)]
        elif isinstance(subject, Entry):
            own = {entry.source.path for entry in self._library.shown_with(subject)}
            parts = [self._shared, self._digest(own & self._character_files)]
        else:
            parts = [self._shared, *sorted(str(e.key) for e in self._entries_of(path, subject))]
        return f"{_mark(subject)} {_short(parts)}"

    def _entries_of(self, path: str, subject: Entry | str) -> list[Entry]:
        if isinstance(subject, Entry):
            return [subject]
        entries = (one for one in self._public if isinstance(one, Entry) and one.system == subject)
        return [entry for entry in entries if entry.definition.is_card or path.startswith(_BOOKS)]

    @cached_property
    def _subjects(self) -> dict[str, Entry | str]:
        entries = [one for one in self._public if isinstance(one, Entry)]
        subjects: list[Entry | str] = [*entries, *(one.system or "rules" for one in self._public)]
        return {_mark(subject): subject for subject in subjects}

    @cached_property
    def _shared(self) -> str:
        """What any download may depend on: all but the rules pages and the characters."""
        library = self._library
        secrets = sorted(entry.key for entry in library.entries if library.is_secret(entry))
        files = self._files.keys() - self._page_files - self._character_files
        return _short([VERSION, library.default_system, secrets, self._digest(files)])

    @cached_property
    def _page_files(self) -> set[Path]:
        return {file for file in self._files if file.suffix.lower() == ".md"}

    @cached_property
    def _character_files(self) -> set[Path]:
        entries = self._library.entries
        others = {entry.source.path for entry in entries if entry.kind != "character"}
        return ({entry.source.path for entry in entries} - others) & self._files.keys()

    @cached_property
    def _files(self) -> dict[Path, str]:
        project = self._project
        files = {project.root / SETTINGS_FILE, *named_files(project), *_inputs(project)}
        return {file: file_digest(file) for file in files}

    def _digest(self, files: Iterable[Path]) -> str:
        root = self._project.root
        names = {
            f: f.relative_to(root).as_posix() if f.is_relative_to(root) else f.name for f in files
        }
        return _short(sorted((name, self._files[file]) for file, name in names.items()))


def _inputs(project: Project) -> Iterator[Path]:
    """Every file but those that are known to be none, so that no kind of input is forgotten."""
    yield from filter(Path.is_file, project.paths)
    for top in project.paths if project.lone else {project.root, *project.paths}:
        for folder, below, names in os.walk(top):
            place = Path(folder)
            is_apart = write.MANIFEST in names or "pyvenv.cfg" in names or place == project.output
            if is_apart and place != top:
                below.clear()
                continue
            below[:] = [name for name in below if name not in _NEVER_READ]
            is_hidden = any(part[0] == "." for part in place.relative_to(top).parts)
            for name in names:
                # Editors keep their own changing state in hidden files.
                is_other = (is_hidden or name[0] == ".") and not PICTURE_FILE.match(name)
                if not (is_other or name.lower().endswith(_NO_INPUT)) and (place / name).is_file():
                    yield place / name


def _mark(subject: Entry | str) -> str:
    return _short(subject.key if isinstance(subject, Entry) else subject)


def _short(value: object) -> str:
    return blake2s(ascii(value).encode(), digest_size=8).hexdigest()
