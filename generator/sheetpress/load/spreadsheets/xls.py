"""Reads an .xls workbook, the format of Excel before 2007."""

import io
import struct
from typing import Any

import olefile
import xlrd

from sheetpress.load import limits
from sheetpress.load.spreadsheets.formats import LOCAL_FORMATS
from sheetpress.load.spreadsheets.grid import Grid, Worksheet
from sheetpress.load.spreadsheets.table import FormulaError

_RECORD = struct.Struct("<HH")
_LISTED = struct.Struct("<IBB")
_SHEET_NAME, _SHEET_START, _PASSWORD, _FORMULA = 0x85, 0x809, 0x2F, 0x06
_JOIN = b"\x08"
_COLUMN_RUN, _NUMBER_RUN, _BLANK_RUN, _MERGED = 0x7D, 0xBD, 0xBE, 0xE5
_BYTES_A_CELL = {_NUMBER_RUN: 6, _BLANK_RUN: 2, _MERGED: 8}
_MOST_RECORDS = 2 * limits.VALUES


def read_xls(data: bytes, grid: Grid) -> None:
    stream = _stream(data)
    hidden, stale = _survey(stream, grid)
    book = xlrd.open_workbook(
        file_contents=stream,
        logfile=io.StringIO(),
        formatting_info=True,
        on_demand=True,
        ragged_rows=True,
    )
    grid.date1904 = bool(book.datemode)
    patterns = {n: _pattern(style.format_key, book) for n, style in enumerate(book.xf_list)}
    area = 0
    for index, start in zip(range(book.nsheets), hidden, strict=True):
        if hidden[start]:
            grid.hidden_sheets += 1
            continue
        written = book.sheet_by_index(index)
        sheet = grid.add_sheet(written.name)
        # xlrd fills in empty cells, so all the worksheets share this limit.
        sheet.area = area
        _read_cells(written, patterns, sheet, grid)
        area = sheet.area
        for top, bottom, left, right in written.merged_cells:
            sheet.merged.append((top + 1, left + 1, bottom, right))
        columns, rows = written.colinfo_map.items(), written.rowinfo_map.items()
        sheet.hidden_columns = [(n + 1, n + 1) for n, c in columns if c.hidden or not c.width]
        sheet.hidden_rows = {n + 1 for n, row in rows if row.hidden}
        if start in stale:
            grid.doubt_result(sheet, *stale[start])
        book.unload_sheet(index)


def _stream(data: bytes) -> bytes:
    """xlrd would follow a damaged file's loop of sectors for ever."""
    with olefile.OleFileIO(io.BytesIO(data)) as document:
        if document.exists("EncryptedPackage"):
            raise PermissionError
        name = "Workbook" if document.exists("Workbook") else "Book"
        if document.get_size(name) > len(data):
            raise ValueError("cut short")
        return document.openstream(name).read()


def _survey(stream: bytes, grid: Grid) -> tuple[dict[int, bool], dict[int, tuple[int, int]]]:
    """Bounds xlrd's work before it starts.

    By where each worksheet starts: whether it is hidden, and a formula that was not worked out.
    """
    hidden: dict[int, bool] = {}
    stale: dict[int, tuple[int, int]] = {}
    at = start = records = 0
    while at + _RECORD.size <= len(stream):
        kind, size = _RECORD.unpack_from(stream, at)
        record = stream[at + _RECORD.size : at + _RECORD.size + size]
        records += size // _BYTES_A_CELL[kind] + 1 if kind in _BYTES_A_CELL else 1
        if kind == _COLUMN_RUN:
            first, last = _RECORD.unpack_from(record)
            records += abs(last - first)
        elif kind == _SHEET_NAME:
            position, is_hidden, is_not_cells = _LISTED.unpack_from(record)
            hidden |= {} if is_not_cells else {position: bool(is_hidden)}
        elif kind == _SHEET_START and at in hidden:
            start = at
        # A formula that ends by joining texts cannot give the number 0.
        elif kind == _FORMULA and record[6:14] == bytes(8) and record.endswith(_JOIN):
            row, column = _RECORD.unpack_from(record)
            stale.setdefault(start, (row + 1, column + 1))
        elif kind == _PASSWORD:
            raise PermissionError
        if records > _MOST_RECORDS:
            grid.refuse(f"holds more than {_MOST_RECORDS:,} cells, empty ones included")
        at += _RECORD.size + size
    return hidden, stale


def _pattern(number: int, book: Any) -> str:
    own = book.format_map.get(number)
    return LOCAL_FORMATS.get(number) or (own and own.format_str) or "General"


def _read_cells(written: Any, patterns: dict[int, str], sheet: Worksheet, grid: Grid) -> None:
    for index in range(written.nrows):
        grid.spread(sheet, index + 1, written.row_len(index))
    for index in range(written.nrows):
        for column, value in enumerate(written.row_values(index)):
            if value == "":
                continue
            kind = written.cell_type(index, column)
            if kind == xlrd.XL_CELL_ERROR:
                shown: str = FormulaError(xlrd.error_text_from_code.get(value, "#N/A"))
            else:
                pattern = patterns.get(written.cell_xf_index(index, column), "General")
                shown = grid.shown(bool(value) if kind == xlrd.XL_CELL_BOOLEAN else value, pattern)
            grid.put(sheet, index + 1, column + 1, shown)
