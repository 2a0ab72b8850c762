"""Loads content without the rest of the pipeline."""

import io
from pathlib import Path

import openpyxl

from sheetpress.load import find_project, load_library


class Loaded:
    def __init__(self, *paths, system=None, columns=None):
        self.project, settings_problems = find_project([Path(path) for path in paths])
        self.library, self.games, problems = load_library(self.project, system, columns)
        self.problems = settings_problems + problems
        self.codes = [problem.code for problem in self.problems]
        self.entries = [entry for entry in self.library.selected if not entry.builtin]
        self.names = [entry.name for entry in self.entries]

    @property
    def data(self):
        """The user's entries, which must have no problems."""
        assert list(map(str, self.problems)) == []
        return [entry.data for entry in self.entries]


def workbook(*sheets, edit=None):
    """An .xlsx file's bytes, from (title, rows) pairs."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets:
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    if edit:
        edit(book.worksheets[0])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
