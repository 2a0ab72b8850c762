"""Reads tables to roll on that have a row of cells for each result, under `d6` or `Roll`."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import count, pairwise

from sheetpress.games.roll_tables.ranges import read_range, undated
from sheetpress.games.roll_tables.table import dice_heading
from sheetpress.load.reading import Reading
from sheetpress.load.roll_tables import by_range
from sheetpress.load.secret_keys import suggests_secret
from sheetpress.load.spreadsheets.columns import Headings
from sheetpress.load.spreadsheets.doubts import formula_error
from sheetpress.load.spreadsheets.rows import HeadedRows
from sheetpress.load.spreadsheets.secrets import (
    holds_answers,
    is_secret_title,
    marks_row,
)
from sheetpress.load.spreadsheets.table import Gathered, Row, Table
from sheetpress.load.words import plain
from sheetpress.model.content.roll_calls import ROLL_TABLE
from sheetpress.model.content.secret_marks import is_secret_word, secrecy_of_container
from sheetpress.model.source import Node
from sheetpress.model.text.names import in_words

_RANGES = ("roll", "rolls", "range")
_NAMES = ("table", "tablename", "rolltable")
_RESULTS = ("result", "results", "text", "row", "outcome", "entry")
_OF_THE_TABLE = ("dice", "tags", "secret", "gmnotes", "system", "kind", "icon", "image", "copies")
_ROWS_SEARCHED = 30


@dataclass
class _Block:
    """A header, the rows below it, and the `titles` that stand over it."""

    header: Row
    titles: list[Row]
    rows: list[Row] = field(default_factory=list)


class RollTableSheet:
    """Gathers each table's rows into one, which is then read as any entry's is."""

    def __init__(self, table: Table, headings: Headings) -> None:
        self._table, self._headings = table, headings
        titles = (table.title, table.source.path.stem)
        self._is_named_so = ROLL_TABLE in map(headings.kind_named, titles)

    @property
    def is_one(self) -> bool:
        """With a column of names, it is a list of cards, unless it is called Roll tables."""
        rows = self._table.rows
        if not any(map(self._range_columns, rows[:_ROWS_SEARCHED])):
            return False
        if (start := self._headings.find(rows)) is None:
            return True
        headings = self._headings.of(rows[start])
        name = headings[self._headings.name_column(headings) or 1]
        is_meant = self._is_named_so or plain(name) in _NAMES
        return is_meant and bool(self._range_columns(rows[start]))

    def read(self, reading: Reading) -> None:
        for block in map(self._unfolded, self._blocks()):
            titles = [cell for row in block.titles for cell in row.cells.values()]
            cuts = [
                gap if (gap := _adjoining(block.header, start).start) > before else start
                for before, start in pairwise(self._range_columns(block.header))
            ]
            for start, end in pairwise([0, *cuts, 1 << 20]):
                header, rows = self._gathered(block, range(start, end))
                HeadedRows(self._table, header, rows, self._headings, reading, None, titles).read()

    def _range_columns(self, row: Row) -> list[int]:
        headings = self._headings.of(row)
        named = [column for column, text in headings.items() if plain(text) in _RANGES]
        dice = [column for column, text in headings.items() if dice_heading(text)]
        if dice and any(map(read_range, row.cells.values())):  # "3, 2d6, Wolves" is no header
            return []
        has_results = any(plain(text) in _RESULTS for text in headings.values())
        return [c for c in (named if named and has_results else dice) if c + 1 in headings]

    def _blocks(self) -> list[_Block]:
        blocks, is_secret = [_Block(Row(0, {}), [])], False
        for row in (row for row in self._table.rows if not row.comment):
            above, titles = blocks[-1].rows, list[Row]()
            if is_secret_title(row):  # of all that is below it
                is_secret = True
            elif self._range_columns(row):
                while above and not any(map(read_range, above[-1].cells.values())):
                    titles.insert(0, above.pop())
                blocks.append(_Block(row, titles))
            else:
                above.append(replace(row, hidden=row.hidden or is_secret))
        return blocks[1:]

    def _unfolded(self, block: _Block) -> _Block:
        """A table that carries on beside itself, under the same headings, is put in one column."""
        starts = self._range_columns(block.header)
        width = starts[1] - starts[0] if starts[1:] else 0

        def part(row: Row, start: int) -> Row:
            cells = row.cells.items()
            own = {c - start + starts[0]: text for c, text in cells if 0 <= c - start < width}
            return replace(row, cells=own)

        header = part(block.header, starts[0])
        is_folded = all(part(block.header, start) == header for start in starts)
        cells = (column for row in (block.header, *block.rows) for column in row.cells)
        if not is_folded or not all(0 <= c - starts[0] < width * len(starts) for c in cells):
            return block
        return _Block(header, block.titles, [part(row, at) for at in starts for row in block.rows])

    def _gathered(self, block: _Block, columns: range) -> tuple[Row, list[Row]]:
        """The header and the rows of one entry a row, for the tables in these columns."""
        headings = {c: text for c, text in self._headings.of(block.header).items() if c in columns}
        [ranges] = (c for c in self._range_columns(block.header) if c in columns)
        names = (*_NAMES, "name") if self._is_named_so else _NAMES
        name = next((c for c in headings if plain(headings[c]) in names and c < ranges), 0)
        results = {
            column: text
            for column, text in headings.items()
            if column > ranges and text and plain(text) not in _OF_THE_TABLE
            if not self._may_be_secret(block, column, text)
        }
        is_all_secret = any(row.hidden for row in (block.header, *block.titles))
        if not results:  # as in "Twist (GM only)"
            results = {ranges + 1: headings.get(ranges + 1, "")}
            is_all_secret |= self._may_be_secret(block, ranges + 1, results[ranges + 1])
        groups: dict[str, list[Row]] = defaultdict(list)
        title = self._title(block, columns, list(results.values()))
        for row in block.rows:
            if any(column in columns for column in row.cells):
                groups[title := row.cells.get(name, title)].append(row)
        last = max(max(row.cells) for row in (block.header, *block.rows))
        dice = dice_heading(headings[ranges])
        added = {last + 1: ("kind", ROLL_TABLE)} | ({last + 2: ("dice", dice)} if dice else {})
        name = name or next(iter(results), last + 3)
        own = {c: block.header.cells[c] for c in headings if c not in results}
        header = own | {name: "name", ranges: "rows"} | {c: key for c, (key, _) in added.items()}
        rows = []
        for title, group in groups.items():
            is_hidden = is_all_secret or self._has_secret(block.header, group, columns, ranges)
            cells = _joined(group, columns, {*results, ranges})
            for column in (c for c in headings if c in cells and is_secret_word(headings[c])):
                # Each row has its own answer, and a no in one must not undo what hides another.
                if holds_answers(answers := cells[column].split("\n")):
                    cells[column] = "" if is_hidden else answers[0]
            cells |= {column: value for column, (_, value) in added.items()}
            cells |= {name: title, ranges: Gathered(_rows_node(group, ranges, results))}
            cells = {column: text for column, text in cells.items() if text}
            rows.append(Row(group[0].number, cells, hidden=is_hidden))
        return Row(block.header.number, header), rows

    def _has_secret(self, header: Row, rows: list[Row], columns: range, ranges: int) -> bool:
        """With no empty column between two tables, a mark beside either may mean both."""
        headings, near = self._headings.of(header), _adjoining(header, ranges)
        cells = (pair for row in rows for pair in row.cells.items())
        said = ((headings.get(c, ""), text) for c, text in cells if c in columns or c in near)
        return any(row.hidden for row in rows) or any(marks_row(*pair) for pair in said)

    def _may_be_secret(self, block: _Block, column: int, heading: str) -> bool:
        cells = [row.cells[column] for row in block.rows if column in row.cells]
        is_secret = suggests_secret(heading, cells) or is_secret_word(heading)
        return is_secret or column in self._table.hidden_columns

    def _title(self, block: _Block, columns: range, headings: list[str]) -> str:
        above = (text for row in block.titles for c, text in row.cells.items() if c in columns)
        titles = [text for text in above if not secrecy_of_container(text)]
        own = [text for text in headings[:1] if plain(text) not in _RESULTS]
        whole = self._table.title or in_words(self._table.source.path.stem.replace("-", " "))
        return next(iter((*titles, *own, whole)))


def _adjoining(header: Row, column: int) -> range:
    """The columns that no empty heading parts from this one."""
    before, after = (next(c for c in count(column, by) if c not in header.cells) for by in (-1, 1))
    return range(before + 1, after)


def _joined(rows: list[Row], columns: range, results: set[int]) -> dict[int, str]:
    """What is said of the whole table may stand in any of its rows, or in all."""
    texts: dict[int, dict[str, None]] = defaultdict(dict)
    for row in rows:
        for column, text in row.cells.items():
            if column in columns and (column not in results or formula_error(text)):
                texts[column][text] = None
    return {column: "\n".join(found) for column, found in texts.items()}


def _rows_node(rows: list[Row], ranges: int, results: dict[int, str]) -> Node:
    def parts(row: Row) -> Iterator[str]:
        for place, (column, heading) in enumerate(results.items()):
            if text := row.cells.get(column):
                yield f"**{heading}:** {text}" if place else text

    texts = ((row, undated(row.cells.get(ranges, "")), "\n".join(parts(row))) for row in rows)
    pairs = [(key, Node(text, row.number, ranges)) for row, key, text in texts if key or text]
    has_ranges = any(key for key, _ in pairs)
    value = by_range(pairs) if has_ranges else [node for _, node in pairs]
    return Node(value, rows[0].number, ranges)
