"""Builds nodes from the YAML parser's events, so that nothing is typed and no place is lost."""

import re
from copy import copy
from itertools import pairwise
from typing import Any, NoReturn

import yaml

from sheetpress.load import limits, mistakes
from sheetpress.load.syntax.nodes import Anchored, CutShort, Faulty, Merged
from sheetpress.load.syntax.text import control_message, tidied
from sheetpress.load.syntax.yaml_comments import goes_on, is_split
from sheetpress.load.words import quoted
from sheetpress.model.problem import Code, Problem, ProblemsError
from sheetpress.model.source import Node, Place, Source
from sheetpress.model.text.decoding import CONTROL
from sheetpress.model.text.scripts import may_be_unspaced, without_folds

CURLY_MESSAGE = (
    'curly quotes do not work as quotes; retype them as straight ones ("), or to print them, put '
    "straight ones around them"
)
_Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_EMPTY = ("", "~", "null")
_LONGEST_LIST_JOINED = 20_000
_OPENING_QUOTES = "“‘„”"
_CURLY = re.compile("[“„”]([^“„”]*)[”“\"]|‘([^‘]*)[’']")
_TIGHT_COMMENT = re.compile(r"[ \t]+(#[^\s#].*)|[ \t]*\n[ \t]+(#\d.*)")
_SPACED_COMMENT = re.compile(r"(?: |(?P<below>\n +))#(?: +(?P<words>.*))?$", re.MULTILINE)
_STRAY_LINE = re.compile(r"\s+(- |[a-z_]+:[^\s/])")
_STANDARD_TAGS = re.compile(r"tag:yaml.org,2002:(str|int|float|bool|null|map|seq|timestamp)")


class TreeBuilder:
    """Reads `text`, which has the lines of `source`. Raises YAMLError, or ProblemsError."""

    def __init__(self, source: Source, text: str) -> None:
        self.source = source
        self.text = text
        self.problems: list[Problem] = []
        self._next: Any = _Parser(text).get_event
        self._has_tight_comments = "#" in text and bool(re.search(r"#[^\s#]", text))
        self._has_comments = " #" in text
        self._field = ""
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._unused: dict[str, Node] = {}
        self._values = 0
        self._aliased_characters = 0

    def documents(self) -> list[Node]:
        documents = []
        while type(event := self._next()) is not yaml.StreamEndEvent:
            if type(event) is yaml.DocumentStartEvent:
                documents.append(self._node(self._next(), 0))
        for name, node in self._unused.items():
            message = (
                f"{quoted('&' + name)} is taken for an anchor, and nothing repeats it; remove it, "
                "or if it is part of the text, put the whole text in quotes"
            )
            self._report(mistakes.UNUSED_ANCHOR, node, message)
        return documents

    def _node(self, event: Any, depth: int, in_brackets: bool = False) -> Node:
        kind = type(event)
        mark = event.start_mark
        node = Node(None, mark.line + 1, mark.column + 1)
        if kind is yaml.AliasEvent:
            return self._alias(event.anchor, node)
        self._values += 1
        values, characters = self._values, self._aliased_characters
        if values > limits.VALUES:
            self._refuse(node, limits.TOO_MANY)
        if kind is yaml.ScalarEvent:
            node = self._scalar(event, node, in_brackets)
            if not (event.tag or event.anchor):
                return node
            last = event
        elif depth >= limits.NESTING:
            self._refuse(node, limits.TOO_DEEP)
        elif kind is yaml.MappingStartEvent:
            node.value, last = self._mapping(depth + 1, bool(event.flow_style))
            if node.value is None:
                node = Faulty(None, node.line, node.column)
        else:
            node.value = items = []
            field = self._field
            while type(last := self._next()) is not yaml.SequenceEndEvent:
                items.append(self._node(last, depth + 1, bool(event.flow_style)))
            if event.flow_style and len(items) > 1:
                self._check_commas(field, items)
        if event.tag and not _STANDARD_TAGS.fullmatch(event.tag):
            tag = self.text[mark.index :].split(maxsplit=1)[0]
            message = f"YAML drops {quoted(tag)} from a value's start; put the whole text in quotes"
            self._report(mistakes.NEEDS_QUOTES, node, message)
            node = Faulty(None, node.line, node.column)
        if event.anchor:
            if type(node) is Node:
                node = Anchored(node.value, node.line, node.column)
            size = last.end_mark.index - mark.index + self._aliased_characters - characters
            self._anchors[event.anchor] = node, self._values - values + 1, size
            if kind is yaml.ScalarEvent and not event.style and depth > 2:
                self._unused[event.anchor] = node
        return node

    def _scalar(self, event: Any, node: Node, in_brackets: bool) -> Node:
        text: str = event.value
        if may_be_unspaced(text) and event.style != "|":
            text = without_folds(text, self.text[event.start_mark.index : event.end_mark.index])
        if event.style:
            if event.style == '"' and (found := CONTROL.search(text := tidied(text))):
                message = f"{control_message(found[0])}, or write \\\\ for a backslash"
                self._report(mistakes.CONTROL_CHARACTER, node, message)
                text = CONTROL.sub("\ufffd", text)
            node.value = text
            return node
        if text not in _EMPTY or (event.tag or "").endswith(":str"):
            if text[:1] in _OPENING_QUOTES:
                text = self._without_curly_quotes(text, node, in_brackets)
            node.value = text
        end = event.end_mark
        if end.line >= node.line and not in_brackets:
            self._check_joined_lines(node.line, end.line + 1)
        if self._has_tight_comments and (cut := _TIGHT_COMMENT.match(self.text, end.index)):
            if cut[1]:
                lost = cut[1], end.line + 1, end.column + cut.start(1) - end.index + 1
            else:
                lost = cut[2], end.line + 2, cut.start(2) - self.text.index("\n", end.index)
            return CutShort(node.value, node.line, node.column, 0, 0, *lost)
        if self._has_comments and (comment := _SPACED_COMMENT.match(self.text, end.index)):
            self._check_comment(text, comment, node, end)
        return node

    def _mapping(self, depth: int, in_brackets: bool) -> tuple[dict[str, Node] | None, Any]:
        """Its fields, or None if it was never meant as a mapping, and its last event."""
        fields: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        spoiled = False
        while type(event := self._next()) is not yaml.MappingEndEvent:
            key = self._key(event, depth)
            mark = event.start_mark
            value_event = self._next()
            self._field = key or ""
            child = self._node(value_event, depth, in_brackets)
            child.key_line, child.key_column = mark.line + 1, mark.column + 1
            if key is None:
                spoiled = True
            elif in_brackets and child.value is None and self._has_no_colon(event, value_event):
                self._stray_words(key, child, first=not fields)
                spoiled = spoiled or not fields or ":" in key
            elif key == "<<":
                self._merge(child, merged)
            elif key in fields:
                self._duplicate(key, child, fields)
            else:
                fields[key] = child
        return None if spoiled else merged | fields if merged else fields, event

    def _key(self, event: Any, depth: int) -> str | None:
        simple = type(event) is yaml.ScalarEvent and not (event.style or event.anchor or event.tag)
        if simple and event.value[:1] not in _OPENING_QUOTES:
            return str(event.value)
        node = self._node(event, depth)
        if isinstance(node.value, list | dict):
            message = "brackets mean a list or fields to YAML; put the whole text in quotes"
            self._report(mistakes.NEEDS_QUOTES, node, message)
            return None
        return None if isinstance(node, Faulty) else node.text

    def _alias(self, name: str, here: Node) -> Node:
        if name not in self._anchors:
            message = (
                f"{quoted('*' + name)} repeats an anchor, but there is no &{name[:60]} above it; "
                "if this is text, put it in quotes"
            )
            self._report(mistakes.NEEDS_QUOTES, here, message)
            return Faulty(None, here.line, here.column)
        node, values, characters = self._anchors[name]
        self._unused.pop(name, None)
        self._values += values
        self._aliased_characters += characters
        if self._values > limits.VALUES or self._aliased_characters > limits.EXPANDED_CHARACTERS:
            message = (
                f"aliases expand this file past {limits.VALUES:,} values or "
                f"{limits.EXPANDED_CHARACTERS:,} characters; use fewer"
            )
            self._refuse(here, message)
        repeated = copy(node)
        repeated.key_line, repeated.key_column = here.line, here.column  # in a list, it has no key
        return repeated

    def _merge(self, node: Node, merged: dict[str, Node]) -> None:
        for part in node.listed:
            if isinstance(part.value, dict):
                for key, child in part.value.items():
                    places = child.line, child.column, child.key_line, child.key_column
                    spoiled = isinstance(child, CutShort | Faulty)
                    merged.setdefault(key, child if spoiled else Merged(child.value, *places))
            elif not isinstance(part, Faulty):
                message = '"<<" copies the fields of an anchor, as in "<<: *weapon"'
                self._report(mistakes.YAML_SYNTAX, part, message)

    def _duplicate(self, key: str, child: Node, fields: dict[str, Node]) -> None:
        first = fields[key]
        cure = "keep one"
        if key == "name":
            cure = 'if a new entry starts here, put "- " before it'
        elif isinstance(first.value, list) and isinstance(child.value, list):
            cure = "join the two lists"
            if len(first.value) < _LONGEST_LIST_JOINED:  # so that its entries are checked too
                first.value = first.value + child.value
        message = f"{quoted(key)} is already given on line {first.key_line}; {cure}"
        self._report(mistakes.DUPLICATE_KEY, Node(None, child.key_line, child.key_column), message)

    def _has_no_colon(self, key: Any, value: Any) -> bool:
        return ":" not in self.text[key.end_mark.index : value.start_mark.index + 1]

    def _stray_words(self, key: str, child: Node, first: bool) -> None:
        """In {Components: V, S}, YAML takes the S for a field with no value."""
        here = Node(None, child.key_line, child.key_column)
        if ":" in key or first:
            message = (
                f"inside {{ }}, {quoted(key)} needs a colon, a space and a value; if the braces "
                "are part of a text, put the whole text in quotes"
            )
            self._report(mistakes.YAML_SYNTAX, here, message)
        else:
            message = (
                f"inside {{ }} a comma starts a new field, and {quoted(key)} has no value; "
                "give it one, or put quotes around the text that holds the comma"
            )
            self._report(mistakes.NEEDS_QUOTES, here, message)

    def _without_curly_quotes(self, text: str, node: Node, in_brackets: bool) -> str:
        whole = _CURLY.fullmatch(text)
        if whole or (in_brackets and not _CURLY.match(text) and text):
            self._report(mistakes.CURLY_QUOTES, node, CURLY_MESSAGE)
        return (whole[1] or whole[2] or "") if whole else text

    def _check_comment(self, text: str, comment: re.Match[str], node: Node, end: Any) -> None:
        at = Node(None, end.line + 1, end.column + 2)
        if below := comment["below"]:  # it goes on with the text only if it is indented as text is
            first = self.source.lines[node.line - 1]
            at = Node(None, end.line + 2, len(below))
            if len(below) <= min(len(first) - len(first.lstrip(" -")) + 1, node.column - 1):
                return
        if (text or not below) and goes_on(self._field, text, (comment["words"] or "").strip()):
            message = (
                f"{quoted(comment[0].strip())} is lost as a comment, but the sentence seems to go "
                "on; put the whole text in quotes, or two spaces before the # if it is a comment"
            )
            self._report(mistakes.COMMENT_IN_SENTENCE, at, message)

    def _check_commas(self, field: str, items: list[Node]) -> None:
        for before, item in pairwise(items):
            if is_split(field, before.text, item.text):
                starts = (self.source.lines[one.line - 1][one.column - 1] for one in (before, item))
                if set(starts).isdisjoint("\"'*"):
                    message = (
                        f"inside [ ] a comma starts a new item, so {quoted(item.text)} is parted "
                        "from the words before it; put each item in quotes"
                    )
                    self._report(mistakes.NEEDS_QUOTES, item, message)
                    break

    def _check_joined_lines(self, first: int, last: int) -> None:
        for number in range(first + 1, last + 1):
            line = self.source.lines[number - 1]
            if stray := _STRAY_LINE.match(line):
                message = (
                    f"{quoted(line)} is joined to the text above it; indent it less, or to keep "
                    "the lines of a text, put | after its field's colon"
                )
                self._report(mistakes.JOINED_LINES, Node(None, number, stray.start(1) + 1), message)
                return

    def _report(self, code: Code, node: Node, message: str) -> None:
        self.problems.append(code.at(Place(self.source, node.line, node.column), message))

    def _refuse(self, node: Node, message: str) -> NoReturn:
        raise ProblemsError(mistakes.TOO_LARGE.at(node.place(self.source), message))
