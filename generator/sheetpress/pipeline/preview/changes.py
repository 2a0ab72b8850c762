"""What a save changed, and what it renamed."""

import html
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from sheetpress.pipeline.preview.documents import Document, Spot

_TITLE = re.compile(rb"<title>(.*?)</title>", re.S)


@dataclass(frozen=True)
class Change:
    """`page` is counted from 1, and `card` is a key."""

    path: str
    label: str
    page: int = 1
    card: str = ""


def changes_in(document: Document, before: Document | None) -> list[Change]:
    if not before:
        return [Change(document.path, document.title)]
    if cards := list(_changed_cards(document, before)):
        return cards
    # A page that has only moved along is not news.
    drawn = {page.drawing for page in before.pages}
    numbers = [n for n, page in enumerate(document.pages, 1) if page.drawing not in drawn]
    return [Change(document.path, f"Page {number}", number) for number in numbers]


def changed_pages(site: Mapping[str, bytes], before: Mapping[str, bytes]) -> list[Change]:
    return [
        Change(path, title_of(page) or path)
        for path, page in site.items()
        if path.endswith(".html") and page != before.get(path)
    ]


def title_of(page: bytes) -> str:
    found = _TITLE.search(page)
    return html.unescape(found[1].decode(errors="replace")).split(" · ")[0].strip() if found else ""


def renames(before: Collection[str], after: Collection[str]) -> dict[str, str]:
    """Where a folder has lost as many files as it has gained, they are taken for the same ones."""
    gone, new = _by_folder(before, after), _by_folder(after, before)
    alike = (folder for folder in gone if len(gone[folder]) == len(new[folder]))
    return {old: path for one in alike for old, path in zip(gone[one], new[one], strict=True)}


def _changed_cards(document: Document, before: Document) -> Iterator[Change]:
    def side(spot: Spot) -> tuple[str, str]:
        return spot.key, spot.drawing

    known = {side(spot) for page in before.pages for spot in page.cards}
    told = set()
    for number, page in enumerate(document.pages, 1):
        for spot in page.cards:
            if side(spot) not in known and spot.key not in told:
                told.add(spot.key)
                yield Change(document.path, spot.name, number, spot.key)


def _by_folder(paths: Collection[str], but: Collection[str]) -> dict[str, list[str]]:
    found = defaultdict(list)
    for path in paths:
        if path not in but and path.endswith((".pdf", ".html")):
            found[path.rpartition("/")[0]].append(path)
    return found
