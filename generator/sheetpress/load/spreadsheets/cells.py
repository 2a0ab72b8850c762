"""Reads a list, or names with values, from one cell."""

import re
from collections.abc import Mapping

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
_LONGEST_PAIR = 6000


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
    if "array" in rule.types:
        # Sentences have commas of their own.
        parts = _parts(text, "\n" if "object" in rule.types[1:] else "\n;,")
        return moved(node, [moved(node, part) for part in parts])
    if rule.type == "object":
        parts = _parts(text, "\n;,")
        ranks = rule.each.ranks if rule.each else {}
        pairs = [_pair(part, ranks) if len(part) < _LONGEST_PAIR else None for part in parts]
        fields = {pair[1]: moved(node, pair[2] or None) for pair in pairs if pair}
        if len(fields) == len(parts):
            return moved(node, fields)
    return node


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


def _parts(text: str, separators: str) -> list[str]:
    """Split at the first of the separators that the text has."""
    if text[0] + text[-1] in ("[]", "{}") and "," in separators:
        text = text[1:-1]
    separator = next((mark for mark in separators if mark in text), "\n")
    parts = (_BULLET.sub("", part).strip().rstrip(separators) for part in text.split(separator))
    return [part for part in parts if part]
