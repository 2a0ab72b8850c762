"""What on this computer, outside Sheetpress and the project, can change a page."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from sheetpress.render.press import pango

_FONT_FOLDERS = (
    *("/usr/share/fonts", "/usr/local/share/fonts", "/etc/fonts", "~/.fonts"),
    *("~/.local/share/fonts", "~/.config/fontconfig", "$XDG_DATA_HOME/fonts"),
    *("/Library/Fonts", "/System/Library/Fonts", "~/Library/Fonts"),
    *("$WINDIR/Fonts", "$LOCALAPPDATA/Microsoft/Windows/Fonts"),
)


def describe() -> object:
    """Changes with Python, its packages, Pango and the libraries under it, and the fonts."""
    return sys.version, sorted(_packages()), _versions(pango.library_files()), _versions(_fonts())


def files_in(folder: Path) -> list[Path]:
    return sorted(Path(parent, name) for parent, _, names in os.walk(folder) for name in names)


def _fonts() -> Iterator[Path]:
    """Each installed font, and font setting."""
    folders = [Path(os.path.expandvars(folder)).expanduser() for folder in _FONT_FOLDERS]
    settings = Path(os.environ.get("FONTCONFIG_FILE", ""))
    if settings.is_file():
        named = re.findall(r"<dir[^>]*>([^<]+)</dir>", settings.read_text(errors="replace"))
        folders += map(Path, named)
        yield settings
    for folder in folders:
        yield from files_in(folder)


def _versions(files: Iterable[Path]) -> list[tuple[str, int, int]]:
    versions = []
    for path in files:
        with suppress(OSError):
            status = path.stat()
            versions.append((str(path), status.st_size, status.st_mtime_ns))
    return versions


def _packages() -> Iterator[str]:
    """Names with versions. Listing folders is far quicker than importlib.metadata."""
    for folder in {Path(entry) for entry in sys.path if entry}:
        yield from (path.name for path in folder.glob("*.dist-info"))
