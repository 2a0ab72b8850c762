"""How keys are compared, and how a user's words are quoted back."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from sheetpress.model.problem import column_letters, shown_path
from sheetpress.model.source import Place
from sheetpress.model.text.names import nearest

FENCE_MESSAGE = "a line of ``` marks code in Markdown; delete it here and at the other end"
_SPELLINGS = {
    "armour": "armor",
    "defence": "defense",
    "license": "licence",
    "color": "colour",
    "%": "percent",
}
_LONGEST_QUOTE = 60


@lru_cache(maxsize=4096)
def plain(key: str) -> str:
    """The form in which keys and choices are compared: `Blue Chips` is `blue_chips`."""
    key = unicodedata.normalize("NFKC", key).casefold()
    for variant, usual in _SPELLINGS.items():
        key = key.replace(variant, usual)
    return re.sub(r"[\s_.:*\u200b-]+", "", key)


def matching(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` is a way to write."""
    return next((choice for choice in choices if plain(choice) == plain(word)), None)


@lru_cache(maxsize=4096)
def intended(key: str, choices: tuple[str, ...]) -> str | None:
    """The key or choice that this is most likely a slip for."""
    by_plain = {plain(choice): choice for choice in choices}
    close = nearest(plain(key)[:_LONGEST_QUOTE], by_plain)
    return by_plain[close] if close else None


def quoted(text: str) -> str:
    """A user's text for a message: in quotes, on one line, and not too long."""
    line = " ".join(text[: _LONGEST_QUOTE * 4].split())
    return f'"{line}"' if len(line) <= _LONGEST_QUOTE else f'"{line[: _LONGEST_QUOTE - 1]}…"'


def with_article(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def shown_place(place: Place) -> str:
    """A second place, as a message mentions it."""
    file = shown_path(place.source.path)
    if not place.source.grid:
        return f"{file}:{place.line}:{place.column}"
    sheet = f"sheet {quoted(place.source.sheet)}, " if place.source.sheet else ""
    return f"{file} ({sheet}row {place.line}, column {column_letters(place.column)})"
