"""Holds a run's entries to their game's rules, and shows each fault under the PATHs."""

from collections.abc import Iterator

from sheetpress.games.games import Games
from sheetpress.load.codes import BROKEN_DEPENDENCY
from sheetpress.load.resolve import unusable
from sheetpress.model.problem import Code, Problem


def broken_rules(games: Games) -> Iterator[Problem]:
    library = games.library
    for entry in library.to_check:
        if entry not in library.needed:
            yield from games.view(entry).problems
    for entry, place in library.needed.items():
        problems = games.view(entry).problems
        if entry.builtin:
            # A user's replacement put it in the wrong, and its own file is not theirs to edit.
            for problem in problems:
                message = (
                    f"{problem.message} ({entry.name} is built in: write your own to change it)"
                )
                yield Code(problem.code, problem.severity, problem.meaning).at(place, message)
        elif error := next((one for one in problems if one.severity == "error"), None):
            yield BROKEN_DEPENDENCY.at(place, unusable(entry.kind, entry.name, error))
