"""The files in a project's own templates/ folder."""

import os
from collections.abc import Iterator
from pathlib import Path

from sheetpress.model.bundled import TEMPLATES
from sheetpress.model.printing.options import THEMES
from sheetpress.model.project import Project
from sheetpress.model.source import Source
from sheetpress.model.text.decoding import file_text

BUILTIN = "builtin/"
"""Before a template's name, this passes over the project's own."""
_TEMPLATE_SUFFIXES = (".j2", ".css")


def own_folder(project: Project) -> Path | None:
    """The project's templates/, unless it has none or they are the built-in ones."""
    folder = project.root / "templates"
    ours = folder.resolve() == TEMPLATES.resolve()
    return folder if folder.is_dir() and is_inside(folder, project) and not ours else None


def is_inside(path: Path, project: Project) -> bool:
    """A link must not lead a stranger's project to the rest of the computer."""
    return Path(os.path.realpath(path)).is_relative_to(project.root.resolve())


def own_templates(project: Project) -> list[Path]:
    files = (path for path in _within(project) if path.suffix in _TEMPLATE_SUFFIXES)
    return sorted(path for path in files if path.is_file() and is_inside(path, project))


def links_outside(project: Project) -> list[Path]:
    """What cannot be used of its templates/, since it is a link that leaves the project."""
    return [path for path in _within(project) if not is_inside(path, project)]


def _within(project: Project) -> Iterator[Path]:
    """Its templates/, and all that is in there, through any links that stay in the project."""
    folder, seen = project.root / "templates", {os.path.realpath(TEMPLATES)}
    waiting = [folder] if os.path.realpath(folder) not in seen else []
    for path in waiting:  # it grows as folders are opened
        yield path
        if path.is_dir() and is_inside(path, project) and os.path.realpath(path) not in seen:
            seen.add(os.path.realpath(path))
            waiting += path.glob("[!.]*")


def theme_names(project: Project) -> list[str]:
    own = (project.root / "templates" / "themes").glob("*/")
    return list(dict.fromkeys([*THEMES, *sorted(folder.name for folder in own)]))


def read_source(path: Path, encoding: str | None) -> Source:
    """Raises ProblemsError."""
    return Source(path, file_text(path, path.read_bytes(), encoding))
