"""The name of a game that `init` starts."""

import unicodedata

from sheetpress.load.games.definitions import LONGEST_NAME, RESERVED_NAMES
from sheetpress.load.words import matching
from sheetpress.model.bundled import GAMES
from sheetpress.model.problem import UsageError
from sheetpress.model.text.names import is_reserved_file_name, slug

_LONGEST_TITLE = 200
_UNWRITABLE = ("Cc", "Cs", "Cn")
"""Controls, stray bytes and non-characters, which YAML refuses."""


def game_title(name: str) -> str:
    """As it was typed, but for a name in the form of a file's: `salt-road` is `Salt road`."""
    kept = "".join(" " if unicodedata.category(c) in _UNWRITABLE else c for c in name)
    title = " ".join(kept.split())
    if not 0 < len(title) <= _LONGEST_TITLE:
        raise UsageError(
            f"--new-game needs a name of 1 to {_LONGEST_TITLE} characters, as in "
            '--new-game "Salt Road"'
        )
    if title.replace("_", "-") == slug(title):
        title = title.replace("_", " ").replace("-", " ").capitalize()
    return title


def game_name(title: str) -> str:
    """Its name in files and addresses, clear of the names that mean something else."""
    name = slug(title)[:LONGEST_NAME].strip("-") or "game"
    taken = matching(name, (*GAMES, *RESERVED_NAMES, "game")) or is_reserved_file_name(name)
    return f"my-{name}"[:LONGEST_NAME].strip("-") if taken else name
