"""Finds a slip for one of a game's own words, in a field that may also hold any others."""

import re
from collections.abc import Iterator, Sequence

from sheetpress.games import mistakes
from sheetpress.games.checks import field_place
from sheetpress.games.fields import Field
from sheetpress.model.content.entry import Entry
from sheetpress.model.problem import Problem
from sheetpress.model.text.language import Language, fallbacks
from sheetpress.model.text.names import fold, nearest

_LIKENESS = 0.75
"""That of Fier to Fire."""
_ENDING = r"(s|\w{2,})?"
"""With which it is another word, as Magical and Poisoned are."""


def spellings_of(field: Field, language: Language) -> Sequence[str]:
    """Only in English, since `Aktion` is no slip."""
    words: Sequence[str] = field.settings.get("spellings", ())
    return words if words and fallbacks(language.written)[-1] == "en" else ()


def misspellings(entry: Entry, field: Field, language: Language) -> Iterator[Problem]:
    """After a comma, a text is a free remark. The builder's judge.js does the same."""
    if not (words := spellings_of(field, language)) or not (value := entry.get(field.name)):
        return
    for text in value if field.many else value.values() if field.keys else [value]:
        for word in re.findall(r"[^\W\d]+", text.partition(",")[0]):
            alike = (one for one in words if fold(one)[:1] == fold(word)[:1])
            meant = nearest(word, alike, _LIKENESS)
            if meant and not re.fullmatch(re.escape(fold(meant)) + _ENDING, fold(word)):
                message = f'"{field.name}" has the word "{word}"; did you mean "{meant}"?'
                yield mistakes.MISSPELT_WORD.at(field_place(entry, (field.name,), text), message)
