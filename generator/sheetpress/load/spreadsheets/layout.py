"""Tells a table's headings and entries from its titles, notes and rules."""

from itertools import pairwise

from sheetpress.load import mistakes
from sheetpress.load.reading import Reading
from sheetpress.load.spreadsheets.columns import Headings
from sheetpress.load.spreadsheets.rows import HeadedRows
from sheetpress.load.spreadsheets.secrets import is_secret_title
from sheetpress.load.spreadsheets.table import Row, Table
from sheetpress.load.words import plain, quoted
from sheetpress.model.source import Place
from sheetpress.model.text.names import listing


def read_table(table: Table, headings: Headings, reading: Reading, optional: bool) -> None:
    """`optional` says that this worksheet may well be notes, since another has entries."""
    rows = table.rows
    start = headings.find(rows)
    if start is None:
        _no_header(table, headings, reading, optional)
        return
    width = len(rows[start].cells)
    for row in rows[:start]:
        if len(row.cells) >= max(width, 3):
            message = f"this row is above the headings in row {rows[start].number}, so is not read"
            reading.report(mistakes.SKIPPED_CELLS, Place(table.source, row.number), message)
    above = rows[start - 1] if start else None
    header, body = rows[start], list[Row]()
    # Over another column, a title such as GM Only is about that column alone.
    name = headings.name_column(headings.of(header)) or 1
    titles = [cell for row in rows[:start] for at, cell in row.cells.items() if at <= name]
    for before, row in pairwise(rows[start:]):
        if headings.starts_table(row, header, after_gap=row.number > before.number + 1):
            HeadedRows(table, header, body, headings, reading, above, titles).read()
            titles += (cell for one in filter(is_secret_title, body) for cell in one.cells.values())
            # Of headings in two tiers, the upper may cover several of the lower.
            header, body, above = row, [], None if body else header
        elif is_secret_title(row) or not _is_decoration(row):
            body.append(row)
    HeadedRows(table, header, body, headings, reading, above, titles).read()


def _is_decoration(row: Row) -> bool:
    return row.comment or all(
        len(cell) > 2 and not cell.strip("-=:") for cell in row.cells.values()
    )


def _names_in(table: Table, column: int) -> bool:
    cells = [row.cells.get(column, "") for row in table.rows[:50]]
    return len({cell for cell in cells if cell[:1].isalpha()}) * 2 > len(cells) + 1


def _no_header(table: Table, headings: Headings, reading: Reading, optional: bool) -> None:
    header = max(table.rows[:10], key=lambda row: len(row.cells))
    place = Place(table.source, header.number, min(header.cells))
    if optional:
        message = "no column is headed Name, so this worksheet is not read; head one, or hide it"
        problem = mistakes.SKIPPED_CELLS.at(place, message)
        has_entries = "description" in map(plain, headings.of(header).values())
        reading.problems.append(problem if has_entries else problem.as_warning())
        return
    # A column of rolls or levels often comes before the names.
    first = max(header.cells.items(), key=lambda item: _names_in(table, item[0]))[1]
    found = listing(map(quoted, header.cells.values()), most=8)
    message = (
        f"no column is headed Name, only {found}; add one, or say which holds the names, as in "
        f"--map {quoted(first[:40] + '=name')}"
    )
    if plain(roll := header.cells[min(header.cells)]) in ("roll", "die", "dice"):
        message += f"; or for a table to roll on, put its dice, such as d6, in place of {roll}"
    problem = reading.report(mistakes.NO_NAME_COLUMN, place, message)
    reading.give_up("", problem, [cell for row in table.rows for cell in row.cells.values()])
