"""Reads a game's `rests`, and makes sure of all that names one or that one names."""

from sheetpress.formulas.typecheck import Scope
from sheetpress.games.clause import Clause
from sheetpress.games.definition import Definition
from sheetpress.games.states import played_paths
from sheetpress.load.games.clauses import ClauseReader
from sheetpress.load.games.written import Written
from sheetpress.load.words import quoted
from sheetpress.model.text.names import did_you_mean


def read_rests(
    written: Written, game: Definition, scope: Scope, reader: ClauseReader
) -> tuple[Clause, ...]:
    rests = written.section("rests")
    for kind in written.section("kinds").values():
        refilled = (*kind.section("tracks").values(), kind.value.get("card", kind.holding({})))
        for name in (refill["rest"] for one in refilled for refill in one.listed("refill")):
            if name.value not in rests:
                cure = did_you_mean(name.value, rests) or '; add it to the game\'s "rests"'
                reader.fault(name.place, f"there is no rest {quoted(name.value)}{cure}")
    played = [path for kind in game.kinds.values() for path in played_paths(kind)]
    for name in (name for rest in rests.values() for name in rest.listed("resets")):
        if name.value not in played:
            cure = did_you_mean(name.value, played) or '; give the field "in_play: true"'
            reader.fault(name.place, f"{quoted(name.value)} is not changed in play{cure}")
    return tuple(reader.public(reader.clause(name, one, scope)) for name, one in rests.items())
