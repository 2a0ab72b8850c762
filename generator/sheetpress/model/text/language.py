"""The language that is printed, and the functions that every printed word goes through.

Outside `speaking` they give plain English, which is what checks and the command line use.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from datetime import date
from fractions import Fraction

from sheetpress.model.source import Place
from sheetpress.model.text.names import fold

PLACEHOLDER = re.compile(r"\{(\w+)\}")
COUNTS = 200
"""Any larger count takes the plural of its last two digits after a hundred."""
_RIGHT_TO_LEFT = {"ar", "arc", "ckb", "dv", "fa", "he", "ks", "ps", "sd", "syr", "ug", "ur", "yi"}
_RIGHT_TO_LEFT_SCRIPTS = {"arab", "hebr", "thaa", "nkoo", "adlm", "syrc"}
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")


@dataclass(frozen=True)
class Translation:
    """One text, or with a count one for each of the language's plurals."""

    forms: tuple[str, ...]
    place: Place
    builtin: bool = False


@dataclass(frozen=True, eq=False)
class Language:
    """`messages` are by context and English text; a game's context is its name.

    `labels` are the project's own, by folded English text, and outrank them. `plurals` has the
    form that each count takes. `tag` is the language of the messages: with no catalogue, English.
    `written` is always that of the project's own text.
    """

    tag: str = "en"
    messages: Mapping[tuple[str, str], Translation] = field(default_factory=dict)
    labels: Mapping[str, Translation] = field(default_factory=dict)
    plurals: tuple[int, ...] = tuple(int(count != 1) for count in range(COUNTS))
    written: str = "en"
    decimal_mark: str = "."
    thousands_mark: str = ","
    percent_pattern: str = "{}%"
    date_text: Callable[[date], str] = date.isoformat

    @property
    def is_english(self) -> bool:
        return fallbacks(self.tag)[-1] == "en"

    @property
    def capitalises_nouns(self) -> bool:
        return fallbacks(self.tag)[-1] in ("de", "gsw", "lb")

    def label(self, english: str) -> Translation | None:
        """`Powers: Moves` also makes "powers" in a sentence "moves"."""
        found = self.labels.get(fold(english)) if self.labels else None
        if not found or not english[:1].isalpha():
            return found
        (text,) = found.forms
        is_small = english[0].islower() and self.is_english and text[1:].islower()
        return replace(found, forms=(text.lower(),)) if is_small else found

    def text(self, english: str, context: str = "") -> str:
        found = self.label(english) or self.messages.get((context, english))
        return found.forms[0] if found else english

    def forms(self, one: str, many: str) -> tuple[str, ...]:
        """A text for each of its plurals."""
        found, singular = self.messages.get(("", one)), self.plurals[1]
        texts = []
        for form in range(max(self.plurals) + 1):
            english = one if form == singular else many
            label = self.label(english)
            usual = found.forms[min(form, len(found.forms) - 1)] if found else english
            texts.append(label.forms[0] if label else usual)
        return tuple(texts)

    def plural(self, count: float | Fraction) -> int:
        """Which form a count takes. One that is not whole goes as two does."""
        whole = abs(int(count)) if count == int(count) else 2
        return self.plurals[whole if whole < COUNTS else 100 + whole % 100]

    def number(self, english: str) -> str:
        """`1,234.5` as it is written here."""
        if (self.decimal_mark, self.thousands_mark) == (".", ","):
            return english
        return english.translate({ord("."): self.decimal_mark, ord(","): self.thousands_mark})


ENGLISH = Language()
_spoken = ContextVar("language", default=ENGLISH)


def spoken() -> Language:
    return _spoken.get()


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)


def fallbacks(tag: str) -> list[str]:
    """`de-AT` gives `de-at`, then `de`."""
    parts = tag.lower().split("-")
    return ["-".join(parts[:end]) for end in range(len(parts), 0, -1)]


def direction_of(tag: str) -> str:
    """`ltr` or `rtl`. A script in the tag, as in az-Arab, outranks the language's usual one."""
    first, *rest = tag.lower().split("-")
    script = next((part for part in rest[:1] if len(part) == 4 and part.isalpha()), None)
    is_mirrored = script in _RIGHT_TO_LEFT_SCRIPTS if script else first in _RIGHT_TO_LEFT
    return "rtl" if is_mirrored else "ltr"


def filled(text: str, values: Mapping[str, object]) -> str:
    return PLACEHOLDER.sub(lambda at: str(values.get(at[1], at[0])), text) if values else text


def say(english: str, /, **values: object) -> str:
    """`say("Secrets of {name}", name=...)`."""
    return filled(spoken().text(english), values)


def say_as(context: str, english: str, /, **values: object) -> str:
    """For a word that has several meanings: `say_as("card", "Back")`."""
    return filled(spoken().text(english, context), values)


def say_count(one: str, many: str, count: float | Fraction, /, **values: object) -> str:
    """`say_count("{count} card", "{count} cards", 3)`."""
    language = spoken()
    return filled(
        language.forms(one, many)[language.plural(count)], {"count": say_number(count), **values}
    )


def phrase(english: str) -> str:
    """Marks a text that is kept in English, and given to `say` when it is printed."""
    return english


def say_number(number: float | Fraction) -> str:
    """`1,200`, `1.5`."""
    whole = number == int(number)
    return spoken().number(f"{int(number):,}" if whole else str(round(float(number), 12)))


def say_percent(number: str) -> str:
    """`53.5%`, given `53.5`."""
    return spoken().percent_pattern.format(spoken().number(number))


def say_date(text: str) -> str:
    """A date written as 2025-03-14, in the language's way. Any other text is left as it is."""
    try:
        return spoken().date_text(date.fromisoformat(text)) if _ISO_DATE.fullmatch(text) else text
    except ValueError:
        return text


def all_of(words: Iterable[str], most: int = 12) -> str:
    """`a, b and c`."""
    return listed(words, say("{others} and {last}"), most)


def one_of(words: Iterable[str], most: int = 12) -> str:
    """`a, b or c`."""
    return listed(words, say("{others} or {last}"), most)


def listed(words: Iterable[str], pattern: str, most: int) -> str:
    items = list(words)
    if len(items) > most:
        items = [*items[: most - 1], say("{count} more", count=len(items) - most + 1)]
    if len(items) < 2:
        return "".join(items)
    return filled(pattern, {"others": ", ".join(items[:-1]), "last": items[-1]})
