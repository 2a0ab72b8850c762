"""Everything that an output can be made from, each with a name and a digest.

Each entry and page is a fact, and so is each file that a worker read. The rest is one fact, `BASE`,
on which everything depends. So a new kind of input is counted with no word said of it here.
"""

from collections.abc import Iterable, Mapping
from dataclasses import fields
from functools import cache, cached_property

from sheetpress.games.secret_picks import players_library
from sheetpress.model.content.entry import Entry, Page
from sheetpress.model.content.library import Library
from sheetpress.model.content.watching import Read
from sheetpress.model.source import Node
from sheetpress.pipeline.checking import Examined
from sheetpress.render.press.fingerprint import digest_of, file_digest
from sheetpress.render.press.jobs import Press

BASE, _PAGES, _FILE = "base", "pages", "file "
_TOLD_OTHERWISE = (
    *("entries", "selected", "references", "pages", "selected_pages", "drafts"),
    *("needed", "notes", "is_hidden_file"),  # no output tells of these
)


class Facts:
    """`library` is as it is printed, and `files` have a digest of every file."""

    def __init__(
        self, examined: Examined, library: Library, files: Mapping[str, str], press: Press
    ) -> None:
        self._examined, self._library, self._files, self._press = examined, library, files, press
        self._targets: dict[str, list[Entry | Page]] = {}
        targets: tuple[Entry | Page, ...] = (*library.entries, *library.pages, *library.drafts)
        for target in targets:
            self._targets.setdefault(_name(target), []).append(target)
        self._written_at: dict[Node, list[Entry]] = {}
        for entry in library.entries:
            self._written_at.setdefault(entry.node, []).append(entry)
        self._digest = cache(self._digest_of)

    def of(self, reads: Iterable[Read], files: Iterable[str]) -> dict[str, str]:
        names = {BASE}.union(*map(self._names_of, reads), (_FILE + path for path in files))
        return {name: self._digest(name) for name in sorted(names)}

    def hold(self, read: Mapping[str, str]) -> bool:
        return all(self._digest(name) == digest for name, digest in read.items())

    def _names_of(self, read: Read) -> Iterable[str]:
        """A copy of an entry may have another name, but is written in the same place."""
        if isinstance(read, Entry):
            return map(_name, self._written_at.get(read.node, ()))
        return [_PAGES if isinstance(read, Library) else _name(read)]

    def _digest_of(self, name: str) -> str:
        library = self._library
        if name.startswith(_FILE):
            return file_digest(name.removeprefix(_FILE))
        if name == BASE:
            return digest_of(self._other_files, self._outline, self._press.fingerprint())
        if name == _PAGES:
            lists = library.pages, library.selected_pages
            return digest_of([[(page, page.file) for page in pages] for pages in lists])
        return digest_of(list(map(self._content, self._targets.get(name, ()))))

    def _content(self, target: Entry | Page) -> object:
        if isinstance(target, Page):
            return target, target.body, target.start.source.keeps_lines
        named = [(entry.key, at) for entry, at in self._library.references.get(target, ())]
        return target.data, target.passages, target.source.keeps_lines, named

    @cached_property
    def _other_files(self) -> list[tuple[str, str]]:
        """All but those that hold nothing but entries, or a page."""
        library, games = self._library, self._examined.definitions.own.values()
        sources = {source.path for source in {one.source for one in self._examined.library.entries}}
        sources |= {page.file for page in (*self._examined.library.pages, *library.drafts)}
        sources -= {game.source.path for game in games}
        sources -= {form.source.path for form in library.pdf_forms}
        sources -= {at.source.path for one in library.layouts for at in one.places.values()}
        own = {str(path.resolve()) for path in sources}
        return sorted(item for item in self._files.items() if item[0] not in own)

    @cached_property
    def _outline(self) -> object:
        """Which entries there are, and all that the library says of each without opening it."""
        library, project = self._library, self._examined.project
        tests = library.is_secret, library.is_marked_secret, library.is_in_a_party
        entries = [(e, str(e.source.path), [test(e) for test in tests]) for e in library.entries]
        public = players_library(library, self._examined.definitions)
        selected = [[entry.key for entry in one.selected] for one in (library, public)]
        chosen = selected, project.paths, project.settings
        names = (one.name for one in fields(library) if one.name not in _TOLD_OTHERWISE)
        drafts = [(page, page.file) for page in library.drafts]
        return entries, chosen, drafts, [getattr(library, name) for name in names]


def _name(target: Entry | Page) -> str:
    return "/".join(target.key) if isinstance(target, Entry) else str(target.file)
