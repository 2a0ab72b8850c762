"""Reads every file of a run into one library."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from sheetpress.load import mistakes
from sheetpress.load.deck_finding import is_mapping
from sheetpress.load.exports import without_exported
from sheetpress.load.files import ContentFile, content_files
from sheetpress.load.games.definitions import Definitions
from sheetpress.load.languages import language_notes, load_language
from sheetpress.load.layouts.build import build_layouts
from sheetpress.load.mappings.unused import unused_maps
from sheetpress.load.names.built_in import BuiltIn
from sheetpress.load.names.in_one_text import part_names
from sheetpress.load.names.resolve import Resolver
from sheetpress.load.names.talkers import excuse_talkers
from sheetpress.load.pages.folders import arranged_pages
from sheetpress.load.parsing import Parsed, parse, read_file
from sheetpress.load.pdf_forms import read_pdf_forms
from sheetpress.load.reading import MAPPING, Assets, Options, Reading
from sheetpress.load.secrets.broken_casts import doubtful_secrets
from sheetpress.load.secrets.files import HiddenFiles
from sheetpress.load.secrets.pages import withhold_pages
from sheetpress.load.secrets.verdicts import doubts_of_aliases, doubts_of_entries, withheld_notes
from sheetpress.load.words import intended, matching, plain, quoted
from sheetpress.model.bundled import SEARCHED_GAMES
from sheetpress.model.content.library import Library
from sheetpress.model.content.secret_marks import Secrecy
from sheetpress.model.problem import Problem, UsageError, shown_path
from sheetpress.model.project import Project
from sheetpress.model.source import Node, Source
from sheetpress.model.text.names import listing


def load_library(
    project: Project,
    system: str | None = None,
    columns: Mapping[str, str] | None = None,
    every_game: bool = False,
    arriving: Parsed | None = None,
    worksheets: Sequence[str] = (),
    assets: Assets | None = None,
) -> tuple[Library, Definitions, list[Problem]]:
    """All that the run can see, its games, and the problems under its PATHs, in order of place.

    A built-in game's content is read only if the project uses it, or with `every_game`. A file
    that is `arriving` is not written yet, and is then all that is selected.
    """
    parsed, games, problems = open_games(project)
    if arriving:
        others = (one for one in parsed if one.file.path != arriving.file.path)
        parsed = [arriving, *(replace(p, file=replace(p.file, selected=False)) for p in others)]
    options = reading_options(project, parsed, games, system, columns, problems, worksheets, assets)
    readings = without_exported([read_file(file, options) for file in parsed], problems)
    hidden = HiddenFiles(project)
    problems += withhold_pages(readings, project, hidden)
    built_in = BuiltIn(readings, options)
    built_in.add_used()
    built_in.add(SEARCHED_GAMES if every_game else ())
    excuse_talkers(readings, games)
    part_names(readings, games)
    resolver = Resolver(readings, games)
    # A name that is unknown here may be another game's, and the message should say so.
    is_unknown = any(p.code == mistakes.UNKNOWN_NAME.name for p in resolver.problems)
    if is_unknown and built_in.add(SEARCHED_GAMES):
        resolver = Resolver(readings, games)
    chosen = [reading for reading in readings if reading.file.selected]
    problems += resolver.problems
    problems += [p for reading in chosen for p in reading.problems]
    problems += _unused_renames(options, columns or {}, readings)
    problems += unused_maps(options, columns or {}, readings)
    problems += unknown_worksheets(project, worksheets, readings)
    pages = arranged_pages(readings, problems)
    notes = (note for one in chosen for note in one.notes)
    library = replace(
        resolver.library(),
        pages=tuple(pages),
        selected_pages=tuple(page for page, is_selected in pages.items() if is_selected),
        default_system=options.system,
        systems=tuple(name for name in games if any(name in one.systems for one in chosen)),
        notes=(*dict.fromkeys(notes), *language_notes(project, games.language)),
        drafts=tuple(page for one in readings for page in one.pages if page.is_draft),
        layouts=build_layouts(readings, problems),
        pdf_forms=read_pdf_forms(readings, problems),
        is_hidden_file=hidden,
    )
    problems += (*doubtful_secrets(readings, resolver, library), *doubts_of_aliases(library))
    problems += (*doubts_of_entries(readings, library, hidden), *hidden.problems)
    library = replace(library, notes=(*library.notes, *withheld_notes(readings, library)))
    return library, games, sorted(set(naming_entries(problems, readings)))


def naming_entries(problems: list[Problem], readings: list[Reading]) -> Iterator[Problem]:
    """What a mapping makes all stands at its entry's first line, which may not show the name."""
    entries = (one.entry for reading in readings for one in reading.candidates)
    foreign = {
        (shown_path(one.source.path), one.node.line, one.node.column): one
        for one in (entries if problems else ())
        if one.source.is_foreign and one.name
    }
    for problem in problems:
        entry = foreign.get((problem.file, problem.line, problem.column))
        if entry and quoted(entry.name) not in problem.message:
            problem = replace(problem, message=f"in {quoted(entry.name)}, {problem.message}")
        yield problem


def open_games(project: Project) -> tuple[list[Parsed], Definitions, list[Problem]]:
    """The project's files, and the games that it can use. No game is read yet."""
    files, problems = content_files(project)
    parsed = [parse(file, project.encoding) for file in files]
    own = [game for one in parsed if not one.file.builtin for game in one.games]
    language = load_language(project, problems)
    return parsed, Definitions(own, language, project.language), problems


def project_games(project: Project) -> Definitions:
    """For a command that reads no content but the games."""
    return open_games(replace(project, paths=()))[1]


def reading_options(
    project: Project,
    parsed: Sequence[Parsed],
    games: Definitions,
    system: str | None,
    columns: Mapping[str, str] | None,
    problems: list[Problem],
    worksheets: Sequence[str] = (),
    assets: Assets | None = None,
) -> Options:
    """The command line's choices, over those in the settings."""
    settings = project.settings
    named = system or settings.get("system")
    known = matching(named, games) if named else None
    if system and not known:
        raise UsageError(f"--system: {games.unknown(system)}")
    if named and not known:
        problems.append(mistakes.UNKNOWN_SYSTEM.at(project.place("system"), games.unknown(named)))
    problems += games.faults(known) if known else ()
    given = columns or {}
    files = [Path(path).resolve() for path in given if given[path] == MAPPING]
    mapped = {**settings.get("map", {}), **{k: v for k, v in given.items() if v != MAPPING}}
    mappings = [mapping for file in files for mapping in _mappings_in(file, project)]
    documents = [(node, one.source) for one in parsed for node in one.documents if one.source]
    mappings += (pair for pair in documents if is_mapping(pair[0]) and pair[1].path not in files)
    chosen, is_broken = worksheets or settings.get("worksheets", ()), bool(named and not known)
    assets, names = assets or Assets(), HiddenFiles(project)
    is_hidden = cache(lambda file: bool(names.named(file, Secrecy.MARKED)))
    options = Options(games, known, mapped, project.encoding, is_broken, (*chosen,), assets)
    nodes = [node for node, _ in documents]
    options = replace(options, mappings=mappings, mapped_files=project.paths if given else ())
    return replace(options, is_hidden=is_hidden, documents=nodes)


def _mappings_in(file: Path, project: Project) -> list[tuple[Node, Source]]:
    parsed = parse(ContentFile(file, selected=True, builtin=False), project.encoding)
    if fault := next((one for one in parsed.problems if one.is_certain_error), None):
        raise UsageError(f"--map: {shown_path(file)}:{fault.line}: {fault.message}")
    if not (parsed.source and any(map(is_mapping, parsed.documents))):
        raise UsageError(
            f'--map: {shown_path(file)} must start with a line such as "mapping: mine"'
        )
    return [(node, parsed.source) for node in parsed.documents if is_mapping(node)]


def unknown_worksheets(
    project: Project, given: Sequence[str], readings: list[Reading]
) -> Iterator[Problem]:
    """Those in the settings that no workbook has. Raises UsageError for one that was `given`."""
    titles = list(dict.fromkeys(title for reading in readings for title in reading.worksheets))
    for index, name in enumerate(given or project.settings.get("worksheets", ())):
        if matching(name, titles):
            continue
        found = f"only {listing(map(quoted, titles))}" if titles else "and no workbook was read"
        message = f"there is no worksheet {quoted(name)}, {found}"
        if given:
            raise UsageError(f"--worksheet: {message}")
        if titles:
            yield mistakes.UNKNOWN_WORKSHEET.at(project.place("worksheets", index), message)


def _unused_renames(
    options: Options, given: Mapping[str, str], readings: list[Reading]
) -> Iterator[Problem]:
    """One in the settings may be for another file, so it counts only if it looks like a slip."""
    others = (*options.formulas, *options.entries_at)
    columns = {key: new for key, new in options.columns.items() if key not in others}
    headings = {text: place for reading in readings for text, place in reading.headings.items()}
    present, mapped = set(map(plain, headings)), set(map(plain, columns))
    others = tuple(heading for heading in headings if plain(heading) not in mapped)
    for column, field in columns.items() if headings else ():
        close, hides = intended(column, others), plain(field) in ("gmnotes", "secret", "ignore", "")
        if plain(column) not in present and (column in given or (close and hides)):
            message = f"no column is headed {quoted(column)}, so it is not renamed"
            message += f"; did you mean {quoted(close)}?" if close else ""
            problem = mistakes.UNUSED_MAP.at(headings[close or next(iter(headings))], message)
            yield problem if hides else problem.as_warning()
