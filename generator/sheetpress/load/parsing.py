"""Reads one file: first into documents, which may define games, and then into entries."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from sheetpress.load import mistakes
from sheetpress.load.documents import newer_format, read_documents
from sheetpress.load.files import SHEET_SUFFIXES, ContentFile
from sheetpress.load.games.definitions import GameFile, game_file, unreadable_game
from sheetpress.load.pages.page import read_page
from sheetpress.load.quantities import quantity_notes
from sheetpress.load.reading import Options, Reading
from sheetpress.load.syntax.text import read_text
from sheetpress.load.syntax.yaml_file import read_yaml
from sheetpress.model.problem import Problem, ProblemsError
from sheetpress.model.source import Node, Source


@dataclass
class Parsed:
    """A file as far as it can be read before any game is known. A spreadsheet has no `source`."""

    file: ContentFile
    source: Source | None = None
    documents: list[Node] = field(default_factory=list)
    fault: Problem | None = None
    """Why nothing in it could be read."""
    problems: list[Problem] = field(default_factory=list)

    @property
    def games(self) -> Iterator[GameFile]:
        if not (source := self.source) or source.path.suffix.lower() == ".md":
            return
        errors = [problem for problem in self.problems if problem.is_certain_error]
        if errors and not self.documents:
            yield from filter(None, [unreadable_game(source, errors)])
        for document in self.documents:
            if game := game_file(document, source, self.file.builtin):
                refusal = newer_format(document, source)
                yield replace(game, problems=(refusal,) if refusal else tuple(errors))


def parse(file: ContentFile, encoding: str | None) -> Parsed:
    parsed, suffix = Parsed(file), file.path.suffix.lower()
    if suffix in SHEET_SUFFIXES:
        return parsed
    try:
        parsed.source = source = read_text(file.path, encoding, parsed.problems)
        if suffix in (".yaml", ".yml"):
            parsed.documents = read_yaml(source, parsed.problems)
        elif suffix != ".md":
            from sheetpress.load.syntax.json_file import read_json

            parsed.documents = read_json(source, parsed.problems)
    except ProblemsError as error:
        parsed.problems += error.problems
        parsed.fault = error.problems[0]
    return parsed


def read_file(parsed: Parsed, options: Options) -> Reading:
    reading = Reading(parsed.file, options, problems=list(parsed.problems))
    suffix, source = parsed.file.path.suffix.lower(), parsed.source
    if parsed.fault:
        reading.give_up(source.text if source else "", parsed.fault)
    try:
        if suffix in SHEET_SUFFIXES:
            from sheetpress.load.spreadsheets import read_spreadsheet

            read_spreadsheet(reading)
        elif source and suffix == ".md":
            read_page(source, reading)
        elif source:
            read_documents(parsed.documents, source, reading)
            _blame_entries(reading, parsed.problems)
    except ProblemsError as error:
        reading.problems += error.problems
        reading.give_up("", error.problems[0])
    reading.notes += quantity_notes(reading) if reading.headings else ()
    return reading


def _blame_entries(reading: Reading, problems: list[Problem]) -> None:
    """Marks the entries in which errors were found before the text was split into entries."""
    errors = [problem for problem in problems if problem.is_certain_error]
    if not errors:
        return
    candidates = sorted(reading.candidates, key=lambda candidate: candidate.entry.node.line)
    starts = [candidate.entry.node.line for candidate in candidates]
    for error in errors:
        if index := bisect_right(starts, error.line):
            candidate = candidates[index - 1]
            candidate.fault = candidate.fault or error
            candidate.fit = candidate.fit and error.code != mistakes.DUPLICATE_KEY.name
