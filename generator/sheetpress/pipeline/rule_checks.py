"""Holds a run's entries to their game's rules, and shows each fault under the PATHs."""

from collections.abc import Iterator

from sheetpress.games.drafting.checks import roll_problems
from sheetpress.games.games import Games
from sheetpress.games.rolls.checks import outcome_problems
from sheetpress.games.rule_names import name_problems
from sheetpress.load.mistakes import BROKEN_DEPENDENCY
from sheetpress.load.names.resolve import unusable
from sheetpress.model.bundled import GAMES
from sheetpress.model.problem import Code, Problem
from sheetpress.model.text.names import listing


def broken_rules(games: Games) -> Iterator[Problem]:
    library = games.library
    for name in games:
        if (name in library.systems or name not in GAMES) and name in games:
            yield from roll_problems(game := games[name])
            for roll in game.definition.rolls.values():
                yield from outcome_problems(game.records.of(None), roll)
            yield from name_problems(game.records)
    for entry in library.to_check:
        if entry not in library.needed:
            yield from games.as_written(entry).problems
    for entry, place in library.needed.items():
        problems = games.as_written(entry).problems
        if entry.builtin:
            # A user's replacement put it in the wrong, and its own file is not theirs to edit.
            cure = f"{entry.name} is built in: write your own to change it"
            for problem in problems:
                message = f"{problem.message} ({cure})"
                yield Code(problem.code, problem.severity, problem.meaning).at(place, message)
        elif error := next((one for one in problems if one.is_certain_error), None):
            yield BROKEN_DEPENDENCY.at(place, unusable(entry.kind, entry.name, error))


def campaign_notes(games: Games) -> Iterator[str]:
    """A campaign's limits hold only those who name it, which is easy to forget."""
    library = games.library
    with_one = {one.system for one in library.all("campaign") if not one.builtin}
    names = [
        one.name
        for one in library.chosen("character")
        if one.system in with_one
        and not (one.builtin or one.get("campaign") or library.is_cast_only(one))
        and not games.view(one).campaign
    ]
    if names:
        yield (
            f"{listing(names, most=5)} {'has' if len(names) == 1 else 'have'} no campaign, so no "
            'campaign\'s limits were checked for them. To hold them to one, add "campaign".'
        )
