"""Finds the mistakes in a project's labels and catalogues, and in its games' translations."""

from collections.abc import Iterable, Iterator

from sheetpress.load import mistakes
from sheetpress.load.games.definitions import Definitions
from sheetpress.load.games.texts import game_texts
from sheetpress.load.games.translating import carried, game_words, translated
from sheetpress.load.languages import own_catalogues
from sheetpress.load.languages.content import page_texts
from sheetpress.load.languages.messages import Message, game_messages, own_messages
from sheetpress.load.languages.placeholders import directive_fault, placeholder_fault
from sheetpress.load.words import quoted
from sheetpress.model.content.library import Library
from sheetpress.model.problem import Problem, ProblemsError
from sheetpress.model.project import Project
from sheetpress.model.source import Place
from sheetpress.model.text.language import ENGLISH, Language, Translation
from sheetpress.model.text.names import fold, nearest


def check_language(
    project: Project, games: Definitions, library: Library, templates: Iterable[str]
) -> Iterator[Problem]:
    """`templates` are the texts of the project's own, which may have words of their own."""
    used = [name for name in games_in(library) if not games.faults(name)]
    for name in used:
        yield from _check_game(games, name, library)
    if not (games.language.labels or project.catalogues):
        return
    ours = list(own_messages())
    known = [*ours, *(one for name in used for one in game_messages(games, name, library))]
    sources = "\n".join(templates)
    yield from _check_labels(project, games.language, known, ours, sources)
    yield from _check_catalogues(project, games, used, known, sources)


def games_in(library: Library) -> list[str]:
    names = [*library.systems, library.default_system]
    names += [entry.system for entry in library.entries] + [page.system for page in library.pages]
    return [name for name in dict.fromkeys(names) if name]


def _check_game(games: Definitions, name: str, library: Library) -> Iterator[Problem]:
    """A designer hears of a mistake in any of a game's languages, not only the one in use."""
    game, written = games[name], games.written(name)
    try:
        games.translated(name)
    except ProblemsError as error:
        yield from error.problems
    for tag, section in written.section("translations").items():
        try:
            translated(game, written, game_words(game, written, ENGLISH, tag))
        except ProblemsError as error:
            yield from error.problems
        known = [*game_texts(game, written), *_texts_of_entries(library, name)]
        for text in carried(written, tag).keys() & section.value.keys() - set(known):
            yield _unknown(section[text].key_place, text, known)


def _texts_of_entries(library: Library, game: str) -> Iterator[str]:
    for entry in (one for one in library.entries if one.system == game):
        yield from (value for value in entry.data.values() if isinstance(value, str))
        yield from (
            text for _, prose in entry.definition.prose(entry) for text in page_texts(prose)
        )


def _check_labels(
    project: Project, language: Language, known: list[Message], ours: list[Message], sources: str
) -> Iterator[Problem]:
    texts = {fold(text): text for one in known for text in one.english}
    plain = {fold(text): one for one in ours for text in one.english}
    for english in project.settings.get("labels", {}):
        label = language.labels[fold(english)]
        if message := plain.get(fold(english)):
            yield from _wrong_placeholders(message, label)
        elif fold(english) not in texts and english not in sources:
            place = project.place("labels", english, key=True)
            said = {fold(one.forms[0]): text for (_, text), one in language.messages.items()}
            yield _unknown(place, english, texts.values(), said.get(fold(english)))


def _check_catalogues(
    project: Project, games: Definitions, used: list[str], known: list[Message], sources: str
) -> Iterator[Problem]:
    by_key = {(one.context, one.english[0]): one for one in known}
    forms = max(games.language.plurals) + 1
    for catalogue in own_catalogues(project, []):
        for (context, text), translation in catalogue.translations.items():
            message = by_key.get((context, text))
            if context in games and context not in used:
                continue
            if not message and text not in sources:
                elsewhere = next((one.context for one in known if one.english[0] == text), None)
                yield _misplaced(catalogue.english[context, text].place, text, elsewhere, known)
            elif message and context in games:
                is_prose = "Markdown" in message.meaning
                if fault := is_prose and directive_fault(text, translation.forms[0]):
                    yield mistakes.BAD_TRANSLATION.at(translation.place, fault)
            elif message:
                yield from _wrong_placeholders(message, translation)
                if message.english[1:] and sum(map(bool, translation.forms)) != forms:
                    fault = f"this needs a text for each plural, msgstr[0] to msgstr[{forms - 1}]"
                    yield mistakes.BAD_TRANSLATION.at(translation.place, fault)


def _wrong_placeholders(message: Message, translation: Translation) -> Iterator[Problem]:
    english, optional = " ".join(message.english), ("count",) if message.english[1:] else ()
    for text in filter(None, translation.forms):
        if fault := placeholder_fault(english, text, optional):
            yield mistakes.BAD_TRANSLATION.at(translation.place, fault)


def _misplaced(place: Place, text: str, context: str | None, known: list[Message]) -> Problem:
    if context is None:
        return _unknown(place, text, (one.english[0] for one in known))
    cure = f'write msgctxt "{context}" above it' if context else "remove the msgctxt above it"
    return mistakes.UNKNOWN_LABEL.at(
        place, f"{quoted(text)} is not printed in this context; {cure}"
    )


def _unknown(place: Place, text: str, known: Iterable[str], meant: str | None = None) -> Problem:
    close = meant or nearest(text[:300], known)
    cure = f'did you mean "{close}"?' if close else '"sheetpress translate" lists all that are'
    return mistakes.UNKNOWN_LABEL.at(place, f"{quoted(text)} is not a text that is printed; {cure}")
