"""Changes one value of an entry in a YAML file, and leaves every other character as it was."""

import math
from collections.abc import Sequence
from typing import Any

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from sheetpress.load.words import plain
from sheetpress.model.names import fold

_ALIAS = "alias"


class CannotEditError(Exception):
    """The entry is not there, or a change to it would reach others through an anchor."""


class _Composer(yaml.SafeLoader):
    def compose_node(self, parent: Any, index: Any) -> Any:
        """An alias stays where it is written."""
        if not self.check_event(yaml.AliasEvent):
            return super().compose_node(parent, index)
        event = self.get_event()  # type: ignore[no-untyped-call]
        return ScalarNode(_ALIAS, "", event.start_mark, event.end_mark)


def edited(
    text: str, plural: str, name: str, path: Sequence[str], value: Any, is_held: bool
) -> str:
    """Sets `value` at `path` in the entry, or if it is a list, adds its items.

    `is_held` says that the entry has that field: if it is not written there, it is merged in.
    """
    node = _entry(text, plural, name)
    if is_held and _child(node, path[0]) is None:
        raise CannotEditError
    for depth, step in enumerate(path):
        _refuse_shared(text, node)
        if not isinstance(node, MappingNode):
            return _replaced(text, node, _nested(path[depth:], value))
        if (child := _child(node, step)) is None:
            return _with_key(text, node, step, _nested(path[depth + 1 :], value))
        node = child
    _refuse_shared(text, node)
    if isinstance(value, list) and isinstance(node, SequenceNode):
        if node.flow_style:
            return _in_brackets(text, node, _flow(value)[1:-1])
        return _below(text, node, node.start_mark.column, [f"- {_flow(one)}" for one in value])
    if isinstance(value, list) and node.value:
        raise CannotEditError
    return _replaced(text, node, value)


def _entry(text: str, plural: str, name: str) -> Node:
    try:
        documents = list(yaml.compose_all(text, _Composer))
    except yaml.YAMLError:
        raise CannotEditError from None
    lists = (_child(one, plural) for one in documents)
    entries = (entry for one in lists if isinstance(one, SequenceNode) for entry in one.value)
    found: list[Node] = [
        entry
        for entry in entries
        if isinstance(own := _child(entry, "name"), ScalarNode) and fold(own.value) == fold(name)
    ]
    if len(found) != 1:
        raise CannotEditError
    return found[0]


def _child(node: Node, key: str) -> Node | None:
    pairs = node.value if isinstance(node, MappingNode) else ()
    for same in (fold, plain):
        for written, child in pairs:
            if isinstance(written, ScalarNode) and same(written.value) == same(key):
                found: Node = child
                return found
    return None


def _refuse_shared(text: str, node: Node) -> None:
    is_anchor = text.startswith("&", node.start_mark.index)
    if is_anchor or node.tag == _ALIAS:
        raise CannotEditError


def _nested(path: Sequence[str], value: Any) -> Any:
    return {path[0]: _nested(path[1:], value)} if path else value


def _flow(value: Any) -> str:
    options: dict[str, Any] = {"width": math.inf, "allow_unicode": True, "sort_keys": False}
    return str(yaml.safe_dump([value], default_flow_style=True, **options)).strip()[1:-1]


def _replaced(text: str, node: Node, value: Any) -> str:
    if not isinstance(node, ScalarNode):
        raise CannotEditError
    start, end = node.start_mark.index, node.end_mark.index
    return f"{text[:start]}{' ' if start == end else ''}{_flow(value)}{text[end:]}"


def _with_key(text: str, node: MappingNode, key: str, value: Any) -> str:
    if node.flow_style:
        return _in_brackets(text, node, _flow({key: value})[1:-1])
    lines = [_flow({key: value})[1:-1]]
    if isinstance(value, list):
        lines = [f"{_flow(key)}:", *(f"  - {_flow(one)}" for one in value)]
    return _below(text, node, node.value[0][0].start_mark.column, lines)


def _last(node: Node) -> Node:
    last: Node = node.value[-1][1] if isinstance(node, MappingNode) else node.value[-1]
    return last


def _in_brackets(text: str, node: Node, items: str) -> str:
    at = _last(node).end_mark.index if node.value else node.end_mark.index - 1
    return f"{text[:at]}{', ' if node.value else ''}{items}{text[at:]}"


def _below(text: str, node: Node, indent: int, lines: list[str]) -> str:
    """After the line on which the node's last value ends."""
    while isinstance(node, MappingNode | SequenceNode) and not node.flow_style:
        node = _last(node)
    newline = "\r\n" if "\r\n" in text else "\n"
    at = (text + newline).index(newline, len(text[: node.end_mark.index].rstrip()))
    return text[:at] + "".join(f"{newline}{' ' * indent}{line}" for line in lines) + text[at:]
