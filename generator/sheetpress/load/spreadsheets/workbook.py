"""Reads an .xlsx workbook's cells as the text that they show."""

import io
import re
import warnings
import zipfile
from datetime import date, datetime, time, timedelta
from pathlib import Path
from typing import Any, NoReturn

import openpyxl
from openpyxl.utils import coordinate_to_tuple, range_boundaries
from openpyxl.utils.escape import unescape

from sheetpress.load import codes, limits
from sheetpress.load.spreadsheets.table import NO_RESULT, Row, Table, check_size
from sheetpress.load.text import CONTROL, control_message, read_bytes, tidied
from sheetpress.model.problem import Problem, ProblemsError
from sheetpress.model.source import Place, Source

_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})"')
_UNCALCULATED = re.compile(
    rb'<c r="([A-Z]{1,3}\d{1,7})"(?![^>]*t="str")[^>]*+><f[^<>]*+>(?:[^<]*+</f>)?'
    rb"(?:<v ?/>|<v></v>)?</c>"
)
_NUMBER_FORMAT = re.compile(r'("[^"]*"|[$£€+])?[#,]*(0+)(?:\.(0+))?(%?)((?:\\?[ €]|"[^"]*")*)')


def read_workbook(path: Path, problems: list[Problem]) -> list[Table]:
    """Its visible worksheets."""
    data = read_bytes(path)
    try:
        with warnings.catch_warnings(), zipfile.ZipFile(io.BytesIO(data)) as archive:
            warnings.simplefilter("ignore")  # about styles and extensions that we do not read
            _check_archive(archive, path)
            book = openpyxl.load_workbook(
                io.BytesIO(data), read_only=True, data_only=True, keep_links=False
            )
            visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            return [_table(sheet, archive, path, len(visible) > 1, problems) for sheet in visible]
    except ProblemsError:
        raise
    except Exception:  # a damaged workbook can raise nearly anything
        cause = "is damaged, or is not a workbook"
        if data.startswith(b"\xd0\xcf\x11\xe0"):
            cause = "has a password, or is in the old .xls format"
        message = (
            f"this file {cause}; open it in a spreadsheet program and save it as .xlsx or .csv"
        )
        raise ProblemsError(codes.UNREADABLE_FILE.at(Place(Source(path)), message)) from None


def _check_archive(archive: zipfile.ZipFile, path: Path) -> None:
    def refuse(reason: str) -> NoReturn:
        message = f"this workbook {reason}; split it up, or save it as .csv"
        raise ProblemsError(codes.TOO_LARGE.at(Place(Source(path)), message))

    parts = archive.infolist()
    if sum(part.file_size for part in parts) > limits.UNPACKED_BYTES:
        refuse(f"unpacks to more than {limits.UNPACKED_BYTES // 10**6} MB")
    values = 0
    for part in parts:
        with archive.open(part) as file:
            content = file.read(part.file_size)
        if b"<!ENTITY" in content:
            refuse("defines XML entities, which can expand without limit")
        values += content.count(b"</v>") + content.count(b"</is>")
    if values > limits.VALUES:
        refuse(f"holds more than {limits.VALUES:,} values")


def _table(
    sheet: Any, archive: zipfile.ZipFile, path: Path, named: bool, problems: list[Problem]
) -> Table:
    title = " ".join(CONTROL.sub(" ", tidied(sheet.title)).split())
    source = Source(path, grid=True, sheet=title if named else "")
    # The streaming reader tells of neither merged cells nor formulas.
    xml = archive.read(sheet._worksheet_path)
    uncalculated = {coordinate_to_tuple(found.decode()) for found in _UNCALCULATED.findall(xml)}
    sheet.reset_dimensions()  # the recorded ones are often wrong
    rows, values, characters, area = [], 0, 0, 0
    for number, written in enumerate(sheet.iter_rows(), 1):
        area += len(written)
        if number > limits.LAST_ROW or area > limits.AREA:
            message = (
                f"this sheet spreads over more than {limits.AREA:,} cells; delete the rows and "
                "columns beyond its table"
            )
            raise ProblemsError(codes.TOO_LARGE.at(Place(source, number), message))
        cells = {}
        for column, cell in enumerate(written, 1):
            if cell.value is None:
                if uncalculated and (number, column) in uncalculated:
                    cells[column] = NO_RESULT
            elif text := tidied(_shown(cell)).strip():
                if control := CONTROL.search(text):
                    place = Place(source, number, column)
                    problems.append(codes.CONTROL_CHARACTER.at(place, control_message(control[0])))
                cells[column] = CONTROL.sub("\ufffd", text) if control else text
                characters += len(text)
        if cells:
            rows.append(Row(number, cells))
            values += len(cells)
            check_size(source, rows[-1], values, characters)
    _fill_merged(rows, xml)
    return Table(source, rows, title)


def _fill_merged(rows: list[Row], xml: bytes) -> None:
    """A cell that spans several rows belongs to each of them."""
    position = {row.number: index for index, row in enumerate(rows)}
    room = limits.VALUES
    for reference in _MERGED.findall(xml):
        column, top, _, bottom = (bound or 0 for bound in range_boundaries(reference.decode()))
        if top in position and (text := rows[position[top]].cells.get(column)):
            first = position[top] + 1
            for row in rows[first : first + min(bottom - top, room)]:
                room -= 1
                if row.number <= bottom:
                    row.cells = dict(sorted({column: text, **row.cells}.items()))


def _shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, str):
        return str(unescape(value))
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime):
        day = value.date().isoformat()
        return day if value.time() == time() else f"{day} {_clock(value.time())}"
    if isinstance(value, time):
        return _clock(value)
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}".removesuffix(":00")
    if isinstance(value, date):
        return value.isoformat()
    return _formatted(value, cell.number_format or "")


def _clock(moment: time) -> str:
    return f"{moment.hour}:{moment.minute:02}:{moment.second:02}".removesuffix(":00")


def _formatted(number: float, pattern: str) -> str:
    """10% is stored as 0.1, and `60 ft` may be stored as 60. Nothing is rounded."""
    parts = _NUMBER_FORMAT.fullmatch(pattern.partition(";")[0])
    if parts is None:
        return f"{number * 100:.15g}%" if re.search(r"[0#] ?%", pattern) else f"{number:.15g}"
    before, zeros, decimals, percent, after = (part or "" for part in parts.groups())
    whole, _, fraction = f"{abs(number) * (100 if percent else 1):.15g}".partition(".")
    digits = f"{whole.zfill(len(zeros))}.{fraction.ljust(len(decimals), '0')}".rstrip(".")
    before = f"-{before.strip('+')}" if number < 0 else before
    return re.sub(r'["\\]', "", f"{before}{digits}{percent}{after}")
