"""A page's front matter. Other tools keep their own fields there, and those are passed over."""

import re
from collections.abc import Iterator
from typing import Any

from sheetpress.load import codes
from sheetpress.load.nodes import moved
from sheetpress.load.reading import Reading
from sheetpress.load.schema import rule_for
from sheetpress.load.shape import Shaper
from sheetpress.load.words import plain, quoted
from sheetpress.load.yaml_file import read_yaml
from sheetpress.model.problem import Problem, ProblemsError
from sheetpress.model.source import Node, Place, Source

_FIRST_FIELD = re.compile(r"""\s*(["']?\w[\w .-]{0,40}["']?:|---|# )""")
_KEY = re.compile(r"""["']?([^\s#:"'-][^:"']*)["']?:(?: |$)""")
_LISTS = {"tags": "tags", "tag": "tags", "aliases": "aliases", "alias": "aliases"}
# Jekyll's and Digital Garden's names for it. Elsewhere `published` is a date.
_UNPUBLISHED = re.compile(r"""(?i)(?:published|dg-publish): *["']?(?:false|no)\b""")


def read_front_matter(source: Source, reading: Reading) -> tuple[dict[str, Any], Node, int]:
    """Our fields, their places, and the number of lines that it takes up."""
    lines = source.lines
    first = next((n for n, line in enumerate(lines) if line.strip()), 0)
    following = next((line for line in lines[first + 1 :] if line.strip()), "")
    if lines[first].rstrip() != "---" or not _FIRST_FIELD.match(following):
        return {}, Node(None), 0
    ends = (n for n in range(first + 1, len(lines)) if lines[n].rstrip() in ("---", "..."))
    end = next(ends, None)
    if end is None:
        message = 'the front matter is never closed; put a line of "---" after its last field'
        raise ProblemsError(codes.YAML_SYNTAX.at(Place(source, first + 1), message))
    front, node = _fields(source, "\n".join(_our_lines(source, end, reading.problems)), reading)
    if any(map(_UNPUBLISHED.match, lines[:end])):
        front["publish"] = False
    return front, node, end + 1


def _our_lines(source: Source, end: int, problems: list[Problem]) -> Iterator[str]:
    """Others' fields become blank lines, since a template's `{{date}}` need not even be YAML."""
    rule, is_ours = rule_for("common", "page"), True
    for number, line in enumerate(source.lines[:end], 1):
        if key := _KEY.match(line):
            is_ours = bool(rule.field_for(key[1])) or plain(key[1]) in _LISTS
            meant = (name for name in rule.fields if _is_slip(plain(key[1]), name))
            if not is_ours and (name := next(meant, None)):
                message = f'{quoted(key[1])} is ignored; did you mean "{name}"?'
                problems.append(codes.IGNORED_FIELD.at(Place(source, number), message))
        yield line if is_ours else ""


def _fields(source: Source, text: str, reading: Reading) -> tuple[dict[str, Any], Node]:
    documents, _ = read_yaml(Source(source.path, text), reading.problems)
    if not documents or documents[0].value is None:
        return {}, Node(None)
    node, rule = documents[0], rule_for("common", "page")
    lists: dict[str, tuple[str, ...]] = {}
    if isinstance(written := node.value, dict):
        for key, child in written.items():
            if name := _LISTS.get(plain(key)):
                lists[name] = tuple(dict.fromkeys((*lists.get(name, ()), *_names(child, name))))
        ours = (key for key in written if rule.field_for(key) and plain(key) not in _LISTS)
        node = moved(node, {key: written[key] for key in ours})
    shaper = Shaper(source, trusted=reading.file.builtin and not reading.file.selected)
    front, node = shaper.mapping(node, rule, "the front matter")
    reading.problems += shaper.problems
    return (front or {}) | lists, node


def _names(node: Node, field: str) -> list[str]:
    """A list of them, or several on one line."""
    if isinstance(node.value, list):
        found = [item.value for item in node.value if isinstance(item.value, str)]
    elif isinstance(node.value, str):
        is_spaced = field == "tags" and "," not in node.value
        found = node.value.split(None if is_spaced else ",")
    else:
        found = []
    marks = " #" if field == "tags" else " "
    return [name for one in found if (name := " ".join(one.split()).lstrip(marks))]


def _is_slip(word: str, name: str) -> bool:
    """One letter more, fewer or wrong, or two swapped. `craft` and `border` are other words."""
    at = next((n for n, (a, b) in enumerate(zip(word, name, strict=False)) if a != b), None)
    if at is None:
        return abs(len(word) - len(name)) == 1
    word, name = word[at:], name[at:]
    is_swap = word[1::-1] + word[2:] == name
    return is_swap or (at > 0 and (word[1:] in (name, name[1:]) or word == name[1:]))
