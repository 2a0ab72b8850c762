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
    f"{sys.prefix}/fonts",  # conda-forge's
)


def describe() -> object:
    """Changes with Python, its packages, Pango and the libraries under it, and the fonts."""
    return sys.version, sorted(_packages()), stamps(pango.library_files()), stamps(_fonts())


def files_in(folder: Path) -> list[str]:
    """As text, since making a thousand paths takes longer than finding them."""
    folders = (one for one in os.walk(folder) if not one[0].endswith("__pycache__"))
    return sorted(f"{parent}{os.sep}{name}" for parent, _, names in folders for name in names)


def _fonts() -> Iterator[Path | str]:
    """Each installed font, and font setting."""
    folders = [Path(os.path.expandvars(folder)).expanduser() for folder in _FONT_FOLDERS]
    settings = Path(os.environ.get("FONTCONFIG_FILE", ""))
    if settings.is_file():
        named = re.findall(r"<dir[^>]*>([^<]+)</dir>", settings.read_text(errors="replace"))
        folders += map(Path, named)
        yield settings
    for folder in folders:
        yield from files_in(folder)


def stamps(files: Iterable[Path | str]) -> list[tuple[str, int, int]]:
    versions = []
    for path in files:
        with suppress(OSError):
            status = os.stat(path)  # noqa: PTH116 - quicker
            versions.append((str(path), status.st_size, status.st_mtime_ns))
    return versions


def _packages() -> Iterator[str]:
    """Names with versions. Listing folders is far quicker than importlib.metadata."""
    for folder in {Path(entry) for entry in sys.path if entry}:
        yield from (path.name for path in folder.glob("*.dist-info"))
