"""The rules on one page, for a game whose file has no `summary`."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from sheetpress.games.definition import Definition
from sheetpress.games.rolls.roll import ADD, POOL, UNDER, Roll
from sheetpress.model.names import in_words, listing
from sheetpress.model.rulebook import HouseRule, Topic
from sheetpress.model.table import Table

_HOW = {
    ADD: "Roll {dice} and add {traits}.",
    POOL: "Roll as many dice as {traits} gives you.",
    UNDER: "Roll {dice}, and try not to go over {traits}.",
}


def usual_summary(
    game: Definition, tables: Mapping[str, Table], rules: Mapping[str, HouseRule]
) -> Iterator[Topic]:
    """Its rolls with their odds, its scales, its reference tables and its house rules."""
    for name, roll in game.rolls.items():
        table = tables[name]
        text = " ".join(filter(None, (_how(game, roll), table.note)))
        yield Topic(in_words(name), text, replace(table, note="") if table.rows else None)
    for name in dict.fromkeys((*game.scales, *game.reference)):
        if name not in game.rolls:
            meaning = game.scales[name].help if name in game.scales else ""
            yield Topic(tables[name].title, meaning, tables[name])
    if rules:
        yield Topic("House rules", "", None, tuple(rules.values()))


def _how(game: Definition, roll: Roll) -> str:
    dice = "the dice" if roll.formulas else "".join(roll.words)
    if roll.use not in _HOW or not roll.traits:
        return "" if roll.formulas else f"Roll {dice}."
    traits = listing(dict.fromkeys(_trait(game, path) for path in roll.traits), "or")
    return _HOW[roll.use].format(dice=dice, traits=traits)


def _trait(game: Definition, path: tuple[str, ...]) -> str:
    field = game.kinds["character"].fields.get(path[0]) if len(path) == 1 else None
    label = field.label if field else in_words(path[-1])
    return f"one of your {label}" if field and not field.is_single else label
