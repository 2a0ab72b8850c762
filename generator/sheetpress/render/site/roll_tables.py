"""Gives a table in a page what its Roll button needs. scripts/roll-button.js adds the button."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise
from typing import Any

from markupsafe import Markup, escape

from sheetpress.games.roll_tables.printing import on_one_line, rows_abreast
from sheetpress.games.roll_tables.ranges import read_range
from sheetpress.games.roll_tables.rolling import Piece, RollTables, pieces_of, table_data
from sheetpress.games.roll_tables.table import RollTable, dice_heading, dice_in, table_of
from sheetpress.model.content.entry import Entry
from sheetpress.render.markdown import unwrapped
from sheetpress.render.text.words import plain

_ROW = re.compile(r"<tr\b[^<>]*>(.*?)</tr>", re.DOTALL)
_CELL = re.compile(r"<t[hd]\b[^<>]*>(.*?)</t[hd]>", re.DOTALL)
_IRREGULAR = re.compile(r"<table|<t[hd] [^<>]*(?:row|col)span=")
_OVER_NUMBERS = re.compile(r"(?i)|#|roll|die|dice|result")
_DIE = re.compile(r"(?i)\b\d{0,2}[dwk](?:\d{1,3}\b|%)")
_USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)
# A noncharacter carries a call through the Markdown. One that ends up inside a tag is no call.
_MARK = "\ufde7"
_TAG_OR_CALL = re.compile(rf"""<(?:[^<>"]|"[^"]*")*>|{_MARK}(\d+){_MARK}""")
_JOINER = "\u2060"
Cells = tuple[int, int, int]
"""A line below the headings, and the columns at which a row starts and ends in it."""


def entry_data(entry: Entry, tables: RollTables, to_html: Callable[[Entry, str], str]) -> str:
    """The attribute for an entry's table, with all the tables that it calls."""

    def pieces(owner: Entry, text: str) -> Iterator[Piece]:
        parts = list(pieces_of(on_one_line(owner, text.replace(_MARK, ""))))
        marked = (f"{_MARK}{n}{_MARK}" if call else part for n, (part, call) in enumerate(parts))
        # After the joiner, as in a cell, a row that starts with "1." or "#" is no list or heading.
        html = str(unwrapped(Markup(to_html(owner, _JOINER + "".join(marked)))))
        html, start = html.removeprefix(_JOINER), 0
        for call in (found for found in _TAG_OR_CALL.finditer(html) if found[1]):
            yield from ((html[start : call.start()], False), parts[int(call[1])])
            start = call.end()
        yield html[start:], False

    groups = rows_abreast(entry)
    folds = (divmod(row, groups) for row in range(len(table_of(entry).rows)))
    places = [(line, 2 * fold, 2 * fold + 2) for line, fold in folds]
    return _attribute(entry.name, tables.data([entry.name], pieces), places)


def markdown_table(html: str, above: str) -> tuple[RollTable, list[Cells]] | None:
    """One to roll on, with the cells of each row. `html` is what is between its tags.

    Its dice head its first column; or that is only numbers, and the text `above` names the dice or
    the numbers count up to a usual die's sides.
    """
    lines = [_CELL.findall(row) for row in _ROW.findall(html)]
    if len(lines) < 2 or len(lines[0]) < 2 or _IRREGULAR.search(html):
        return None
    # Its headings may be in its first ordinary row, or there may be none.
    lines = lines if "<th" in html else [[""] * len(lines[0]), *lines]
    top = int(not plain("".join(lines[0])) and not read_range(plain(lines[1][0])))
    header, first = lines[top], plain(lines[top][0])
    if not (dice := dice_heading(first)) and not _OVER_NUMBERS.fullmatch(first):
        return None

    def carries_on(column: int) -> bool:
        cells = [plain("".join(line[column : column + 1])) for line in lines[top + 1 :]]
        are_ranges = any(cells) and all(map(read_range, filter(None, cells)))
        heading = plain(header[column])
        return (heading in ("", first) and are_ranges) or dice_heading(heading) == (dice or None)

    starts = [0, *filter(carries_on, range(2, len(header) - 1))]
    rows, places = [], []
    for start, end in pairwise([*starts, len(header)]):
        for place, cells in enumerate(lines[top + 1 :], top):
            if key := plain("".join(cells[start : start + 1])):
                rows.append((key, _result(header[start + 1 : end], cells[start + 1 : end])))
                places.append((place, start, end))
    if dice:
        return RollTable(dice_in(dice), tuple(rows)), places
    named = map(dice_heading, reversed(_DIE.findall(plain(above))))
    counted = [f"d{len(rows)}"] if len(rows) in _USUAL_SIDES else []
    tables = (RollTable(dice_in(one), tuple(rows)) for one in (*named, *counted) if one)
    return next(((t, places) for t in tables if t.is_whole and all(t.totals_by_row.values())), None)


def markdown_data(table: RollTable, places: list[Cells]) -> str:
    name = str(table.dice)
    return _attribute(name, {name: table_data(table, lambda text: [text])}, places)


def _result(headings: list[str], cells: list[str]) -> str:
    if len(headings) == 1:
        return "".join(cells)
    pairs = zip(headings, cells, strict=False)
    return "<br>".join(f"<small>{heading}</small> {cell}" for heading, cell in pairs if cell)


def _attribute(name: str, tables: Mapping[str, Any], places: list[Cells]) -> str:
    data = {"name": name, "tables": tables, "places": places}
    return f' data-roll="{escape(json.dumps(data, ensure_ascii=False, separators=(",", ":")))}"'
