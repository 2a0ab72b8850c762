"""Gathers a workbook's cells into tables, within the limits, whatever its format."""

from bisect import bisect_left
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NoReturn

from sheetpress.load import limits, mistakes
from sheetpress.load.spreadsheets.formats import shown_number, shown_text
from sheetpress.load.spreadsheets.table import Figure, Row, Table, check_size
from sheetpress.load.syntax.text import control_message, tidied
from sheetpress.model.problem import Code, ProblemsError
from sheetpress.model.source import Place, Source
from sheetpress.model.text.decoding import CONTROL

# Applying a character of a number format takes about as long as reading this many of text.
_FORMAT_COST = 4


class _Unformatted(str):
    """Stands for a number until its workbook has passed the limits, and is about as long."""

    number: float
    pattern: str


@dataclass
class Worksheet:
    """Rows and columns count from 1. Rows that a filter hides are not `hidden_rows`."""

    source: Source
    rows: dict[int, Row] = field(default_factory=dict)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: list[tuple[int, int]] = field(default_factory=list)
    """The first and the last of each run."""
    merged: list[tuple[int, int, int, int]] = field(default_factory=list)
    """Top, left, bottom and right."""
    area: int = 0
    doubts: list[tuple[Code, tuple[int, int], str]] = field(default_factory=list)
    """Each with its row and column."""


class Grid:
    """The visible worksheets of one workbook, which share its limits."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.date1904 = False
        self.hidden_sheets = 0
        self._sheets: list[Worksheet] = []
        self._numbers: dict[tuple[float, str], _Unformatted] = {}
        self._values = self._characters = 0

    def add_sheet(self, title: str) -> Worksheet:
        title = " ".join(CONTROL.sub(" ", tidied(title)).split())
        self._sheets.append(Worksheet(Source(self.path, grid=True, sheet=title)))
        return self._sheets[-1]

    def shown(self, value: str | float | bool, pattern: str) -> str:
        """What an Excel cell shows, which for a number waits for `format_numbers`."""
        if isinstance(value, bool):
            return str(value).upper()
        if isinstance(value, str):
            return shown_text(value, pattern)
        if (value, pattern) not in self._numbers:
            self._characters += min(len(pattern), 255) * _FORMAT_COST
            waiting = self._numbers[value, pattern] = _Unformatted(f"{pattern[:255]}{value:.0f}")
            waiting.number, waiting.pattern = value, pattern
        return self._numbers[value, pattern]

    def format_numbers(self) -> None:
        """This is the slowest part of reading, so it comes after every cell has been counted."""
        shown = {key: shown_number(*key, self.date1904) for key in self._numbers}
        for sheet in self._sheets if shown else ():
            for row in sheet.rows.values():
                for column, cell in list(row.cells.items()):
                    if isinstance(cell, _Unformatted):
                        del row.cells[column]
                        self._store(sheet, row, column, shown[cell.number, cell.pattern])

    def put(self, sheet: Worksheet, number: int, column: int, cell: str) -> None:
        row = sheet.rows.get(number) or sheet.rows.setdefault(number, Row(number, {}))
        self._values += 1
        self._characters += len(cell)
        check_size(sheet.source, row, self._values, self._characters)
        if isinstance(cell, _Unformatted):
            row.cells[column] = cell
        else:
            self._store(sheet, row, column, cell)

    def _store(self, sheet: Worksheet, row: Row, column: int, cell: str) -> None:
        if type(cell) is str:
            cell = tidied(cell).strip()
        if control := CONTROL.search(cell):
            message = control_message(control[0])
            sheet.doubts.append((mistakes.CONTROL_CHARACTER, (row.number, column), message))
            cell = CONTROL.sub("\ufffd", cell)
        # A zero that its format hides is still a number.
        if cell or isinstance(cell, Figure):
            row.cells[column] = cell

    def spread(self, sheet: Worksheet, number: int, columns: int) -> None:
        """Counts a row's cells up to its last, empty ones included."""
        sheet.area += max(columns, 1)
        if sheet.area > limits.AREA or columns > limits.LAST_COLUMN:
            message = (
                f"this sheet spreads over more than {limits.AREA:,} cells; delete the rows and "
                "columns beyond its table"
            )
            raise ProblemsError(mistakes.TOO_LARGE.at(Place(sheet.source, number), message))

    def doubt_result(self, sheet: Worksheet, number: int, column: int) -> None:
        message = (
            "this formula's saved result is 0, and may never have been worked out; open the file, "
            "recalculate it and save it again"
        )
        sheet.doubts.append((mistakes.DOUBTFUL_CELL, (number, column), message))

    def refuse(self, reason: str) -> NoReturn:
        message = f"this workbook {reason}; split it up, or save it as .csv"
        raise ProblemsError(mistakes.TOO_LARGE.at(Place(Source(self.path)), message))

    def tables(self) -> list[Table]:
        return [self._table(sheet) for sheet in self._sheets]

    def _table(self, sheet: Worksheet) -> Table:
        rows = [row for _, row in sorted(sheet.rows.items()) if any(row.cells.values())]
        self._merge(sheet, rows)
        for row in rows:
            row.cells = dict(sorted(row.cells.items()))
            row.spans = {first: last for first, last in row.spans.items() if first in row.cells}
            row.hidden = row.number in sheet.hidden_rows
        hidden, reached = set[int](), 0
        for first, last in sorted(sheet.hidden_columns):
            hidden.update(range(max(first, reached), min(last, limits.LAST_COLUMN) + 1))
            reached = max(reached, last)
        rows = [row for row in rows if row.cells]
        # Problems name the worksheet only if there are several.
        source = sheet.source if len(self._sheets) > 1 else replace(sheet.source, sheet="")
        problems = (code.at(Place(source, *at), message) for code, at, message in sheet.doubts)
        return Table(source, rows, sheet.source.sheet, frozenset(hidden), tuple(problems))

    def _merge(self, sheet: Worksheet, rows: list[Row]) -> None:
        """A merged cell belongs to each of its rows, and hides whatever it covers."""
        numbers = [row.number for row in rows]
        for top, left, bottom, right in sheet.merged:
            cell = sheet.rows[top].cells.get(left) if top in sheet.rows else None
            for row in rows[bisect_left(numbers, top) : bisect_left(numbers, bottom + 1)]:
                self._values += row.number > top
                self._characters += len(row.cells) + len(cell or "") * (right - left + 1)
                check_size(sheet.source, row, self._values, self._characters)
                row.cells = {c: text for c, text in row.cells.items() if not left <= c <= right}
                if cell:
                    row.cells[left] = cell
                    if right > left:
                        row.spans[left] = right
