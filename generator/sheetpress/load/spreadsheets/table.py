"""A spreadsheet's cells, as text."""

from dataclasses import dataclass, field

from sheetpress.load import limits, mistakes
from sheetpress.model.problem import Problem, ProblemsError
from sheetpress.model.source import Node, Place, Source


class Figure(str):
    """A workbook's number as it shows. `exact` is what a number field reads instead."""

    exact: str

    def __new__(cls, shown: str, exact: str) -> "Figure":
        figure = super().__new__(cls, " ".join(shown.split()))
        figure.exact = exact
        return figure


class Date(str):
    """A workbook's date as it shows."""


class Gathered(str):
    """Stands in one cell for a value that was gathered from several."""

    node: Node

    def __new__(cls, node: Node) -> "Gathered":
        cell = super().__new__(cls, "…")
        cell.node = node
        return cell


class FormulaError(str):
    """What a workbook shows for a formula that failed."""


NO_RESULT = FormulaError("#NO-RESULT!")
"""Stands for a formula that was saved before it was worked out."""


@dataclass(slots=True)
class Row:
    """`cells` holds those that are not empty, by column. In a CSV, `width` counts them all."""

    number: int
    cells: dict[int, str]
    width: int = 0
    comment: bool = False
    hidden: bool = False
    spans: dict[int, int] = field(default_factory=dict)
    """The last column of each cell that is merged across, by its first."""


@dataclass(frozen=True)
class Table:
    """The rows that are not empty. `title` is a worksheet's name."""

    source: Source
    rows: list[Row]
    title: str = ""
    hidden_columns: frozenset[int] = frozenset()
    problems: tuple[Problem, ...] = ()


def exact(cell: str) -> str:
    return cell.exact if isinstance(cell, Figure) else cell


def check_size(source: Source, row: Row, values: int, characters: int = 0) -> None:
    """Refuses a table that has passed a limit by the end of `row`."""
    if row.width > limits.LAST_COLUMN or len(row.cells) > limits.COLUMNS:
        excess = f"{limits.COLUMNS:,} columns"
    elif values > limits.VALUES:
        excess = f"{limits.VALUES:,} values"
    elif characters > limits.EXPANDED_CHARACTERS:
        excess = f"{limits.EXPANDED_CHARACTERS:,} characters"
    elif row.number > limits.LAST_ROW:
        excess = f"{limits.LAST_ROW:,} rows"
    else:
        return
    message = f"this sheet has more than {excess}; split it up"
    raise ProblemsError(mistakes.TOO_LARGE.at(Place(source, row.number), message))
