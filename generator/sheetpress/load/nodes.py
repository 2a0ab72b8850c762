"""Nodes that remember something about how they were written."""

from dataclasses import dataclass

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
