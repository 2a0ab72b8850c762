"""An error in a file outside the PATHs must not make a cast public by hiding who is in it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from sheetpress.load import limits, mistakes
from sheetpress.load.names.resolve import Resolver, correction
from sheetpress.load.reading import Reading
from sheetpress.load.words import quoted
from sheetpress.model.content.entry import Entry
from sheetpress.model.content.library import Library
from sheetpress.model.problem import Problem
from sheetpress.model.text.names import fold

# `cast` or `events` as a key, give or take a letter or its colon.
_CAST_OR_EVENTS = re.compile(
    r"""(?im)(?:^|[{,;\t])[ "'-]*+(?:casts?|cats|csat|caste|cst|ev[aen]{1,3}ts?)\b"""
)
_LOSES_FIELDS = (mistakes.UNKNOWN_FIELD.name, mistakes.DUPLICATE_KEY.name, mistakes.CSV_SYNTAX.name)


@dataclass(frozen=True)
class _Doubt:
    """Whom a broken file may have meant for a cast.

    These are the characters `named`, those whose names are in `text`, or if `anyone`, all.
    """

    cause: Problem
    system: str | None = None
    named: frozenset[str] = frozenset()
    text: str = ""
    anyone: bool = False

    def covers(self, character: Entry, is_settled: bool) -> bool:
        if self.system not in (None, character.system):
            return False
        name = fold(character.name)
        if name in self.named:
            return True
        # One word of a name will do, since the name may be misspelt too.
        words = (name, *re.findall(r"\w{4,}", name))
        return not is_settled and (self.anyone or any(word in self.text for word in words))


def doubtful_secrets(
    readings: list[Reading], resolver: Resolver, library: Library
) -> Iterator[Problem]:
    """An error for each character under the PATHs whom such a file may make a secret."""
    characters = [one for one in library.to_check if one.definition.is_played and not one.builtin]
    others = [r for r in readings if characters and not (r.file.selected or r.file.builtin)]
    existing = {candidate.entry.key for reading in readings for candidate in reading.candidates}
    doubts: list[_Doubt] = []
    for reading in others:
        doubts += _unread(reading)
        for candidate in reading.candidates:
            event = candidate.entry
            if event.kind == "event" and (cause := resolver.unreported(candidate)):
                cast = frozenset(map(fold, event.get("cast", ())))
                kinds = ("character", *event.definition.cast_kinds)
                unknown = any(
                    existing.isdisjoint((event.system, kind, name) for kind in kinds)
                    for name in cast
                )
                # With no cast that was understood, the fault may be the cast itself.
                lost = (
                    candidate.fault
                    and not cast
                    and candidate.fault.code == mistakes.UNKNOWN_FIELD.name
                )
                text = fold(event.source.text) if candidate.fault else ""
                doubts.append(_Doubt(cause, event.system, cast, text, bool(unknown or lost)))
                if unknown:  # the slip may be in the file's game
                    doubts.append(_Doubt(cause, named=cast))
    for character in characters if doubts else ():
        is_settled = library.is_in_a_party(character) or library.is_secret(character)
        if doubt := next((one for one in doubts if one.covers(character, is_settled)), None):
            message = (
                f"{quoted(character.name)} may be a secret of an event, which cannot be read "
                f"until {correction(doubt.cause)}"
            )
            yield mistakes.BROKEN_DEPENDENCY.at(character.place("name"), message)


def _unread(reading: Reading) -> Iterator[_Doubt]:
    """What errors kept from being read as an event at all."""
    for part in reading.unread:
        if _CAST_OR_EVENTS.search(part.text):
            yield _Doubt(part.fault, text=fold(part.text))
    # Any other error may be a cast that slid out of its event, or a row that has no text kept.
    explained = {part.fault for part in reading.unread if part.text}
    for error in reading.problems:
        is_loose = error.code in _LOSES_FIELDS or not reading.candidates
        if error.is_certain_error and is_loose and error not in explained:
            if _CAST_OR_EVENTS.search(text := _text_of(reading.file.path)):
                yield _Doubt(error, text=fold(text))
            return


def _text_of(path: Path) -> str:
    """Near enough to look for a name in, even if its encoding is what is at fault."""
    try:
        with path.open("rb") as file:
            return file.read(limits.FILE_BYTES).replace(b"\0", b"").decode(errors="replace")
    except OSError:
        return ""
