"""A game's pages as a tree of chapters in reading order, for the site and the book alike."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from sheetpress.model.content.entry import INTRODUCTION, UNORDERED, Page
from sheetpress.model.text.icu import sort_key
from sheetpress.model.text.language import spoken
from sheetpress.model.text.names import slug


@dataclass(frozen=True, eq=False)
class Branch:
    """A page, and if it opens a folder, what is in that folder."""

    page: Page
    children: tuple["Branch", ...] = ()

    def walk(self, depth: int = 0) -> Iterator[tuple[int, "Branch"]]:
        """Itself and all below it in reading order, each with its depth."""
        yield depth, self
        for child in self.children:
            yield from child.walk(depth + 1)


def outline(pages: Iterable[Page]) -> tuple[Branch, ...]:
    """The chapters of one game's pages. The page whose slug is `index` is first."""
    pages = list(pages)
    opened = {page.folder for page in pages if page.opens_folder}
    inside: dict[tuple[str, ...], list[Page]] = defaultdict(list)
    for page in pages:
        parent = page.folder[:-1] if page.opens_folder else page.folder
        while parent and parent not in opened:  # a run may be about only some of the pages
            parent = parent[:-1]
        inside[parent].append(page)

    def branches(folder: tuple[str, ...]) -> tuple[Branch, ...]:
        found = (Branch(p, branches(p.folder) if p.opens_folder else ()) for p in inside[folder])
        return tuple(sorted((b for b in found if b.children or not b.page.implied), key=_position))

    return branches(())


def _position(branch: Branch) -> tuple[bool, float, bool, bytes, str]:
    page = branch.page
    order = page.order
    if order == UNORDERED:  # then a folder stands where its first page would
        order = min(one.page.order for _, one in branch.walk())
    name = slug(page.folder[-1]) if page.opens_folder else page.slug
    if not page.opens_folder and f"-{slug(page.file.stem)}" in name:  # its folder is in its slug
        name = slug(page.file.stem)
    by_name = sort_key(name, spoken().written)
    return page.slug != INTRODUCTION, order, name != "readme", by_name, page.slug
