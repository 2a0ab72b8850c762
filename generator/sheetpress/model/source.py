"""Files as read, and where in them each value stands."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

Step = str | int
"""One step of a path into an entry's data: a key or a list index."""


@dataclass(frozen=True, eq=False)
class Source:
    """A file's text. In a spreadsheet (`grid`), lines are rows and columns are cells.

    `sheet` names the worksheet, in a workbook that has several. With `line_breaks`, and in any
    spreadsheet, each line of a text is printed as a line. One that `is_foreign` was written for
    another tool.
    """

    path: Path
    text: str = field(default="", repr=False)
    grid: bool = False
    sheet: str = ""
    line_breaks: bool = False
    is_foreign: bool = False

    @property
    def keeps_lines(self) -> bool:
        return self.grid or self.line_breaks

    @cached_property
    def lines(self) -> list[str]:
        return self.text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


@dataclass(frozen=True)
class Place:
    """A line and column of a file, both counted from 1."""

    source: Source
    line: int = 1
    column: int = 1

    def after(self, text: str, offset: int) -> "Place":
        """Where a character stands, of a `text` that starts on this line."""
        line = self.line + text.count("\n", 0, offset)
        return Place(self.source, line, offset - text.rfind("\n", 0, offset))

    def find(self, snippet: str) -> "Place":
        """The first place at or after this one where `snippet` is written, else this one."""
        if not self.source.grid:
            start = self.column - 1
            for number in range(self.line, len(self.source.lines) + 1):
                column = self.source.lines[number - 1].find(snippet, start)
                if column >= 0:
                    return Place(self.source, number, column + 1)
                start = 0
        return self

    def within(self, text: str, offset: int) -> "Place":
        """Where a character of the `text` here stands, whatever its quotes, folds and indents."""
        found, remaining = self, self._characters()
        for wanted in "" if self.source.grid else "".join(text[: offset + 1].split()):
            found = next((at for seen, at in remaining if seen == wanted), found)
        return found

    def _characters(self) -> Iterator[tuple[str, "Place"]]:
        lines, line, column = self.source.lines, self.line, self.column
        mark = lines[line - 1][column - 1 : column] if line <= len(lines) else ""
        if mark in ("|", ">"):
            line, column = line + 1, 1
        elif mark in ("'", '"'):
            column += 1
        for number in range(line, len(lines) + 1):
            start = column if number == line else 1
            for at, character in enumerate(lines[number - 1][start - 1 :], start):
                yield character, Place(self.source, number, at)


@dataclass(slots=True, eq=False)
class Node:
    """A value as written, with its position and, in a mapping, that of its key.

    Scalars are always text (or None when empty): the schema gives them a type later.
    """

    value: "str | list[Node] | dict[str, Node] | None"
    line: int = 1
    column: int = 1
    key_line: int = 0
    key_column: int = 0

    @property
    def text(self) -> str:
        """Empty unless it is a scalar, as `fields` is unless it is a mapping."""
        return self.value if isinstance(self.value, str) else ""

    @property
    def fields(self) -> "dict[str, Node]":
        return self.value if isinstance(self.value, dict) else {}

    @property
    def listed(self) -> "list[Node]":
        """A lone value counts as a list of one."""
        return self.value if isinstance(self.value, list) else [self]

    @property
    def children(self) -> "Collection[Node]":
        return self.value if isinstance(self.value, list) else self.fields.values()

    def place(self, source: Source, path: tuple[Step, ...] = (), key: bool = False) -> Place:
        """Where the value at `path` stands, or the nearest thing above it that was written."""
        node = self
        for step in path:
            if isinstance(step, str) and step in node.fields:
                node = node.fields[step]
            elif isinstance(node.value, list) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
            else:
                break
        if key and node.key_line:
            return Place(source, node.key_line, node.key_column)
        return Place(source, node.line, node.column)
