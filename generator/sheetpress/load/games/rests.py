"""Reads a game's `rests`, and makes sure of all that names one or that one names."""

from sheetpress.formulas.typecheck import Scope
from sheetpress.games.clause import Clause
from sheetpress.games.definition import Definition
from sheetpress.games.fields import Field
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
    for name, kind in written.section("kinds").items():
        for key, one in kind.section("fields").items():
            field = game.kinds[name].fields.get(key) if name in game.kinds else None
            if field and one.get("in_play") and not _can_be_switched(field):
                message = (
                    '"in_play" is for a public boolean, or a list of entries or choices; '
                    f'for a number, add a track with "now: {key}"'
                )
                reader.fault(one["in_play"].key_place, message)
    played = [path for kind in game.kinds.values() for path in played_paths(kind)]
    for name in (name for rest in rests.values() for name in rest.listed("resets")):
        if name.value not in played:
            cure = did_you_mean(name.value, played) or (
                '; give a list or a boolean "in_play: true", '
                'or give the track of a number a "refill" that names this rest'
            )
            reader.fault(name.place, f"{quoted(name.value)} is not changed in play{cure}")
    return tuple(reader.public(reader.clause(name, one, scope)) for name, one in rests.items())


def _can_be_switched(field: Field) -> bool:
    is_list = field.many and (field.kind or field.choices) and "implied" not in field.settings
    return not field.secret and bool(is_list or (field.type == "boolean" and field.is_single))
