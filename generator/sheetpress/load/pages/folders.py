"""Gives each page its folder and a slug of its own, and lets it replace a built-in one."""

import hashlib
import os
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from sheetpress.load import mistakes
from sheetpress.load.pages.mkdocs_order import in_mkdocs_order
from sheetpress.load.pages.page import title_from_name
from sheetpress.load.reading import Reading
from sheetpress.load.words import quoted, shown_place
from sheetpress.model.content.entry import INTRODUCTION, UNORDERED, Page
from sheetpress.model.problem import Problem
from sheetpress.model.source import Place, Source
from sheetpress.model.text.names import fold, slug

Folder = tuple[str, ...]

_NUMBERING = re.compile(r"^(?:0\d+[ ._-]+|\d+(?:[._-] ?| - ))(?=[^\W\d])")


def arranged_pages(readings: Iterable[Reading], problems: list[Problem]) -> dict[Page, bool]:
    """The pages that stand, each with whether it is under the PATHs."""
    games: dict[str | None, _GamePages] = defaultdict(_GamePages)
    for reading in readings:
        for page in reading.pages:
            if not page.is_draft:
                problems += games[page.system].add(page, reading.slug_place, reading.file.selected)
    return {page: selected for game in games.values() for page, selected in game.arranged().items()}


class _GamePages:
    def __init__(self) -> None:
        self._built_in: dict[str, Page] = {}
        self._own: list[Page] = []
        self._chosen: dict[str, tuple[Page, Place]] = {}
        """The slugs that front matter gives."""
        self._selected: set[Path] = set()

    def add(self, page: Page, slug_place: Place | None, selected: bool) -> list[Problem]:
        if selected:
            self._selected |= {page.file, *page.file.parents}
        if page.builtin:
            self._built_in.setdefault(page.slug, page)
            return []
        if slug_place and page.slug in self._chosen:
            first, other = self._chosen[page.slug]
            here, other = (slug_place, other) if selected else (other, slug_place)
            message = (
                f"there is another page with the slug {quoted(page.slug)}, at "
                f'{shown_place(other)}; give one a different "slug" in its front matter'
            )
            return (
                [mistakes.DUPLICATE_NAME.at(here, message)] if first.file in self._selected else []
            )
        if slug_place:
            self._chosen[page.slug] = page, slug_place
        self._own.append(page)
        return []

    def arranged(self) -> dict[Page, bool]:
        own = [*map(self._replacing, self._with_slugs(_in_folders(self._own)))] if self._own else []
        replaced = {page.replaces for page in own}
        folders = {page.folder for page in own if page.opens_folder}
        kept = [
            replace(page, opens_folder=page.opens_folder and page.folder not in folders)
            for page in self._built_in.values()
            if page not in replaced
        ]
        return {page: page.file in self._selected and not page.inherited for page in (*own, *kept)}

    def _replacing(self, page: Page) -> Page:
        theirs = self._built_in.get(INTRODUCTION if page.is_introduction else page.slug)
        if theirs is None:
            return page
        if page.order == UNORDERED and not page.opens_folder:
            page = replace(page, order=theirs.order, folder=theirs.folder)
        return replace(page, replaces=theirs)

    def _with_slugs(self, pages: list[Page]) -> list[Page]:
        """A name that several files have is kept by the one nearest the top, if there is one."""
        chosen = {page.file for page, _ in self._chosen.values()}
        rivals = defaultdict(list)
        for page in pages:
            if not page.implied:
                rivals[page.slug].append(page)
        slugs: dict[Page, str] = {}
        for name, group in rivals.items():
            least = min(len(page.folder) for page in group)
            first = [page for page in group if page.file in chosen]
            first = first or [page for page in group if len(page.folder) == least]
            is_for_folder = first[0].opens_folder and (
                name == INTRODUCTION or (name == "readme" and len(group) > 1)
            )
            if len(first) == 1 and not is_for_folder:
                slugs[first[0]] = name
        taken = {INTRODUCTION, *self._built_in, *slugs.values()}
        for page in sorted(pages, key=lambda page: (page.implied, len(page.folder), page.file)):
            if page not in slugs:
                slugs[page] = next(name for name in _longer_slugs(page) if name not in taken)
                taken.add(slugs[page])
        # A game's only index.md opens its front page, wherever it is.
        indexes = rivals[INTRODUCTION]
        fronts = [page for page in indexes if slugs[page] == INTRODUCTION or len(indexes) == 1]
        return [replace(page, slug=slugs[page], is_introduction=page in fronts) for page in pages]


def _longer_slugs(page: Page) -> list[str]:
    """`spells-fire`, then `magic-spells-fire`, then ones that nothing else is likely to have."""
    steps = page.folder if page.opens_folder else (*page.folder, page.slug)
    counts = range(1 if page.opens_folder else 2, len(steps) + 1)
    names = [" ".join(steps[-count:]) for count in counts]
    names += [f"{steps[-1]} {INTRODUCTION}"] if page.opens_folder else []
    path = "/".join((*page.folder, page.file.name)).encode(errors="replace")
    digest = hashlib.sha256(path).hexdigest()
    return [*filter(None, map(slug, names)), slug(f"{steps[-1][:40]} {digest[:6]}"), digest]


def _in_folders(pages: list[Page]) -> list[Page]:
    """The pages with their `folder`, and a page to open each folder."""
    top = Path(os.path.commonpath([page.file.parent for page in pages]))
    pages = in_mkdocs_order(pages, top)
    paths = {page: page.file.parent.relative_to(top).parts for page in pages}
    skipped = _own_folders(paths, pages[0].system)
    inside: dict[Folder, list[Page]] = defaultdict(list)
    on_disk: dict[Folder, Path] = {}
    for page, path in paths.items():
        folder = path[skipped:]
        inside[folder].append(page)
        for depth in range(1, len(folder) + 1):
            on_disk[folder[:depth]] = top.joinpath(*path[: skipped + depth])
    placed = {page: replace(page, folder=at) for at, group in inside.items() for page in group}
    implied = []
    for folder, directory in sorted(on_disk.items()):
        title = title_from_name(_NUMBERING.sub("", folder[-1]))
        beside = [page for page in inside[folder[:-1]] if not placed[page].opens_folder]
        if own := _opening(folder[-1], inside[folder], beside):
            title = title if slug(own.title) in (INTRODUCTION, "readme") else own.title
            placed[own] = replace(own, title=title, folder=folder, opens_folder=True)
        else:
            bare = Page(title, pages[0].system, "", UNORDERED, "", Place(Source(directory)))
            implied.append(replace(bare, folder=folder, opens_folder=True, implied=True))
    return [*(placed[page] for page in pages), *implied]


def _own_folders(paths: dict[Page, Folder], system: str | None) -> int:
    """How many leading folders only copy the built-in layout, `dude/rules/`, and are no chapter."""
    if sum(page.slug == INTRODUCTION and len(path) < 3 for page, path in paths.items()) > 1:
        return 0
    count = 0
    for name in (system, "rules"):
        count += {path[count] for path in paths.values() if path[count:]} == {name}
    return count


def _opening(name: str, inside: list[Page], beside: list[Page]) -> Page | None:
    """A folder's own page: MkDocs's and GitHub's names for it, then Obsidian's two places."""
    choices = (
        (page for page in inside if slug(page.file.stem) == INTRODUCTION),
        (page for page in inside if slug(page.file.stem) == "readme"),
        (page for page in (*inside, *beside) if fold(page.file.stem) == fold(name)),
    )
    return next((page for found in choices for page in found), None)
