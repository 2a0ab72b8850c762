"""The things that content is made of: entries and rules pages."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from sheetpress.model.bundled import CONTENT
from sheetpress.model.content.secret_marks import Secrecy
from sheetpress.model.source import Node, Place, Source, Step
from sheetpress.model.text.language import spoken
from sheetpress.model.text.names import counted, fold, listing

Key = tuple[str, str, str]
"""A game, a kind and a folded name. No two entries of a library share one."""

INTRODUCTION = "index"
"""The slug of the page that opens a front page, rather than having a page of its own."""
UNORDERED = 1000.0
"""The `order` of a page that gives none."""


class Kind(Protocol):
    """A kind of entry in one game. A file lists them under their `plural`."""

    @property
    def plural(self) -> str: ...
    @property
    def label(self) -> str: ...
    @property
    def plural_label(self) -> str: ...
    @property
    def is_card(self) -> bool: ...
    @property
    def is_roll_table(self) -> bool: ...
    @property
    def dice(self) -> tuple[Any, ...]: ...
    @property
    def has_sheet(self) -> bool: ...
    @property
    def is_played(self) -> bool: ...
    @property
    def only_talks(self) -> bool: ...
    @property
    def cast_kinds(self) -> tuple[str, ...]: ...

    def shares(self, field: str) -> bool:
        """Whether it has this one of every game's fields, with the usual meaning."""

    def needs(self, field: Step) -> bool:
        """Whether its rules count on this field's having a value."""

    def references(self, entry: "Entry") -> Iterator["Reference"]: ...

    def prose(self, entry: "Entry") -> Iterator[tuple[tuple[Step, ...], str]]:
        """Each piece of an entry's Markdown, with its path in the entry's data."""


@dataclass(frozen=True, eq=False)
class Entry:
    """A character, a campaign, an event, or one of a game's own kinds, such as a power.

    `data` has passed its schema: keys and choices are canonical, values typed, empty ones
    absent, and no defaults are filled in. `node` has the same shape and holds the positions.
    `schema` has the JSON Schema of each field that its kind may have. One that is `inherited` is
    a copy from the game that its own extends, and is `builtin` too: the project can replace it.
    """

    system: str
    kind: str
    name: str
    data: Mapping[str, Any] = field(repr=False)
    source: Source = field(repr=False)
    node: Node = field(repr=False)
    definition: Kind = field(repr=False)
    builtin: bool = False
    schema: Mapping[str, Mapping[str, Any]] = field(default_factory=dict, repr=False)
    inherited: bool = False
    alias: str = ""
    """Its name in another language, by which it is found too."""
    translated: bool = False
    originals: Sequence[str] = field(default=(), repr=False)
    """Each of its texts that had a hidden part, as it was written."""
    passages: Sequence[str] = field(default=(), repr=False)
    """The secret passages of those texts, with which its `gm_notes` end."""

    @property
    def is_in_english(self) -> bool:
        """Whether it is one of ours that stays English, in a project of another language."""
        return _stays_english(self.source, self.translated)

    @property
    def written_name(self) -> str:
        """Its `name` may be a translation of this, which is what paths and keys are made from."""
        return str(self.data.get("name", self.name)) if self.alias else self.name

    @cached_property
    def key(self) -> Key:
        return self.system, self.kind, fold(self.written_name)

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, self.alias) if self.alias else (self.name,)

    def get(self, key: str, default: Any = None) -> Any:
        return self.data.get(key, default)

    def place(self, *path: Step, key: bool = False) -> Place:
        """Where the value at `path` is written, or with `key`, its key."""
        return self.node.place(self.source, path, key)


@dataclass(frozen=True, eq=False)
class Page:
    """A rules page. `system` is None for a page about no one game; `start` is where `body` is.

    `slug` is different from that of every other page of its game. `folder` leads from the top of
    the game's pages to this one's chapter, which it heads if it `opens_folder`. A folder with no
    such file gets an `implied` page with no text, whose `file` is the folder.
    """

    title: str
    system: str | None
    slug: str
    order: float
    body: str = field(repr=False)
    start: Place = field(repr=False)
    builtin: bool = False
    inherited: bool = False
    folder: tuple[str, ...] = ()
    opens_folder: bool = False
    implied: bool = False
    is_introduction: bool = False
    """Whether it opens its game's front page and book."""
    tags: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    is_draft: bool = False
    """Whether it stays out of everything, for whatever reason."""
    secrecy: Secrecy | None = None
    secrecy_setting: str = ""
    """The setting that gave it its `secrecy`, as written."""
    hidden_parts: tuple[str, ...] = field(default=(), repr=False)
    written_title: str = ""
    """Its title with its markup, which may give the page an anchor. Links may use it too."""
    english_title: str = ""
    """That of a built-in page which is now in another language. Links may still use it."""
    replaces: "Page | None" = field(default=None, repr=False)
    """The built-in page whose links lead here."""

    @property
    def is_in_english(self) -> bool:
        """Whether it is one of ours that stays English, in a project of another language."""
        return _stays_english(self.start.source, self.translated)

    @property
    def translated(self) -> bool:
        return bool(self.english_title)

    @property
    def is_withheld(self) -> bool:
        """Unlike `is_draft`, this is false of a file that is only empty."""
        return bool(self.secrecy and self.secrecy.stays_out)

    @property
    def own_names(self) -> set[str]:
        """Its title and its file's name, folded."""
        return {fold(self.title), fold(self.file.stem)}

    @property
    def file(self) -> Path:
        return self.start.source.path

    def place_of(self, offset: int) -> Place:
        """Where a character of `body` is written."""
        return self.start.after(self.body, offset)


class Reference(NamedTuple):
    """A name in an entry that stands for another entry of the same game.

    `path` leads to it in the entry's data; `key` says that it is a mapping's key. An implied
    reference has an empty path. One that is `in_text` is a `{roll: …}` in a row of a table.
    If there is none of its `kind`, it is of the first of `other_kinds` that has one.
    """

    kind: str
    name: str
    path: tuple[Step, ...] = ()
    key: bool = False
    may_repeat: bool = False
    in_text: bool = False
    other_kinds: tuple[str, ...] = ()

    def settled(self, system: str, known: Container[Key]) -> "Reference":
        kinds = (self.kind, *self.other_kinds) if self.other_kinds else ()
        found = next((one for one in kinds if (system, one, fold(self.name)) in known), None)
        return self._replace(kind=found) if found else self


def _stays_english(source: Source, translated: bool) -> bool:
    return not (translated or spoken().is_english) and source.path.is_relative_to(CONTENT)


def tally(entries: Iterable[Entry]) -> str:
    """`12 moves and 4 characters`."""
    counts = Counter((entry.definition.label, entry.definition.plural_label) for entry in entries)
    return listing(counted(count, *words) for words, count in counts.items())
