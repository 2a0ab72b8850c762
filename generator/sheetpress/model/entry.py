"""The things that content is made of: entries and rules pages."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from sheetpress.model.names import fold
from sheetpress.model.source import Node, Place, Source, Step

KINDS = ("power", "drawback", "character", "campaign", "event")
"""A file lists each kind under its plural: the name with an `s`."""
Key = tuple[str, str, str]
"""A game, a kind and a folded name. No two entries of a library share one."""


@dataclass(frozen=True, eq=False)
class Entry:
    """A power, drawback, character, campaign or event.

    `data` has passed its schema: keys and choices are canonical, values typed, empty ones
    absent, and no defaults are filled in. `node` has the same shape and holds the positions.
    `schema` has the JSON Schema of each field that its kind may have.
    """

    system: str
    kind: str
    name: str
    data: Mapping[str, Any] = field(repr=False)
    source: Source = field(repr=False)
    node: Node = field(repr=False)
    builtin: bool = False
    schema: Mapping[str, Mapping[str, Any]] = field(default_factory=dict, repr=False)

    @property
    def key(self) -> Key:
        return self.system, self.kind, fold(self.name)

    def get(self, key: str, default: Any = None) -> Any:
        return self.data.get(key, default)

    def place(self, *path: Step, key: bool = False) -> Place:
        """Where the value at `path` is written, or with `key`, its key."""
        return self.node.place(self.source, path, key)


@dataclass(frozen=True, eq=False)
class Page:
    """A rules page. `system` is None for a page about no one game; `start` is where `body` is."""

    title: str
    system: str | None
    slug: str
    order: float
    body: str = field(repr=False)
    start: Place = field(repr=False)
    builtin: bool = False


@dataclass(frozen=True)
class Reference:
    """A name in an entry that stands for another entry of the same game.

    `path` leads to it in the entry's data; `key` says that it is a mapping's key. An implied
    reference has an empty path.
    """

    kind: str
    name: str
    path: tuple[Step, ...] = ()
    key: bool = False
