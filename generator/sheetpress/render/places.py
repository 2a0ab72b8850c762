"""Finds a place in the user's files, and names it."""

import re
from collections.abc import Iterable

from sheetpress.model.problem import shown_path
from sheetpress.model.source import Place, Source


def file_and_line(place: Place) -> str:
    """As editors take it: a file, then a line, or in a spreadsheet a row."""
    return f"{shown_path(place.source.path)}:{place.line}"


def search(pattern: str, sources: Iterable[Source], first_line: int = 1) -> Place | None:
    for source in sources:
        for number, line in enumerate(source.lines[first_line - 1 :], first_line):
            if match := re.search(pattern, line):
                return Place(source, number, match.start() + 1)
    return None
