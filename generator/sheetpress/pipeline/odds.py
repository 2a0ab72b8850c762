"""Finds the game that a question about chances is for, and puts it to that game."""

from collections.abc import Collection
from dataclasses import replace
from functools import cached_property

from sheetpress.dice.notation import read_dice
from sheetpress.dice.terms import DiceError, Die
from sheetpress.games.definition import Definition
from sheetpress.games.game import Game
from sheetpress.games.questions import flag
from sheetpress.games.rolls.questions import about_dice, about_rolls, dice_asked
from sheetpress.load import find_project
from sheetpress.load.games.definitions import Definitions
from sheetpress.load.library import project_games
from sheetpress.model.bundled import GAMES_WITH_ODDS, SEARCHED_GAMES
from sheetpress.model.content.entry import Entry
from sheetpress.model.content.library import Library
from sheetpress.model.problem import ProblemsError, UsageError
from sheetpress.model.project import Project
from sheetpress.model.text.names import cure_among, did_you_mean, listing, slug
from sheetpress.model.views.question import Answer, Question
from sheetpress.systems import make_game
from sheetpress.systems.odds_options import OF_ROLLS, OPTIONS

_OF_ROLLS = {option.name for option in OF_ROLLS}
_OF_GAME = {game: {option.name for option in options} for game, options in OPTIONS.items()}


def answers(named: str | None, question: Question, only_one: bool) -> dict[str | None, Answer]:
    """By game; plain dice belong to none. With no question, several games may each answer.

    The project is read only if the question needs it. Raises UsageError and ProblemsError.
    """
    if not named and _is_dice(question.get("roll")):
        return {None: about_dice(dice_asked(question), question)}
    able = [game for game in GAMES_WITH_ODDS if question.keys() <= _OF_GAME[game]]
    if named in able or (not named and len(able) == 1):
        name = named or able[0]
        return {name: _answer(make_game(Definitions()[name], Library()), question)}
    around = _Surroundings()
    if named and named not in around.games:
        if "character" in question or not around.has_character(named):
            raise UsageError(f'unknown game "{named}"{cure_among(named, around.games)}')
        return _about_entries(None, {**question, "character": named})
    if question.keys() & {"character", "campaign"}:
        return _about_entries(named, question)
    names = [named] if named else around.meant(question) or able
    if not names:
        raise _no_game_has(question, around.games.sound(around.games.own))
    if len(names) > 1 and (question or only_one):
        raise UsageError(f"say which game: {listing((f'odds {one}' for one in names), 'or')}")
    games = around.games if named or names != able else Definitions()
    return {name: _answer(make_game(games[name], Library()), question) for name in names}


class _Surroundings:
    """The project around the current folder, if there is one."""

    @cached_property
    def project(self) -> Project | None:
        try:
            return find_project([])[0]
        except UsageError:
            return None

    @cached_property
    def games(self) -> Definitions:
        return project_games(self.project) if self.project else Definitions()

    def meant(self, question: Question) -> list[str]:
        """The project's own games that could answer; else its usual one, or any with the roll."""
        usual = slug(self.project.settings.get("system", "")) if self.project else ""
        others = [name for name in SEARCHED_GAMES if name not in GAMES_WITH_ODDS]
        is_usual = usual in self.games and usual not in GAMES_WITH_ODDS
        groups: list[Collection[str]] = [self.games.own, [usual] if is_usual else []]
        for names in (*groups, others if "roll" in question else ()):
            if found := [name for name in names if _can_answer(self.games[name], question)]:
                return [usual] if usual in found else found
        return []

    def has_character(self, name: str) -> bool:
        if not self.project:
            return False
        from sheetpress.pipeline.checking import examine

        return any(slug(one.name) == name for one in examine().library.all("character"))


def _is_dice(text: str | None, own: tuple[Die, ...] = ()) -> bool:
    try:
        return text is not None and bool(read_dice(text, own))
    except DiceError:
        return False


def _can_answer(game: Definition, question: Question) -> bool:
    if "roll" in question:
        is_named = slug(question["roll"]) in map(slug, game.rolls)
        return is_named or bool(game.dice and _is_dice(question["roll"], game.dice))
    fits_own = game.odds_of and question.keys() <= _OF_GAME[game.odds_of]
    return bool(fits_own or (game.rolls and question.keys() <= _OF_ROLLS))


def _no_game_has(question: Question, own: list[Definition]) -> UsageError:
    if "roll" in question:
        if cure := did_you_mean(question["roll"], (name for game in own for name in game.rolls)):
            return UsageError(f'there is no roll "{question["roll"]}"{cure}')
        dice_asked(
            question, tuple(die for game in own for die in game.dice)
        )  # says what is wrong with them
    if question.keys() <= _OF_ROLLS:
        return UsageError("say what is rolled, as in --roll 2d6, or name a game")
    lacks = (_lacks(game, question, known) for game, known in _OF_GAME.items())
    return UsageError(f"{listing(lacks)}; see sheetpress odds --help")


def _lacks(game: str, question: Question, known: Collection[str]) -> str:
    return f"{game} has no {listing((flag(name) for name in question if name not in known), 'or')}"


def _answer(game: Game, question: Question, about: Entry | None = None) -> Answer:
    """A game that extends one with odds of its own answers that one's questions, and its own."""
    rolls, own = game.definition.rolls, _OF_GAME.get(game.definition.odds_of or "", set())
    record = game.records.of(about)
    if game.odds and question.keys() <= own:
        answer = game.odds(question)
        more = about_rolls(record, question).tables if rolls and not question else ()
        return Answer(answer.line, answer.chances, (*answer.tables, *more))
    if question.keys() <= _OF_ROLLS and (rolls or "roll" in question):
        return about_rolls(record, question)
    if rolls or game.odds:
        known = own if game.odds else _OF_ROLLS
        raise UsageError(f"{_lacks(game.name, question, known)}; see sheetpress odds --help")
    if game.definition.builtin:
        raise UsageError(f"{game.name} has no rules, so no odds; use {listing(_OF_GAME, 'or')}")
    raise UsageError(f'{game.name} has no "rolls" in its file, so no odds; try --roll 2d6')


def _about_entries(named: str | None, question: Question) -> dict[str | None, Answer]:
    from sheetpress.pipeline.checking import examine

    examined = examine(every_game=True)
    if errors := examined.result().errors:
        raise ProblemsError(*errors)
    found: dict[str, Entry] = {}
    for kind in ("character", "campaign"):
        if kind in question:
            found[kind] = _entry(examined.library, kind, question[kind], named)
            named = found[kind].system
    assert named
    game, rest = examined.games[named], {k: v for k, v in question.items() if k not in found}
    if "character" not in found:
        return {named: _answer(game, rest, found["campaign"])}
    character = game.view(found["character"], found.get("campaign"))
    if game.odds and rest and not game.definition.rolls:
        return {named: _answer(game, character.own_question(rest), character.campaign)}
    own_odds = character.odds if game.odds and not rest else None
    if not (own_odds or game.definition.rolls):
        raise UsageError(f"{found['character'].name} has no such odds")
    if not rest.keys() <= _OF_ROLLS:
        raise UsageError(f"{_lacks('--character', rest, _OF_ROLLS)}; see sheetpress odds --help")
    answer = about_rolls(character.values, rest) if game.definition.rolls else Answer()
    tables = (*([replace(own_odds, title=character.name)] if own_odds else []), *answer.tables)
    return {named: Answer(answer.line, answer.chances, tables)}


def _entry(library: Library, kind: str, name: str, system: str | None) -> Entry:
    entries = library.all(kind, system)
    found = [entry for entry in entries if slug(entry.name) == slug(name)]
    found = [entry for entry in found if entry.name == name] or found
    found = [entry for entry in found if not entry.builtin] or found
    if not found:
        cure = did_you_mean(name, (entry.name for entry in entries))
        raise UsageError(f'there is no {kind} "{name}"{cure}')
    if len(systems := dict.fromkeys(entry.system for entry in found)) > 1:
        raise UsageError(f"say which game: {listing((f'odds {one}' for one in systems), 'or')}")
    return found[0]
