"""Pango, the one system library that PDFs need: where to look for it, and how to get it."""

import os
import platform
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

PRIVATE_COPY = Path(sys.prefix) / "pango"
"""Where `make` puts conda-forge's Pango on a computer that has none."""

_LIBRARY = re.compile(r"(lib)?(pango|harfbuzz|fontconfig|freetype|fribidi)")
_SEARCH_PATHS = (
    *("LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "DYLD_FALLBACK_LIBRARY_PATH"),
    "WEASYPRINT_DLL_DIRECTORIES",
)
_USUAL_FOLDERS = (
    *("/usr/lib", "/usr/lib64", "/usr/local/lib", f"{sys.prefix}/lib", f"{sys.base_prefix}/lib"),
    *("C:/msys64/ucrt64/bin", "C:/msys64/mingw64/bin", "C:/Program Files/GTK3-Runtime Win64/bin"),
)
_LINUX_COMMANDS = {
    "debian": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0",
    "fedora": "sudo dnf install pango",
    "rhel": "sudo dnf install pango",
    "arch": "sudo pacman -S pango",
    "suse": "sudo zypper install pango",
    "alpine": "sudo apk add pango",
}


def install_command() -> str:
    if sys.platform == "darwin":
        return "brew install pango"
    if sys.platform == "win32":
        return "install.bat   (it comes with Sheetpress, and installs a copy that has Pango)"
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        release = {}
    families = f"{release.get('ID', '')} {release.get('ID_LIKE', '')}".split()
    known = (_LINUX_COMMANDS[name] for name in families if name in _LINUX_COMMANDS)
    return next(known, "conda install -c conda-forge pango")


def missing_message() -> str:
    return f"PDFs need the Pango library, which this computer lacks. Run:\n  {install_command()}"


def library_files() -> Iterator[Path]:
    """Each copy that a worker might load of Pango, and of the libraries that it sets text with."""
    environment = worker_environment()
    folders = [one for name in _SEARCH_PATHS for one in environment.get(name, "").split(os.pathsep)]
    for settings in sorted(Path("/etc/ld.so.conf.d").glob("*.conf")):
        with suppress(OSError):
            folders += re.findall(r"(?m)^/\S+", settings.read_text(errors="replace"))
    for folder in dict.fromkeys(filter(None, (*folders, *_USUAL_FOLDERS))):
        with suppress(OSError):
            names = sorted(filter(_LIBRARY.match, os.listdir(folder)))  # noqa: PTH208 - quicker
            yield from (Path(folder, name) for name in names)


def worker_environment() -> dict[str, str]:
    """This environment, with the places where Pango may be but the loader does not look."""
    environment = dict(os.environ)
    is_beside_python = any(Path(sys.prefix).glob("conda-meta/pango-*"))  # as installers put it
    home = Path(sys.prefix) if is_beside_python else PRIVATE_COPY
    own = home / ("Library/bin" if sys.platform == "win32" else "lib")
    if sys.platform == "win32":
        # Nothing else, since other programs put parts of other Pangos on the PATH.
        names = ("WEASYPRINT_DLL_DIRECTORIES", "PATH") if own.is_dir() else ()
        return environment | dict.fromkeys(names, str(own))
    folders = [own]
    variable = "DYLD_FALLBACK_LIBRARY_PATH" if sys.platform == "darwin" else "LD_LIBRARY_PATH"
    if sys.platform == "darwin":
        folders += map(Path, ("/opt/homebrew/lib", "/usr/local/lib", "/opt/local/lib", "/usr/lib"))
    if found := [str(folder) for folder in folders if folder.is_dir()]:
        environment[variable] = os.pathsep.join(filter(None, [environment.get(variable), *found]))
    return environment
