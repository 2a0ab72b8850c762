"""A digest of everything, besides a job's own inputs, that can change a page."""

import hashlib
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from sheetpress.model.bundled import PACKAGE, TEMPLATES
from sheetpress.model.project import Project
from sheetpress.render.icons.symbols import symbol_files
from sheetpress.render.looks.fonts import chosen_fonts, family_faces, is_file_name
from sheetpress.render.pictures.profiles import profile_file
from sheetpress.render.press.computer import describe, files_in, stamps
from sheetpress.render.templating.overrides import own_templates

_SETTLED_BY_JOBS = (
    *("paper", "theme", "build", "cards", "sheets", "kit", "book"),
    *("ignore", "check", "show", "party", "serve"),
)
"""Settings that never print, or that reach a page only through a job's own inputs."""


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


def digest_of(*values: object) -> str:
    """Of values whose repr holds all that matters of them."""
    return digest(repr(values).encode(errors="backslashreplace"))


def file_digest(path: str | Path) -> str:
    """Empty for a file that cannot be read."""
    try:
        return digest(Path(path).read_bytes())
    except OSError:
        return ""


def installation() -> str:
    """Sheetpress itself, and the computer."""
    return digest_of(_ours(*stamps((*files_in(PACKAGE), *files_in(TEMPLATES)))), describe())


@lru_cache(maxsize=1)
def _ours(*stamped: tuple[str, int, int]) -> str:
    return digest_of(_versions(path for path, *_ in stamped))


def design(project: Project) -> str:
    """Its settings, the files that they bring in, and those that are found by where they lie."""
    fonts = (font for font, _ in chosen_fonts(project) if is_file_name(font))
    faces = (face for font in fonts for face in family_faces("", (project.root / font).resolve()))
    files = [*own_templates(project), *symbol_files(project), *project.catalogues]
    files += filter(None, (*(face.path for face in faces), profile_file(project)))
    settings = [one for one in project.settings.items() if one[0] not in _SETTLED_BY_JOBS]
    return digest_of(settings, _versions(files))


def _versions(files: Iterable[Path | str]) -> list[tuple[str, str]]:
    return [(str(path), file_digest(path)) for path in files]
