"""A digest of everything, besides a job's own inputs, that can change a page."""

import hashlib
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from sheetpress.model.bundled import PACKAGE, TEMPLATES
from sheetpress.model.project import Project
from sheetpress.render.overrides import own_templates
from sheetpress.render.symbols import symbol_files

_SETTINGS_IN_PRINT = ("title", "language", "colours", "fonts", "symbols", "icon_sets")
_FONT_FOLDERS = (
    *("/usr/share/fonts", "/usr/local/share/fonts", "/etc/fonts", "~/.fonts"),
    *("~/.local/share/fonts", "~/.config/fontconfig", "$XDG_DATA_HOME/fonts"),
    *("/Library/Fonts", "/System/Library/Fonts", "~/Library/Fonts"),
    *("$WINDIR/Fonts", "$LOCALAPPDATA/Microsoft/Windows/Fonts"),
)


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


def file_digest(path: str | Path) -> str:
    """Empty for a file that cannot be read."""
    try:
        return digest(Path(path).read_bytes())
    except OSError:
        return ""


def fingerprint(project: Project) -> str:
    files = (*sorted(PACKAGE.rglob("*.py")), *_files_in(TEMPLATES), *own_templates(project))
    files += tuple(symbol_files(project))
    parts = (
        str(project.root),
        [project.settings.get(name) for name in _SETTINGS_IN_PRINT],
        [(str(path), file_digest(path)) for path in files],
        sys.version,
        sorted(_installed_packages()),
        system_fonts(),
    )
    return digest(repr(parts).encode())


def system_fonts() -> list[tuple[str, int, int]]:
    """Each installed font and font setting, with its size and the time of its last change."""
    folders = [Path(os.path.expandvars(folder)).expanduser() for folder in _FONT_FOLDERS]
    settings = Path(os.environ.get("FONTCONFIG_FILE", ""))
    files = []
    if settings.is_file():
        named = re.findall(r"<dir[^>]*>([^<]+)</dir>", settings.read_text(errors="replace"))
        folders += map(Path, named)
        files.append(settings)
    files += (path for folder in folders for path in _files_in(folder))
    stats = ((path, path.stat()) for path in files if path.exists())
    return [(str(path), stat.st_size, stat.st_mtime_ns) for path, stat in stats]


def _files_in(folder: Path) -> list[Path]:
    return sorted(Path(parent, name) for parent, _, names in os.walk(folder) for name in names)


def _installed_packages() -> Iterator[str]:
    """Names with versions. Listing folders is far quicker than importlib.metadata."""
    for folder in {Path(entry) for entry in sys.path if entry}:
        yield from (path.name for path in folder.glob("*.dist-info"))
