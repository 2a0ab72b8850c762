"""Finds pages by their files, as Obsidian, MkDocs and GitHub do, and by their aliases."""

import os
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import takewhile
from pathlib import Path, PurePosixPath
from typing import TypeVar

from sheetpress.model.content.entry import Entry, Page
from sheetpress.model.text.names import fold, slug

Found = TypeVar("Found", bound=Entry | Page)
Steps = tuple[str, ...]


class PageIndex:
    def __init__(self, pages: Iterable[Page]) -> None:
        self._by_file: dict[str, list[tuple[Steps, Page]]] = defaultdict(list)
        self._by_alias: dict[str, list[Page]] = defaultdict(list)
        self._by_slug: dict[str, list[Page]] = defaultdict(list)
        for page in pages:
            paths = [page.file, *([page.replaces.file] if page.replaces else ())]
            if not page.implied and (page.opens_folder or page.is_introduction):
                paths.append(page.file.parent)
            for steps in filter(None, map(_steps, paths)):
                self._by_file[steps[-1]].append((steps, page))
            aliases = filter(None, (*page.aliases, page.written_title, page.english_title))
            for alias in dict.fromkeys(map(fold, aliases)):
                self._by_alias[alias].append(page)
            for name in {page.slug, slug(page.file.stem)} - {""}:
                self._by_slug[name].append(page)

    def at(self, path: Path, system: str | None) -> list[Page]:
        """The page in exactly this file or folder, with or without `.md`."""
        wanted = _steps(Path(os.path.normpath(path)))
        return preferred(self._ending(wanted), system)

    def ending(self, written: str, system: str | None, beside: Path | None) -> list[Page]:
        """The pages that a path may mean: from the file `beside`, or else from any folder."""
        if beside and (found := self.at(beside.parent / written.lstrip("/"), system)):
            return found
        steps = _steps(PurePosixPath(written))
        wanted = tuple(step for step in steps if step not in ("/", "//", ".."))
        return nearest_to(beside, preferred(self._ending(wanted), system))

    def named(self, name: str, system: str | None, beside: Path | None) -> list[Page]:
        """The pages that `[[name]]` may mean, other than by their titles."""
        by_slug = () if "/" in name or "#" in name else self._by_slug.get(slug(name), ())
        choices = self.ending(name, system, beside), self._by_alias.get(fold(name), ()), by_slug
        # Another game's built-in page is no likelier to be meant than a page not yet written.
        ours = ([p for p in found if p.system == system or not p.builtin] for found in choices)
        return next(filter(None, ours), [])

    def _ending(self, wanted: Steps) -> list[Page]:
        files = self._by_file.get(wanted[-1], ()) if wanted else ()
        found = list(dict.fromkeys(page for at, page in files if at[-len(wanted) :] == wanted))
        return [page for page in found if _steps(page.file)[-1] == wanted[-1]] or found


def preferred(found: Sequence[Found], system: str | None) -> list[Found]:
    """Each preference narrows the choice only if something meets it."""
    found = [one for one in found if one.system == system] or found
    found = [one for one in found if not one.builtin] or found
    return [one for one in found if not one.inherited] or list(found)


def nearest_to(file: Path | None, pages: list[Page]) -> list[Page]:
    """Those that share the most folders with a file, and of them the least deep."""
    if file is None or len(pages) < 2 or len({page.system for page in pages}) > 1:
        return pages

    def distance(page: Page) -> tuple[bool, int, int]:
        return page.implied, *distance_between(file, page.file)

    least = min(map(distance, pages))
    return [page for page in pages if distance(page) == least]


def distance_between(file: Path, other: Path) -> tuple[int, int]:
    pairs = zip(file.parts[:-1], other.parts[:-1], strict=False)
    return -len(list(takewhile(lambda pair: pair[0] == pair[1], pairs))), len(other.parts)


def _steps(path: Path | PurePosixPath) -> Steps:
    steps = [fold(step) for step in path.parts]
    return (*steps[:-1], steps[-1].removesuffix(".md")) if steps else ()
