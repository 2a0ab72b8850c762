"""Tables of plain text, which any template can print without knowing the game."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Table:
    """Every row is as long as `columns`, and its first cell is its heading."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    note: str = ""
    """How to read it. It labels any house rule as one."""

    @property
    def turned(self) -> "Table":
        """The same table with its rows as columns."""
        columns, *rows = zip(self.columns, *self.rows, strict=True)
        return Table(self.title, columns, tuple(rows), self.note)
