"""`[[Links]]` in descriptions and pages: finding them, and what they point to."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from sheetpress.model.content.entry import Entry, Page
from sheetpress.model.content.library import Library
from sheetpress.model.content.page_index import PageIndex, nearest_to, preferred
from sheetpress.model.text.names import fold, turkish_fold
from sheetpress.model.text.spans import only_prose

# `[[/roll d6]]` and `[[1d6]]` are other tools' dice, and print as typed.
LINK = re.compile(r"(?<!\\)\[\[(?!/|\d+d\d)([^\[\]|]{1,300}?)(?:\\?\|([^\[\]]{1,300}))?\]\]")
PICTURE_FILE = re.compile(r"(?i)[^#]+\.(?:png|jpe?g|gif|webp|svg|tiff?|bmp)(?=\s*(?:#|$))")

_PAGE_KIND = "rules"
_ADDRESS = re.compile(r"(?:([\w-]+)/)?([\w-]+)/(.+)")
_USUAL_ADDRESS = re.compile(
    r"(?i)(?:([\w-]+)/)?(power|drawback|character|campaign|event|rules)s?/(.+)"
)

Target = Entry | Page


@dataclass(frozen=True)
class Link:
    """`[[Name]]`, `[[kind/Name]]` or `[[system/kind/Name]]`, perhaps with `|other words`."""

    written: str
    name: str
    text: str
    kind: str | None = None
    system: str | None = None

    @staticmethod
    def parse(match: re.Match[str]) -> "Link":
        name, kind, system = " ".join(match[1].split()), None, None
        if address := _USUAL_ADDRESS.fullmatch(name):
            system, kind = address[1] and address[1].lower(), address[2].lower()
            name = address[3].strip()
        # A game's own kinds are not known here: "move/Dash" is an address, and "Hit/Run" a name.
        own = None if kind else _ADDRESS.fullmatch(name)
        is_address = own and name[: own.start(3)].islower() and not own[3][0].islower()
        text = own[3] if own and is_address else name
        return Link(match[0], name, (match[2] or text).strip(), kind, system)

    @staticmethod
    def to(name: str) -> "Link":
        match = LINK.fullmatch(f"[[{name}]]")
        return Link.parse(match) if match else Link(f"[[{name}]]", name, name)

    @property
    def as_typed(self) -> str:
        """All that stands before any `|`."""
        match = LINK.fullmatch(self.written)
        return " ".join(match[1].split()) if match else self.name

    @property
    def has_own_words(self) -> bool:
        return "|" in self.written

    @property
    def readings(self) -> list["Link"]:
        """Itself, then if it may be an address with a game's own kind, that."""
        if self.kind or not (own := _ADDRESS.fullmatch(self.name)):
            return [self]
        system, kind = own[1] and own[1].lower(), own[2].lower()
        return [self, Link(self.written, own[3].strip(), self.text, kind, system)]


def links_in(text: str) -> list[Link]:
    found = LINK.finditer(only_prose(text)) if "[[" in text else ()
    # Each is read again with any code that it holds.
    typed = (LINK.fullmatch(text, *match.span()) or match for match in found)
    return [Link.parse(match) for match in typed if not is_picture(match)]


def is_picture(link: re.Match[str]) -> bool:
    """Whether a match of `LINK` is part of `![[map.png]]`."""
    return link.string.endswith("!", 0, link.start()) and bool(PICTURE_FILE.match(link[1]))


def link_names(text: str) -> Iterator[tuple[str, ...]]:
    """For each link, the folded names that its target may have."""
    for link in links_in(text):
        if page := link.as_typed.partition("#")[0]:
            file = page.rpartition("/")[2].removesuffix(".md")
            yield fold(file), *(fold(one.name) for one in link.readings)


def name_of(target: Target) -> str:
    return target.name if isinstance(target, Entry) else target.title


def kind_of(target: Target) -> str:
    return target.kind if isinstance(target, Entry) else _PAGE_KIND


@dataclass(frozen=True, eq=False)
class LinkIndex:
    library: Library

    def targets(self, link: Link, system: str | None, beside: Path | None = None) -> list[Target]:
        """What a link may mean, written in `system`'s content in the file `beside`.

        It is sound if there is one. A name or a title comes before a file's name or an alias.
        """
        found = next(filter(None, map(self._matches, link.readings)), [])
        if not any(one.system == system or not one.builtin for one in found) and not link.system:
            found = [*self.pages.named(link.as_typed, system, beside)] or found
        found = preferred(found, system)
        if entries := [target for target in found if isinstance(target, Entry)]:
            return [*entries]
        pages = [target for target in found if isinstance(target, Page)]
        pages = [page for page in pages if fold(page.file.stem) == fold(link.name)] or pages
        return [*nearest_to(beside, pages)]

    def _matches(self, link: Link) -> list[Target]:
        def is_of_kind(target: Target) -> bool:
            plural = target.definition.plural if isinstance(target, Entry) else None
            return link.kind in (None, kind_of(target), plural)

        named = self.by_name.get(fold(link.name)) or self._turkish.get(turkish_fold(link.name), [])
        return [one for one in named if is_of_kind(one) and link.system in (None, one.system)]

    @cached_property
    def pages(self) -> PageIndex:
        return PageIndex(self.library.pages)

    @cached_property
    def _turkish(self) -> dict[str, list[Target]]:
        return {turkish_fold(name_of(named[0])): named for named in self.by_name.values()}

    @cached_property
    def by_name(self) -> dict[str, list[Target]]:
        index: dict[str, list[Target]] = defaultdict(list)
        for entry in self.library.entries:
            index[fold(entry.name)].append(entry)
        for entry in self.library.entries:
            if entry.alias and self.library.find(entry.system, entry.kind, entry.alias) is entry:
                index[fold(entry.alias)].append(entry)
        for page in self.library.pages:
            if not page.implied:
                index[fold(page.title)].append(page)
        titles = {(page.system, fold(page.title)) for page in self.library.pages}
        for page in self.library.pages:
            if page.replaces and (page.system, fold(page.replaces.title)) not in titles:
                index[fold(page.replaces.title)].append(page)
        return dict(index)
