"""Reads a list, or names with values, from one cell."""

import re
from collections.abc import Mapping
from itertools import accumulate, pairwise

from sheetpress.load.shaping.schema import Rule
from sheetpress.load.spreadsheets.table import Figure, Gathered, exact
from sheetpress.load.syntax.nodes import moved
from sheetpress.load.words import matching
from sheetpress.model.source import Node

NOTHING = {"-", "–", "—", "n/a"}
_BULLET = re.compile(r"^\s*[-*•] +")
_MARKED = re.compile(r"(.+?) ?[:=] ?(.*)")
_NUMBERED = re.compile(r"(.+?)(?: [-–—])? \(?([+-]?\d+)\)?")
_WORDED = re.compile(r"(.+?)(?: [-–—])? \(?(([A-Za-z]+)(?: \([+−-]?\d+\)| ([+-]?\d{1,2}))?)\)?")
_TIMES = re.compile(r"(.{1,2000}) [x×] ?(\d{1,9})")
_LOOP = re.compile(r"\[[^{]* for \w+ in ")
_LONGEST_PAIR = 6000
_DEEPEST = 4


def cell_node(cell: str, rule: Rule, row: int, column: int) -> Node:
    if isinstance(cell, Gathered):
        return cell.node
    text = str(exact(cell) if rule.type in ("integer", "number", "boolean") else cell)
    node = Node(text, row, column, row, column)
    if rule.type == "string" and not rule.choices:
        return node
    if not text or text.lower() in NOTHING:
        return moved(node, None)
    if rule.type == "array" and isinstance(cell, Figure):
        return moved(node, [node])  # 1,500 is one item
    if rule.schema.get("x-groups") and (groups := _groups(text, node)):
        return groups
    if (item := rule.each if rule.type == "array" else rule) and item.schema.get("x-state"):
        items = [_held(part, item, node) for part in _outside_brackets(text)]
        return moved(node, items) if item is not rule else _held(text, item, node)
    if "array" in rule.types:
        # Sentences have commas of their own.
        parts = parts_of(text, "\n" if "object" in rule.types[1:] else "\n;,")
        return moved(node, [moved(node, part) for part in parts])
    if rule.type == "object":
        parts = parts_of(text, "\n;,")
        ranks = rule.each.ranks if rule.each else {}
        pairs = [_pair(part, ranks) if len(part) < _LONGEST_PAIR else None for part in parts]
        fields = {pair[1]: moved(node, pair[2] or None) for pair in pairs if pair}
        if len(fields) == len(parts):
            return moved(node, fields)
    return node


def _groups(text: str, node: Node) -> Node | None:
    """`guard: {add: 2, when: this.worn}; pace: +1`, which YAML would have on several lines."""
    pairs = [_pair(part, {}) for part in _outside_brackets(text) if len(part) < _LONGEST_PAIR]
    fields = {pair[1]: _bracketed(pair[2], node, 0) for pair in pairs if pair}
    return moved(node, fields) if fields and len(fields) == len(pairs) else None


def _bracketed(text: str, node: Node, depth: int) -> Node:
    text = text.strip()
    if len(text) > 1 and text[0] == text[-1] in "\"'" and text[0] not in text[1:-1]:
        return moved(node, text[1:-1])
    if depth > _DEEPEST or text[:1] + text[-1:] not in ("{}", "[]") or _LOOP.match(text):
        return moved(node, text or None)
    parts = _outside_brackets(text)
    if text[0] == "[":
        return moved(node, [_bracketed(part, node, depth + 1) for part in parts])
    pairs = (part.partition(":") for part in parts)
    return moved(node, {key.strip(): _bracketed(one, node, depth + 1) for key, _, one in pairs})


def _held(text: str, rule: Rule, node: Node) -> Node:
    """`Mail (worn)`, `Torch (count 3)` or `Torch x3`. Other brackets are part of the name."""
    numbers = [key for key, one in rule.fields.items() if one.type == "integer"]
    if text.startswith("{"):
        return _bracketed(text, node, 0)
    if numbers and (times := _TIMES.fullmatch(text)):
        counting = matching("count", numbers) or numbers[0]
        return moved(node, {"name": moved(node, times[1]), counting: moved(node, times[2])})
    name, _, inside = text.rpartition("(")
    state = {"name": moved(node, name)}
    for part in _outside_brackets(inside[:-1]) if name and inside.endswith(")") else ():
        pair = _pair(part, {}) if len(part) < _LONGEST_PAIR else None
        first, _, rest = part.partition(" ")
        ways = [(part, "true"), *([(pair[1], pair[2])] if pair else []), (first, rest)]
        if not (way := next((one for one in ways if rule.field_for(one[0])), None)):
            return moved(node, text)
        state[way[0]] = moved(node, way[1])
    return moved(node, state if len(state) > 1 else text)


def _outside_brackets(text: str) -> list[str]:
    """Its parts between commas, semicolons and line breaks, with any brackets round it gone."""
    depths = list(accumulate((c in "([{") - (c in ")]}") for c in text))
    if text[:1] + text[-1:] in ("[]", "{}") and 0 not in depths[:-1]:
        text, depths = text[1:-1], [depth - 1 for depth in depths[1:-1]]
    outside = {c for c, depth in zip(text, depths, strict=True) if depth <= 0}
    separator = next((mark for mark in "\n;," if mark in outside), "")
    cuts = [at for at, c in enumerate(text) if c == separator and depths[at] <= 0]
    parts = (text[start + 1 : end] for start, end in pairwise((-1, *cuts, len(text))))
    return [part for one in parts if (part := _BULLET.sub("", one).strip().rstrip(";,"))]


def _pair(text: str, ranks: Mapping[str, int]) -> re.Match[str] | None:
    """The name and the value in `thief: 6`, `thief 6`, `thief - 6` or `thief Good (6)`."""
    if marked := _MARKED.fullmatch(text):
        return marked
    worded = _WORDED.fullmatch(text)
    rank = matching(worded[3], ranks) if worded else None
    # In "Fight Fair 3" the word is part of the name, since Fair is not 3.
    if worded and rank and int(worded[4] or ranks[rank]) == ranks[rank]:
        return worded
    return _NUMBERED.fullmatch(text)


def parts_of(text: str, separators: str) -> list[str]:
    """Split at the first of the separators that the text has."""
    if text[0] + text[-1] in ("[]", "{}") and "," in separators:
        text = text[1:-1]
    separator = next((mark for mark in separators if mark in text), "\n")
    parts = (_BULLET.sub("", part).strip().rstrip(separators) for part in text.split(separator))
    return [part for part in parts if part]
