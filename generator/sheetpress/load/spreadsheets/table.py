"""A spreadsheet's cells, as text."""

from dataclasses import dataclass

from sheetpress.load import codes, limits
from sheetpress.model.problem import ProblemsError
from sheetpress.model.source import Place, Source

NO_RESULT = "#NO-RESULT!"
"""Stands for a formula that was saved before it was worked out."""


@dataclass(slots=True)
class Row:
    """`cells` holds those that are not empty, by column. In a CSV, `width` counts them all."""

    number: int
    cells: dict[int, str]
    width: int = 0


@dataclass(frozen=True)
class Table:
    """The rows that are not empty. `title` is a worksheet's name."""

    source: Source
    rows: list[Row]
    title: str = ""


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
    raise ProblemsError(codes.TOO_LARGE.at(Place(source, row.number), message))
