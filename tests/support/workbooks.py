"""One worksheet, saved in each of the workbook formats."""

import io
import zipfile
from dataclasses import dataclass, field
from xml.sax.saxutils import escape

import xlwt
from openpyxl.utils import get_column_letter, range_boundaries

from support.loading import Loaded, workbook

FORMATS = ("xlsx", "strict.xlsx", "xls", "ods")
_ODF = "urn:oasis:names:tc:opendocument:xmlns"


@dataclass
class Formatted:
    """A number under Excel's `pattern`. An .ods saves `shown` instead."""

    value: float
    pattern: str
    shown: str = ""
    kind: str = "float"


@dataclass
class Sheet:
    rows: list
    title: str = "Gear"
    merged: list = field(default_factory=list)
    hidden_rows: tuple = ()
    hidden_columns: tuple = ()

    def load(self, project, suffix, system="generic", **options):
        save = {"xlsx": self.xlsx, "strict.xlsx": self.strict, "xls": self.xls, "ods": self.ods}
        project.write(f"content/a.{suffix}", save[suffix]())
        return Loaded(system=system, **options)

    def cells(self):
        for number, row in enumerate(self.rows, 1):
            yield from ((number, n, cell) for n, cell in enumerate(row, 1) if cell is not None)

    def xlsx(self):
        def edit(sheet):
            for row, column, cell in self.cells():
                written = sheet.cell(row, column, getattr(cell, "value", cell))
                written.number_format = getattr(cell, "pattern", "General")
            for reference in self.merged:
                sheet.merge_cells(reference)
            for row in self.hidden_rows:
                sheet.row_dimensions[row].hidden = True
            for column in self.hidden_columns:
                sheet.column_dimensions[get_column_letter(column)].hidden = True

        return workbook((self.title, []), edit=edit)

    def strict(self):
        content = self.xlsx()
        for part, rest in (("spreadsheetml", "main"), ("officeDocument", "relationships")):
            usual = f"schemas.openxmlformats.org/{part}/2006/{rest}"
            content = replaced(content, usual, f"purl.oclc.org/ooxml/{part}/{rest}")
        return content

    def xls(self):
        book = xlwt.Workbook()
        sheet = book.add_sheet(self.title)
        for row, column, cell in self.cells():
            style = xlwt.easyxf(num_format_str=getattr(cell, "pattern", "General"))
            sheet.write(row - 1, column - 1, getattr(cell, "value", cell), style)
        for left, top, right, bottom in map(range_boundaries, self.merged):
            sheet.merged_ranges.append((top - 1, bottom - 1, left - 1, right - 1))
        for row in self.hidden_rows:
            sheet.row(row - 1).hidden = True
        for column in self.hidden_columns:
            sheet.col(column - 1).hidden = True
        file = io.BytesIO()
        book.save(file)
        return file.getvalue()

    def ods(self):
        def visibility(is_hidden):
            return ' table:visibility="collapse"' if is_hidden else ""

        spans = {
            (top, left): f' table:number-rows-spanned="{bottom - top + 1}"'
            f' table:number-columns-spanned="{right - left + 1}"'
            for left, top, right, bottom in map(range_boundaries, self.merged)
        }
        columns = (visibility(n in self.hidden_columns) for n in range(1, 10))
        xml = "".join(f"<table:table-column{attribute}/>" for attribute in columns)
        for number, row in enumerate(self.rows, 1):
            cells = (_ods_cell(cell, spans.get((number, n), "")) for n, cell in enumerate(row, 1))
            hidden = visibility(number in self.hidden_rows)
            xml += f"<table:table-row{hidden}>{''.join(cells)}</table:table-row>"
        return ods(xml, self.title)


def _ods_cell(cell, attributes):
    if cell is None:
        return "<table:table-cell/>"
    if isinstance(cell, int | float):
        cell = Formatted(cell, "General", str(cell))
    if isinstance(cell, Formatted):
        attributes += f' office:value-type="{cell.kind}" office:value="{cell.value}"'
        cell = cell.shown
    return f"<table:table-cell{attributes}><text:p>{escape(cell)}</text:p></table:table-cell>"


def ods(rows, title="Gear"):
    """An .ods file's bytes, from the XML of its rows."""
    names = " ".join(f'xmlns:{name}="{_ODF}:{name}:1.0"' for name in ("office", "table", "text"))
    return packed(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "content.xml": f"<office:document-content {names}><office:body><office:spreadsheet>"
            f'<table:table table:name="{title}">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )


def packed(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def replaced(content, old, new):
    """A zipped workbook, with some of its XML changed."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    assert any(old in text for text in parts.values())
    return packed({name: text.replace(old, new) for name, text in parts.items()})
