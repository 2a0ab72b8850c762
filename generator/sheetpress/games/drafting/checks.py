"""The mistakes in what a game's `draft` rolls, which show only once its tables have been read."""

from collections.abc import Iterator
from math import isfinite

from sheetpress.dice.notation import read_dice
from sheetpress.dice.terms import DiceError
from sheetpress.games.drafting.plan import opened
from sheetpress.games.drafting.values import as_held, plain
from sheetpress.games.fields import Field
from sheetpress.games.mistakes import CANNOT_DRAFT
from sheetpress.games.roll_tables.table import calls_in, means_dice, table_of
from sheetpress.games.rules import Rules
from sheetpress.model.problem import Problem
from sheetpress.model.text.names import did_you_mean, fold


def roll_problems(game: Rules) -> Iterator[Problem]:
    kind = game.kinds.get("character")
    if not (kind and kind.draft):
        return
    fields = dict(opened(kind.fields, False))
    entries = [one for one in game.library.entries if one.system == game.name]
    for hint in kind.draft:
        for name, place in dict(hint.rolls(entries, fields)).items():
            faults = (_fault(name, fields[path], game) for path in hint.fields if path in fields)
            if fault := next(filter(None, faults), None):
                yield CANNOT_DRAFT.at(place or hint.place or game.definition.place, fault)


def _fault(roll: str, field: Field, game: Rules) -> str | None:
    if means_dice(roll):
        try:
            results = [
                str(end) for end in read_dice(roll, game.definition.dice).bounds if isfinite(end)
            ]
        except DiceError as error:
            return f'"{roll[:40]}" cannot be rolled: {error.message}'
    elif not (table := game.roll_tables.find(roll)):
        cure = did_you_mean(roll, (one.name for one in game.roll_tables.entries))
        return f'there is no table "{roll}"' + (cure or '; list it under "roll_tables"')
    elif game.library.is_secret(table) and not field.secret:
        return f'the table "{roll}" is a secret, but "{field.name}" is not; make both secret'
    else:
        results = [plain(row.text) for row in table_of(table).rows if not any(calls_in(row.text))]
    entries = game.library.all(field.kind, game.name)
    names = {(field.kind, fold(name)): name for entry in entries for name in entry.names}
    unfit = next((one for one in results if as_held(one, field, names) is None), None)
    return unfit and f'{roll} can give "{unfit[:40]}", which "{field.name}" cannot hold'
