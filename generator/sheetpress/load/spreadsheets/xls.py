"""Reads an .xls workbook, the format of Excel before 2007."""

import io
import struct
from dataclasses import dataclass
from typing import Any

import xlrd
from xlrd.compdoc import CompDoc

from sheetpress.load import limits
from sheetpress.load.spreadsheets.formats import LOCAL_FORMATS
from sheetpress.load.spreadsheets.grid import Grid, Worksheet
from sheetpress.load.spreadsheets.table import FormulaError

_RECORD = struct.Struct("<HH")
_SHEET_START, _PASSWORD, _FILTERED, _FORMULA = 0x809, 0x2F, 0x9B, 0x06
_JOIN = b"\x08"
_COLUMN_RUN, _NUMBER_RUN, _BLANK_RUN, _MERGED = 0x7D, 0xBD, 0xBE, 0xE5
_BYTES_A_CELL = {_NUMBER_RUN: 6, _BLANK_RUN: 2, _MERGED: 8}
_MOST_RECORDS = 2 * limits.VALUES


@dataclass(slots=True)
class _Survey:
    """What xlrd does not tell of a worksheet. `stale` is a formula that was not worked out."""

    is_filtered: bool = False
    stale: tuple[int, int] | None = None


class _Chain(dict[int, int]):
    """Gives each link once, since xlrd would follow a loop of small sectors for ever."""

    def __getitem__(self, sector: int) -> int:
        return self.pop(sector)


def read_xls(data: bytes, grid: Grid) -> None:
    stream = _stream(data)
    surveys = _survey(stream, grid)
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
    for index, start in enumerate(book._sh_abs_posn):
        survey = surveys.pop(start)
        if book._sheet_visibility[index]:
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
        sheet.hidden_rows = {n + 1 for n, row in rows if row.hidden and not survey.is_filtered}
        if survey.stale:
            grid.doubt_result(sheet, *survey.stale)
        book.unload_sheet(index)


def _stream(data: bytes) -> bytes:
    document = CompDoc(data, logfile=io.StringIO())
    document.SSAT = _Chain(enumerate(document.SSAT))
    if any(entry.name == "EncryptedPackage" for entry in document.dirlist):
        raise PermissionError
    stream: bytes = document.get_named_stream("Workbook") or document.get_named_stream("Book")
    if _RECORD.unpack_from(stream)[0] != _SHEET_START:
        raise ValueError("not a workbook")
    return stream


def _survey(stream: bytes, grid: Grid) -> dict[int, _Survey]:
    """Bounds xlrd's work. Returns each worksheet's survey, by where it starts."""
    survey = _Survey()
    surveys = {0: survey}
    at = records = 0
    while at + _RECORD.size <= len(stream):
        kind, size = _RECORD.unpack_from(stream, at)
        records += size // _BYTES_A_CELL[kind] + 1 if kind in _BYTES_A_CELL else 1
        if kind == _COLUMN_RUN:
            first, last = _RECORD.unpack_from(stream, at + _RECORD.size)
            records += abs(last - first)
        elif kind == _SHEET_START:
            surveys[at] = survey = _Survey()
        elif kind == _FILTERED:
            survey.is_filtered = True
        elif kind == _FORMULA and not survey.stale:
            record = stream[at + _RECORD.size : at + _RECORD.size + size]
            # A formula that ends by joining texts cannot give the number 0.
            if record[6:14] == bytes(8) and record.endswith(_JOIN):
                row, column = _RECORD.unpack_from(record)
                survey.stale = row + 1, column + 1
        elif kind == _PASSWORD:
            raise PermissionError
        if records > _MOST_RECORDS:
            grid.refuse(f"holds more than {_MOST_RECORDS:,} cells, empty ones included")
        at += _RECORD.size + size
    return surveys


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
