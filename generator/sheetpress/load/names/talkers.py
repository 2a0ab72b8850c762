"""One of a cast who only talks needs no scores. That is known only when every file is read."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from sheetpress.games.definition import Definition, KindDefinition
from sheetpress.load import mistakes
from sheetpress.load.reading import Reading
from sheetpress.model.problem import Problem
from sheetpress.model.text.names import fold


def excuse_talkers(readings: Sequence[Reading], games: Mapping[str, Definition]) -> None:
    """They are in a cast and in no party, and have none of the game's own fields."""
    events = [
        one.entry for each in readings for one in each.candidates if one.entry.kind == "event"
    ]
    cast, party = (
        {(one.system, "character", fold(name)) for one in events for name in one.get(group, ())}
        for group in ("cast", "party")
    )
    unseated = cast - party
    for reading in readings if unseated else ():
        for candidate in reading.candidates:
            entry, fault = candidate.entry, candidate.fault
            if entry.key not in unseated or not all(map(entry.definition.shares, entry.data)):
                continue
            kind = games[entry.system].kinds[entry.kind]
            if fault and fault.code == mistakes.MISSING_FIELD.name:
                candidate.fault, candidate.fit = None, True
                reading.problems = [one for one in reading.problems if not _is_same(one, fault)]
            elif fault or "count" in entry.data or _has_usual_scores(kind):
                continue
            candidate.entry = replace(entry, definition=kind.for_talkers)


def _has_usual_scores(kind: KindDefinition) -> bool:
    """Whether a name alone makes a whole character, who may be meant to fight as a mob is."""
    return not kind.own_fields or any(one.default for one in kind.own_fields)


def _is_same(one: Problem, other: Problem) -> bool:
    """Their words may differ."""
    return replace(one, message="") == replace(other, message="")
