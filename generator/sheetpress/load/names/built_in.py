"""The entries and pages that a project has without writing them: built-in, or inherited."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from sheetpress.games.definition import Definition
from sheetpress.load.entries import read_entry
from sheetpress.load.files import ContentFile, built_in_files
from sheetpress.load.pages.folders import arranged_pages
from sheetpress.load.parsing import parse, read_file
from sheetpress.load.reading import Options, Reading
from sheetpress.model.bundled import GAMES, SEARCHED_GAMES
from sheetpress.model.content.entry import Entry, Key
from sheetpress.model.content.links import link_names
from sheetpress.model.text.names import fold

# A character may be the secret of an event, so neither is handed down.
_NOT_INHERITED = ("character", "event")
_GAME_IN_AN_ADDRESS = re.compile(rf"(?i)(?:\[\[|:|\]\([./]*) ?({'|'.join(GAMES)})/")
_kept: dict[ContentFile, tuple[object, Reading]] = {}


class BuiltIn:
    """Adds to `readings` the content of each game that is used, and of no other."""

    def __init__(self, readings: list[Reading], options: Options) -> None:
        self._readings, self._options = readings, options
        self._seen = {reading.file.path for reading in readings}
        self._loaded: set[str] = set()

    def add_used(self) -> None:
        """Those that the project is for, and any others that its links lead to."""
        texts = [text for reading in self._readings for text in _texts(reading)]
        named = (name.lower() for text in texts for name in _GAME_IN_AN_ADDRESS.findall(text))
        used = {*named, *(name for one in self._readings for name in one.systems)}
        self.add([name for name in self._options.systems if name in (*used, self._options.system)])
        wanted = {names for text in texts for names in link_names(text)}
        for name in SEARCHED_GAMES:
            known = self._names() if wanted else set()
            if wanted := {names for names in wanted if known.isdisjoint(names)}:
                self.add([name])

    def add(self, names: Iterable[str]) -> bool:
        """Returns whether any was new."""
        before = len(self._loaded)
        for name in names:
            if name not in self._loaded:
                self._loaded.add(name)
                self._add_game(name)
        return len(self._loaded) > before

    def _add_game(self, name: str) -> None:
        for game in self._options.systems.sound([name]):
            if any(one.builtin and one.name == name for one in game.lineage):
                files = (file for file in built_in_files(name) if file.path not in self._seen)
                self._readings += [self._read(file, game) for file in files]
            parent = next((one.name for one in game.lineage if one.name != name), None)
            if parent:
                self.add([parent])
                self._readings.append(self._inherited(name, parent))

    def _read(self, file: ContentFile, game: Definition) -> Reading:
        """Kept between the preview's builds. In a checkout the file may be edited meanwhile."""
        version = game, file.path.read_bytes()
        if file not in _kept or _kept[file][0] != version:
            _kept[file] = version, read_file(parse(file, "utf-8"), self._options)
        return replace(_kept[file][1], options=self._options)

    def _inherited(self, system: str, parent: str) -> Reading:
        """The parent's entries are read again, since the game may have changed their fields."""
        games = self._options.systems
        file = ContentFile(games.own[system].source.path, False, True, inherited=True)
        copy, kinds = Reading(file, self._options), games[system].kinds
        entries: dict[Key, Entry] = {}
        for reading in sorted(self._readings, key=lambda one: not one.file.builtin):
            entries |= {one.entry.key: one.entry for one in reading.candidates if not one.fault}
        for entry in entries.values():
            kind = kinds.get(entry.kind) if entry.kind not in _NOT_INHERITED else None
            is_alike = kind and kind.is_roll_table == entry.definition.is_roll_table
            if entry.system == parent and is_alike:
                read_entry(entry.node, system, entry.kind, entry.source, copy)
        copy.pages = [
            replace(page, system=system, builtin=True, inherited=True)
            for page in arranged_pages(self._readings, [])
            if page.system == parent
        ]
        return copy

    def _names(self) -> set[str]:
        entries = (candidate.entry.name for one in self._readings for candidate in one.candidates)
        pages = (page for one in self._readings for page in one.pages)
        titles = (name for page in pages for name in (page.title, page.file.stem, *page.aliases))
        return set(map(fold, (*entries, *titles)))


def _texts(reading: Reading) -> Iterator[str]:
    yield from (page.body for page in reading.pages)
    # Most files have no link at all, which is quicker to see than to go through their entries.
    sources = {candidate.entry.source for candidate in reading.candidates}
    if any(source.grid or "[[" in source.text for source in sources):
        entries = (candidate.entry for candidate in reading.candidates)
        yield from (text for entry in entries for _, text in entry.definition.prose(entry))
