"""Tells a deck from elsewhere from a content file, and finds its records."""

from collections import defaultdict
from collections.abc import Iterator

from sheetpress.load.syntax.nodes import ASIDES, Anchored, moved
from sheetpress.load.words import intended, matching, plain, quoted
from sheetpress.model.source import Node
from sheetpress.model.text.names import counted, listing

NAME_KEYS = ("name", "title")
_DEEPEST_UNNAMED = 2
_FIGURES_OF_AN_ENTRY = 5
"""A deck may have a name, a version and a count, but only an entry has so many numbers."""


def is_mapping(document: Node) -> bool:
    return bool(document.fields.get("mapping", Node(None)).text) and not _is_named(document)


def is_ours(document: Node, own_keys: tuple[str, ...]) -> bool:
    """A slip for one of our lists counts too, but a card named Tower is not `powers`."""
    if "datasworn_version" in document.fields or document.fields.get("system", Node(None)).fields:
        return False  # Foundry keeps an entry's values under `system`
    return any(
        matching(key, own_keys) or (not isinstance(node.value, dict) and intended(key, own_keys))
        for key, node in document.fields.items()
    )


def records_in(document: Node) -> list[Node]:
    """The items of a bare list, or of the lists within a mapping, or else one entry alone."""
    if isinstance(items := document.value, list):
        return items if any(isinstance(item.value, dict) for item in items) else []
    figures = sum(node.text.lstrip("+-").isdecimal() for node in document.fields.values())
    if _is_named(document) and figures >= _FIGURES_OF_AN_ENTRY:
        return [document]
    return list(_within(document.fields, 0)) or [document] * _is_named(document)


def keys_without(records: list[Node], document: Node) -> list[str]:
    """The keys at the top of a document under which none of its records stands."""
    places = {(record.line, record.column) for record in records}

    def holds_one(node: Node) -> bool:
        is_record = isinstance(node.value, dict | list) and (node.line, node.column) in places
        return is_record or any(map(holds_one, node.children))

    keys = [key for key, node in document.fields.items() if node.value and not holds_one(node)]
    return [] if document in records else keys


def advice(document: Node) -> str:
    """What the largest set of like groups in a file holds, and the `map` that would read it."""
    sets: dict[str, list[Node]] = defaultdict(list)

    def gather(node: Node, path: str) -> None:
        is_set = all(not is_text(child) for child in node.children) and len(node.children) > 1
        for key, child in node.fields.items() or (("*", item) for item in node.children):
            sets[inner := f"{path}.{'*' if is_set else key}"] += [child] * bool(child.fields)
            gather(child, inner)

    gather(document, "")
    path, groups = max(sets.items(), key=lambda item: len(item[1]), default=("", []))
    path, groups = (path[1:], groups) if groups else (".", [document])
    texts: dict[str, set[str]] = defaultdict(set)
    for key, text in (pair for group in groups[:50] for pair in _texts(group, "")):
        texts[key] |= {text} if text[:1].isalpha() and len(text) < 60 else set()
    name = max(texts, key=lambda key: (plain(key) in NAME_KEYS, len(texts[key])), default="…")
    where = "" if path == "*" else f"--map {quoted(f'{path}=entries')} "
    return (
        f"it has {counted(len(groups), 'group')}{f' at {quoted(path)}' * bool(where)}, with "
        f"{listing(map(quoted, texts), most=8) or 'no text'}; to read them as entries, add "
        f"{where}--map {quoted(f'{name[:50]}=name')}"
    )


def _texts(group: Node, path: str) -> Iterator[tuple[str, str]]:
    for key, node in group.fields.items():
        yield from [(path + key, node.text)] if is_text(node) else _texts(node, f"{path}{key}.")


def _within(fields: dict[str, Node], depth: int) -> Iterator[Node]:
    parts = {
        key: node
        for key, node in fields.items()
        if not key.startswith(ASIDES) and not isinstance(node, Anchored)
    }
    lists = [node.value for node in parts.values() if isinstance(node.value, list)]
    groups = [items for items in lists if items and isinstance(items[0].value, dict)]
    has_name = _is_named(Node(parts)) and any(map(is_text, parts.values()))
    is_near, keyed = depth <= _DEEPEST_UNNAMED, _keyed(parts)
    if named := [items for items in lists if any(map(_is_named, items))]:
        yield from (item for items in named for item in items)
    elif keyed and (is_near or all(map(_is_named, parts.values()))):
        yield from keyed
    elif groups and is_near and not has_name:
        yield from max(groups, key=len)
    else:
        # What has a name may be an entry, whose own groups are none unless they have names too.
        for node in parts.values():
            yield from _within(node.fields, max(depth + 1, _DEEPEST_UNNAMED * has_name))


def _keyed(parts: dict[str, Node]) -> list[Node]:
    """Records under their names or ids: groups that have text and share some key."""
    groups = [node.fields for node in parts.values()]
    share_a_key = len({key for group in groups for key in group}) < sum(map(len, groups))
    if not (share_a_key and all(any(map(is_text, group.values())) for group in groups)):
        return []
    return [
        node
        if _is_named(node)
        else moved(node, {"name": Node(key, node.key_line, node.key_column)} | node.fields)
        for key, node in parts.items()
    ]


def _is_named(node: Node) -> bool:
    return any(plain(key) in NAME_KEYS for key in node.fields)


def is_text(node: Node) -> bool:
    return isinstance(node.value, str)
