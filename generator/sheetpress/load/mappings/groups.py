"""Another tool's nested data, as formulas see it. Nothing is known of its shape beforehand."""

import re
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from itertools import pairwise
from typing import Any

from sheetpress.formulas.values import Thing
from sheetpress.load.deck_finding import Trail
from sheetpress.load.words import matching
from sheetpress.model.source import Node
from sheetpress.model.text.numbers import tidy

_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,14})(?:\.[0-9]{1,12})?")
_ANSWERS = {"true": True, "false": False}

Derive = Callable[["Group", str], Any]
"""Gives a mapping's own value of that name, for a group. Raises KeyError if it has none."""


class Reads:
    """The plain values that formulas have `seen`, anywhere in the file.

    Those that went into what is being made are also `used`. One that was only tested is not.
    """

    def __init__(self) -> None:
        self.seen: set[Node] = set()
        self.used: list[Node] = []
        self.spell_out: Callable[[Node], str] | None = None
        """While it is set, a group in a text stands for all that it holds, and not for its name."""

    def add(self, *nodes: Node) -> None:
        self.seen.update(nodes)
        self.used += nodes

    def add_all_of(self, node: Node) -> None:
        self.add(node)
        for child in node.children:
            self.add_all_of(child)

    def clear(self) -> None:
        self.seen.clear()
        self.used.clear()


class Row(list[Any]):
    """A list in the file. To pick one cell is to read only that, and to go through it reads all."""

    def __init__(self, values: Iterable[Any], nodes: list[Node], reads: Reads) -> None:
        super().__init__(values)
        self._nodes, self._reads = nodes, reads

    def __iter__(self) -> Iterator[Any]:
        self._reads.add(*(node for node in self._nodes if not node.children))
        return super().__iter__()

    def cell(self, place: Any) -> Any:
        """Counted from 1. An empty cell keeps its place."""
        if not (isinstance(place, int) and 1 <= place <= len(self)):
            return None
        self._reads.add(*(node for node in [self._nodes[place - 1]] if not node.children))
        return self[place - 1]


class Group(Thing):
    """Its keys are those that a formula has asked for so far."""

    __slots__ = ("_derive", "_inner", "_used", "key", "node", "parent", "reads")

    def __init__(
        self, node: Node, derive: Derive, parent: "Group | None" = None, key: str = ""
    ) -> None:
        self.node, self._derive, self.parent, self.key = node, derive, parent, key
        self._inner: dict[str, Any] = {}
        self._used: dict[str, set[Node]] = {}
        self.reads = Reads()

    def __getitem__(self, name: str) -> Any:
        """A value is worked out once, but uses what went into it each time that it is asked for."""
        self.reads.used += self._used.get(name, ())
        return super().__getitem__(name)

    def __missing__(self, name: str) -> Any:
        start = len(self.reads.used)
        # Set first, so that values which name each other in a circle come to an end.
        self[name] = self.written(name)
        try:
            if name not in self.node.fields:
                self[name] = self._derive(self, name)
        except KeyError:
            if self[name] is None:
                self[name] = self._surroundings.get(name)
        self._used[name] = set(self.reads.used[start:])
        return self.get(name)

    @property
    def entry_name(self) -> str | None:
        if not self.reads.spell_out:
            return None
        self.reads.add_all_of(self.node)
        return self.reads.spell_out(self.node)

    @property
    def _surroundings(self) -> dict[str, Any]:
        file = self.parent._surroundings["file"] if self.parent else self
        return {"this": self, "parent": self.parent, "key": self.key or None, "file": file}

    def written(self, name: str) -> Any:
        """The file's value under that key, in any case or spacing."""
        fields = self.node.fields
        if (key := name if name in fields else matching(name, fields)) is None:
            return None
        if key not in self._inner or fields[key].text:
            self._inner[key] = self.value_of(fields[key], key)
        return self._inner[key]

    def value_of(self, node: Node, key: str = "") -> Any:
        if isinstance(node.value, dict):
            return self.with_node(node, self, key)
        if isinstance(node.value, list):
            items = (_plain(one) if one.text else self.value_of(one, key) for one in node.value)
            return Row(items, node.value, self.reads)
        self.reads.add(node)
        return _plain(node)

    def with_node(self, node: Node, parent: "Group | None", key: str) -> "Group":
        group = Group(node, self._derive, parent, key)
        group.reads = self.reads
        return group

    def down_to(self, node: Node, trail: Trail) -> Any:
        """The value of a node that stands under these keys, each with the group that has it."""
        holder = self
        for (key, _), (_, inner) in pairwise(trail):
            holder = holder.with_node(inner, holder, key)
        return holder.value_of(node, trail[-1][0] if trail else "")

    def members(self) -> list["Group"]:
        """Each has its `key`. A plain value is the `value` of its member."""
        return [
            self.written(key)
            if isinstance(node.value, dict)
            else self.with_node(Node({"value": node}), self, key)
            for key, node in self.node.fields.items()
        ]


def _plain(node: Node) -> Any:
    if _NUMBER.fullmatch(node.text):
        return tidy(Fraction(node.text))
    return _ANSWERS.get(node.text, node.text or None)


def as_list(value: Any) -> list[Any]:
    if isinstance(value, Group):
        return value.members()
    return [one for one in (value if isinstance(value, list) else [value]) if one is not None]


def found_at(start: Any, path: str) -> list[Any]:
    """`*` is each item or member, and `**` is every group at any depth, short of any list."""
    found = [start]
    for step in filter(None, path.split(".")):
        # Each is kept once, or a row of ** would multiply them.
        found = list({id(one): one for value in found for one in _below(value, step)}.values())
    return [one for one in found if one is not None]


def _below(value: Any, step: str) -> Iterator[Any]:
    if isinstance(value, list):
        yield from value if step == "*" else (one for item in value for one in _below(item, step))
    elif isinstance(value, Group) and step in ("*", "**"):
        for inner in map(value.written, value.node.fields):
            if step == "*" or isinstance(inner, Group):
                yield inner
                yield from _below(inner, step) if step == "**" else ()
    elif isinstance(value, Group):
        yield value.written(step)
