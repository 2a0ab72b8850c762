"""Reads an .xlsx workbook, Strict or not.

openpyxl's loader finds no worksheet in a Strict file, refuses a workbook for an odd font, and
builds every cell of a merged range before it can be counted. So only its helpers are used.
"""

import posixpath
from collections.abc import Iterator
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils import coordinate_to_tuple, range_boundaries
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_ISO8601, to_excel
from openpyxl.utils.escape import unescape

from sheetpress.load import limits
from sheetpress.load.spreadsheets.formats import LOCAL_FORMATS
from sheetpress.load.spreadsheets.grid import Grid, Worksheet
from sheetpress.load.spreadsheets.table import NO_RESULT, FormulaError

_TRUE = ("1", "true")
_EPOCHS = {False: WINDOWS_EPOCH, True: MAC_EPOCH}


def read_xlsx(archive: ZipFile, grid: Grid) -> None:
    name = dict(_links(archive, "").values())["officeDocument"]
    links, (*_, book) = _links(archive, name), _elements(archive, name)
    settings = {key for one in book for key, value in one.items() if value in _TRUE}
    grid.date1904 = "date1904" in settings
    reader = _Reader(archive, dict(links.values()), grid)
    sheets = {
        links[value]: listed
        for listed in book.iterfind("sheets/sheet")
        for key, value in listed.items()
        if key.endswith("}id")
    }
    if not sheets:
        raise ValueError("another kind of document")
    for (kind, part), listed in sheets.items():
        if listed.get("state", "visible") != "visible":
            grid.hidden_sheets += 1
        elif kind == "worksheet":
            sheet = grid.add_sheet(listed.attrib["name"])
            results = reader.read(part, sheet)
            # A program that writes formulas and cannot work them out saves 0 for each.
            if "fullCalcOnLoad" in settings and set(results.values()) == {"0"}:
                grid.doubt_result(sheet, *min(results))


def _elements(archive: ZipFile, part: str) -> Iterator[Element]:
    """Each as it ends, so the root is last. Strict files differ only in their namespaces."""
    with archive.open(part) as file:
        for _, element in iterparse(file):
            element.tag = element.tag.rpartition("}")[2]
            yield element


def _links(archive: ZipFile, part: str) -> dict[str, tuple[str, str]]:
    """The kind and the name of each part that this one uses, by its id."""
    folder, name = posixpath.split(part)
    *links, _ = _elements(archive, posixpath.join(folder, "_rels", f"{name}.rels"))
    return {
        link.attrib["Id"]: (
            posixpath.basename(link.attrib["Type"]),
            posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/"),
        )
        for link in links
    }


class _Reader:
    def __init__(self, archive: ZipFile, parts: dict[str, str], grid: Grid) -> None:
        self.archive, self.grid = archive, grid
        texts, styles = (
            _elements(archive, parts[kind]) if parts.get(kind) in archive.namelist() else ()
            for kind in ("sharedStrings", "styles")
        )
        self.texts = [_text(one) for one in texts if one.tag == "si"]
        self.patterns: dict[str, str] = {}
        formats: dict[int, str] = BUILTIN_FORMATS | LOCAL_FORMATS
        for one in styles:
            if one.tag == "numFmts":
                formats |= {int(f.get("numFmtId", 0)): f.get("formatCode", "") for f in one}
            elif one.tag == "cellXfs":
                for number, style in enumerate(one):
                    self.patterns[str(number)] = formats.get(int(style.get("numFmtId", 0)), "")

    def read(self, part: str, sheet: Worksheet) -> dict[tuple[int, int], str]:
        """Returns the formulas' saved results, by row and column."""
        number, results = 0, {}
        for element in _elements(self.archive, part):
            if element.tag != "row":
                continue
            number, column = int(float(element.get("r", number + 1))), 0
            for cell in element.findall("c"):
                column = coordinate_to_tuple(at)[1] if (at := cell.get("r")) else column + 1
                if cell.find("f") is not None and (saved := cell.findtext("v")):
                    results[number, column] = saved
                if shown := self._shown(cell):
                    self.grid.put(sheet, number, column, shown)
            self.grid.spread(sheet, number, column)
            if _is_hidden(element, "ht"):
                sheet.hidden_rows.add(number)
            element.clear()
        _note_layout(element, sheet)
        if element.find("tableParts/tablePart") is not None:
            for kind, table in _links(self.archive, part).values():
                if kind == "table":
                    _note_layout([*_elements(self.archive, table)][-1], sheet)
        return results

    def _shown(self, cell: Element) -> str:
        kind, saved = cell.get("t", "n"), cell.findtext("v")
        pattern = self.patterns.get(cell.get("s", "0")) or "General"
        if (inline := cell.find("is")) is not None:
            return self.grid.shown(_text(inline), pattern)
        if not saved:
            # A formula whose result is text may rightly give none.
            return NO_RESULT if cell.find("f") is not None and kind != "str" else ""
        match kind:
            case "e":
                return FormulaError(saved)
            case "b":
                return "TRUE" if saved in _TRUE else "FALSE"
            case "d":
                days = to_excel(from_ISO8601(saved), _EPOCHS[self.grid.date1904])
                return self.grid.shown(days, LOCAL_FORMATS[14] if pattern == "General" else pattern)
            case "s":
                return self.grid.shown(self.texts[int(saved)], pattern)
        return self.grid.shown(float(saved) if kind == "n" else unescape(saved), pattern)


def _text(item: Element) -> str:
    """Without its guide to pronunciation."""
    runs = (item, *item.findall("r"))
    text: str = unescape("".join(run.findtext("t", "") for run in runs))
    item.clear()
    return text


def _note_layout(root: Element, sheet: Worksheet) -> None:
    """What a worksheet, or a table in it, hides, merges and filters."""
    for run in root.iterfind("cols/col"):
        if _is_hidden(run, "width"):
            sheet.hidden_columns.append((int(run.attrib["min"]), int(run.attrib["max"])))
    for merged in root.iterfind("mergeCells/mergeCell"):
        left, top, right, bottom = range_boundaries(merged.attrib["ref"])
        ends = bottom or limits.LAST_ROW, right or limits.LAST_COLUMN
        sheet.merged.append((top or 1, left or 1, *ends))
    for auto_filter in root.iterfind("autoFilter"):
        left, top, _, bottom = range_boundaries(auto_filter.get("ref", "A:A"))
        rows = [row for n, row in sheet.rows.items() if (top or 0) < n <= (bottom or n)]
        # Someone hid by hand any row that the filter does not account for.
        for column in auto_filter.iter("filterColumn"):
            shown = {one.get("val") for one in column.iter("filter")}
            at = (left or 1) + int(column.get("colId", 0))
            sheet.hidden_rows -= {row.number for row in rows if row.cells.get(at, "") not in shown}


def _is_hidden(element: Element, size: str) -> bool:
    return element.get("hidden") in _TRUE or element.get(size) in ("0", "0.0")
