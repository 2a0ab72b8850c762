"""Digests, by which jobs, files and Sheetpress itself are known."""

import hashlib
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path

from sheetpress.model.bundled import PACKAGE, TEMPLATES
from sheetpress.render.looks.fonts import shipped_folders
from sheetpress.render.press.computer import describe, files_in, stamps


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


def digest_of(*values: object) -> str:
    """Of values whose repr holds all that matters of them."""
    return digest(repr(values).encode(errors="backslashreplace"))


def file_digest(path: str | Path) -> str:
    """Empty for a file that cannot be read. Our own fonts are large, and are read only once."""
    is_our_font = Path(path).parent in shipped_folders()
    return (_read_once if is_our_font else _read)(path)


def _read(path: str | Path) -> str:
    try:
        return digest(Path(path).read_bytes())
    except OSError:
        return ""


_read_once = cache(_read)


def installation(surveyed: Mapping[str, str] = {}) -> str:
    """Sheetpress itself, and the computer. A file that has been `surveyed` is not read again."""
    files = *files_in(PACKAGE), *files_in(TEMPLATES)
    unread = _versions(*stamps(path for path in files if path not in surveyed))
    return digest_of([(path, surveyed.get(path) or unread.get(path)) for path in files], describe())


@lru_cache(maxsize=1)
def _versions(*stamped: tuple[str, int, int]) -> dict[str, str]:
    return {path: _read(path)[:16] for path, *_ in stamped}  # as a survey has them
