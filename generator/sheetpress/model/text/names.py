"""Names: how they are compared, suggested and turned into file names."""

import difflib
import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable
from functools import lru_cache

_LONGEST_SLUG_BYTES = 100
# Phones and spreadsheets curl these as they are typed.
_STRAIGHTENED = str.maketrans("‘’“”", "''\"\"")
# Our own file names, and those that Windows keeps for devices.
_RESERVED = re.compile(r"index|blank|con|prn|aux|nul|(com|lpt)\d")


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """The form in which names are compared: case, spacing and curled quotes do not count."""
    if not name.isascii():
        name = unicodedata.normalize("NFC", name).translate(_STRAIGHTENED)
    return " ".join(name.casefold().split())


def turkish_fold(name: str) -> str:
    """As `fold`, where I is the capital of ı and İ that of i. For a name that is not found."""
    return fold(unicodedata.normalize("NFC", name).replace("İ", "i").replace("I", "ı"))


def nearest(word: str, choices: Iterable[str], likeness: float = 0.7) -> str | None:
    """The choice that `word` is most likely a slip for."""
    by_fold = {fold(choice): choice for choice in choices}
    close = difflib.get_close_matches(fold(word), by_fold, n=1, cutoff=likeness)
    return by_fold[close[0]] if close else None


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """`; did you mean "range"?`, to end a message with, or nothing."""
    match = nearest(word, choices)
    return f'; did you mean "{match}"?' if match else ""


def cure_among(word: str, choices: Collection[str]) -> str:
    """To end a message about a wrong choice: the likely one, or else all of them."""
    return did_you_mean(word, choices) or f"; use {listing(choices, 'or')}"


def listing(words: Iterable[str], last: str = "and", most: int = 12) -> str:
    """Words as a sentence lists them: `a, b and c`."""
    items = list(words)
    if len(items) > most:
        items = [*items[: most - 1], f"{len(items) - most + 1} more"]
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def counted(count: int, noun: str, plural: str = "") -> str:
    """`1 card`, `2 cards`."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def in_words(name: str) -> str:
    """`paid_moves` is `Paid moves`."""
    words = name.replace("_", " ").strip()
    return words[:1].upper() + words[1:]


def usual_plural(noun: str) -> str:
    """`moves`, `classes`, `abilities`."""
    if re.search("(s|x|z|sh|ch)$", noun) and not noun.endswith(("mech", "tech", "epoch")):
        return f"{noun}es"
    return re.sub("(?<=[^aeiou])y$", "ie", noun) + "s"


def slug(name: str) -> str:
    """`The Key Grip` is `the-key-grip`. Letters of any script are kept."""
    lower = re.sub("['’]", "", unicodedata.normalize("NFC", name).lower())
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in lower)
    joined = "-".join(kept.split()).encode()[:_LONGEST_SLUG_BYTES]
    return joined.decode(errors="ignore").strip("-")


def is_reserved_file_name(name: str) -> bool:
    return bool(_RESERVED.fullmatch(name))


def unique_slugs(names: Iterable[str]) -> dict[str, str]:
    """A different slug for each name, whatever their order.

    In a clash, the name that its slug spells in full keeps it; the others get a suffix made from
    the name alone.
    """
    plain = {name: slug(name) for name in names}
    uses = Counter(map(fold, plain.values()))
    slugs = {}
    for name, base in plain.items():
        keeps = uses[fold(base)] == 1 or fold(base.replace("-", " ")) == fold(name)
        if base and keeps and not is_reserved_file_name(base):
            slugs[name] = base
        else:
            suffix = hashlib.sha256(fold(name).encode()).hexdigest()[:6]
            slugs[name] = f"{base}-{suffix}".lstrip("-")
    return slugs
