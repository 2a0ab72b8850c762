"""Tells a deck from elsewhere from a content file, and finds its records."""

from collections.abc import Iterator

from sheetpress.load.syntax.nodes import ASIDES, Anchored, moved
from sheetpress.load.words import intended, matching, plain
from sheetpress.model.source import Node

NAME_KEYS = ("name", "title")
_DEEPEST = 2


def records_in(document: Node, own_keys: tuple[str, ...]) -> list[Node]:
    """The items of a bare list, or of the lists in a mapping that has none of our `own_keys`."""
    if isinstance(items := document.value, list):
        return items if any(isinstance(item.value, dict) for item in items) else []
    is_ours = any(_is_own(*item, own_keys) for item in document.fields.items())
    return [] if is_ours else list(_within(document.fields, _DEEPEST))


def keys_without(records: list[Node], document: Node) -> list[str]:
    """The keys at the top of a document under which none of its records stands."""
    places = {(record.line, record.column) for record in records}

    def holds_one(node: Node) -> bool:
        is_record = isinstance(node.value, dict | list) and (node.line, node.column) in places
        return is_record or any(map(holds_one, node.children))

    return [key for key, node in document.fields.items() if node.value and not holds_one(node)]


def _is_own(key: str, node: Node, own_keys: tuple[str, ...]) -> bool:
    """A slip for one of our lists counts too, but a card named Tower is not `powers`."""
    return bool(
        matching(key, own_keys) or (not isinstance(node.value, dict) and intended(key, own_keys))
    )


def _within(fields: dict[str, Node], depth: int) -> Iterator[Node]:
    parts = {
        key: node
        for key, node in fields.items()
        if not key.startswith(ASIDES) and not isinstance(node, Anchored)
    }
    lists = [node.value for node in parts.values() if isinstance(node.value, list)]
    if named := [items for items in lists if any(map(_is_named, items))]:
        yield from (item for items in named for item in items)
    elif _is_named(Node(parts)) and any(is_text(node) for node in parts.values()):
        # One entry that lacks its list, unless it is the deck's own name.
        yield from (item for node in parts.values() if depth for item in _keyed(node.fields))
    elif keyed := _keyed(parts):
        yield from keyed
    elif groups := [items for items in lists if items and isinstance(items[0].value, dict)]:
        yield from max(groups, key=len)
    elif depth:
        for node in parts.values():
            yield from _within(node.fields, depth - 1)


def _keyed(parts: dict[str, Node]) -> list[Node]:
    """Records under their names or ids: groups that have text and share some key."""
    groups = [node.fields for node in parts.values()]
    share_a_key = len({key for group in groups for key in group}) < sum(map(len, groups))
    if not (share_a_key and all(any(map(is_text, group.values())) for group in groups)):
        return []
    records = []
    for key, node in parts.items():
        name = {} if _is_named(node) else {"name": Node(key, node.key_line, node.key_column)}
        records.append(moved(node, name | node.fields))
    return records


def _is_named(node: Node) -> bool:
    return any(plain(key) in NAME_KEYS for key in node.fields)


def is_text(node: Node) -> bool:
    return isinstance(node.value, str)
