"""A language that is English in Cyrillic letters, so that any Latin word is one that was missed."""

import re
from string import ascii_letters

from sheetpress.load.games.texts import row_names
from sheetpress.load.languages.checks import games_in
from sheetpress.load.languages.messages import game_messages, own_messages
from sheetpress.load.languages.writing import catalogue_text
from sheetpress.model.bundled import CONTENT
from sheetpress.pipeline.checking import examine

TAG = "qaa"
_SMALL = "абцдефгхийклмнопщрстувшжыз"
_LETTERS = str.maketrans(ascii_letters, _SMALL + _SMALL.upper())
_NOT_WORDS = re.compile(r"(\{[^{}]*\}|</?\w+>|\[![A-Z]+\]|\]\([^()]*\)|&\w+;)")
_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]")
# What a formula compares with, looks up, or joins by.
_REASONING = re.compile(r"(==|!=|\[|\[[^\[\](){}]*,) *$")
_PROSE = re.compile(r"(?i)([а-я]+)[а-я\d ,.;:!?'’]*[а-я]")  # of which one word is enough
_DICE = r"\d*d(?:\d+|F|%)\S*"
_NEVER_TRANSLATED = re.compile(rf"(?i)\w+://\S+|{_DICE}|Sheetpress|DUDE\b")


def made_up(text):
    """Placeholders, directives and tags are kept."""
    parts = _NOT_WORDS.split(_LINK.sub(r"\1", text))
    return "".join(part if n % 2 else part.translate(_LETTERS) for n, part in enumerate(parts))


def latin_words(text):
    return set(re.findall(r"[A-Za-z]{2,}", _NEVER_TRANSLATED.sub(" ", text)))


def _in_text(text, at=0, closer=None):
    """A game's text, with formulas in its braces; and where it ends."""
    made = ""
    while at < len(text) and text[at] != closer:
        if text[at : at + 2] in ("{{", "}}"):
            made, at = made + text[at : at + 2], at + 2
        elif text[at] == "{":
            formula, at = _in_formula(text, at + 1)
            made, at = f"{made}{{{formula}}}", at + 1
        else:
            made, at = made + text[at].translate(_LETTERS), at + 1
    return made, at


def _in_formula(text, at=0):
    made = ""
    while at < len(text) and text[at] != "}":
        if (mark := text[at]) in "'\"":
            inner, end = _in_text(text, at + 1, mark)
            english = text[at + 1 : end]
            is_word = re.fullmatch(r"[\w ]+", english) and _REASONING.search(made)
            made += mark + (english if is_word or english in ("and", "or") else inner) + mark
            at = end
        else:
            made += mark
        at += 1
    return made, at


def _translation(message, games):
    if message.context not in games or "Markdown" in message.meaning:
        return tuple(map(made_up, message.english))
    scan = _in_formula if "(a formula)" in message.meaning else _in_text
    return (scan(message.english[0])[0],)


def speak_made_up_language(project, settings=""):
    """Gives a project, whose content is written, a whole catalogue and the setting for it."""
    examined = examine(project.root / "content")
    games, library = examined.definitions, examined.library
    messages = [*own_messages()]
    messages += (one for name in games_in(library) for one in game_messages(games, name, library))
    known = {(one.context, one.english[0]): _translation(one, games) for one in messages}
    project.write(f"languages/{TAG}.po", catalogue_text(TAG, messages, known, "Made up."))
    project.write("sheetpress.yaml", f"language: {TAG}\nenglish_pages: false\n{settings}")


def one_shot_made_up(folder, players=2):
    """A built-in one-shot as a content file, with all its own words in the made-up language."""
    examined = examine(CONTENT / folder)
    (event,) = examined.library.chosen("event")
    game = examined.definitions[event.system]
    left_out = set(event.get("party")[players:])
    entries = [e for e in examined.library.selected if e.name not in left_out]
    kept = {*row_names(game), *(e.name for e in entries if "core" in e.get("tags", ()))}
    file = {"system": event.system}
    for entry in (one for one in entries if one.name not in kept):
        data = _group(entry.definition.fields, entry.data, kept, left_out)
        file.setdefault(entry.definition.plural, []).append(data)
    return file


_OF_PICTURES = ("image", "image_fit", "image_focus", "tiles", "portraits")
_AS_WRITTEN = ("icon", "accent_colour", "style", "width", "starts", "recovery")


def _group(fields, data, kept, left_out):
    made = {
        name: value if name in _AS_WRITTEN else _value(fields[name], value, kept, left_out)
        for name, value in data.items()
        if name not in _OF_PICTURES
    }
    if "style" in fields and "image" in data:
        made |= {"style": "plain", "text": made.get("text", made["name"])}
    return {name: value for name, value in made.items() if value != []}


def _value(field, value, kept, left_out):
    def word(one, of):
        if of.fields:
            return _group(of.fields, one, kept, left_out)
        is_free = isinstance(one, str) and of.type != "choice" and one not in kept
        if is_free and of.type == "markdown":
            return _PROSE.sub(r"\1", made_up(one))
        return made_up(one) if is_free else one

    if field.keys:
        return {word(name, field.keys): word(one, field) for name, one in value.items()}
    if field.many:
        return [word(one, field) for one in value if not (isinstance(one, str) and one in left_out)]
    return word(value, field)
