"""Sorts the values that a mapping did not read: to print, to withhold, or to name as left out."""

import re
from collections.abc import Callable, Collection, Sequence
from fnmatch import translate

from sheetpress.load.deck_finding import NAME_KEYS
from sheetpress.load.mappings import values
from sheetpress.load.syntax.nodes import moved
from sheetpress.load.words import plain
from sheetpress.model.content.secret_marks import hints_at_secret
from sheetpress.model.source import Node

_CODE = re.compile(
    r"[A-Za-z]\w*(?:\.\w+)+|\S*/\S*\.\w+|#\w+|(?=\S*\d)(?=\S*[A-Z])[\w-]{16,}|.*@[a-z]+\.\w.*"
    r"|(?=.*[a-z])(?=(?:[a-z]*[A-Z]){4})[A-Za-z]{16}"
)
"""A key of a translation, a path, a colour, an id, or one of the tool's own formulas."""
_WORDS_IN_PROSE = 6
_LONGEST_CODE = 3
_MOST_LOOSE = 12
"""A larger group, such as one of skills, stays together."""
_WRAPPERS = ("system", "data", "value", "details", "info", "infos", "attributes")
_Path = tuple[str, ...]


class Rest:
    """Of one entry. `prints` is `all`, `prose` or `none`."""

    def __init__(
        self, read: Collection[Node], ignored: Sequence[str], unmarked: Callable[[str], str]
    ) -> None:
        self._read, self._unmarked, self.prints = read, unmarked, "all"
        self._ignored = re.compile(
            "|".join(translate(one if one[:1] == "." else f"*.{one}") for one in ignored) or "$^"
        )
        self._name, self._at, self._own = "", tuple[str, ...](), dict[str, Node]()
        self.secrets: list[tuple[str, Node]] = []
        self.left_out: dict[str, str] = {}

    def of(self, group: Node, name: str = "", at: _Path = ()) -> dict[str, Node]:
        """What reads well, by label, of the group `at` that path in the entry.

        A part of its `name` says nothing new, nor does a deeper copy of one of its own values.
        """
        self._name, self._at, self._own = name, at, group.fields
        kept = self._kept(group, (), self.prints)
        if kept and not kept.fields:
            return {"description": kept}
        return _loosened(kept, group) if kept else {}

    def _kept(self, node: Node, path: _Path, prints: str) -> Node | None:
        if isinstance(node.value, dict):
            return self._group(node, path, prints)
        if not isinstance(node.value, list):
            return self._text(node, path, prints)
        items = [self._kept(one, path, self._within(one, prints)) for one in node.value]
        key = ".".join((*self._at, *path))
        if key in self.left_out and any(one in self._read for one in node.value):
            self.left_out[key] = f"part of {key}"
        return moved(node, list(filter(None, items))) if any(items) else None

    def _within(self, item: Node, prints: str) -> str:
        """The mapping has chosen what to say of an item that it looked at."""
        return "none" if any(part in self._read for part in item.children) else prints

    def _group(self, node: Node, path: _Path, prints: str) -> Node | None:
        fields = node.fields
        mark = next((key for key, inner in fields.items() if values.hides(key, inner)), None)
        if mark and (path or self._at):
            self._withhold(mark, moved(node, {k: n for k, n in fields.items() if k != mark}))
            return None
        kept = {}
        for key, inner in fields.items():
            if self._is_ignored(*path, key):
                continue
            if values.is_bookkeeping(key, inner) or _repeats_value(key, fields):
                continue
            if path and key != "value" and inner.text == self._own.get(key, node).text != "":
                continue
            if _repeats_key(key, inner, path):
                continue
            if values.hides(key, inner):  # the entry's own mark, which makes all of it secret
                continue
            if values.is_secret(key, inner) or hints_at_secret(f"{key} notes"):  # as `keeper` is
                self._withhold(key, inner)
            elif found := self._kept(inner, (*path, key), prints):
                kept[key] = found
        if len(kept) > 1 and "value" not in kept and all(one.text == "0" for one in kept.values()):
            return None  # a row of boxes that nobody filled in
        if path and prints == "all" and any(plain(key) in NAME_KEYS for key in kept):
            denials = (k for k, n in fields.items() if values.denies(k, n) and n not in self._read)
            kept |= {key: fields[key] for key in denials if not self._is_ignored(*path, key)}
        return _as_one_value(node, kept) if kept else None

    def _is_ignored(self, *path: str) -> bool:
        return bool(self._ignored.match(".".join(("", *self._at, *path))))

    def _withhold(self, key: str, node: Node) -> None:
        if kept := self._kept(node, (), "secrets"):
            self.secrets.append((key, kept))

    def _text(self, node: Node, path: _Path, prints: str) -> Node | None:
        text = values.line(node)
        if node in self._read or not text or (_CODE.fullmatch(text[:200]) and not _is_prose(text)):
            return None
        if text[:1].isalpha() and len(text) > _LONGEST_CODE and text in self._name:
            return None
        if text == "0" and path[-1:] != ("value",):
            return None
        is_switch = text == "Yes" and sum(key not in _WRAPPERS for key in path) != 1
        if prints != "secrets" and text.startswith(('{"', '[{"')):
            prints = "none"
        if prints == "secrets" or (prints == "all" and not is_switch):
            return moved(node, self._unmarked(node.text))
        if prints == "prose" and _is_prose(text):
            return moved(node, self._unmarked(node.text))
        if text != "0":
            self.left_out.setdefault(key := ".".join((*self._at, *path)), key)
        return None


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


def _repeats_value(key: str, fields: dict[str, Node]) -> bool:
    value = fields["value"].text if "value" in fields else None
    return value is not None and (key == "min" or (key == "max" and fields[key].text == value))


def _repeats_key(key: str, node: Node, path: _Path) -> bool:
    """As `strength: {label: Strength}` does."""
    is_label = plain(key) in (*NAME_KEYS, "label", "key")
    return is_label and plain(node.text) in map(plain, (key, *path[-1:]))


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
    is_scores = all(one.text.lstrip("-").isdecimal() for one in own)
    if is_scores and any(one.text != "0" for one in own):
        return loose
    return {key: node for key, node in loose.items() if node.text != "0" or node not in own}
