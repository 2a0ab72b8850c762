"""`[[Links]]` in descriptions and pages: finding them, and what they point to."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from sheetpress.model.entry import Entry, Page
from sheetpress.model.library import Library
from sheetpress.model.names import fold
from sheetpress.model.spans import only_prose

# `[[/roll d6]]` and `[[1d6]]` are other tools' dice, and print as typed.
LINK = re.compile(r"(?<!\\)\[\[(?!/|\d+d\d)([^\[\]|]{1,300}?)(?:\\?\|([^\[\]]{1,300}))?\]\]")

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

    @property
    def readings(self) -> list["Link"]:
        """Itself, then if it may be an address with a game's own kind, that."""
        if self.kind or not (own := _ADDRESS.fullmatch(self.name)):
            return [self]
        system, kind = own[1] and own[1].lower(), own[2].lower()
        return [self, Link(self.written, own[3].strip(), self.text, kind, system)]


def links_in(text: str) -> list[Link]:
    if "[[" not in text:
        return []
    return [Link.parse(match) for match in LINK.finditer(only_prose(text))]


def link_names(text: str) -> Iterator[tuple[str, ...]]:
    """For each link, the folded names that its target may have."""
    return (tuple(fold(one.name) for one in link.readings) for link in links_in(text))


def name_of(target: Target) -> str:
    return target.name if isinstance(target, Entry) else target.title


def kind_of(target: Target) -> str:
    return target.kind if isinstance(target, Entry) else _PAGE_KIND


@dataclass(frozen=True, eq=False)
class LinkIndex:
    library: Library

    def targets(self, link: Link, system: str | None) -> list[Target]:
        """What a link written in `system`'s content may mean. It is sound if there is one."""
        found = next(filter(None, map(self._matches, link.readings)), [])
        if not found and link.kind == _PAGE_KIND:
            pages = (page for page in self.library.pages if link.system in (None, page.system))
            found = [page for page in pages if page.slug == link.name.lower()]
        # Each preference narrows the choice only if something meets it.
        found = [target for target in found if target.system == system] or found
        found = [target for target in found if not target.builtin] or found
        found = [target for target in found if not target.inherited] or found
        return [target for target in found if isinstance(target, Entry)] or found

    def _matches(self, link: Link) -> list[Target]:
        def is_of_kind(target: Target) -> bool:
            plural = target.definition.plural if isinstance(target, Entry) else None
            return link.kind in (None, kind_of(target), plural)

        named = self.by_name.get(fold(link.name), ())
        return [one for one in named if is_of_kind(one) and link.system in (None, one.system)]

    @cached_property
    def by_name(self) -> dict[str, list[Target]]:
        index: dict[str, list[Target]] = defaultdict(list)
        everything: tuple[Target, ...] = (*self.library.entries, *self.library.pages)
        for target in everything:
            index[fold(name_of(target))].append(target)
        return dict(index)
