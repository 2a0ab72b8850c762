"""Finds the project's template at fault when a built-in one cannot call a macro."""

import re
from pathlib import Path

import jinja2

from sheetpress.model.problem import Problem
from sheetpress.model.source import Place
from sheetpress.render import mistakes
from sheetpress.render.templating.overrides import BUILTIN, read_source

_MACRO = re.compile(r"(?:TemplateModule object' has no attribute|requested name|macro) '(\w+)'")


def blame(
    environment: jinja2.Environment, folder: Path, error: Exception, encoding: str | None
) -> Problem | None:
    """`folder` is the project's templates/."""
    if not (macro := _MACRO.search(str(error))):
        return None
    assert environment.cache is not None
    in_use = {
        Path(one.filename or ""): f"{BUILTIN}{one.name}" for one in environment.cache.values()
    }
    own = {path: usual for path, usual in in_use.items() if path.is_relative_to(folder)}
    start = f"macro {macro[1]}("
    # Failing one whose original has it, the macro may be one that the original inherits.
    for path in sorted(own, key=lambda path: start not in _text(environment, own[path])):
        source = read_source(path, encoding)
        if isinstance(error, TypeError) and start in source.text:
            message = f"another template calls this as it does the built-in one, but {error}"
            return mistakes.TEMPLATE_ERROR.at(Place(source).find(start), message)
        if own[path] not in source.text and "macro " in _text(environment, own[path]):
            message = (
                f'this replaces the built-in template, but lacks "{macro[1]}", which others call; '
                f'to keep the built-in macros, start it with {{% extends "{own[path]}" %}}'
            )
            return mistakes.TEMPLATE_ERROR.at(Place(source), message)
    return None


def _text(environment: jinja2.Environment, name: str) -> str:
    assert environment.loader
    try:
        return environment.loader.get_source(environment, name)[0]
    except jinja2.TemplateNotFound:
        return ""
