"""Rows that are the same in every cell, which is how card makers ask for copies."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from sheetpress.load.shaping.schema import Rule
from sheetpress.load.spreadsheets.table import Row
from sheetpress.load.words import quoted
from sheetpress.model.problem import shown_path
from sheetpress.model.source import Node, Source
from sheetpress.model.text.names import listing


class Repeats:
    def __init__(self, rows: Sequence[Row], name_column: int) -> None:
        alike = defaultdict(list)
        for row in rows:
            if name_column in row.cells:
                alike[row.hidden, *row.cells.items()].append(row.number)
        self._alike = {number: same for same in alike.values() if same[1:] for number in same}
        self._name_column = name_column
        self._counted: list[str] = []

    def counted(self, row: Row, fields: dict[str, Node], rule: Rule) -> dict[str, Node] | None:
        """The first of such rows has the copies of them all, and the others give no entry."""
        same = self._alike.get(row.number)
        each = fields.get("copies", Node("1", row.number, self._name_column))
        is_plain_card = rule.labels and "copies" in rule.fields
        if not (same and is_plain_card and str(each.value).isdecimal()):
            return fields
        if row.number != same[0]:
            return None
        self._counted.append(f"{quoted(row.cells[self._name_column])} ({len(same)} rows)")
        total = int(str(each.value)[:9]) * len(same)
        return fields | {"copies": Node(str(total), each.line, each.column)}

    def notes(self, source: Source) -> Iterator[str]:
        if self._counted:
            names = listing(self._counted, most=4)
            yield f"Rows that repeat in {shown_path(source.path)} are copies of one card: {names}."
