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

Trail = tuple[tuple[str, Node], ...]
"""The keys that lead to a value, each with the group that has that key."""


class Trails:
    """The way to each group of a document. A copy of a group is known by its place."""

    def __init__(self, document: Node) -> None:
        self._by_place: dict[tuple[int, ...], Trail] = {}
        self._follow(document, ())

    def _follow(self, node: Node, trail: Trail) -> None:
        if node.fields:
            self._by_place.setdefault(place_of(node), trail)
        for key, child in node.fields.items():
            if child.children:
                self._follow(child, (*trail, (key, node)))
        for item in node.value if isinstance(node.value, list) else ():
            self._follow(item, trail)

    def to(self, record: Node) -> Trail:
        return self._by_place.get(place_of(record), ())

    def named(self, record: Node) -> Node:
        """One with no name has that of its key."""
        has_key = record.key_line and self.to(record)
        return _under(self.to(record)[-1][0], record) if has_key else record

    def above(self, record: Node) -> list[str]:
        """The keys of the groups and lists that hold it."""
        return [key for key, _ in self.to(record)[: -1 if record.key_line else None]]

    def sorts_of(self, records: list[Node]) -> list[list[str]]:
        """For each, the keys above it that are not above them all."""
        keys = list(map(self.above, records))
        shared = set(keys[0]).intersection(*keys)
        return [[key for key in above if key not in shared] for above in keys]


def place_of(node: Node) -> tuple[int, int, int, int]:
    return node.line, node.column, node.key_line, node.key_column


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
    name, texts = likeliest_name(groups)
    is_keyed = groups[0].key_line and len(texts.get(name, ())) < min(len(groups), 50)
    is_placed = path != "*" or is_keyed
    maps = [f"{path}=entries"] * bool(is_placed) + [f"{name[:50]}=name"] * (not is_keyed)
    return (
        f"it has {counted(len(groups), 'group')}{f' at {quoted(path)}' if is_placed else ''}, with "
        f"{listing(map(quoted, texts), most=8) or 'no text'}; to read them as entries, add "
        + " ".join(f"--map {quoted(one)}" for one in maps)
    )


def likeliest_name(groups: list[Node]) -> tuple[str, dict[str, set[str]]]:
    """The path to it, and the short texts at each path."""
    texts: dict[str, set[str]] = defaultdict(set)
    for key, text in (pair for group in groups[:50] for pair in _texts(group, "")):
        texts[key] |= {text} if text[:1].isalpha() and len(text) < 60 else set()
    name = max(texts, key=lambda key: (plain(key) in NAME_KEYS, len(texts[key])), default="…")
    return name, texts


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
        yield from (listed := [item for items in named for item in items])
        names = set(map(_name_of, listed))
        for others in (node.children for node in parts.values() if node.fields):
            # Some files give the same entries twice, in a list and under their ids.
            own = set(map(_name_of, others))
            yield from others if len(own) > 1 and all(own) and not own <= names else ()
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
    return [_under(key, node) for key, node in parts.items()]


def _under(key: str, record: Node) -> Node:
    name = Node(key, record.key_line, record.key_column)
    return record if _is_named(record) else moved(record, {"name": name} | record.fields)


def _is_named(node: Node) -> bool:
    return any(plain(key) in NAME_KEYS for key in node.fields)


def _name_of(node: Node) -> str:
    return next((one.text for key, one in node.fields.items() if plain(key) in NAME_KEYS), "")


def is_text(node: Node) -> bool:
    return isinstance(node.value, str)
