"""Alphabetical order, in the language that is printed.

ICU would know every language, but its Python bindings have no wheels for macOS 11 to 14.
"""

from functools import cache
from unicodedata import normalize

from sheetpress.model.text.language import fallbacks, spoken
from sheetpress.render.text.words import unaccented

# Each plain letter, and those that come after it as letters of their own.
_OWN_LETTERS = {
    "es": "nñ",
    "pl": "aą cć eę lł nń oó sś zźż",
    **dict.fromkeys(("fi", "sv"), "zåäö"),
    **dict.fromkeys(("da", "nb", "nn", "no"), "zæøå"),
}
_AFTER_ANY_LETTER = 0x10FF00


def alphabetical(name: str) -> tuple[str, str]:
    """A key that files É among the Es, and in Spanish, Ñ after N."""
    return unaccented(name.lower().translate(_own_letters(spoken().tag))), name


def initial(term: str) -> str:
    """Figures, and scripts with no capitals, stand together under no letter."""
    first = next((c for c in term if c.isalnum()), "")
    base = normalize("NFKD", first)[:1]
    is_own = any(ord(small) in _own_letters(spoken().tag) for small in first.lower())
    letter = base if base.isascii() and not is_own else first
    return letter.upper()[:1] if letter.upper() != letter.lower() else ""


@cache
def _own_letters(tag: str) -> dict[int, str]:
    return {
        ord(letter): run[0] + chr(_AFTER_ANY_LETTER + place)
        for run in _OWN_LETTERS.get(fallbacks(tag)[-1], "").split()
        for place, letter in enumerate(run[1:])
    }
