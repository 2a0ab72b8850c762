"""The library as it is printed: with its games, and what entries and pages it can, translated."""

import operator
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from sheetpress.games.definition import Definition
from sheetpress.model.content.entry import Entry, Kind, Page
from sheetpress.model.content.library import Library
from sheetpress.model.content.roll_calls import CALL, called
from sheetpress.model.text.game_words import GameWords
from sheetpress.model.text.names import fold

_GAP = re.compile(r"\n\s*\n")
_SOFT_BREAK = re.compile(r"(?<![\]|])\n(?:> )? *(?![-*>|#] |\d+\. |\|)")
_DIRECTIVE = re.compile(r"\{[^{}]*\}")


def _paragraphs(markdown: str) -> list[str]:
    """Each on one line, but for a list's items, so that wrapping it afresh changes nothing."""
    return [_SOFT_BREAK.sub(" ", one.strip()) for one in _GAP.split(markdown) if one.strip()]


def page_texts(markdown: str) -> Iterator[str]:
    return (one for one in _paragraphs(markdown) if not _DIRECTIVE.fullmatch(one))


def _in_full(markdown: str, words: GameWords) -> str | None:
    """Half a translation is of no use."""
    texts = list(page_texts(markdown))
    if not texts or not all(text in words.translations for text in texts):
        return None
    return "\n\n".join(map(words.say, _paragraphs(markdown))) + "\n"


def _texts_in_full(data: Mapping[str, Any], kind: Kind, words: GameWords) -> dict[str, Any]:
    """An entry's description and a table's rows, if all that it has of them is translated."""
    if not words.translations:
        return {}
    rows = data.get("rows", {}) if kind.is_roll_table else {}
    rows = {key: _row(text, words) for key, text in rows.items()}
    texts: dict[str, Any] = {"rows": rows} if rows else {}
    if "description" in data:
        texts["description"] = _in_full(data["description"], words)
    return texts if all((*rows.values(), *texts.values())) else {}


def _row(text: str, words: GameWords) -> str | None:
    """One with no words of its own needs no translation. Any other must make the same rolls."""
    if not any(map(str.isalpha, CALL.sub("", text))):
        return text
    said = _in_full(text, words) or ""
    calls = (sorted(fold(called(call)) for call in CALL.finditer(one)) for one in (text, said))
    return said.strip() if operator.eq(*calls) else None


def other_name(data: Mapping[str, Any], kind: Kind, words: GameWords) -> str:
    """Only an entry whose text is translated has one."""
    if not _texts_in_full(data, kind, words):
        return ""
    name = words.say(data.get("name", ""))
    return "" if name == data.get("name") else name


def translated_library(
    library: Library, games: Mapping[str, Definition], english_pages: bool
) -> Library:
    """Without `english_pages`, the built-in pages that are not translated are left out."""
    entries = {entry: _entry(entry, games[entry.system], library) for entry in library.entries}
    pages = {page: _page(page, games) for page in library.pages}
    kept = {old: new for old, new in pages.items() if english_pages or not new.is_in_english}
    return replace(
        library,
        entries=tuple(entries.values()),
        selected=tuple(entries[entry] for entry in library.selected),
        pages=tuple(kept.values()),
        selected_pages=tuple(kept[page] for page in library.selected_pages if page in kept),
        references={
            entries[user]: [(entries[one], at) for one, at in named]
            for user, named in library.references.items()
            if user in entries
        },
    )


def _entry(entry: Entry, game: Definition, library: Library) -> Entry:
    words, kind = game.words, game.kinds[entry.kind]
    kind = kind.for_talkers if entry.definition.only_talks else kind
    if not (texts := _texts_in_full(entry.data, kind, words)):
        return replace(entry, definition=kind)
    lines = (one.name for one in kind.own_fields if one.is_single and one.type == "text")
    # The game's own words are translated when they are printed, and formulas may need them.
    own = (key for key in lines if entry.get(key) and entry.get(key) not in words.vocabulary)
    data = {**entry.data, **{key: words.say(entry.get(key)) for key in own}, **texts}
    made = replace(entry, definition=kind, data=data, alias="", translated=True)
    is_free = entry.alias and library.find(entry.system, entry.kind, entry.alias) is entry
    return replace(made, name=entry.alias, alias=entry.name) if is_free else made


def _page(page: Page, games: Mapping[str, Definition]) -> Page:
    if not page.builtin or not page.system:
        return page
    words = games[page.system].words
    if not (body := _in_full(page.body, words)):
        return page
    return replace(page, title=words.say(page.title), body=body, english_title=page.title)
