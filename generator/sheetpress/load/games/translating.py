"""Puts a game into a language, by reading its file again with the texts changed."""

from collections.abc import Iterator
from dataclasses import replace

from sheetpress.games.definition import Definition
from sheetpress.load import mistakes
from sheetpress.load.games.define import define
from sheetpress.load.games.texts import Path, large_numbers, row_names, vocabulary, with_texts
from sheetpress.load.games.written import Written
from sheetpress.load.languages.placeholders import placeholder_fault
from sheetpress.model.problem import Problem, ProblemsError
from sheetpress.model.source import Node
from sheetpress.model.text.game_words import GameWords
from sheetpress.model.text.language import Language, Translation, fallbacks, speaking


def game_words(game: Definition, written: Written, language: Language, tag: str) -> GameWords:
    """The project's catalogue outranks the game's file, which outranks the built-in one."""
    contexts = [one.name for one in reversed(game.lineage)]
    layers: list[dict[str, Translation]] = [
        {text: one for (context, text), one in language.messages.items() if context == name}
        for name in contexts
    ]
    listed = {text: one for layer in layers for text, one in layer.items()}
    own = {text: one for text, one in listed.items() if not one.builtin}
    if game.lineage[-1].builtin:  # a text that has moved into a built-in game keeps its translation
        loose = ((text, one) for (context, text), one in language.messages.items() if not context)
        own = {text: one for text, one in loose if not one.builtin} | own
    place = written.place
    numbers = {text: Translation((language.number(text),), place) for text in large_numbers(game)}
    translations = numbers | listed | carried(written, tag) | own
    return GameWords(language, translations, [*vocabulary(game), *numbers], row_names(game))


def carried(written: Written, tag: str) -> dict[str, Translation]:
    """The translations into a language that a game's own file has."""
    sections = {name.lower(): one for name, one in written.section("translations").items()}
    return {
        text: Translation((one.value,), one.place)
        for name in reversed(fallbacks(tag))
        if name in sections
        for text, one in sections[name].value.items()
    }


def translated(game: Definition, written: Written, words: GameWords) -> Definition:
    """Raises ProblemsError at a translation that is no sound text or formula."""
    problems: list[Problem] = []

    def change(one: Written, path: Path) -> Written:
        if not (found := words.find(" ".join(one.value.split()))):
            return one
        (text, *_), place = found.forms, found.place
        if "x-formula" not in one.rule.schema and (fault := placeholder_fault(one.value, text)):
            problems.append(mistakes.BAD_TRANSLATION.at(place, fault))
        node = Node(text, place.line, place.column)
        return replace(one, value=text, node=node, source=place.source)

    changed = with_texts(_with_track_keys(written), change)
    try:
        with speaking(words.language):
            made = define(game.name, changed, game.builtin, game.parent, game.odds_of, words)
    except ProblemsError as error:
        raise ProblemsError(*problems, *_as_translations(error.problems)) from None
    if problems:
        raise ProblemsError(*problems)
    return replace(made, text=game.text, schemas=game.schemas, synonyms=words)


def _as_translations(problems: tuple[Problem, ...]) -> Iterator[Problem]:
    for problem in problems:
        message = f"in this translation, {problem.message}"
        yield replace(problem, code=mistakes.BAD_TRANSLATION.name, message=message)


def _with_track_keys(written: Written) -> Written:
    """A track that goes by its label keeps its key, under which its count is saved."""
    kinds = written.section("kinds")
    for name, kind in kinds.items():
        if tracks := {key: _with_key(one) for key, one in kind.section("tracks").items()}:
            kinds[name] = kind.holding(kind.value | {"tracks": kind["tracks"].holding(tracks)})
    return (
        written.holding(written.value | {"kinds": written["kinds"].holding(kinds)})
        if kinds
        else written
    )


def _with_key(track: Written) -> Written:
    if "each" not in track:
        return track
    each = track["each"]
    itself = replace(each, value=f"{{{each.value.split()[0]}}}", rule=track.rule.fields["key"])
    return track.holding({"key": track.value.get("label", itself), **track.value})
