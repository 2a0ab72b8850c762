"""Splits CSV and TSV text into cells, whatever separates them.

The csv module either refuses `"Stop" she said`, or lets an open quote swallow the rest of a file
in silence, and cannot say in which cell.
"""

import re
from collections.abc import Iterator
from contextlib import suppress

from sheetpress.load import codes, limits
from sheetpress.load.spreadsheets.columns import Headings
from sheetpress.load.spreadsheets.table import Row, Table, check_size
from sheetpress.model.problem import ProblemsError
from sheetpress.model.source import Place, Source

_SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'"?sep=(.)"?[,;]*\n')
_AS_TEXT = re.compile(r'="([^"]*)"')
_LONE_QUOTE = re.compile(r' *+" *+(?:[,;\t|]|\Z)')
_ESCAPE = re.compile(r'\\(["\\])')
_COMMENTS = ("# ", "```")
_NUMBER_SIGN = re.compile(r"# (?:of .*|\d+)")
_DITTO_MESSAGE = (
    'a lone " opens a quotation, which takes in the cells after it; if it is a ditto mark, write '
    'the value out, and if it means inches, put the cell in quotes and write it twice ("6""")'
)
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
    pattern = _cell_pattern(separator)
    number, at, values, widest = 0, 0, 0, 0
    while at < len(text):
        number += 1
        end = text.find("\n", at)
        line = text[at:] if end < 0 else text[at:end]
        if '"' in line:
            written, at = _cells_with_quotes(pattern, text, at, Place(source, number))
            _check_dittos(written, line, separator, widest, Place(source, number))
        else:
            written, at = line.split(separator, limits.LAST_COLUMN), at + len(line) + 1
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


def _cell_pattern(separator: str) -> re.Pattern[str]:
    mark = re.escape(separator)
    pad = "" if separator == " " else " *+"
    return re.compile(
        rf'(?:{pad}"(?P<quoted>(?>[^"]++|"")*+)"{pad}'
        rf'|{pad}"(?P<escaped>(?>[^"\\]++|\\.)*+)"{pad}'
        # Bare text may start with a quotation, if that ends within the cell.
        rf'|(?P<bare>(?!{pad}"[^"{mark}\n]*+(?!"))[^{mark}\n]*+))'
        rf"(?:(?P<more>{mark})|\n|\Z)"
    )


def _cells_with_quotes(
    pattern: re.Pattern[str], text: str, at: int, row: Place
) -> tuple[list[str], int]:
    """The cells of the row that starts at `at`, and where the next row starts."""
    cells: list[str] = []
    while True:
        match = pattern.match(text, at)
        if match is None:
            message = (
                "this cell opens a quote that does not close at the cell's end; close it, and "
                'write any quote inside the cell twice ("")'
            )
            if _LONE_QUOTE.match(text, at):
                message = _DITTO_MESSAGE
            place = Place(row.source, row.line, len(cells) + 1)
            raise ProblemsError(codes.CSV_SYNTAX.at(place, message))
        quoted, escaped, bare, more = match.groups()
        cell = quoted.replace('""', '"') if quoted else bare or _ESCAPE.sub(r"\1", escaped or "")
        guarded = _AS_TEXT.fullmatch(cell)
        cells.append(guarded[1] if guarded else cell)
        at = match.end()
        if not more or len(cells) > limits.LAST_COLUMN:
            return cells, at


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
            raise ProblemsError(codes.CSV_SYNTAX.at(place, _DITTO_MESSAGE))
