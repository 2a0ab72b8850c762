"""Reads an .xlsx workbook, Strict or not.

openpyxl's streaming worksheets tell of neither merged cells, hidden ones nor formulas, and it
refuses a whole workbook for an odd font or rule. So its parts are given only what we read.
"""

import io
import re
import zipfile
from collections.abc import Iterator
from itertools import chain
from typing import IO, Any
from xml.etree.ElementTree import Element, iterparse

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils import range_boundaries
from openpyxl.utils.datetime import MAC_EPOCH, to_excel
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from sheetpress.load import limits
from sheetpress.load.spreadsheets.formats import LOCAL_FORMATS
from sheetpress.load.spreadsheets.grid import Grid, Worksheet
from sheetpress.load.spreadsheets.table import NO_RESULT, FormulaError

_STRICT = b"http://purl.oclc.org/ooxml/"
_USUAL = b"http://schemas.openxmlformats.org/"
_NAMESPACES = {
    _STRICT + b"spreadsheetml/main": _USUAL + b"spreadsheetml/2006/main",
    _STRICT + b"officeDocument/relationships": _USUAL + b"officeDocument/2006/relationships",
}
_MAIN = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"
_FILTER = _MAIN + "autoFilter"
_STYLES = "xl/styles.xml"
_ITEM_END = re.compile(rb"</(?:\w{1,20}:)?(?:row|si)>")
_RUN_STYLE = re.compile(rb"<rPr>(?><[^<>]*+(?<=/)>|\s)*+</rPr>")
_TO_BE_CALCULATED = re.compile(rb'fullCalcOnLoad="(?:1|true)"')


class _Archive(zipfile.ZipFile):
    """Gives each part with the usual namespaces for Strict ones, and with its text unstyled."""

    def __init__(self, data: bytes, grid: Grid) -> None:
        super().__init__(io.BytesIO(data))
        self._grid = grid

    def open(self, *arguments: Any, **options: Any) -> IO[bytes]:
        with super().open(*arguments, **options) as file:
            content = file.read(limits.UNPACKED_BYTES)
        # Only rows and texts are let go of as they are parsed. The rest stays in memory.
        start = 0
        for end in chain((found.end() for found in _ITEM_END.finditer(content)), [len(content)]):
            if content.count(b"<", start, end) > limits.VALUES:
                self._grid.refuse(f"has more than {limits.VALUES:,} XML tags in one place")
            start = end
        for strict, usual in _NAMESPACES.items():
            content = content.replace(strict, usual)
        return io.BytesIO(_RUN_STYLE.sub(b"", content))


def read_xlsx(data: bytes, grid: Grid) -> None:
    reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    reader.archive = archive = _Archive(data, grid)
    reader.read_manifest()
    reader.read_strings()
    reader.read_workbook()
    grid.date1904 = reader.wb.epoch == MAC_EPOCH
    patterns = _patterns(archive)
    sheets = {link.target: (sheet, link) for sheet, link in reader.parser.find_sheets()}
    if not sheets:
        raise ValueError("no worksheets")
    is_stale = _TO_BE_CALCULATED.search(archive.read(reader.parser.workbook_part_name))
    tables = (name for name in archive.namelist() if "/tables/" in name)
    in_tables = [e for n in tables for _, e in iterparse(archive.open(n)) if e.tag == _FILTER]
    for target, (listed, link) in sheets.items():
        if listed.state in ("hidden", "veryHidden") or not link.Type.endswith("/worksheet"):
            grid.hidden_sheets += listed.state != "visible"
            continue
        sheet = grid.add_sheet(listed.name)
        parser = WorkSheetParser(None, reader.shared_strings, True, reader.wb.epoch)
        rows = _rows(archive.open(target), parser, sheet, in_tables)
        results = _read_cells(rows, parser, patterns, sheet, grid)
        # A program that writes formulas and cannot work them out saves 0 for each.
        if is_stale and results and not any(results.values()):
            grid.doubt_result(sheet, *min(results))


def _patterns(archive: _Archive) -> dict[int, str]:
    """Each cell style's number format."""
    formats: dict[int, str] = BUILTIN_FORMATS | LOCAL_FORMATS
    styles: list[int] = []
    for _, element in iterparse(archive.open(_STYLES)) if _STYLES in archive.namelist() else ():
        if element.tag == _MAIN + "numFmts":
            formats |= {int(f.get("numFmtId", 0)): f.get("formatCode", "") for f in element}
        elif element.tag == _MAIN + "cellXfs":
            styles = [int(style.get("numFmtId", 0)) for style in element]
    return {style: formats.get(number, "General") for style, number in enumerate(styles)}


def _rows(
    file: IO[bytes], parser: Any, sheet: Worksheet, in_tables: list[Element]
) -> Iterator[Element]:
    """The rows, each of which is to be parsed in turn. Notes what is hidden or merged."""
    for _, element in iterparse(file):
        tag = element.tag.removeprefix(_MAIN)
        if tag == "row":
            yield element
            if _is_hidden(element, "ht"):
                sheet.hidden_rows.add(parser.row_counter)
            element.clear()
        elif tag == "col" and _is_hidden(element, "width"):
            sheet.hidden_columns.append((int(element.attrib["min"]), int(element.attrib["max"])))
        elif tag == "mergeCell":
            left, top, right, bottom = range_boundaries(element.attrib["ref"])
            ends = bottom or limits.LAST_ROW, right or limits.LAST_COLUMN
            sheet.merged.append((top or 1, left or 1, *ends))
        elif tag in ("autoFilter", "tablePart"):
            for one in [element] if tag == "autoFilter" else in_tables:
                sheet.hidden_rows -= _filtered_out(one, sheet)


def _filtered_out(auto_filter: Element, sheet: Worksheet) -> set[int]:
    """The hidden rows that a filter may account for. Someone hid the others by hand."""
    left, top, _, bottom = range_boundaries(auto_filter.get("ref", "A:A"))
    rows = [row for n, row in sheet.rows.items() if (top or 0) < n <= (bottom or n)]
    found = set()
    for column in auto_filter.iter(_MAIN + "filterColumn"):
        shown = {one.get("val") for one in column.iter(_MAIN + "filter")}
        at = (left or 1) + int(column.get("colId", 0))
        found |= {row.number for row in rows if row.cells.get(at, "") not in shown}
    return found


def _read_cells(
    rows: Iterator[Element], parser: Any, patterns: dict[int, str], sheet: Worksheet, grid: Grid
) -> dict[tuple[int, int], Any]:
    """Returns the formulas' results, by row and column."""
    results = {}
    for row in rows:
        if len(row) > limits.LAST_COLUMN:
            grid.refuse(f"has a row of more than {limits.LAST_COLUMN:,} cells")
        number, cells = parser.parse_row(row)
        grid.spread(sheet, number, cells[-1]["column"] if cells else 0)
        for element, cell in zip(row, cells, strict=True):
            value, column = cell["value"], cell["column"]
            if element.find(FORMULA_TAG) is not None:
                results[number, column] = value
                # A formula whose result is text may rightly give none.
                if value is None and element.get("t") != "str":
                    grid.put(sheet, number, column, NO_RESULT)
            if value is None:
                continue
            pattern = patterns.get(cell["style_id"], "General")
            if cell["data_type"] == "e":
                shown: str = FormulaError(value)
            elif cell["data_type"] == "d":
                pattern = LOCAL_FORMATS[14] if pattern == "General" else pattern
                shown = grid.shown(to_excel(value, parser.epoch), pattern)
            else:
                shown = grid.shown(unescape(value) if isinstance(value, str) else value, pattern)
            grid.put(sheet, number, column, shown)
    return {place: result for place, result in results.items() if result is not None}


def _is_hidden(element: Element, size: str) -> bool:
    return element.get("hidden") in ("1", "true") or element.get(size) in ("0", "0.0")
