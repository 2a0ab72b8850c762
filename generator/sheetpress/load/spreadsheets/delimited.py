"""Reads CSV and TSV text as a table, whatever separates its cells."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import chain, islice

from sheetpress.load import limits, mistakes
from sheetpress.load.spreadsheets.columns import Headings
from sheetpress.load.spreadsheets.table import Row, Table, check_size
from sheetpress.model.problem import ProblemsError
from sheetpress.model.source import Place, Source

_SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'"?sep=(.)"?[,;]*\n')
_AS_TEXT = re.compile(r'\A="([^"]*)"\Z')
_QUOTED = re.compile(r'"(?>[^"]++|"")*+"')
_OPEN_QUOTE = re.compile(r'"[^"]*')
_COMMENTS = ("# ", "```")
_NUMBER_SIGN = re.compile(r"# (?:of .*|\d+)")
_DITTO = (
    'a lone " opens a quotation, which takes in the cells after it; if it is a ditto mark, write '
    'the value out, and if it means inches, put the cell in quotes and write it twice ("6""")'
)
_NOT_CLOSED = (
    "this cell opens a quote that does not close at the cell's end; close it, and write any quote "
    'inside the cell twice ("")'
)
_SAMPLE_ROWS = 40
_SAMPLE_CHARACTERS = 100_000

csv.field_size_limit(limits.FILE_BYTES)


def read_delimited(source: Source, headings: Headings) -> Table:
    declared = _DECLARED.match(source.text)
    separator = declared[1] if declared else _likeliest_separator(source, headings)
    rows = list(_rows(source, source.text, separator))
    return Table(source, [row for row in rows if row.number > 1 or not declared])


def _likeliest_separator(source: Source, headings: Headings) -> str:
    def merit(separator: str) -> tuple[bool, int]:
        rows: list[Row] = []
        with suppress(ProblemsError):
            rows += islice(_rows(source, source.text[:_SAMPLE_CHARACTERS], separator), _SAMPLE_ROWS)
        header = headings.find(rows)
        if header is not None:
            return True, len(rows[header].cells)
        widths = [row.width for row in rows if row.width > 1]
        return False, max(map(widths.count, widths), default=0)

    return max("\t" + _SEPARATORS if source.path.suffix == ".tsv" else _SEPARATORS, key=merit)


def _rows(source: Source, text: str, separator: str) -> Iterator[Row]:
    # The csv module allows spaces before a cell's quotes, but not after.
    lines = io.StringIO(re.sub(rf'"(?<!"") ++(?={re.escape(separator)}|\n|\Z)', '"', text))
    values = widest = 0
    for number, line in enumerate(lines, 1):
        line = line.removesuffix("\n")
        if '"' in line:
            place = Place(source, number)
            written = _cells(line, lines, separator, place)[: limits.LAST_COLUMN + 1]
            _check_dittos(written, line, separator, widest, place)
            if '="' in "".join(written):
                written = [_AS_TEXT.sub(r"\1", cell) for cell in written]
        else:
            written = line.split(separator, limits.LAST_COLUMN)
        if any(written) or number > limits.LAST_ROW:
            cells = {n: kept for n, cell in enumerate(written, 1) if (kept := cell.strip())}
            row = Row(number, cells, len(written), line.lstrip(" ").startswith(_COMMENTS))
            # A spreadsheet program saves "# of Dice" with no quotes.
            if row.comment and len(cells) > 1 and row.width == widest:
                row.comment = not _NUMBER_SIGN.fullmatch(cells.get(1, ""))
            widest = widest if row.comment else max(widest, row.width)
            values += len(cells)
            check_size(source, row, values)
            if cells:
                yield row


def _cells(line: str, rest: io.StringIO, separator: str, row: Place) -> list[str]:
    """Those of the row that starts with `line`. A quoted cell may take more lines from `rest`."""
    read = partial(csv.reader, delimiter=separator, skipinitialspace=separator != " ")
    start = rest.tell()
    with suppress(csv.Error):
        return next(read(chain([f"{line}\n"], rest), strict=True))
    rest.seek(start)
    with suppress(csv.Error):  # some programs write a quote inside a cell as \"
        doubled = (one.replace('\\"', '""') for one in chain([f"{line}\n"], rest))
        return next(read(doubled, strict=True))
    rest.seek(start)
    # Some programs quote nothing, so that a cell may be `"Stop," she said`.
    cells = [cell.strip(" ") for cell in line.split(separator, limits.LAST_COLUMN)]
    if any(map(_OPEN_QUOTE.fullmatch, cells)):
        mark = re.escape(separator)
        faulty = re.sub(rf'\A(?> *+(?:{_QUOTED.pattern}|(?!")[^{mark}]*+){mark})*+', "", line)
        column = len(next(read([line.removesuffix(faulty)]))) or 1
        message = _DITTO if faulty.partition(separator)[0].strip() == '"' else _NOT_CLOSED
        raise ProblemsError(mistakes.CSV_SYNTAX.at(Place(row.source, row.line, column), message))
    return [next(read([cell]))[0] if _QUOTED.fullmatch(cell) else cell for cell in cells]


def _check_dittos(cells: list[str], line: str, separator: str, width: int, row: Place) -> None:
    """Refuses two stray quotes that pair up into one cell. `width` is that of the rows above."""
    edges = (separator, "\n")
    for column, cell in enumerate(cells, 1):
        if separator not in cell or width < 2:
            continue
        cell = cell.strip(" ")
        if "\n" not in cell:
            is_fused = len(cells) < width and cell.startswith(edges) and cell.endswith(edges)
        elif cell.startswith(edges) and cell.endswith(edges):
            is_fused = separator in (cell[:1], cell[-1:])
        else:
            # Prose has a space after its commas, and its lines are not each as wide as a row.
            rest = cell.partition("\n")[2] + separator * (len(cells) - column)
            is_fused = (
                (cell.endswith(separator) or (cell[-1:].isdigit() and cell.startswith(edges)))
                and f"{separator} " not in cell
                and all(part.count(separator) == width - 1 for part in (line, *rest.split("\n")))
            )
        if is_fused:
            place = Place(row.source, row.line, column)
            raise ProblemsError(mistakes.CSV_SYNTAX.at(place, _DITTO))
