"""A file's bytes as clean text, whatever program saved them."""

import re
import unicodedata
from pathlib import Path

from sheetpress.load import limits, mistakes
from sheetpress.load.words import quoted
from sheetpress.model.problem import Problem, ProblemsError
from sheetpress.model.source import Place, Source
from sheetpress.model.text.decoding import CONTROL, file_text

_PRINTABLE_BYTES = bytes([9, 10, *range(32, 127), *range(128, 256)])
# UTF-8 that was once read as Windows-1252, and what is left of a letter that could not be read.
_GARBLED = re.compile("Ã[\xa1-\xbf]|â€.|Â[\xa0-\xbf]|\ufffd")
_MARKS_IN_A_ROW = re.compile(r"[^\w\s\x00-\x7f]{10,}")
_MOST_MARKS_IN_A_ROW = 500
_MOST_CONTROLS_REPORTED = 20


def read_bytes(path: Path) -> bytes:
    start = Place(Source(path))
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        message = f"this file cannot be read: {error.strerror}"
        raise ProblemsError(mistakes.UNREADABLE_FILE.at(start, message)) from None
    if len(data) > limits.FILE_BYTES:
        message = f"this file is larger than {limits.FILE_BYTES // 10**6} MB; split it up"
        raise ProblemsError(mistakes.TOO_LARGE.at(start, message))
    return data


def read_text(
    path: Path, encoding: str | None, problems: list[Problem], grid: bool = False
) -> Source:
    """The file in NFC, with plain line ends and no control characters.

    `encoding` is for a file that is not Unicode.
    """
    data = read_bytes(path)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF", b"\x1f\x8b")):
        message = f"this is not plain text, though its name ends in {path.suffix}; save it as text"
        raise ProblemsError(mistakes.UNREADABLE_FILE.at(Place(Source(path)), message))
    text = tidied(file_text(path, data, encoding)).rstrip("\x1a\x00")
    suspect = bool(text.encode(errors="replace").translate(None, _PRINTABLE_BYTES))
    suspect = (suspect or not text.isascii()) and CONTROL.search(text) is not None
    source = Source(path, CONTROL.sub("\ufffd", text) if suspect else text)
    if suspect:
        problems += _control_characters(source, text)
    elif not text.isascii() and (garbled := _GARBLED.search(text)):
        message = f"{quoted(garbled[0])} looks like a letter damaged by a wrong encoding; retype it"
        problems.append(
            mistakes.GARBLED_TEXT.at(Place(source).after(text, garbled.start()), message)
        )
    return Source(path, source.text, grid=True) if grid else source


def tidied(text: str) -> str:
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if text.isascii():
        return text
    # YAML would count the Unicode separators as line ends, and no editor does.
    text = text.replace("\ufeff", "").replace("\u2028", " ").replace("\u2029", " ")
    if unicodedata.is_normalized("NFC", text):
        return text
    # Normalising takes time with the square of a pile of accents. This is reported as garbled.
    return unicodedata.normalize("NFC", _MARKS_IN_A_ROW.sub(_toppled, text))


def _toppled(run: re.Match[str]) -> str:
    return run[0] if len(run[0]) < _MOST_MARKS_IN_A_ROW else "\ufffd"


def control_message(character: str) -> str:
    return f"there is an invisible control character (U+{ord(character):04X}) here; delete it"


def _control_characters(source: Source, text: str) -> list[Problem]:
    problems = []
    for match in CONTROL.finditer(text):
        place = Place(source).after(text, match.start())
        problems.append(mistakes.CONTROL_CHARACTER.at(place, control_message(match[0])))
        if len(problems) > _MOST_CONTROLS_REPORTED:
            message = "this file is full of control characters; save it as plain text"
            raise ProblemsError(mistakes.UNREADABLE_FILE.at(Place(Source(source.path)), message))
    return problems
