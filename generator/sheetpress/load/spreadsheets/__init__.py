"""Reads spreadsheets: a table of cells, then its columns' fields, then one entry a row."""

from sheetpress.load.files import WORKBOOK_SUFFIXES
from sheetpress.load.reading import Reading, Withheld
from sheetpress.load.spreadsheets.columns import Headings
from sheetpress.load.spreadsheets.delimited import read_delimited
from sheetpress.load.spreadsheets.layout import read_table
from sheetpress.load.spreadsheets.roll_tables import RollTableSheet
from sheetpress.load.syntax.text import read_text
from sheetpress.load.words import matching, quoted
from sheetpress.model.problem import ProblemsError
from sheetpress.model.source import Place, Source
from sheetpress.model.text.names import listing


def read_spreadsheet(reading: Reading) -> None:
    path = reading.file.path
    headings = Headings(reading.options)
    if path.suffix.lower() in WORKBOOK_SUFFIXES:
        from sheetpress.load.spreadsheets.workbook import read_workbook

        tables, hidden = read_workbook(path)
        reading.withheld += [Withheld("worksheet", Place(Source(path)))] * hidden
        reading.worksheets += (table.title for table in tables)
        tables = [t for t in tables if matching(t.title, reading.options.worksheets)] or tables
        reading.problems += (problem for table in tables for problem in table.problems)
    else:
        source = read_text(path, reading.options.encoding, reading.problems, grid=True)
        try:
            tables = [read_delimited(source, headings)]
        except ProblemsError as error:
            reading.problems += error.problems
            cells = source.text.translate(dict.fromkeys(map(ord, ',;|\t"'), "\n")).split("\n")
            reading.give_up(source.text, error.problems[0], cells)
            return
    tables = [table for table in tables if table.rows]
    any_has_entries = any(headings.find(table.rows) is not None for table in tables)
    faulty, sound = list[str](), list[str]()
    for table in tables:
        problems_before, entries_before = len(reading.problems), len(reading.candidates)
        if (sheet := RollTableSheet(table, headings)).is_one:
            sheet.read(reading)
        else:
            read_table(table, headings, reading, optional=any_has_entries)
        if any(one.is_certain_error for one in reading.problems[problems_before:]):
            faulty.append(quoted(table.title))
        elif reading.candidates[entries_before:]:
            sound.append(quoted(table.title))
    if faulty and sound and not reading.options.worksheets:
        reading.notes.append(
            f"If the worksheet {listing(faulty, 'or')} does not hold entries, choose those that "
            f"do, with any of {' '.join(f'--worksheet {title}' for title in sound)}."
        )
