"""Tables of plain text, which any template can print without knowing the game."""

from dataclasses import dataclass
from fractions import Fraction


class Percent(str):
    """A cell that prints as `53%`, and keeps the exact `chance` for whatever shades or draws it."""

    chance: Fraction

    def __new__(cls, text: str, chance: Fraction = Fraction(0)) -> "Percent":
        cell = super().__new__(cls, text)
        cell.chance = chance
        return cell


@dataclass(frozen=True)
class Table:
    """Every row is as long as `columns`, and its first cell is its heading."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    note: str = ""
    """How to read it. It labels any house rule as one."""

    @property
    def written(self) -> "Table":
        """The same, less any rows that were left to be written in."""
        return Table(self.title, self.columns, tuple(filter(any, self.rows)), self.note)

    @property
    def turned(self) -> "Table":
        """The same table with its rows as columns."""
        columns, *rows = zip(self.columns, *self.rows, strict=True)
        return Table(self.title, columns, tuple(rows), self.note)
