"""What a site holds, and at which paths. Secrets are left out here, once for every page."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property
from pathlib import Path

from sheetpress.model.content.entry import INTRODUCTION, Entry, Page
from sheetpress.model.content.links import Target, links_in
from sheetpress.model.text.names import slug
from sheetpress.render.context import RenderContext
from sheetpress.render.text.directives import directives_in
from sheetpress.render.text.links import Links
from sheetpress.render.text.site_paths import published_path


class Contents:
    """`referrers` gives the entries in the site that name an entry: who has a power, say."""

    def __init__(self, rendering: RenderContext) -> None:
        self._rendering, self._library = rendering, rendering.library
        self.links = Links(rendering.project, rendering.games)
        self.referrers: dict[Entry, list[Entry]] = defaultdict(list)
        self.entries = self._entries()
        self.systems = self._systems()
        selected = set(self._library.selected_pages)
        self.pages = [
            page
            for page in self._library.pages
            if page in selected or (page.builtin and page.system in self.systems)
        ]
        targets: tuple[Target, ...] = (*self.pages, *self.entries)
        self.paths = {target: self._path(target) for target in targets}

    def front_page(self, system: str | None) -> str:
        """A site of one game opens with that game."""
        return f"{system}/index.html" if system and len(self.systems) > 1 else "index.html"

    def namesakes(self, entry: Entry) -> list[Entry]:
        """The other characters whose names would give this one's address."""
        alike = self._by_slug.get((entry.system, slug(entry.name)), ())
        return [one for one in alike if one is not entry and one.kind == entry.kind]

    @cached_property
    def _by_slug(self) -> dict[tuple[str, str], list[Entry]]:
        found = defaultdict(list)
        for entry in self.entries:
            if entry.definition.has_sheet and slug(entry.name):
                found[entry.system, slug(entry.name)].append(entry)
        return found

    def _entries(self) -> list[Entry]:
        library = self._library
        roots = [path.resolve() for path in self._rendering.project.paths]

        @cache
        def is_asked_for(file: Path) -> bool:
            return any(map(file.resolve().is_relative_to, roots))

        # `selected` also has built-in entries that only a secret may have brought in.
        own = [
            e
            for e in library.selected
            if not e.builtin or (not e.inherited and is_asked_for(e.source.path))
        ]
        found = dict.fromkeys(entry for entry in own if not library.is_secret(entry))
        waiting: list[Target] = [*found, *library.selected_pages]
        for source in waiting:  # it grows as built-in entries are found
            referred = dict.fromkeys(library.named_by(source) if isinstance(source, Entry) else ())
            linked = (one for one in self._linked(source) if isinstance(one, Entry))
            for entry in (*referred, *linked):
                if entry.builtin and entry not in found and not library.is_secret(entry):
                    found[entry] = None
                    waiting.append(entry)
            if isinstance(source, Entry):
                for entry in referred:
                    self.referrers[entry].append(source)
        return list(found)

    def _linked(self, source: Target) -> Iterator[Target]:
        if isinstance(source, Page):
            texts = [source.body]
        else:
            prose = source.definition.prose(source)
            texts = [text for path, text in prose if not self._library.is_secret(source, path[0])]
        for text in texts:
            for link in links_in(text):
                if isinstance(target := self.links.resolve(link, source).target, Entry):
                    yield target
            if "](" in text or "]:" in text:
                addresses = self.links.converted(source, text).addresses
                found = (self.links.resolve(address, source) for address in addresses)
                yield from (to.target for to in found if to.target)

    def _systems(self) -> list[str]:
        used: set[str | None] = {entry.system for entry in self.entries}
        for page in self._library.selected_pages:
            used |= {page.system, *(directive.system for directive in directives_in(page))}
            used |= {one.system for one in self._linked(page) if one.builtin}
        used = used - {None} or {self._library.default_system, *self._library.systems}
        games = self._rendering.games
        return [name for name in games if name in used and name in games]

    def _path(self, target: Target) -> str:
        if isinstance(target, Page) and target.slug == INTRODUCTION:
            return self.front_page(target.system)
        return published_path(target, self._library)


def root_of(path: str) -> str:
    """The way from a page back to the top of the site."""
    return "../" * path.count("/")
