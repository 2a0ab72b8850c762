"""Changes entries in a YAML file, and leaves every other byte as it was.

Each change is read back, and stands only if the file then holds just what was meant.
"""

import operator
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from textwrap import dedent
from typing import Any

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from sheetpress.load.syntax.nodes import ASIDES, as_text
from sheetpress.load.syntax.text import read_bytes, read_text, tidied
from sheetpress.load.syntax.yaml_file import read_yaml
from sheetpress.load.syntax.yaml_writing import block, inside_brackets, on_one_line, typed
from sheetpress.load.words import matching, plain, quoted
from sheetpress.model import source
from sheetpress.model.problem import Problem, ProblemsError
from sheetpress.model.text.names import fold, slug

Listing = tuple[str, str, str]
"""An entry's game, list and name, as they are compared."""
Fields = dict[str, Any]
Splice = tuple[int, int, str]
"""Where some text starts and ends, and what takes its place."""

_ALIAS = "alias"
_UNICODE = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
_LINE_END = re.compile(r"\r\r\n|\r\n|\r|\n|\Z")
_AS_SPACES = str.maketrans("\xa0\u2028\u2029", "   ")
_SHARED = "some of it is shared through an anchor, or is laid out in an unusual way"


class CannotEditError(Exception):
    """The message says why, as a clause."""


class _Composer(yaml.SafeLoader):
    def compose_node(self, parent: Any, index: Any) -> Any:
        """An alias stays where it is written."""
        if not self.check_event(yaml.AliasEvent):
            return super().compose_node(parent, index)
        event = self.get_event()  # type: ignore[no-untyped-call]
        return ScalarNode(_ALIAS, "", event.start_mark, event.end_mark)


@dataclass(frozen=True)
class Listed:
    """`fields` are as the file has them, with every value as text."""

    system: str
    plural: str
    fields: Fields
    node: source.Node
    keeps_lines: bool

    @property
    def name(self) -> str:
        return str(self.fields[matching("name", self.fields) or ""])


@dataclass(frozen=True)
class Content:
    """A content file with its own line ends and marks. `system` is its game if it names none."""

    path: Path
    text: str
    system: str
    encoding: str = "utf-8"

    @classmethod
    def of(cls, path: Path, system: str, encoding: str | None) -> "Content":
        """`encoding` is that of the settings."""
        try:
            data, read = read_bytes(path), read_text(path, encoding, []).text
        except ProblemsError as error:
            raise CannotEditError(error.problems[0].message) from None
        for name in filter(None, (*_UNICODE, encoding)):
            with suppress(UnicodeError):
                if tidied(text := data.decode(name)) == read and text.encode(name) == data:
                    return cls(path, text, system, name)
        raise CannotEditError("it is not plain Unicode text; save it as UTF-8")

    @property
    def data(self) -> bytes:
        try:
            return self.text.encode(self.encoding)
        except UnicodeError:
            raise CannotEditError(f"{self.encoding} lacks a letter; save it as UTF-8") from None

    @cached_property
    def entries(self) -> dict[Listing, Listed]:
        entries, system = dict[Listing, Listed](), self.system
        for document in self._documents:
            if not isinstance(lists := document.value or {}, dict):
                raise CannotEditError("it is not a content file")
            top = {plain(key): node.value for key, node in lists.items()}
            named = top.get("system") or top.get("game")
            system = slug(named) if isinstance(named, str) else system
            keeps_lines = str(top.get(plain("line_breaks"))).lower() in ("true", "yes", "on")
            for plural, items in lists.items():
                for item in items.listed:
                    fields = as_text(item) if isinstance(item.value, dict) else {}
                    if plural.startswith(ASIDES) or not matching("name", fields):
                        continue
                    one = Listed(system, plural, fields, item, keeps_lines)
                    if entries.setdefault(listing_of(system, plural, one.name), one) is not one:
                        raise CannotEditError(f"it has {quoted(one.name)} twice")
        return entries

    def with_value(self, key: Listing, path: Sequence[str], value: Any) -> "Content":
        """Sets `value` at `path` in an entry, or if it is a list, adds its items."""
        node, held = self._node(key), self.entries[key].fields
        if matching(path[0], held) and _child(node, path[0]) is None:  # it is merged in
            raise CannotEditError(_SHARED)
        after = self._spliced([self._setting(node, path, value)])
        if after._without({key: {}}) != self._without({key: {}}):
            raise CannotEditError(_SHARED)
        return after

    def with_field(self, key: Listing, name: str, value: Any) -> "Content":
        """Puts `value` in place of all that a field holds."""
        self._node(key)
        entry, text = self.entries[key], yaml.load(on_one_line(value), yaml.BaseLoader)
        fields = {**entry.fields, matching(name, entry.fields) or name: text}
        return self.with_entries({key: replace(entry, fields=fields)})

    def with_item(self, key: Listing, name: str, place: int, value: Any) -> "Content":
        """Puts `value` in place of an item of one of an entry's lists."""
        items = _child(self._node(key), name)
        if not isinstance(items, SequenceNode) or items.value[place].tag == _ALIAS:
            raise CannotEditError(_SHARED)
        start, end = items.value[place].start_mark.index, self._end(items.value[place])
        lines = [*self._comments_in(start, end), on_one_line(value)]
        new = self._lines(start, items.value[place].start_mark.column, lines)
        return self._spliced([(start, end, new)])

    def with_entries(self, wanted: Mapping[Listing, Listed]) -> "Content":
        """Each takes the place of its namesake, or else goes in a new document at the end."""
        known = {key: one.fields for key, one in wanted.items() if key in self.entries}
        changed = (key for key, fields in known.items() if fields != self.entries[key].fields)
        each = (self._rewriting(self._node(k), self.entries[k].fields, known[k]) for k in changed)
        after = self._spliced([splice for splices in each for splice in splices])
        is_sound = after._without({}) == self._without(known)
        new = [one for key, one in wanted.items() if key not in known]
        for system, keeps_lines in dict.fromkeys((one.system, one.keeps_lines) for one in new):
            document: Fields = {"system": system, **({"line_breaks": True} if keeps_lines else {})}
            for one in (one for one in new if one.system == system):
                document.setdefault(one.plural, []).append(one.fields)
            after = after._appended(block(document))
        held = {key: one.fields for key, one in after.entries.items()}
        if not is_sound or held != {k: v.fields for k, v in {**self.entries, **wanted}.items()}:
            raise CannotEditError(_SHARED)
        return after

    @cached_property
    def _documents(self) -> list[source.Node]:
        problems: list[Problem] = []
        try:
            documents = read_yaml(source.Source(self.path, tidied(self.text)), problems)
        except ProblemsError as error:
            problems += error.problems
        if fault := next((one for one in problems if one.severity == "error"), None):
            raise CannotEditError(f"line {fault.line} has a mistake: {fault.message}")
        return documents

    def _without(self, replaced: Mapping[Listing, Fields]) -> list[Any]:
        """All that the file says, with other fields in place of some entries'."""
        others = {self.entries[k].node: v for k, v in replaced.items() if k in self.entries}
        return [as_text(document, others) for document in self._documents]

    @cached_property
    def _parsable(self) -> str:
        """As long as the text, and with the lines that our reader sees."""
        return self.text.translate(_AS_SPACES).replace("\r\r\n", " \r\n")

    @cached_property
    def _nodes(self) -> dict[tuple[int, str], list[MappingNode]]:
        """The mappings that could be entries, by their line and name."""
        found: dict[tuple[int, str], list[MappingNode]] = {}
        with suppress(yaml.YAMLError):
            documents = yaml.compose_all(self._parsable, _Composer)
            for _, items in (p for d in documents if isinstance(d, MappingNode) for p in d.value):
                for item in items.value if isinstance(items, SequenceNode) else [items]:
                    if isinstance(name := _child(item, "name"), ScalarNode):
                        place = item.start_mark.line + 1, fold(name.value)
                        found.setdefault(place, []).append(item)
        return found

    def _node(self, key: Listing) -> MappingNode:
        entry = self.entries.get(key)
        found = self._nodes.get((entry.node.line, key[2]), []) if entry else []
        if len(found) != 1:
            raise CannotEditError(_SHARED)
        return found[0]

    @cached_property
    def _comments(self) -> dict[int, str]:
        masked = list(self._parsable)
        tokens: Iterator[Any] = yaml.scan(self._parsable)
        for token in (one for one in tokens if one.id == "<scalar>"):
            start, end = token.start_mark.index, token.end_mark.index
            start = self._line_end(start) if token.style in ("|", ">") else start
            masked[start:end] = self._parsable[start:end].replace("#", " ")
        comments = re.finditer(r"#[^\r\n]*", "".join(masked))
        return {one.start(): self.text[one.start() : one.end()].rstrip() for one in comments}

    def _comments_in(self, start: int, end: int) -> list[str]:
        has_any = "#" in self.text[start:end]
        return [one for at, one in self._comments.items() if start <= at < end] if has_any else []

    def _rewriting(self, node: MappingNode, held: Fields, wanted: Fields) -> Iterator[Splice]:
        """Field by field. A comment in what is taken out stays, on a line of its own."""
        differing = {name for name in held if name not in wanted or wanted[name] != held[name]}
        pairs = {name.value: (name.start_mark.index, self._end(one)) for name, one in node.value}
        added = {k: v for k, v in wanted.items() if k not in pairs and held.get(k, self) != v}
        column = node.value[0][0].start_mark.column
        if node.flow_style:
            start, end = node.value[0][0].start_mark.index, node.end_mark.index - 1
            kept = (
                inside_brackets({name: typed(wanted[name])})
                if name in differing
                else self.text[a:b]
                for name, (a, b) in pairs.items()
                if name in wanted or name not in differing
            )
            inside = ", ".join(filter(None, (*kept, inside_brackets(typed(added)))))
            yield start, end, self._lines(start, column, [*self._comments_in(start, end), inside])
            return
        for key, inner in (pair for pair in node.value if pair[0].value in differing):
            (start, end), name = pairs[key.value], key.value
            is_block = not isinstance(inner, ScalarNode) and not inner.flow_style
            if is_block and wanted.get(name) and type(wanted[name]) is type(held[name]):
                if isinstance(inner, MappingNode):
                    yield from self._rewriting(inner, held[name], wanted[name])
                    continue
                if self.text.startswith("-", inner.start_mark.index):
                    yield from self._relisting(key, inner, held[name], wanted[name])
                    continue
            lines = block({name: wanted[name]}) if name in wanted else []
            end = end if len(lines) == 1 else self._line_end(end)
            if lines := [*self._comments_in(start, end), *lines]:
                yield start, end, self._lines(start, column, lines)
            else:
                yield len(re.sub(r"(\r*\n|\r)\Z", "", self.text[:start].rstrip(" "))), end, ""
        if added:
            yield self._below(node, column, block(added))

    def _relisting(
        self, key: Node, node: SequenceNode, held: list[Any], wanted: list[Any]
    ) -> Iterator[Splice]:
        """An item that stays keeps its lines, and one that changes keeps its comments."""
        ends = [self._line_end(self._end(one)) for one in (key, *node.value)]
        spans, places = dict(enumerate(pairwise(ends))), dict[int, int]()
        for is_same in (operator.eq, _are_namesakes):
            for place, item in enumerate(wanted):
                free = (at for at in spans if at not in places.values())
                if alike := [at for at in free if is_same(held[at], item)]:
                    places.setdefault(place, alike[0])
        text = ""
        for place, item in enumerate(wanted):
            start, end = spans.pop(places[place]) if place in places else (0, 0)
            if place in places and held[places[place]] == item:
                text += self.text[start:end]
            else:
                new = dedent("\n".join(block({"list": [item]})[1:])).split("\n")
                lines = ["", *self._comments_in(start, end), *new]
                text += self._lines(ends[0], node.start_mark.column, lines)
        yield ends[0], ends[-1], text
        if left := [one for span in spans.values() for one in self._comments_in(*span)]:
            start = key.start_mark.index
            indent = " " * key.start_mark.column
            yield start, start, self._lines(start, len(indent), [*left, ""]) + indent

    def _setting(self, node: Node, path: Sequence[str], value: Any) -> Splice:
        start, end = node.start_mark.index, node.end_mark.index
        if self.text.startswith("&", start) or node.tag == _ALIAS:
            raise CannotEditError(_SHARED)
        if path and (child := _child(node, path[0])):
            return self._setting(child, path[1:], value)
        for step in reversed(path):
            value = {step: value}
        if isinstance(node, ScalarNode) and not (isinstance(value, list) and node.value):
            return start, end, f"{' ' if start == end else ''}{on_one_line(value)}"
        if not isinstance(value, dict if isinstance(node, MappingNode) else list):
            raise CannotEditError(_SHARED)
        if not isinstance(node, MappingNode | SequenceNode):
            raise CannotEditError(_SHARED)
        if node.flow_style:
            at = _last(node).end_mark.index if node.value else end - 1
            return at, at, f"{', ' if node.value else ''}{inside_brackets(value)}"
        if isinstance(value, list):
            return self._below(
                node, node.start_mark.column, [f"- {on_one_line(one)}" for one in value]
            )
        lines = [inside_brackets(value)]
        if isinstance(items := value[path[0]], list):
            lines = [f"{on_one_line(path[0])}:", *(f"  - {on_one_line(one)}" for one in items)]
        return self._below(node, node.value[0][0].start_mark.column, lines)

    def _end(self, node: Node) -> int:
        """Of its last value, before any blank lines and comments."""
        while isinstance(node, MappingNode | SequenceNode) and not node.flow_style:
            node = _last(node)
        return len(self.text[: node.end_mark.index].rstrip())

    def _line_end(self, at: int) -> int:
        return next(_LINE_END.finditer(self.text, at)).start()

    def _lines(self, at: int, indent: int, lines: Sequence[str]) -> str:
        """Joined with the line end that the file has there."""
        newline = next(_LINE_END.finditer(self.text, at))[0]
        newline = newline or next(_LINE_END.finditer(self.text))[0] or "\n"
        return newline.join([lines[0], *(line and " " * indent + line for line in lines[1:])])

    def _below(self, node: Node, indent: int, lines: Sequence[str]) -> Splice:
        at = self._line_end(self._end(node))
        return at, at, self._lines(at, indent, ["", *lines])

    def _appended(self, lines: Sequence[str]) -> "Content":
        gap = [""] if self.text.lstrip("\ufeff")[-1:] not in "\r\n" else []
        lines = [*gap, *(["---"] if self._documents else []), *lines, ""]
        return replace(self, text=self.text + self._lines(0, 0, lines))

    def _spliced(self, splices: Sequence[Splice]) -> "Content":
        text = self.text
        for start, end, new in sorted(splices, reverse=True):
            text = text[:start] + new + text[end:]
        after = replace(self, text=text)
        try:
            after.entries  # noqa: B018
        except CannotEditError:  # the mistake is in the change, and at no line of theirs
            raise CannotEditError(_SHARED) from None
        return after


def listing_of(system: str, plural: str, name: str) -> Listing:
    return plain(system), plain(plural), fold(name)


def _child(node: Node, key: str) -> Node | None:
    pairs = node.value if isinstance(node, MappingNode) else ()
    for same in (fold, plain):
        for written, child in pairs:
            if isinstance(written, ScalarNode) and same(written.value) == same(key):
                found: Node = child
                return found
    return None


def _are_namesakes(*items: Any) -> bool:
    one, other = (item.get("name", item) if isinstance(item, dict) else item for item in items)
    return bool(one == other)


def _last(node: Node) -> Node:
    last: Node = node.value[-1][1] if isinstance(node, MappingNode) else node.value[-1]
    return last
