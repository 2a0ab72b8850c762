"""Turns a spreadsheet or another tool's deck into our YAML.

Only links are looked up. Names are not, so what they name may come later.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from sheetpress.load.deck_finding import is_ours
from sheetpress.load.files import JSON_SUFFIXES, SHEET_SUFFIXES, ContentFile, starts_as_json
from sheetpress.load.library import (
    load_library,
    naming_entries,
    open_games,
    reading_options,
    unknown_worksheets,
)
from sheetpress.load.mappings.unused import unused_maps
from sheetpress.load.parsing import parse, read_file
from sheetpress.load.reading import Assets
from sheetpress.load.spreadsheets.tidy_yaml import tidy_yaml
from sheetpress.model.content.entry import Entry
from sheetpress.model.content.links import Link, LinkIndex, links_in
from sheetpress.model.content.players import changed
from sheetpress.model.mistakes import link_problem
from sheetpress.model.problem import Problem, UsageError, shown_path
from sheetpress.model.project import Project
from sheetpress.model.text.names import fold, listing

_SUFFIXES = (*SHEET_SUFFIXES, *JSON_SUFFIXES, ".yaml", ".yml")


def is_deck(path: Path) -> bool:
    """Whether a JSON or YAML file is another tool's deck, rather than a character that was sent.

    One that is empty or cannot be read counts, since a deck's faults are told with no project.
    """
    parsed = parse(ContentFile(path, selected=True, builtin=False), "latin-1")  # any letters do
    written = [one for one in parsed.documents if one.value is not None]
    ours = [one for one in written if is_ours(one, ("system", "characters"))]
    return all("powers" in one.fields and "characters" not in one.fields for one in ours)


def as_yaml(
    project: Project,
    system: str | None,
    columns: Mapping[str, str] | None,
    worksheets: Sequence[str],
    assets: Assets,
) -> tuple[str, list[Entry], list[Problem], list[str]]:
    """The YAML for the project's one PATH, the entries in it, its problems, and advice."""
    [path] = project.paths
    if not (path.is_file() and (path.suffix.lower() in _SUFFIXES or starts_as_json(path))):
        suffixes = listing(_SUFFIXES, "or")
        raise UsageError(
            f"{shown_path(path)} is not a spreadsheet or a deck; give a {suffixes} file"
        )
    if path != path.resolve():
        return "", [], [link_problem(path)], []
    problems: list[Problem] = []
    others, games, _ = open_games(replace(project, paths=()))
    options = reading_options(project, others, games, system, columns, problems, worksheets, assets)
    parsed = parse(ContentFile(path, selected=True, builtin=False), options.encoding)
    reading = read_file(parsed, replace(options, as_written=True))
    if parsed.documents and reading.candidates and not (reading.headings or reading.problems):
        raise UsageError(f"{shown_path(path)} is a content file already, and is read as it is")
    if reading.notes and not (reading.candidates or reading.problems):
        raise UsageError(" ".join(reading.notes))
    problems += unknown_worksheets(project, worksheets, [reading]) if worksheets else ()
    problems += unused_maps(options, columns or {}, [reading])
    entries = _without_dead_links([one.entry for one in reading.candidates], project, assets)
    problems += naming_entries(reading.problems, [reading])
    return tidy_yaml(entries), entries, sorted(set(problems)), reading.notes


def _without_dead_links(entries: list[Entry], project: Project, assets: Assets) -> list[Entry]:
    """Another tool's `[[Item]]` prints as its words, but in our own file it would be an error."""
    names = {fold(entry.name) for entry in entries}

    @cache
    def index(system: str) -> LinkIndex:
        return LinkIndex(load_library(replace(project, paths=()), system, assets=assets)[0])

    def is_alive(link: Link, system: str) -> bool:
        forms = link, Link.to(link.as_typed.partition("#")[0])
        return fold(link.name) in names or any(index(system).targets(one, system) for one in forms)

    def plain(text: str, system: str) -> str:
        for link in links_in(text):
            text = text if is_alive(link, system) else text.replace(link.written, link.text)
        return text

    def mended(entry: Entry) -> Entry:
        prose = entry.definition.prose(entry)
        texts = {path: plain(text, entry.system) for path, text in prose if "[[" in text}
        return replace(entry, data=changed(entry.data, texts)) if texts else entry

    return [mended(entry) if entry.source.is_foreign else entry for entry in entries]
