"""Opens a workbook in the format that it is in, whatever its name says."""

import io
import re
import zipfile
from itertools import chain, pairwise
from pathlib import Path

from sheetpress.load import limits, mistakes
from sheetpress.load.spreadsheets.grid import Grid
from sheetpress.load.spreadsheets.table import Table
from sheetpress.load.syntax.text import read_bytes
from sheetpress.model.problem import ProblemsError
from sheetpress.model.source import Place, Source

_CURE = "open it in a spreadsheet program and save it as .xlsx or .csv"
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_VALUE_MARKS = (b"</v>", b"</is>", b" office:value-type=")
_ITEM_END = re.compile(rb"</(?:\w{1,20}:)?(?:row|si|table-row)>")


def read_workbook(path: Path) -> tuple[list[Table], int]:
    """Its visible worksheets, and how many are hidden."""
    data, grid = read_bytes(path), Grid(path)
    try:
        _read(data, grid)
        grid.format_numbers()
    except ProblemsError:
        raise
    except Exception as error:  # a damaged workbook can raise nearly anything
        is_locked = isinstance(error, PermissionError)
        cause = "has a password" if is_locked else "is damaged, or is not a workbook"
        message = f"this file {cause}; {_CURE}"
        raise ProblemsError(mistakes.UNREADABLE_FILE.at(Place(Source(path)), message)) from None
    return grid.tables(), grid.hidden_sheets


def _read(data: bytes, grid: Grid) -> None:
    """Each format's library is slow to import, and most projects need none."""
    if data.startswith(_COMPOUND_FILE):
        from sheetpress.load.spreadsheets.xls import read_xls

        return read_xls(data, grid)
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        _check_archive(archive, grid)
        if "mimetype" in archive.namelist() or "content.xml" in archive.namelist():
            from sheetpress.load.spreadsheets.ods import read_ods

            return read_ods(archive, grid)
        from sheetpress.load.spreadsheets.xlsx import read_xlsx

        return read_xlsx(archive, grid)


def _check_archive(archive: zipfile.ZipFile, grid: Grid) -> None:
    parts = archive.infolist()
    if sum(part.file_size for part in parts) > limits.UNPACKED_BYTES:
        grid.refuse(f"unpacks to more than {limits.UNPACKED_BYTES // 10**6} MB")
    values = tags = 0
    for part in parts:
        with archive.open(part) as file:
            content = file.read(part.file_size)
        if b"<!ENTITY" in content.replace(b"\0", b""):
            grid.refuse("defines XML entities, which can expand without limit")
        values += sum(map(content.count, _VALUE_MARKS))
        tags += content.count(b"<")
        if content.count(b"<row") > limits.LAST_ROW + 1:  # one more for <rowBreaks>
            grid.refuse(f"has more than {limits.LAST_ROW:,} rows")
        # Only rows and texts are let go of as they are parsed. The rest stays in memory.
        stretches = pairwise(chain([0], (end.end() for end in _ITEM_END.finditer(content)), [None]))
        if tags > limits.VALUES and any(content.count(b"<", *s) > limits.VALUES for s in stretches):
            grid.refuse(f"has more than {limits.VALUES:,} XML tags in one place")
    if values > limits.VALUES:
        grid.refuse(f"holds more than {limits.VALUES:,} values")
    if tags > limits.TAGS:
        grid.refuse(f"holds more than {limits.TAGS:,} XML tags")
