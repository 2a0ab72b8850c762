"""Everything that a run can see, and the part of it that the run is about."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from sheetpress.model.entry import Entry, Page
from sheetpress.model.names import fold, unique_slugs
from sheetpress.model.source import Place


@dataclass(frozen=True, eq=False)
class Library:
    """Sound entries, in file order: each passed its schema and all that it refers to is here.

    `entries` and `pages` are the project's and the built-in ones that it does not replace.
    `selected` is what is under the PATHs, then the built-in entries that it refers to;
    `selected_pages` are the pages under the PATHs.

    `provisional` entries name a power or drawback that is unknown or broken, which is an error.
    They are only checked, against bare stand-ins, so that one run finds their other mistakes too.

    `needed` has each entry outside the PATHs that one under them depends on, with the place under
    them that leads to it.
    """

    entries: tuple[Entry, ...] = ()
    selected: tuple[Entry, ...] = ()
    pages: tuple[Page, ...] = ()
    selected_pages: tuple[Page, ...] = ()
    provisional: tuple[Entry, ...] = ()
    needed: Mapping[Entry, Place] = field(default_factory=dict)
    default_system: str | None = None
    """The game that --system or the settings name."""

    @property
    def to_check(self) -> tuple[Entry, ...]:
        return (*self.selected, *self.provisional)

    def find(self, system: str, kind: str, name: str) -> Entry | None:
        return self._by_name.get((system, kind, fold(name)))

    def get(self, system: str, kind: str, name: str) -> Entry:
        """The entry that a sound entry refers to."""
        return self._by_name[system, kind, fold(name)]

    def all(self, kind: str, system: str | None = None) -> list[Entry]:
        return _of_kind(self.entries, kind, system)

    def chosen(self, kind: str, system: str | None = None) -> list[Entry]:
        return _of_kind(self.selected, kind, system)

    def is_secret(self, entry: Entry) -> bool:
        """Whether this is a character who is in a cast and in no party."""
        return entry in self._secret

    def slug(self, entry: Entry) -> str:
        """The entry's name in paths, different from that of all others of its game and kind."""
        return self._slugs[entry.system, entry.kind][entry.name]

    @cached_property
    def _by_name(self) -> dict[tuple[str, str, str], Entry]:
        return {(entry.system, entry.kind, fold(entry.name)): entry for entry in self.entries}

    @cached_property
    def _secret(self) -> set[Entry]:
        def members(group: str) -> set[Entry]:
            return {
                member
                for event in self.all("event")
                for name in event.get(group, ())
                if (member := self.find(event.system, "character", name))
                # A user's character is not drawn into a built-in event by sharing a name.
                and (member.builtin or not event.builtin)
            }

        return members("cast") - members("party")

    @cached_property
    def _slugs(self) -> dict[tuple[str, str], dict[str, str]]:
        names = defaultdict(list)
        for entry in self.entries:
            names[entry.system, entry.kind].append(entry.name)
        return {group: unique_slugs(members) for group, members in names.items()}


def _of_kind(entries: Iterable[Entry], kind: str, system: str | None) -> list[Entry]:
    return [entry for entry in entries if entry.kind == kind and system in (None, entry.system)]
