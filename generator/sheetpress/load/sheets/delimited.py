"""Splits CSV and TSV text into cells, whatever separates them.

The csv module either refuses `"Stop" she said`, or lets an open quote swallow the rest of a file
in silence, and cannot say in which cell.
"""

import re
from collections.abc import Iterator
from contextlib import suppress

from sheetpress.load import codes, limits
from sheetpress.load.sheets.columns import Headings
from sheetpress.load.sheets.table import Row, Table, check_size
from sheetpress.model.problem import ProblemsError
from sheetpress.model.source import Place, Source

_SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'"?sep=(.)"?[,;]*\n')
_AS_TEXT = re.compile(r'="([^"]*)"')
_SAMPLE_ROWS = 40
_SAMPLE_CHARACTERS = 100_000


def read_delimited(source: Source, headings: Headings) -> Table:
    declared = _DECLARED.match(source.text)
    separator = declared[1] if declared else _likeliest_separator(source, headings)
    rows = list(_rows(source, source.text, separator))
    return Table(source, [row for row in rows if row.number > 1 or not declared])


def _likeliest_separator(source: Source, headings: Headings) -> str:
    def merit(separator: str) -> tuple[bool, int]:
        rows: list[Row] = []
        with suppress(ProblemsError):
            for row in _rows(source, source.text[:_SAMPLE_CHARACTERS], separator):
                rows.append(row)
                if len(rows) == _SAMPLE_ROWS:
                    break
        header = headings.find(rows)
        if header is not None:
            return True, len(rows[header].cells)
        widths = [row.width for row in rows if row.width > 1]
        return False, max(map(widths.count, widths), default=0)

    return max("\t" + _SEPARATORS if source.path.suffix == ".tsv" else _SEPARATORS, key=merit)


def _rows(source: Source, text: str, separator: str) -> Iterator[Row]:
    mark = re.escape(separator)
    pad = "" if separator == " " else " *+"
    cell_pattern = re.compile(
        rf'(?:{pad}"(?P<quoted>(?:[^"]++|"")*+)"{pad}'
        rf'|{pad}"(?P<escaped>(?:[^"\\]++|\\.)*+)"{pad}'
        # Bare text may start with a quotation, if that ends within the cell.
        rf'|(?P<bare>(?!{pad}"[^"{mark}\n]*+(?!"))[^{mark}\n]*+))(?P<end>{mark}|\n|\Z)'
    )
    number, column, at, values = 1, 0, 0, 0
    cells: dict[int, str] = {}
    while at < len(text) or column:
        column += 1
        match = cell_pattern.match(text, at)
        if match is None:
            message = (
                "this cell opens a quote that does not close at the cell's end; close it, and "
                'write any quote inside the cell twice ("")'
            )
            raise ProblemsError(codes.CSV_SYNTAX.at(Place(source, number, column), message))
        quoted, escaped, bare, end = match.groups()
        cell = (
            bare or (quoted or "").replace('""', '"') or re.sub(r'\\(["\\])', r"\1", escaped or "")
        )
        if cell := cell.strip():
            guarded = _AS_TEXT.fullmatch(cell) if cell[0] == "=" else None
            cells[column] = guarded[1] if guarded else cell
        at = match.end()
        if end != separator or column > limits.LAST_COLUMN:
            row = Row(number, cells, column)
            values += len(cells)
            check_size(source, row, values)
            if cells:
                yield row
            number, column, cells = number + 1, 0, {}
