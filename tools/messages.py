"""Gathers every printed text into templates/languages/, keeping the translations that are there."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from babel.messages.extract import extract_from_file

from sheetpress.games.definition import ALWAYS
from sheetpress.games.fields import Field
from sheetpress.load.games.definitions import Definitions
from sheetpress.load.languages import shipped_languages
from sheetpress.load.languages.catalogue import built_in_catalogue
from sheetpress.load.languages.messages import Message, game_messages
from sheetpress.load.languages.writing import catalogue_text
from sheetpress.model.bundled import CONTENT, GAMES, LANGUAGES, MESSAGES, PACKAGE, TEMPLATES
from sheetpress.pipeline.checking import examine
from sheetpress.render.looks.look import TYPE_WORDS, type_words

_KEYWORDS = {
    **dict.fromkeys(("say", "phrase")),
    **dict.fromkeys(("say_count", "sayCount"), (1, 2)),
    **dict.fromkeys(("say_as", "sayAs"), ((1, "c"), 2)),
}
_METHODS = {".py": "python", ".js": "javascript", ".j2": "jinja2.ext:babel_extract"}
_OPTIONS = {"silent": "false", "template_string": True, "parse_template_string": True}
_NEVER_PRINTED = (
    "image_fit",
    "image_focus",
    "accent_colour",
    "secret",
    "scenes",
    "handouts",
    "rows",
)
_COMMENT = "Sheetpress's printed words. Model-translated; see docs/languages.md to correct one."


@cache
def own_messages() -> list[Message]:
    found: dict[tuple[str, str], Message] = {}
    for message in (*_in_sources(), *_of_common_fields(), *_of_types(), *_of_tags()):
        key = message.context, message.english[0]
        if len(message.english) > len(found.setdefault(key, message).english):
            found[key] = message
    return list(found.values())


def all_messages() -> list[Message]:
    examined = examine([CONTENT], every_game=True)
    games = Definitions()
    of_games = (one for name in GAMES for one in game_messages(games, name, examined.library))
    return [*own_messages(), *of_games]


def template_text() -> str:
    return catalogue_text("en", own_messages(), {}, "Made by `make docs` from the sources.")


def language_text(tag: str, messages: list[Message]) -> str:
    known = built_in_catalogue(LANGUAGES / f"{tag}.po").translations
    bare = (Message(one.context, one.english) for one in messages)
    return catalogue_text(tag, bare, {key: one.forms for key, one in known.items()}, _COMMENT)


def _in_sources() -> Iterator[Message]:
    for root in (PACKAGE, TEMPLATES):
        for path in sorted(one for one in root.rglob("*") if one.suffix in _METHODS):
            yield from _in_file(path, root)


def _in_file(path: Path, root: Path) -> Iterator[Message]:
    text = path.read_text(encoding="utf-8")
    if not any(keyword in text for keyword in ("say", "phrase(")):
        return
    method, where = _METHODS[path.suffix], path.relative_to(root).as_posix().partition(".")[0]
    for _, english, _, context in extract_from_file(method, path, _KEYWORDS, options=_OPTIONS):
        yield Message(context or "", (english,) if isinstance(english, str) else english, where)


def _of_common_fields() -> Iterator[Message]:
    def of(field: Field) -> Iterator[Message]:
        texts = filter(None, (field.label, field.settings.get("help")))
        yield from (Message("", (text,), "a field that every game has") for text in texts)
        for inner in (one for one in field.fields.values() if one.label):
            yield from of(inner)

    kinds = Definitions()["fate"].kinds
    for name, kind in kinds.items():
        for field in kind.fields.values() if name not in ALWAYS or name == "character" else ():
            is_common = field.shared or field.name in ("ledger", "counts")
            yield from of(field) if is_common and field.name not in _NEVER_PRINTED else ()


def _of_types() -> Iterator[Message]:
    meaning = "Not printed. The words, with commas between, that give a card this type's icon."
    return (Message(TYPE_WORDS, (word,), meaning) for word in type_words())


def _of_tags() -> Iterator[Message]:
    library = examine([CONTENT], every_game=True).library
    tags = {tag for entry in library.entries for tag in entry.get("tags", ())}
    return (Message("tag", (tag,), "what built-in cards are filtered by") for tag in sorted(tags))


if __name__ == "__main__":
    MESSAGES.write_text(template_text(), encoding="utf-8")
    every = all_messages()
    for language in shipped_languages():
        written = language_text(language, every)
        (LANGUAGES / f"{language}.po").write_text(written, encoding="utf-8")
