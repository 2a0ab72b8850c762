"""Sorts the values that a mapping did not read: to print, to withhold, or to name as left out."""

import re
from collections.abc import Callable, Collection, Iterator

from sheetpress.load.deck_finding import NAME_KEYS, place_of
from sheetpress.load.mappings import values
from sheetpress.load.mappings.accounting import Account, KeyPath
from sheetpress.load.mappings.groups import Reads
from sheetpress.load.mappings.mapping import Mapping
from sheetpress.load.reading import LeftOut
from sheetpress.load.syntax.nodes import moved
from sheetpress.load.words import plain
from sheetpress.model.content.secret_marks import hints_at_secret
from sheetpress.model.source import Node

_CODE = re.compile(r"[A-Za-z]\w*(?:\.\w+)+|#\w+|.*@[a-z]+\.\w.*")
"""A key of a translation, a colour, or one of the tool's own formulas."""
_WORDS_IN_PROSE = 6
_MOST_LOOSE = 12
"""A larger group, such as one of skills, stays together."""
_WRAPPERS = ("system", "data", "value", "details", "info", "infos", "attributes")


class _Score(Node):
    """A nought that is a figure like its neighbours, and no box left empty."""


class Rest:
    """Of one entry. `prints` is `all`, `prose` or `none`."""

    def __init__(self, reads: Reads, mapping: Mapping, unmarked: Callable[[str], str]) -> None:
        self._read, self._used = reads.seen, reads.used
        self._mapping, self._unmarked, self.prints = mapping, unmarked, "all"
        self._account, self._scores = Account(Node(None)), set[Node]()
        self.secrets: list[tuple[str, Node]] = []
        self.left_out: list[LeftOut] = []

    def of(self, group: Node, name: str = "", at: KeyPath = ()) -> dict[str, Node]:
        """What reads well, by label, of the group `at` that path in the entry."""
        mapping = self._mapping
        self._account = Account(group, set(self._used), mapping.ignore, mapping.omit, at, name)
        kept = self._kept(group, (), self.prints)
        shown = {} if not kept else _loosened(kept, group) if kept.fields else {"description": kept}
        withheld = (node for _, node in self.secrets)
        self.left_out += self._account.left_out([*shown.values(), *withheld])
        return shown

    def _kept(self, node: Node, path: KeyPath, prints: str) -> Node | None:
        if isinstance(node.value, dict):
            return self._group(node, path, prints)
        if not isinstance(node.value, list):
            return self._text(node, path, prints)
        items = [self._kept(one, path, self._within(one, prints)) for one in node.value]
        return moved(node, list(filter(None, items))) if any(items) else None

    def _within(self, item: Node, prints: str) -> str:
        """The mapping has chosen what to say of an item that it looked at."""
        return "none" if any(part in self._read for part in item.children) else prints

    def _group(self, node: Node, path: KeyPath, prints: str) -> Node | None:
        fields, account = node.fields, self._account
        mark = next((key for key, inner in fields.items() if values.hides(key, inner)), None)
        if mark and (path or account.at):
            self._withhold(mark, moved(node, {k: n for k, n in fields.items() if k != mark}))
            return None
        kept = {}
        self._scores.update(_scores_in(fields))
        for key, inner in account.telling(fields, path).items():
            if account.omits(*path, key):
                continue
            if values.is_secret(key, inner) or hints_at_secret(f"{key} notes"):  # as `keeper` is
                self._withhold(key, inner)
            elif found := self._kept(inner, (*path, key), prints):
                kept[key] = found
        if len(kept) > 1 and "value" not in kept and all(map(_is_blank, kept.values())):
            return None  # a row of boxes that nobody filled in
        if path and prints == "all" and any(plain(key) in NAME_KEYS for key in kept):
            denials = (k for k, n in fields.items() if values.denies(k, n) and n not in self._read)
            unwanted = (account.ignores, account.omits)
            kept |= {k: fields[k] for k in denials if not any(one(*path, k) for one in unwanted)}
        return _as_one_value(node, kept) if kept else None

    def _withhold(self, key: str, node: Node) -> None:
        if kept := self._kept(node, (), "secrets"):
            self.secrets.append((key, kept))

    def _text(self, node: Node, path: KeyPath, prints: str) -> Node | None:
        text = values.line(node)
        is_code = _CODE.fullmatch(text[:200]) and not _is_prose(text)
        if is_code or node in self._read or not self._account.is_news(node):
            return None
        if text == "0" and prints in ("all", "secrets") and node in self._scores:
            return _Score(text, *place_of(node))
        if text == "0" and path[-1:] != ("value",):
            return None
        is_switch = text == "Yes" and sum(key not in _WRAPPERS for key in path) != 1
        if prints != "secrets" and text.startswith(('{"', '[{"')):
            prints = "none"
        if prints == "secrets" or (prints == "all" and not is_switch):
            return moved(node, self._unmarked(node.text))
        if prints == "prose" and _is_prose(text):
            return moved(node, self._unmarked(node.text))
        return None


def _scores_in(fields: dict[str, Node]) -> Iterator[Node]:
    """Those under initials such as INT, and those in a small row or column that is all figures."""
    yield from (node for key, node in fields.items() if values.label_of(key).isupper())
    if len(fields) > _MOST_LOOSE or fields.keys() & {"value", "max"}:
        return
    groups = [node.fields for node in fields.values()]
    columns = ([one.get(key, Node(None)) for one in groups] for key in (groups or [{}])[0])
    for row in (list(fields.values()), *columns):
        yield from row if _are_scores(row) else ()


def _are_scores(nodes: Collection[Node]) -> bool:
    are_figures = all(one.text.lstrip("-").isdecimal() for one in nodes)
    return are_figures and any(one.text != "0" for one in nodes)


def _is_blank(node: Node) -> bool:
    return node.text == "0" and not isinstance(node, _Score)


def _as_one_value(group: Node, kept: dict[str, Node]) -> Node | None:
    """Tools wrap a figure or a text in a group, with its label and its limit."""
    if "value" in kept and "max" in kept and kept["value"].text and kept["max"].text:
        kept["value"] = moved(kept["value"], f"{kept['value'].text}/{kept.pop('max').text}")
    if list(kept) in (["value"], ["formula"]):
        return next(iter(kept.values()))
    label = next((key for key in kept if plain(key) in (*NAME_KEYS, "label")), None)
    if label and "value" in group.fields:
        if len(kept) == 1:
            return None  # a box that nobody filled in
        kept["name"] = kept.pop(label)
        if "value" in kept and _is_prose(kept["value"].text):
            kept["text"] = kept.pop("value")
    return moved(group, kept)


def _is_prose(text: str) -> bool:
    return text.startswith("<p") or len(text[:500].split()) >= _WORDS_IN_PROSE


def _loosened(kept: Node, written: Node) -> dict[str, Node]:
    """The members of a group that only sorts other groups, or texts, stand by themselves."""
    loose: dict[str, Node] = {}
    for key, node in kept.fields.items():
        was = written.fields.get(key, node)
        if node.fields.keys() == {"name", "value"} and (label := node.fields["name"].text):
            loose[f"{key} {label}" if label in loose else label] = node.fields["value"]
            continue
        sorts = any(one.fields or _is_prose(one.text) for one in was.children)
        is_thing = any(plain(one) in (*NAME_KEYS, "value", "max") for one in node.fields)
        is_small = sorts and not is_thing and 0 < len(node.fields) <= _MOST_LOOSE
        is_open = node.fields.keys() <= was.fields.keys() and node.fields
        members = _loosened(node, was) if is_open and (key in _WRAPPERS or is_small) else None
        if members is None:
            loose[key] = node
        else:
            loose |= {f"{key} {k}" if k in loose else k: one for k, one in members.items()}
    # Among scores a nought is a score. Alone, or among noughts, it is a box left empty.
    own = kept.fields.values()
    if _are_scores(own):
        return loose
    return {key: node for key, node in loose.items() if not (_is_blank(node) and node in own)}
