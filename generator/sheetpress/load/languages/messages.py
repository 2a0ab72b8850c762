"""Every text that a project could translate."""

from collections.abc import Iterator
from dataclasses import dataclass

from sheetpress.load.games.definitions import Definitions
from sheetpress.load.games.texts import game_texts
from sheetpress.load.languages.content import page_texts
from sheetpress.model.bundled import MESSAGES
from sheetpress.model.content.library import Library

FIRST_PAGE = "start"
"""The slug of the page that teaches a built-in game in five minutes."""
USUAL_TAG = "core"
"""That of the built-in entries which every table meets."""


@dataclass(frozen=True)
class Message:
    """`english` has a second text if it has a count. `meaning` is for the translator."""

    context: str
    english: tuple[str, ...]
    meaning: str = ""


def own_messages() -> Iterator[Message]:
    """Those of our code and templates, which `make docs` gathers."""
    from sheetpress.load.languages.catalogue import built_in_catalogue  # Babel is slow to import

    for (context, _), one in built_in_catalogue(MESSAGES).english.items():
        above = one.place.source.lines[max(0, one.place.line - 6) : one.place.line - 1]
        comments = "\n".join(above).rpartition("\n\n")[2].splitlines()
        meaning = " ".join(line[3:] for line in comments if line.startswith("#. "))
        yield Message(context, one.forms, meaning)


def game_messages(games: Definitions, name: str, library: Library) -> Iterator[Message]:
    """Those of its file, of the entries that every table meets, and of its first page."""
    texts = game_texts(games[name], games.written(name))
    for entry in library.entries:
        if entry.system == name and entry.builtin and USUAL_TAG in entry.get("tags", ()):
            lines = (entry.get(key) for key in entry.data if key not in ("icon", "description"))
            words = (line for line in lines if isinstance(line, str) and not line.isdigit())
            texts |= {text: texts.get(text, f"on the card {entry.name}") for text in words}
            meaning = f"in Markdown, on the card {entry.name}"
            rows = entry.get("rows", {}).values() if entry.definition.is_roll_table else ()
            for prose in (entry.get("description", ""), *rows):
                texts |= dict.fromkeys(page_texts(prose), meaning)
    for page in library.pages:
        if page.system == name and page.builtin and page.slug == FIRST_PAGE:
            meaning = f'in Markdown, on the page "{page.title}"'
            texts |= dict.fromkeys((page.title, *page_texts(page.body)), meaning)
    return (Message(name, (text,), meaning) for text, meaning in texts.items())
