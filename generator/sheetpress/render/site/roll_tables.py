"""Gives a table in a page what its Roll button needs. scripts/roll-button.js adds the button."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from markupsafe import Markup, escape

from sheetpress.games.roll_tables.printing import on_one_line, printed_length
from sheetpress.games.roll_tables.rolling import Piece, RollTables, pieces_of, table_data
from sheetpress.games.roll_tables.table import RollTable, dice_heading, dice_in, table_of
from sheetpress.model.content.entry import Entry
from sheetpress.render.markdown import unwrapped
from sheetpress.render.text.words import plain

_ROW = re.compile(r"<tr\b[^<>]*>(.*?)</tr>", re.DOTALL)
_CELL = re.compile(r"<t[hd]\b[^<>]*>(.*?)</t[hd]>", re.DOTALL)
_IRREGULAR = re.compile(r"<table|<t[hd] [^<>]*(?:row|col)span=")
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

    length = printed_length(entry)
    folds = (divmod(row, length) for row in range(len(table_of(entry).rows)))
    places = [(line, 2 * fold, 2 * fold + 2) for fold, line in folds]
    return _attribute(entry.name, tables.data([entry.name], pieces), places)


def markdown_table(html: str) -> tuple[RollTable, list[Cells]] | None:
    """One whose first heading is a die, with the cells of each row.

    `html` is what is between its tags. A die that heads a later column carries the rows on there.
    """
    header, *lines = [_CELL.findall(row) for row in _ROW.findall(html)] or [[]]
    dice = dice_heading(plain(header[0])) if len(header) > 1 else ""
    if not dice or not lines or _IRREGULAR.search(html):
        return None
    starts = [at for at, cell in enumerate(header) if dice_heading(plain(cell)) == dice]
    rows, places = [], []
    for start, end in zip(starts, [*starts[1:], len(header)], strict=True):
        for place, cells in enumerate(lines):
            if key := plain("".join(cells[start : start + 1])):
                rows.append((key, _result(header[start + 1 : end], cells[start + 1 : end])))
                places.append((place, start, end))
    return RollTable(dice_in(dice), tuple(rows)), places


def markdown_data(table: RollTable, places: list[Cells]) -> str:
    return _attribute("", {"": table_data(table, lambda text: [text])}, places)


def _result(headings: list[str], cells: list[str]) -> str:
    if len(headings) == 1:
        return "".join(cells)
    pairs = zip(headings, cells, strict=False)
    return "<br>".join(f"<small>{heading}</small> {cell}" for heading, cell in pairs if cell)


def _attribute(name: str, tables: Mapping[str, Any], places: list[Cells]) -> str:
    data = {"name": name, "tables": tables, "places": places}
    return f' data-roll="{escape(json.dumps(data, ensure_ascii=False, separators=(",", ":")))}"'
