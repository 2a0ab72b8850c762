"""Alphabetical order, in the language that the project is written in."""

import re
from functools import lru_cache
from string import ascii_uppercase
from unicodedata import normalize

from sheetpress.model.text.icu import sort_key
from sheetpress.model.text.language import fallbacks, spoken

_ARTICLES = {
    "en": "the |an? ",
    "de": "der |die |das |eine? ",
    "es": "el |las? |los |una? ",
    "fr": "les? |la |l['’]|une? ",
    "it": "il |l[oae] |gli |i |l['’]|un[oa]? ",
    "nl": "de |het |een ",
    "pt": "[oa]s? |uma? ",
}


def alphabetical(name: str) -> tuple[bytes, str]:
    """A key that files É among the Es, 2 before 10, and in Spanish, Ñ after N."""
    return sort_key(name, spoken().written), name


def without_article(term: str) -> tuple[str, str]:
    """`The Tenant` is `Tenant` and `The`."""
    articles = _ARTICLES.get(fallbacks(spoken().written)[-1])
    found = articles and re.match(rf"(?i)({articles})(?=\w\w)", term)
    return (term[found.end() :], found[1].strip()) if found else (term, "")


def initial(term: str) -> str:
    """The letter that it is filed under, such as Czech's Ch.

    Figures, and scripts with no capitals, stand together under none.
    """
    word = term[next((at for at, one in enumerate(term) if one.isalnum()), len(term)) :]
    first, language = word[:1].upper(), spoken().written
    if first == first.lower():
        return ""
    own = (word[:length].capitalize() for length in (1, 2, 3))
    letters = (*ascii_uppercase, "İ", normalize("NFKD", first)[0], *own)
    key = _letters(word, language)
    return next((one for one in letters if key.startswith(_letters(one, language))), first)


@lru_cache(maxsize=256)
def _letters(text: str, language: str) -> bytes:
    return sort_key(text, language).partition(b"\1")[0]
