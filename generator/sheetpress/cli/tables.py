"""Tables, laid out for a terminal."""

import textwrap
from collections.abc import Sequence

import click

from sheetpress.model.views.table import Table

_NOTE_WIDTH = 88


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """The first column goes to the left and the rest, which are figures, to the right."""
    first, *rest = (max(map(len, column)) for column in zip(*rows, strict=True))
    return [
        "  ".join([heading.ljust(first), *map(str.rjust, cells, rest)]) for heading, *cells in rows
    ]


def table_text(table: Table) -> str:
    heading, *rows = aligned([table.columns, *table.rows])
    lines = [click.style(table.title, bold=True), *textwrap.wrap(table.note, _NOTE_WIDTH), ""]
    return "\n".join([*lines, click.style(heading, bold=True), *rows])
