"""Prepares a table whose rows must each stand alone: on another card, or as items of a list."""

from copy import deepcopy
from xml.etree.ElementTree import Element, tostring

_WIDEST_SPAN = 30
_LONGEST_REPEATED = 100

Row = dict[int, Element]
"""The cell that covers each column."""


def label_cells(table: Element) -> None:
    """Gives each cell its column's heading, and repeats one that spans rows in each of them."""
    head = _grid(table.findall("thead/tr"))
    for body in table.findall("tbody"):
        rows = body.findall("tr")
        for row, covering in zip(rows, _grid(rows), strict=True):
            own = set(row)
            cells = _distinct(covering) if own else []
            row[:] = [
                _labelled(cell, covering, head) if cell in own or _is_short(cell) else Element("td")
                for cell in cells
            ]


def _is_short(cell: Element) -> bool:
    return len(tostring(cell, "unicode")) <= _LONGEST_REPEATED


def _labelled(cell: Element, row: Row, head: list[Row]) -> Element:
    columns = [column for column, covering in row.items() if covering is cell]
    above = (line[column] for line in head for column in columns if column in line)
    headings = ("".join(heading.itertext()).strip() for heading in dict.fromkeys(above))
    copy = deepcopy(cell)
    copy.attrib.pop("rowspan", None)
    if label := ", ".join(filter(None, headings)):
        copy.set("data-label", label)
    return copy


def _distinct(row: Row) -> list[Element]:
    return list(dict.fromkeys(row[column] for column in sorted(row)))


def _grid(rows: list[Element]) -> list[Row]:
    grid: list[Row] = [{} for _ in rows]
    for index, row in enumerate(rows):
        column = 0
        for cell in row:
            while column in grid[index]:
                column += 1
            columns = range(column, column + min(_span(cell, "colspan") or 1, _WIDEST_SPAN))
            for covered in grid[index : index + (_span(cell, "rowspan") or len(rows))]:
                covered.update(dict.fromkeys(columns, cell))
    return grid


def _span(cell: Element, attribute: str) -> int:
    written = cell.get(attribute, "").strip()
    return int(written[:9]) if written.isdecimal() else 1
