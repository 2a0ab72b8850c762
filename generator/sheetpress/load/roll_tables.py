"""Puts a table's rows under their ranges, however they were written."""

import re
from dataclasses import replace
from itertools import chain, count

from sheetpress.dice.odds import totals
from sheetpress.dice.terms import Die
from sheetpress.games.roll_tables.ranges import read_range
from sheetpress.games.roll_tables.table import dice_in
from sheetpress.load.syntax.nodes import field_of, moved
from sheetpress.load.words import matching
from sheetpress.model.source import Node

_LED = re.compile(r"(?s)([^:\n]{1,30}):\s+(.*)|([-–\d+]+)[.)]\s+(.*)")


def with_ranges(entry: Node, own: tuple[Die, ...]) -> Node:
    """Rows in a plain list, or on the lines of a text, take the dice's totals in turn."""
    if not (key := matching("rows", entry.fields)):
        return entry
    rows = entry.fields[key]
    if isinstance(rows.value, dict) and not _is_call(rows):
        pairs = [(name, _as_text(row)) for name, row in rows.value.items()]
    else:
        lines = [moved(rows, line) for line in rows.text.splitlines() if line.strip()]
        listed = [_as_text(row) for row in lines or rows.listed if row.value]
        pairs = _under_own_ranges(listed) or _numbered(listed, field_of(entry, "dice"), own)
    return moved(entry, entry.fields | {key: moved(rows, by_range(pairs))})


def by_range(pairs: list[tuple[str, Node]]) -> dict[str, Node]:
    """A range that comes twice is kept apart by a space, so that it is reported and not lost."""
    rows: dict[str, Node] = {}
    for name, row in pairs:
        line, column = row.key_line or row.line, row.key_column or row.column
        rows[name + " " * (name in rows)] = replace(row, key_line=line, key_column=column)
    return rows


def _is_call(row: Node) -> bool:
    return [key.lower() for key in row.fields] == ["roll"]


def _as_text(row: Node) -> Node:
    """To YAML, `{roll: Omen}` and `Wolves: a pack` are groups of fields, unless in quotes."""
    if len(row.fields) != 1:
        return row
    [(key, value)] = row.fields.items()
    inner = _as_text(value)
    if type(inner) is not Node or not isinstance(inner.value, str | None):
        return inner
    return moved(row, f"{{roll: {inner.text}}}" if _is_call(row) else f"{key}: {inner.text}")


def _under_own_ranges(rows: list[Node]) -> list[tuple[str, Node]]:
    """If most start as `2-6: Rain` does. One that does not is then reported as having no range."""
    pairs = list(map(_range_and_rest, rows))
    return pairs if sum(bool(read_range(name)) for name, _ in pairs) * 2 > len(rows) else []


def _range_and_rest(row: Node) -> tuple[str, Node]:
    if led := _LED.fullmatch(row.text):
        return led[1] or led[3], replace(row, value=led[2] or led[4])
    return f"{row.text[:30]}…", row


def _numbered(
    rows: list[Node], written: Node | None, own: tuple[Die, ...]
) -> list[tuple[str, Node]]:
    dice = written and dice_in(written.text, own)
    possible = list(totals(dice).weights) if dice else [1]
    return list(zip(map(str, chain(possible, count(possible[-1] + 1))), rows, strict=False))
