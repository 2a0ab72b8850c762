"""Turns a spreadsheet into YAML. Names are not looked up, so what they name may come later."""

from collections.abc import Mapping

from sheetpress.load.files import SHEET_SUFFIXES, ContentFile, link_problem
from sheetpress.load.library import project_games, reading_options
from sheetpress.load.parsing import Parsed, read_file
from sheetpress.load.spreadsheets.tidy_yaml import tidy_yaml
from sheetpress.model.entry import Entry
from sheetpress.model.names import listing
from sheetpress.model.problem import Problem, UsageError, shown_path
from sheetpress.model.project import Project


def sheet_as_yaml(
    project: Project,
    system: str | None = None,
    columns: Mapping[str, str] | None = None,
) -> tuple[str, list[Entry], list[Problem]]:
    """The YAML for the project's one PATH, the entries in it, and the sheet's problems."""
    [path] = project.paths
    if path.suffix.lower() not in SHEET_SUFFIXES or not path.is_file():
        suffixes = listing(SHEET_SUFFIXES, "or")
        raise UsageError(f"{shown_path(path)} is not a spreadsheet; give a {suffixes} file")
    if path != path.resolve():
        return "", [], [link_problem(path)]
    problems: list[Problem] = []
    options = reading_options(project, project_games(project), system, columns, problems)
    reading = read_file(Parsed(ContentFile(path, selected=True, builtin=False)), options)
    entries = [candidate.entry for candidate in reading.candidates]
    return tidy_yaml(entries), entries, sorted({*problems, *reading.problems})
