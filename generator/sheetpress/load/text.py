"""A file's bytes as clean text, whatever program saved them."""

import codecs
import re
import unicodedata
from pathlib import Path

from sheetpress.load import codes, limits
from sheetpress.load.words import quoted
from sheetpress.model.problem import Problem, ProblemsError
from sheetpress.model.source import Place, Source

CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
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
        raise ProblemsError(codes.UNREADABLE_FILE.at(start, message)) from None
    if len(data) > limits.FILE_BYTES:
        message = f"this file is larger than {limits.FILE_BYTES // 10**6} MB; split it up"
        raise ProblemsError(codes.TOO_LARGE.at(start, message))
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
        raise ProblemsError(codes.UNREADABLE_FILE.at(Place(Source(path)), message))
    text, guess = _decoded(path, data, encoding)
    text = tidied(text).rstrip("\x1a\x00")
    suspect = bool(text.encode(errors="replace").translate(None, _PRINTABLE_BYTES))
    suspect = (suspect or not text.isascii()) and CONTROL.search(text) is not None
    source = Source(path, CONTROL.sub("\ufffd", text) if suspect else text)
    if suspect:
        problems += _control_characters(source, text)
    if guess:
        problems.append(_guess_warning(source, guess))
    elif not text.isascii() and (garbled := _GARBLED.search(text)):
        message = f"{quoted(garbled[0])} looks like a letter damaged by a wrong encoding; retype it"
        problems.append(codes.GARBLED_TEXT.at(place_of(source, garbled.start()), message))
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


def place_of(source: Source, offset: int) -> Place:
    line_start = source.text.rfind("\n", 0, offset) + 1
    return Place(source, source.text.count("\n", 0, offset) + 1, offset - line_start + 1)


def control_message(character: str) -> str:
    return f"there is an invisible control character (U+{ord(character):04X}) here; delete it"


def is_text_encoding(name: str) -> bool:
    try:
        return b"a: b\n\n".decode(name) is not None and "escape" not in name.lower()
    except UnicodeDecodeError:
        return True
    except (LookupError, ValueError):
        return False


def _decoded(path: Path, data: bytes, fallback: str | None) -> tuple[str, str]:
    """The text, and the name of its encoding if that is a guess."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    encoding = encoding or _unmarked_utf16(data[:2000])
    try:
        return data.decode(encoding or "utf-8"), ""
    except UnicodeDecodeError as error:
        if encoding or _is_mostly_utf8(data):
            raise _undecodable(path, data, encoding or "utf-8", error.start) from None
    chosen = fallback or _guess(data)
    try:
        return data.decode(chosen), "" if fallback else chosen
    except UnicodeError as error:
        raise _undecodable(path, data, chosen, getattr(error, "start", 0)) from None


def _unmarked_utf16(start: bytes) -> str | None:
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) / 8 and min(even, odd) < max(even, odd) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _is_mostly_utf8(data: bytes) -> bool:
    """Whether a few foreign bytes were pasted into UTF-8, so that no one encoding is right."""
    text = data.decode(errors="replace")
    bad = text.count("\ufffd")
    return len(text) - len(text.encode("ascii", errors="ignore")) - bad >= bad


def _guess(data: bytes) -> str:
    sample = b"\n".join(line for line in data[:1_000_000].splitlines() if not line.isascii())
    # Detectors are poor at a few accents among plain letters, which is the usual case.
    if not re.search(rb"[\xc0-\xff]{4}|[\x80-\xff]{6}", sample):
        mac = re.search(rb"[\x81\x8d\x8f\x90\x9d]|[a-z][\x87-\x89\x8e][a-z ]", sample)
        return "mac-roman" if mac else "windows-1252"

    from charset_normalizer import from_bytes

    best = from_bytes(sample[:50_000]).best()
    name = best.encoding if best else "windows-1252"
    return re.sub(r"^cp(125\d)$", r"windows-\1", name).replace("_", "-")


def _undecodable(path: Path, data: bytes, encoding: str, offset: int) -> ProblemsError:
    text = CONTROL.sub("\ufffd", tidied(data.decode(encoding, errors="replace")))
    before = tidied(data[:offset].decode(encoding, errors="ignore"))
    message = f"this is not {encoding.upper()} like the rest; retype it and save the file as UTF-8"
    return ProblemsError(codes.BAD_ENCODING.at(place_of(Source(path, text), len(before)), message))


def _guess_warning(source: Source, encoding: str) -> Problem:
    first = re.search(r"[^\x00-\x7f]\w{0,20}", source.text)
    offset = first.start() if first else 0
    before = re.search(r"\w*\Z", source.text[max(0, offset - 20) : offset])
    word = (before[0] if before else "") + (first[0] if first else "")
    message = (
        f"this file is not UTF-8, so it was read as {encoding}, which gives {quoted(word)}; "
        f'save it as UTF-8, or if that is right, put "encoding: {encoding}" in sheetpress.yaml'
    )
    return codes.GUESSED_ENCODING.at(place_of(source, offset), message)


def _control_characters(source: Source, text: str) -> list[Problem]:
    problems = []
    for match in CONTROL.finditer(text):
        place = place_of(source, match.start())
        problems.append(codes.CONTROL_CHARACTER.at(place, control_message(match[0])))
        if len(problems) > _MOST_CONTROLS_REPORTED:
            message = "this file is full of control characters; save it as plain text"
            raise ProblemsError(codes.UNREADABLE_FILE.at(Place(Source(source.path)), message))
    return problems
