"""Bytes as text: Unicode, or else the encoding that the user has named. Nothing is guessed."""

import json
import re
from pathlib import Path

from sheetpress.model import mistakes
from sheetpress.model.problem import ProblemsError
from sheetpress.model.source import Place, Source

CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
CURES = (
    "save it as UTF-8, or name its encoding in sheetpress.yaml, as in "
    '"encoding: windows-1252" for Western European text, windows-1250 for Central European, '
    "windows-1251 for Cyrillic or windows-1254 for Turkish"
)


def decoded(data: bytes, encoding: str | None) -> str:
    """Raises UnicodeError."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        if encoding is None:
            raise
    return data.decode(encoding)


def file_text(path: Path, data: bytes, encoding: str | None) -> str:
    """Raises ProblemsError, at the first byte that cannot be read."""
    try:
        return decoded(data, encoding)
    except UnicodeError as error:
        before = _legible(data[: getattr(error, "start", 0)])
        place = Place(Source(path, _legible(data))).after(before, len(before))
        fault = f"neither Unicode nor {encoding}" if encoding else "not Unicode"
        raise ProblemsError(mistakes.BAD_ENCODING.at(place, f"this is {fault}; {CURES}")) from None


def _legible(data: bytes) -> str:
    return CONTROL.sub("\ufffd", re.sub(rb"\r\n?", b"\n", data).decode(errors="replace"))


def is_text_encoding(name: str) -> bool:
    try:
        return b"a: b\n\n".decode(name) is not None and "escape" not in name.lower()
    except UnicodeDecodeError:
        return True
    except (LookupError, ValueError):
        return False
