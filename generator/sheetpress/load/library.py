"""Reads every file of a run into one library."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping

from sheetpress.load import codes
from sheetpress.load.broken_casts import doubtful_secrets
from sheetpress.load.documents import read_documents
from sheetpress.load.files import SHEET_SUFFIXES, ContentFile, content_files
from sheetpress.load.pages import read_page
from sheetpress.load.reading import Options, Reading
from sheetpress.load.resolve import Resolver
from sheetpress.load.text import read_text
from sheetpress.load.words import intended, matching, plain, quoted, shown_place
from sheetpress.load.yaml_file import read_yaml
from sheetpress.model.entry import Page
from sheetpress.model.library import Library
from sheetpress.model.problem import Problem, ProblemsError, UsageError
from sheetpress.model.project import Project
from sheetpress.model.source import Place
from sheetpress.model.system import GameSystem


def load_library(
    project: Project,
    systems: Mapping[str, GameSystem],
    system: str | None = None,
    columns: Mapping[str, str] | None = None,
) -> tuple[Library, list[Problem]]:
    """All that the run can see, and the problems under its PATHs, in order of place."""
    files, problems = content_files(project)
    options = reading_options(project, systems, system, columns, problems)
    readings = [read_file(file, options) for file in files]
    resolver = Resolver(
        [draft for reading in readings for draft in reading.drafts],
        [part for reading in readings for part in reading.unread],
        systems,
    )
    entries, selected = resolver.resolve()
    provisional, stand_ins = resolver.provisional()
    problems += resolver.problems
    problems += [p for reading in readings if reading.file.selected for p in reading.problems]
    problems += _unused_renames(columns or {}, readings)
    pages, selected_pages = _pages(readings, problems)
    everything = (*stand_ins, *entries, *provisional)
    library = Library(
        everything,
        selected,
        pages,
        selected_pages,
        tuple(provisional),
        resolver.needed,
        options.system,
        resolver.references(),
        tuple(resolver.unsound()),
    )
    problems += doubtful_secrets(readings, resolver, library)
    return library, sorted(set(problems))


def reading_options(
    project: Project,
    systems: Mapping[str, GameSystem],
    system: str | None,
    columns: Mapping[str, str] | None,
    problems: list[Problem],
) -> Options:
    """The command line's choices, over those in the settings."""
    settings = project.settings
    named = system or settings.get("system")
    known = matching(named, systems) if named else None
    mapped = {**settings.get("map", {}), **(columns or {})}
    options = Options(systems, known, mapped, settings.get("encoding"), bool(named and not known))
    if system and not known:
        raise UsageError(f"--system: {options.unknown_system(system)}")
    if named and not known:
        problems.append(
            codes.UNKNOWN_SYSTEM.at(project.place("system"), options.unknown_system(named))
        )
    return options


def read_file(file: ContentFile, options: Options) -> Reading:
    reading = Reading(file, options)
    suffix, text = file.path.suffix.lower(), ""
    try:
        if suffix in SHEET_SUFFIXES:
            from sheetpress.load.spreadsheets import read_spreadsheet

            read_spreadsheet(reading)
            return reading
        source = read_text(file.path, options.encoding, reading.problems)
        if suffix == ".md":
            read_page(source, reading)
            return reading
        text = source.text
        if suffix == ".json":
            from sheetpress.load.json_file import read_json

            documents = read_json(source, reading.problems)
        else:
            documents, left_out = read_yaml(source, reading.problems)
            for skipped, problem in left_out:
                reading.give_up(skipped, problem)
        early = list(reading.problems)
        read_documents(documents, source, reading)
        _blame_entries(reading, early)
    except ProblemsError as error:
        reading.problems += error.problems
        reading.give_up(text, error.problems[0])
    return reading


def _blame_entries(reading: Reading, problems: list[Problem]) -> None:
    """Marks the entries in which errors were found before the text was split into entries."""
    left_out = {part.fault for part in reading.unread}
    errors = [p for p in problems if p.severity == "error" and p not in left_out]
    if not errors:
        return
    drafts = sorted(reading.drafts, key=lambda draft: draft.entry.node.line)
    starts = [draft.entry.node.line for draft in drafts]
    for error in errors:
        if index := bisect_right(starts, error.line):
            draft = drafts[index - 1]
            draft.fault = draft.fault or error
            draft.fit = draft.fit and error.code != codes.DUPLICATE_KEY.name


def _unused_renames(columns: Mapping[str, str], readings: list[Reading]) -> Iterator[Problem]:
    headings = {text: place for reading in readings for text, place in reading.headings.items()}
    present = set(map(plain, headings))
    for column in columns if headings else ():
        if plain(column) not in present:
            close = intended(column, tuple(headings))
            message = f"no column is headed {quoted(column)}, so it is not renamed"
            message += f"; did you mean {quoted(close)}?" if close else ""
            yield codes.UNUSED_MAP.at(headings[close or next(iter(headings))], message)


def _pages(
    readings: list[Reading], problems: list[Problem]
) -> tuple[tuple[Page, ...], tuple[Page, ...]]:
    standing: dict[tuple[str | None, str], tuple[Page, Place, bool]] = {}
    for reading in readings:
        selected = reading.file.selected
        for page, place in reading.pages:
            key = page.system, page.slug
            first, first_place, first_selected = standing.setdefault(key, (page, place, selected))
            if first.builtin and not page.builtin:
                standing[key] = page, place, selected
            elif first is not page and first.builtin == page.builtin and first_selected:
                here, other = (place, first_place) if selected else (first_place, place)
                message = (
                    f"there is another page with the slug {quoted(page.slug)}, at "
                    f'{shown_place(other)}; give one a different "slug" in its front matter'
                )
                problems.append(codes.DUPLICATE_NAME.at(here, message))
    pages = tuple(page for page, _, _ in standing.values())
    return pages, tuple(page for page, _, selected in standing.values() if selected)
