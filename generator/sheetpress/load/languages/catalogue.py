"""Reads a catalogue: a PO file, as translators' tools write it."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from gettext import c2py
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import PoFileError, read_po

from sheetpress.load import mistakes
from sheetpress.model.problem import Problem, ProblemsError
from sheetpress.model.source import Place, Source
from sheetpress.model.text.language import COUNTS, Translation

Key = tuple[str, str]
"""A context and an English text."""
MOST_FORMS = 6
_QUOTED = r'"(?:[^"\\]|\\.)*"'
_LINE = re.compile(rf"(?:#.*|(?:(?:msgctxt|msgid|msgid_plural|msgstr(?:\[\d\])?)\s+)?{_QUOTED})?")
_PLURAL_RULE = re.compile(r"Plural-Forms:.*?plural *= *([^;\\]*)")


@dataclass(frozen=True)
class Catalogue:
    """`english` has each message's own forms, and where they are. `plurals` are as a Language's."""

    translations: dict[Key, Translation] = field(default_factory=dict)
    english: dict[Key, Translation] = field(default_factory=dict)
    plurals: tuple[int, ...] = ()


def built_in_catalogue(path: Path) -> Catalogue:
    return _as_written(path, path.read_bytes())


@lru_cache(maxsize=8)
def _as_written(path: Path, content: bytes) -> Catalogue:
    return read_catalogue(Source(path, content.decode()), builtin=True)


def read_catalogue(source: Source, builtin: bool = False) -> Catalogue:
    """A message that is empty, or marked fuzzy, is not translated. Raises ProblemsError."""
    if faults := [] if builtin else list(_unreadable_lines(source)):
        raise ProblemsError(*faults)
    catalogue = Catalogue(plurals=_plurals(source))
    for message in _messages(source):
        english, forms = _forms(message.id), _forms(message.string or "")
        key, line = (message.context or "", english[0]), message.lineno or 1
        catalogue.english[key] = Translation(english, Place(source, line))
        if any(forms) and not message.fuzzy:
            catalogue.translations[key] = Translation(forms, _place_of_text(source, line), builtin)
    return catalogue


def _messages(source: Source) -> Iterator[Message]:
    # Babel would drop the forms beyond those that the header allows, and decode the text again.
    lines = (
        '""' if re.match(r'"(Plural-Forms|Content-Type|Language|PO.*-Date):', line) else line
        for line in source.lines
    )
    text = io.StringIO("\n".join(lines))
    try:
        messages: Catalog = read_po(text, locale="ar", abort_invalid=True)
    except PoFileError as error:
        message = "this line is out of place; a message is a msgid, then its msgstr"
        raise ProblemsError(
            mistakes.BAD_TRANSLATION.at(Place(source, error.lineno + 1), message)
        ) from None
    return (message for message in messages if message.id)


def _forms(text: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    forms = [text] if isinstance(text, str) else list(text)
    while len(forms) > 1 and not forms[-1]:
        forms.pop()
    return tuple(forms)


def _unreadable_lines(source: Source) -> Iterator[Problem]:
    """Babel would read what it could of them, and say nothing."""
    for number, line in enumerate(source.lines, 1):
        if not _LINE.fullmatch(line.strip()):
            message = (
                'this line cannot be read; write msgstr "your text" with straight quotes, '
                'and \\" for a quote inside it'
            )
            yield mistakes.BAD_TRANSLATION.at(Place(source, number), message)


def _place_of_text(source: Source, line: int) -> Place:
    lines = source.lines
    for number in range(line, len(lines) + 1):
        if lines[number - 1].lstrip().startswith("msgstr"):
            return Place(source, number, lines[number - 1].index('"') + 1)
    return Place(source, line)


def _plurals(source: Source) -> tuple[int, ...]:
    if not (rule := _PLURAL_RULE.search(re.sub(r'"\s*\n\s*"', "", source.text[:5000]))):
        return ()
    try:
        return plural_forms(rule[1])
    except (ValueError, ArithmeticError, RecursionError):
        line = next((n for n, one in enumerate(source.lines, 1) if "Plural-Forms" in one), 1)
        message = 'this rule for plurals cannot be worked out; the usual one is "plural=(n != 1)"'
        raise ProblemsError(mistakes.BAD_TRANSLATION.at(Place(source, line), message)) from None


def plural_forms(rule: str) -> tuple[int, ...]:
    forms = tuple(map(c2py(rule), range(COUNTS)))
    if not all(0 <= form < MOST_FORMS for form in forms):
        raise ValueError(rule)
    return forms
