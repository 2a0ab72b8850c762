"""`[[Links]]` in descriptions and pages: finding them, and what they point to."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from sheetpress.model.entry import KINDS, Entry, Page
from sheetpress.model.library import Library
from sheetpress.model.names import fold
from sheetpress.model.source import Step
from sheetpress.model.spans import only_prose

# `[[/roll d6]]` and `[[1d6]]` are other tools' dice, and print as typed.
LINK = re.compile(r"(?<!\\)\[\[(?!/|\d+d\d)([^\[\]|]{1,300}?)(?:\\?\|([^\[\]]{1,300}))?\]\]")
PROSE_FIELDS = ("description", "gm_notes", "notes", "hook", "bonds")
"""The fields that hold Markdown."""

_PAGE_KIND = "rules"
_ADDRESS = re.compile(rf"(?:([\w-]+)/)?({'|'.join((*KINDS, _PAGE_KIND))})s?/(.+)", re.IGNORECASE)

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
        if address := _ADDRESS.fullmatch(name):
            system, kind = address[1] and address[1].lower(), address[2].lower()
            name = address[3].strip()
        return Link(match[0], name, (match[2] or name).strip(), kind, system)


def links_in(text: str) -> list[Link]:
    if "[[" not in text:
        return []
    return [Link.parse(match) for match in LINK.finditer(only_prose(text))]


def prose_of(entry: Entry) -> Iterator[tuple[tuple[Step, ...], str]]:
    """Each piece of an entry's Markdown, with its path in the entry's data."""
    for field in PROSE_FIELDS:
        value = entry.get(field)
        if isinstance(value, str):
            yield (field,), value
        elif value:
            yield from (((field, index), item) for index, item in enumerate(value))


def name_of(target: Target) -> str:
    return target.name if isinstance(target, Entry) else target.title


def kind_of(target: Target) -> str:
    return target.kind if isinstance(target, Entry) else _PAGE_KIND


@dataclass(frozen=True, eq=False)
class LinkIndex:
    library: Library

    def targets(self, link: Link, system: str | None) -> list[Target]:
        """What a link written in `system`'s content may mean. It is sound if there is one."""
        found = [
            target
            for target in self.by_name.get(fold(link.name), ())
            if link.kind in (None, kind_of(target)) and link.system in (None, target.system)
        ]
        # Each preference narrows the choice only if something meets it.
        found = [target for target in found if target.system == system] or found
        found = [target for target in found if not target.builtin] or found
        return [target for target in found if isinstance(target, Entry)] or found

    @cached_property
    def by_name(self) -> dict[str, list[Target]]:
        index: dict[str, list[Target]] = defaultdict(list)
        everything: tuple[Target, ...] = (*self.library.entries, *self.library.pages)
        for target in everything:
            index[fold(name_of(target))].append(target)
        return dict(index)
