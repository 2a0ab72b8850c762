"""Nodes that remember something about how they were written."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from sheetpress.load.words import plain
from sheetpress.model.source import Node

ASIDES = ("x-", "_", ".", "$")
"""A top-level key that starts so is not content: a place for anchors and notes."""


@dataclass(slots=True, eq=False)
class CutShort(Node):
    """A value followed by a # with no space after it: a comment, or the rest of some text."""

    lost: str = ""
    lost_line: int = 0
    lost_column: int = 0


@dataclass(slots=True, eq=False)
class Anchored(Node):
    """A value with an anchor, which may stand under any key at the top of a file."""


@dataclass(slots=True, eq=False)
class Merged(Node):
    """A value brought in by `<<`, which gives way to the mapping's own."""


@dataclass(slots=True, eq=False)
class Faulty(Node):
    """A value whose fault has been reported, and of which no more need be said."""


def moved(node: Node, value: "str | list[Node] | dict[str, Node] | None") -> Node:
    """Another value at a node's place."""
    return Node(value, node.line, node.column, node.key_line, node.key_column)


def field_of(node: Node, name: str) -> Node | None:
    """`name` is in its `plain` form."""
    return next((child for key, child in node.fields.items() if plain(key) == name), None)


def names_in(node: Node, depth: int = 3) -> Iterator[str]:
    if (name := field_of(node, "name")) and isinstance(name.value, str):
        yield name.value
    for child in node.children if depth else ():
        yield from names_in(child, depth - 1)


def as_text(node: Node, others: Mapping[Node, Any] | None = None) -> Any:
    """A node's value, without its places. `others` stand for some nodes within it."""
    if others and node in others:
        return others[node]
    if isinstance(node.value, dict):
        return {key: as_text(child, others) for key, child in node.value.items()}
    if isinstance(node.value, list):
        return [as_text(child, others) for child in node.value]
    return node.value
