"""What tests of sheets and kits share: content to print, and checks of the printed page."""

import re
from collections import Counter

import pikepdf

from sheetpress.games.games import Games
from sheetpress.systems import make_game
from support.loading import Loaded
from support.pdf import text_of

GAMES = ("dude", "happy-fun")
SCORES = {
    "dude": {"dudeness": 5},
    "happy-fun": {
        **{"physical": 4, "defense": 3, "mental": 3, "resolve": 3, "health": 3},
        "archetypes": {"thief": 6},
    },
}
LONG_NAME = (
    "Her Most Serene Highness Wilhelmina Featherstonehaugh of the Upper and Lower Marches, "
    "Keeper of the Seven Teaspoons and Dowager Admiral of the Inland Fleet"
)
_EDGE = 14
_TOUCH = 0.7


def character(game, name, powers=(), **fields):
    held = list(powers) if game == "dude" else dict.fromkeys(powers, 3)
    return {"name": name, **SCORES[game], "powers": held, **fields}


def numbered(prefix, count):
    """Text in which every word can be looked for."""
    return " ".join(f"{prefix}x{n}" + "\n\n" * (n % 60 == 59) for n in range(count))


def assert_printed_once(pages, *texts):
    printed = Counter(re.findall(r"\w+", text_of(pages)))
    assert [word for text in texts for word in text.split() if printed[word] != 1] == []


def squashed(text):
    """Letters and digits alone, so that markup and line breaks do not count."""
    return re.sub(r"[\W_]", "", text)


def views(kind, *paths):
    """The engine's account of each selected entry."""
    loaded = Loaded(*paths)
    library, games = loaded.library, Games(loaded.games, loaded.library, make_game)
    return [games.view(entry) for entry in library.chosen(kind) if not library.is_secret(entry)]


def assert_tidy(pages, smallest=7):
    """No word is too small, too near the paper's edge, or on top of another."""
    for number, page in enumerate(pages, 1):
        words = sorted(page.words, key=lambda word: word.bottom)
        for index, word in enumerate(words):
            assert word.size >= smallest, (number, word)
            assert word.inside(_EDGE, _EDGE, page.width - _EDGE, page.height - _EDGE), (
                number,
                word,
            )
            for other in words[index + 1 :]:
                if other.bottom >= word.top - _TOUCH:
                    break
                shared = min(word.right, other.right) - max(word.left, other.left)
                assert shared <= _TOUCH, (number, word, other)


def bookmarks(path):
    """Each heading's page from 0, and under `heading/title`, each of its children's."""
    with pikepdf.open(path) as pdf:
        found = {}
        for heading in pdf.open_outline().root:
            found[heading.title] = pikepdf.Page(heading.destination[0]).index
            for mark in heading.children:
                found[f"{heading.title}/{mark.title}"] = pikepdf.Page(mark.destination[0]).index
        return found
