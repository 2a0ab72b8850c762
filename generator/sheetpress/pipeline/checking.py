"""Reads a project and finds every problem that needs no layout."""

import gc
import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

from sheetpress.games.games import Games
from sheetpress.load import find_project, load_library
from sheetpress.load.games.definitions import Definitions
from sheetpress.load.languages.checks import check_language, games_in
from sheetpress.load.languages.content import translated_library
from sheetpress.load.parsing import Parsed
from sheetpress.load.reading import Assets
from sheetpress.model.content.entry import tally
from sheetpress.model.content.library import Library
from sheetpress.model.output.result import Result
from sheetpress.model.printing.options import Options
from sheetpress.model.problem import Problem, ProblemsError
from sheetpress.model.project import Project
from sheetpress.model.text.language import ENGLISH, speaking
from sheetpress.model.text.names import did_you_mean
from sheetpress.model.views.lazy import Lazy
from sheetpress.pipeline import mistakes
from sheetpress.pipeline.named_settings import missing_names
from sheetpress.pipeline.options import settle
from sheetpress.pipeline.rule_checks import broken_rules, campaign_notes
from sheetpress.render.checks.content import check_presentation
from sheetpress.render.checks.secrets import check_secrets, one_for_each_secret
from sheetpress.render.icons.drawing import Icons
from sheetpress.render.pictures.images import find_image
from sheetpress.render.templating.overrides import own_templates, read_source
from sheetpress.render.text.checks import lenient_codes
from sheetpress.render.text.directives import check_directives
from sheetpress.systems import make_game
from sheetpress.write import CACHE

PathName = str | os.PathLike[str]
Paths = PathName | Iterable[PathName] | None


@dataclass(frozen=True)
class Examined:
    """A project as read."""

    project: Project
    games: Games
    options: Options
    problems: tuple[Problem, ...]
    definitions: Definitions
    notes: tuple[str, ...] = ()

    @property
    def library(self) -> Library:
        return self.games.library

    @contextmanager
    def in_language(self) -> Iterator[Games]:
        """The games as they are printed. Whatever is rendered from them is rendered within this."""
        definitions, language = self.definitions, self.definitions.language
        used = games_in(self.library)
        if language is ENGLISH and all(definitions.translated(n) is definitions[n] for n in used):
            yield self.games
            return
        translated = Lazy({name: partial(definitions.translated, name) for name in definitions})
        english_pages = self.project.settings.get("english_pages", True)
        with speaking(language):
            library = translated_library(self.library, translated, english_pages)
            yield self.games.within(library, translated)

    def result(self, more: Iterable[Problem] = (), **outcome: Any) -> Result:
        """A result with the problems so far and `more`."""
        entries = self.games.in_order(self.library.selected)
        return Result(
            self.project.heard((*self.problems, *self.games.failures, *more)),
            counts=dict(Counter(entry.kind for entry in entries)),
            summary=tally(entries),
            notes=(*self.library.notes, *self.notes, *outcome.pop("notes", ())),
            **outcome,
        )


def check(
    paths: Paths = None,
    *,
    strict: bool | None = None,
    system: str | None = None,
    columns: Mapping[str, str] | None = None,
    worksheets: Sequence[str] = (),
) -> Result:
    """Finds every problem in the content, settings and templates. Needs no Pango.

    `paths` are files or folders, by default the content/ of the project around the current
    folder. With `strict`, a warning also makes `ok` false. `system` is the game of files that
    name none, `columns` renames spreadsheet columns, and `worksheets` chooses among a workbook's.

    Raises UsageError if a path does not exist.
    """
    read = partial(examine, paths, system=system, columns=columns, worksheets=worksheets)
    examined = read()
    if strict is None:
        strict = examined.project.settings.get("check", {}).get("strict", False)
    has_errors = any(problem.severity == "error" for problem in examined.problems)
    advice = () if has_errors else tuple(campaign_notes(examined.games))
    missing = [] if has_errors else list(missing_names(examined.project, examined.library))
    if missing:  # `show` and `party` look in every built-in game
        everything = read(every_game=True).library
        missing = list(missing_names(examined.project, everything))
    return examined.result(missing, strict=strict, notes=advice)


def examine(
    paths: Paths = None,
    *,
    system: str | None = None,
    columns: Mapping[str, str] | None = None,
    worksheets: Sequence[str] = (),
    output: PathName | None = None,
    targets: tuple[str, ...] = (),
    given: Mapping[str, Any] | None = None,
    every_game: bool = False,
    arriving: Parsed | None = None,
    command: str = "",
) -> Examined:
    """The first half of every command. `given` holds the options for `targets`.

    With `every_game`, the built-in entries of games that the project does not use are there too.
    `command` names a group of settings that win over those of the targets.
    """
    project, problems = open_project(paths, output)
    options, setting_problems = settle(project, given or {}, targets, command)
    with collector_paused():
        library, definitions, load_problems = load_library(
            project, system, columns, every_game, arriving, worksheets, assets_of(project)
        )
        games = Games(definitions, library, make_game)
        problems += (*setting_problems, *load_problems, *_check_silenced(project, games))
        problems += broken_rules(games)
        seen, notes = check_presentation(project, games, project.output / CACHE)
        problems += one_for_each_secret((*seen, *check_secrets(library)))
        if library.layouts or "back" in project.settings.get("cards", {}):
            from sheetpress.render.cards.layouts.checks import check_layouts

            problems += check_layouts(project, games, options.cards.size)
        if library.pdf_forms:
            from sheetpress.render.forms.plan import check_forms

            problems += check_forms(project, games)
        problems += check_directives(games)
        problems += check_language(project, definitions, library, _template_texts(project))
    return Examined(project, games, options, tuple(problems), definitions, tuple(notes))


def _template_texts(project: Project) -> Iterator[str]:
    for path in own_templates(project):
        with suppress(ProblemsError):  # it has a check of its own
            yield read_source(path, project.encoding).text


def assets_of(project: Project) -> Assets:
    icons = Icons(project)
    return Assets(
        has_icon=cache(lambda name: not icons.fault(name)),
        has_picture=lambda written, beside: bool(find_image(written, beside, project)),
    )


def open_project(paths: Paths, output: PathName | None = None) -> tuple[Project, list[Problem]]:
    named = [paths] if isinstance(paths, str | os.PathLike) else paths or ()
    return find_project([Path(path) for path in named], None if output is None else Path(output))


@contextmanager
def collector_paused() -> Iterator[None]:
    """Reading makes many objects and little garbage; collecting meanwhile doubles its time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.freeze()  # with unfreeze, files them all as old without going through them
            gc.unfreeze()
            gc.enable()


def _check_silenced(project: Project, games: Games) -> Iterator[Problem]:
    silenced = project.settings.get("ignore", ())
    known = mistakes.all_codes(games.definitions, games.library.systems) if silenced else {}
    if not known.keys() >= set(silenced):
        known = mistakes.all_codes(games.definitions, games.definitions)
    for index, name in enumerate(silenced):
        if name in mistakes.RETIRED:
            continue
        place = project.place("ignore", index)
        if name not in known:
            yield mistakes.UNKNOWN_CODE.at(
                place, f'unknown code "{name}"{did_you_mean(name, known)}'
            )
        elif known[name].at(place, "").is_certain_error and name not in lenient_codes(project):
            yield mistakes.UNKNOWN_CODE.at(place, f'"{name}" is an error, so it cannot be silenced')
