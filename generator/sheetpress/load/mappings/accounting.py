"""Accounts for every value of another tool's file: what is not printed or withheld is named.

This goes by what was made, so no rule that drops a value has to remember to say so.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from fnmatch import translate
from functools import cache, lru_cache

from sheetpress.load.deck_finding import NAME_KEYS, place_of
from sheetpress.load.mappings import values
from sheetpress.load.reading import LeftOut
from sheetpress.load.words import plain
from sheetpress.model.source import Node

_ID = re.compile(
    r"\S*/\S*\.[A-Za-z]\w*|(?=\S*\d)(?=\S*[A-Z])[\w-]{16,}"
    r"|(?=.*[a-z])(?=(?:[a-z]*[A-Z]){4})[A-Za-z]{16}"
)
"""Or a file's path."""
_LONGEST_CODE = 3
KeyPath = tuple[str, ...]


@dataclass(frozen=True)
class Account:
    """Of the `group` that is `at` a path in its entry. Formulas have `used` some values.

    A part of its `name` says nothing new, nor does a deeper copy of one of its own values.
    """

    group: Node
    used: Collection[Node] = ()
    ignored: tuple[str, ...] = ()
    omitted: tuple[str, ...] = ()
    at: KeyPath = ()
    name: str = ""

    def telling(self, fields: dict[str, Node], path: KeyPath) -> dict[str, Node]:
        """Less those that are bookkeeping, or that say a thing twice."""
        own = self.group.fields if path else {}
        return {
            key: node
            for key, node in fields.items()
            if not (self.ignores(*path, key) or values.is_bookkeeping(key, node))
            and not (_repeats_value(key, fields) or _repeats_key(key, node, path))
            and not (key != "value" and key in own and node.text == own[key].text != "")
            and not values.hides(key, node)  # the mark that makes a secret of its group
        }

    def is_news(self, node: Node) -> bool:
        text = values.line(node)
        is_in_name = text[:1].isalpha() and len(text) > _LONGEST_CODE and text in self.name
        return bool(text) and not (node in self.used or is_in_name or _ID.fullmatch(text[:200]))

    def ignores(self, *path: str) -> bool:
        return _matches(self.ignored, (*self.at, *path))

    def omits(self, *path: str) -> bool:
        return _matches(self.omitted, (*self.at, *path))

    def left_out(self, kept: Sequence[Node] = ()) -> Iterator[LeftOut]:
        """The paths of the values that are in none of the `kept`."""
        said = {place_of(one): one.text for node in kept for one in _plain_values(node)}
        by_path: dict[KeyPath, list[Node]] = defaultdict(list)
        for path, node in self._values(self.group, (), said):
            by_path[path].append(node)
        for path, nodes in by_path.items():
            key = ".".join((*self.at, *path))
            lost = {one.text for one in nodes if place_of(one) not in said and self.is_news(one)}
            if lost == {"0"}:
                yield LeftOut(key, "{} (0)", is_minor=True)
            elif lost:
                is_part = any(one in self.used or place_of(one) in said for one in nodes)
                yield LeftOut(key, "part of {}" if is_part else "{}", self.omits(*path))

    def _values(
        self, node: Node, path: KeyPath, said: dict[tuple[int, int, int, int], str]
    ) -> Iterator[tuple[KeyPath, Node]]:
        """All within an omitted key go by that key."""
        if node.text:
            yield path, node
        for item in node.value if isinstance(node.value, list) else ():
            yield from self._values(item, path, said)
        value = said.get(place_of(node.fields["value"]), "") if "value" in node.fields else ""
        for key, inner in self.telling(node.fields, path).items():
            if not (key == "max" and value.endswith(f"/{inner.text}")):
                is_omitted = self.omits(*path, key)
                for at, one in self._values(inner, (*path, key), said):
                    yield (*path, key) if is_omitted else at, one


def _plain_values(node: Node) -> Iterator[Node]:
    yield from [node] if node.text else (one for n in node.children for one in _plain_values(n))


@lru_cache(maxsize=10_000)
def _matches(patterns: tuple[str, ...], path: KeyPath) -> bool:
    return bool(_compiled(patterns).match(".".join(("", *path))))


@cache
def _compiled(patterns: tuple[str, ...]) -> re.Pattern[str]:
    anchored = (one if one[:1] == "." else f"*.{one}" for one in patterns)
    return re.compile("|".join(map(translate, anchored)) or "$^")


def _repeats_value(key: str, fields: dict[str, Node]) -> bool:
    usual = {"min": "0", "max": fields["value"].text} if "value" in fields else {}
    return fields[key].text == usual.get(key) != ""


def _repeats_key(key: str, node: Node, path: KeyPath) -> bool:
    """As `strength: {label: Strength}` does, or `strength: {label: GAME.Strength}`."""
    is_label = plain(key) in (*NAME_KEYS, "label", "key") and bool(node.text)
    return is_label and plain(node.text.rpartition(".")[2]) in map(plain, (key, *path[-1:]))
