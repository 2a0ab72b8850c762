"""Jinja templates: the project's, then the theme's, then the built-in ones."""

import traceback
from collections.abc import Callable, Iterator, Mapping, MutableMapping
from functools import partial
from pathlib import Path
from typing import Any

import jinja2
from jinja2.sandbox import SandboxedEnvironment

from sheetpress.games.game import Game
from sheetpress.model.bundled import TEMPLATES
from sheetpress.model.problem import Problem, ProblemsError
from sheetpress.model.project import Project
from sheetpress.model.source import Place
from sheetpress.model.text.language import direction_of
from sheetpress.model.text.names import counted
from sheetpress.render import mistakes
from sheetpress.render.icons.drawing import Icons
from sheetpress.render.looks.look import mix
from sheetpress.render.looks.mirror import mirrored
from sheetpress.render.templating.compiled import COMPILED
from sheetpress.render.templating.macros import blame
from sheetpress.render.templating.named_blocks import block_names, named_blocks
from sheetpress.render.templating.overrides import BUILTIN, own_folder, read_source
from sheetpress.render.templating.quotation import in_quotation_marks
from sheetpress.render.templating.wording import Unknown, explain
from sheetpress.render.templating.words import GLOBALS, css_string


class Templates:
    """One theme's templates. `{% extends "builtin/NAME" %}` reaches what an override replaces."""

    def __init__(self, project: Project, theme: str, games: Mapping[str, Game]) -> None:
        self._own, self._encoding = own_folder(project), project.encoding
        # Sandboxed, because a project's templates may be a stranger's.
        self.environment = _Environment(
            loader=_Loader(project, theme, games),
            bytecode_cache=COMPILED,
            autoescape=lambda name: not (name or "").removesuffix(".j2").endswith((".css", ".js")),
            undefined=Unknown,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        icons = Icons(project)
        self.environment.globals.update(
            GLOBALS,
            icon=icons.draw,
            icon_credits=icons.credits,
            mix=mix,
            counted=counted,
            named_blocks=named_blocks,
            block_names=partial(block_names, games),
            language=project.language,
            direction=direction_of(project.language),
        )
        self.environment.filters.update(
            in_quotation_marks=in_quotation_marks, css_string=css_string, mirrored=mirrored
        )

    def render(self, name: str, /, **context: Any) -> str:
        """Raises ProblemsError at the line of a mistake in one of the project's templates."""
        try:
            return self.environment.get_template(name).render(context)
        except ProblemsError:
            raise
        except Exception as error:
            if self._own and (problem := self._blamed(self._own, error)):
                raise ProblemsError(problem) from error
            raise

    def _blamed(self, own: Path, error: Exception) -> Problem | None:
        for frame in reversed(traceback.extract_tb(error.__traceback__)):
            if (path := Path(frame.filename)).is_relative_to(own):
                place = Place(read_source(path, self._encoding), frame.lineno or 1)
                return mistakes.TEMPLATE_ERROR.at(place, explain(error))
        return blame(self.environment, own, error, self._encoding)


class _Environment(SandboxedEnvironment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own is a chain of two, which is slow to copy at each use of a template."""
        return {**self.globals, **(d or {})}


class _Loader(jinja2.BaseLoader):
    """A game's template is the project's, else that of its dice or look, else the common one."""

    def __init__(self, project: Project, theme: str, games: Mapping[str, Game]) -> None:
        self._games, self._encoding, own = games, project.encoding, own_folder(project)
        self._look = project.settings.get("look")
        self._roots = [root.resolve() for root in (project.root, TEMPLATES)]
        self._builtin = [TEMPLATES / "themes" / theme, TEMPLATES]
        self._folders = [own / "themes" / theme, own, *self._builtin] if own else self._builtin

    def get_source(
        self, environment: jinja2.Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        for path in self._candidates(template):
            if path.is_file() and any(map(path.resolve().is_relative_to, self._roots)):
                return read_source(path, self._encoding).text, str(path), lambda: True
        raise jinja2.TemplateNotFound(template)

    def _candidates(self, template: str) -> Iterator[Path]:
        first, *rest = jinja2.loaders.split_template_path(template.removeprefix(BUILTIN)) or [""]
        roots = self._builtin if template.startswith(BUILTIN) else self._folders
        if first not in self._games:
            yield from (root.joinpath(first, *rest) for root in roots)
            if first == "common" and self._look:  # for the pages that belong to no game
                yield from (root.joinpath("looks", self._look, *rest) for root in roots)
            return
        game = self._games[first].definition
        own = [root for root in roots if root not in self._builtin]
        look = f"looks/{game.style.under(self._look).look}"
        for folder in dict.fromkeys((*(one.name for one in game.lineage), look)):
            is_ours = folder in (look, game.odds_of)
            yield from (root.joinpath(folder, *rest) for root in (roots if is_ours else own))
        yield from (root.joinpath("common", *rest) for root in self._folders)
