"""A digest of everything, besides a job's own inputs, that can change a page."""

import hashlib
from pathlib import Path

from sheetpress.model.bundled import PACKAGE, TEMPLATES
from sheetpress.model.project import Project
from sheetpress.render.overrides import own_templates
from sheetpress.render.press.computer import describe, files_in
from sheetpress.render.symbols import symbol_files

_SETTLED_BY_JOBS = (
    *("paper", "theme", "build", "cards", "sheets", "kit", "book"),
    *("ignore", "check", "show", "party", "serve"),
)
"""Settings that never print, or that reach a page only through a job's own inputs."""


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


def file_digest(path: str | Path) -> str:
    """Empty for a file that cannot be read."""
    try:
        return digest(Path(path).read_bytes())
    except OSError:
        return ""


def fingerprint(project: Project) -> str:
    ours = (path for path in files_in(PACKAGE) if path.parent.name != "__pycache__")
    files = (*ours, *files_in(TEMPLATES), *own_templates(project), *symbol_files(project))
    files += tuple(project.catalogues)
    parts = (
        str(project.root),
        [setting for setting in project.settings.items() if setting[0] not in _SETTLED_BY_JOBS],
        [(str(path), file_digest(path)) for path in files],
        describe(),
    )
    return digest(repr(parts).encode())
