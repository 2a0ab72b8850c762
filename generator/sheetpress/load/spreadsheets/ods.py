"""Reads an .ods workbook, which saves what each cell shows beside its value.

Libraries for it give the value alone, or build every repeat of a row before it can be counted.
"""

import zipfile
from bisect import bisect_left
from xml.parsers import expat

from sheetpress.load import limits
from sheetpress.load.spreadsheets.formats import exact_number
from sheetpress.load.spreadsheets.grid import Grid, Worksheet
from sheetpress.load.spreadsheets.ods_styles import Styles
from sheetpress.load.spreadsheets.table import NO_RESULT, Date, Figure, FormulaError

Attributes = dict[str, str]

_OFFICE = "urn:oasis:names:tc:opendocument:xmlns:office:1.0 "
_TABLE = "urn:oasis:names:tc:opendocument:xmlns:table:1.0 "
_TEXT = "urn:oasis:names:tc:opendocument:xmlns:text:1.0 "
_CALC = "urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0 "
_CELLS = (_TABLE + "table-cell", _TABLE + "covered-table-cell")
_PARAGRAPHS = (_TEXT + "p", _TEXT + "h")
_SPACES = {_TEXT + "s": " ", _TEXT + "tab": "\t", _TEXT + "line-break": "\n"}
_NOT_CELLS = {_TABLE + name for name in ("shapes", "tracked-changes", "dde-links")}
_DEFAULT = _TABLE + "default-cell-style-name"
_DEEPEST = 100


def read_ods(archive: zipfile.ZipFile, grid: Grid) -> None:
    manifest = "META-INF/manifest.xml"
    if manifest in archive.namelist() and b":encryption-data" in archive.read(manifest):
        raise PermissionError
    reader = _Reader(grid)
    for part in ("styles.xml", "content.xml"):
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = reader.start, reader.end
        parser.CharacterDataHandler = reader.add_text
        if part in archive.namelist():
            with archive.open(part) as file:
                parser.Parse(file.read(limits.UNPACKED_BYTES), True)
    if not reader.is_spreadsheet:
        raise ValueError("another kind of document")


class _Reader:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.is_spreadsheet = False
        self.depth = self.skipped_at = 0
        self.styles = Styles()
        self.column_styles: list[tuple[int, str]] = []
        """The last column of each run, and the style of its cells."""
        self.sheet: Worksheet | None = None
        self.row = self.column = self.described_columns = 1
        self.row_attributes: Attributes = {}
        self.cells: list[tuple[range, str]] = []
        self.cell: Attributes | None = None
        self.text: list[str] = []
        self.paragraph_at = self.spaces = 0

    def start(self, tag: str, attributes: Attributes) -> None:
        self.depth += 1
        if self.depth > _DEEPEST:
            self.grid.refuse(f"is nested more than {_DEEPEST} deep")
        if self.skipped_at:
            return
        if self.cell is not None:
            self._start_in_cell(tag, attributes)
        elif tag in _CELLS:
            self.cell, self.text = attributes, []
        elif tag == _TABLE + "table-row":
            self.row_attributes, self.column, self.cells = attributes, 1, []
        elif tag == _TABLE + "table-column" and self.sheet:
            first = self.described_columns
            self.described_columns += _count(attributes, "columns-repeated")
            self.column_styles.append((self.described_columns - 1, attributes.get(_DEFAULT, "")))
            if attributes.get(_TABLE + "visibility", "visible") != "visible":
                self.sheet.hidden_columns.append((first, self.described_columns - 1))
        elif tag == _TABLE + "table":
            self._start_sheet(attributes)
        elif tag == _OFFICE + "spreadsheet":
            self.is_spreadsheet = True
        elif tag in _NOT_CELLS:
            self.skipped_at = self.depth
        elif not self.sheet:
            self.styles.add(tag.rpartition(" ")[2], attributes)

    def add_text(self, text: str) -> None:
        if self.paragraph_at and not self.skipped_at:
            self.text.append(text)

    def end(self, tag: str) -> None:
        depth, self.depth = self.depth, self.depth - 1
        if self.skipped_at:
            self.skipped_at = 0 if depth == self.skipped_at else self.skipped_at
        elif depth == self.paragraph_at:
            self.paragraph_at = 0
        elif tag in _CELLS and self.cell is not None and self.sheet:
            self._end_cell(self.cell, self.sheet)
        elif tag == _TABLE + "table-row" and self.sheet:
            self._end_row(self.sheet)

    def _start_sheet(self, attributes: Attributes) -> None:
        if attributes.get(_TABLE + "style-name") in self.styles.hidden_tables:
            self.grid.hidden_sheets += 1
            self.skipped_at = self.depth
        else:
            self.sheet = self.grid.add_sheet(attributes.get(_TABLE + "name", ""))
            self.row = self.described_columns = 1
            self.column_styles = []

    def _start_in_cell(self, tag: str, attributes: Attributes) -> None:
        if not tag.startswith(_TEXT):
            self.skipped_at = self.depth  # a comment or a drawing
        elif tag in _PARAGRAPHS and not self.paragraph_at:
            self.text.append("\n" if self.text else "")
            self.paragraph_at = self.depth
        elif tag in _SPACES:
            count = abs(int(attributes.get(_TEXT + "c", 1)))
            self.spaces += count
            if self.spaces > limits.EXPANDED_CHARACTERS:
                self.grid.refuse(f"holds more than {limits.EXPANDED_CHARACTERS:,} characters")
            self.text.append(_SPACES[tag] * count)

    def _end_cell(self, attributes: Attributes, sheet: Worksheet) -> None:
        first, self.cell = self.column, None
        self.column += _count(attributes, "columns-repeated")
        rows, columns = _count(attributes, "rows-spanned"), _count(attributes, "columns-spanned")
        if rows > 1 or columns > 1:
            bottom = self.row + max(rows, _count(self.row_attributes, "rows-repeated")) - 1
            sheet.merged.append((self.row, first, bottom, first + columns - 1))
        cell = _shown(attributes, "".join(self.text), has_paragraph=bool(self.text))
        if isinstance(cell, Figure) and not cell and _TABLE + "formula" in attributes:
            # A format may hide a zero, but some programs save no text for a formula that shows.
            is_hidden = cell.exact == "0" and self.styles.hides_zero(self._style(attributes, first))
            cell = cell if is_hidden else Figure(cell.exact, cell.exact)
        if cell or isinstance(cell, Figure):
            self.cells.append((range(first, self.column), cell))

    def _style(self, cell: Attributes, column: int) -> str:
        run = bisect_left(self.column_styles, (column, ""))
        of_column = self.column_styles[run][1] if run < len(self.column_styles) else ""
        return cell.get(_TABLE + "style-name") or self.row_attributes.get(_DEFAULT) or of_column

    def _end_row(self, sheet: Worksheet) -> None:
        first = self.row
        self.row += _count(self.row_attributes, "rows-repeated")
        is_hidden = self.row_attributes.get(_TABLE + "visibility") == "collapse"
        if (self.row - first) * sum(len(columns) for columns, _ in self.cells) > limits.VALUES:
            self.grid.refuse(f"holds more than {limits.VALUES:,} values")
        for number in range(first, self.row) if self.cells else ():
            self.grid.spread(sheet, number, self.cells[-1][0][-1])
            if is_hidden:
                sheet.hidden_rows.add(number)
            for columns, cell in self.cells:
                for column in columns:
                    self.grid.put(sheet, number, column, cell)


def _count(attributes: Attributes, name: str) -> int:
    return max(int(attributes.get(f"{_TABLE}number-{name}", 1)), 1)


def _shown(attributes: Attributes, text: str, has_paragraph: bool) -> str:
    kind = attributes.get(_OFFICE + "value-type")
    if attributes.get(_CALC + "value-type") == "error":
        return FormulaError(text or "#N/A")
    if kind in ("float", "currency", "percentage") and _OFFICE + "value" in attributes:
        exact = exact_number(float(attributes[_OFFICE + "value"]), kind == "percentage")
        return Figure(text if has_paragraph else exact, exact)
    if kind == "boolean":
        exact = attributes.get(_OFFICE + "boolean-value", text).upper()
        return Figure(text or exact, exact)
    if kind == "date":
        return Date(text.strip() or attributes.get(_OFFICE + "date-value", ""))
    if has_paragraph:
        return text
    if kind is None and _TABLE + "formula" in attributes:
        return NO_RESULT
    return attributes.get(_OFFICE + "string-value") or attributes.get(_OFFICE + "time-value", "")
