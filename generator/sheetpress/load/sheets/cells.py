"""Reads a list, or names with values, from one cell."""

import re

from sheetpress.load.nodes import moved
from sheetpress.load.schema import Rule
from sheetpress.model.source import Node

_NOTHING = {"-", "–", "—", "n/a"}
_BULLET = re.compile(r"^\s*[-*•] +")
_PAIR = re.compile(r"(.+?) ?[:=] ?(.*)|(.+?) \(?([+-]?\d+)\)?")
_LONGEST_PAIR = 6000


def cell_node(text: str, rule: Rule, row: int, column: int) -> Node:
    node = Node(text, row, column, row, column)
    if rule.type == "string" and not rule.choices:
        return node
    if text.lower() in _NOTHING:
        return moved(node, None)
    if rule.type == "array":
        # Sentences have commas of their own.
        parts = _parts(text, "\n" if "object" in rule.types else "\n;,")
        return moved(node, [moved(node, part) for part in parts])
    if rule.type == "object":
        parts = _parts(text, "\n;,")
        pairs = [_PAIR.fullmatch(part) if len(part) < _LONGEST_PAIR else None for part in parts]
        fields = {p[1] or p[3]: moved(node, p[2] or p[4]) for p in pairs if p}
        if len(fields) == len(parts):
            return moved(node, fields)
    return node


def _parts(text: str, separators: str) -> list[str]:
    """Split at the first of the separators that the text has."""
    if text[0] + text[-1] in ("[]", "{}") and "," in separators:
        text = text[1:-1]
    separator = next((mark for mark in separators if mark in text), "\n")
    parts = (_BULLET.sub("", part).strip().rstrip(separators) for part in text.split(separator))
    return [part for part in parts if part]
