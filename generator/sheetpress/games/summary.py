"""The rules on one page, for a game whose file has no `summary`."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from sheetpress.games.definition import Definition
from sheetpress.games.rolls.roll import ADD, POOL, UNDER, Roll
from sheetpress.model.text.language import all_of, one_of, phrase, say
from sheetpress.model.views.rulebook import HouseRule, Topic
from sheetpress.model.views.table import Table

_HOW = {
    ADD: phrase("Roll {dice} and add {traits}."),
    POOL: phrase("Roll as many dice as {traits} gives you."),
    UNDER: phrase("Roll {dice}, and try not to go over {traits}."),
}


def usual_summary(
    game: Definition, tables: Mapping[str, Table], rules: Mapping[str, HouseRule]
) -> Iterator[Topic]:
    """Its rolls with their odds, its scales, its reference tables and its house rules."""
    for name, roll in game.rolls.items():
        table = tables[name]
        text = " ".join(filter(None, (_how(game, roll), table.note)))
        yield Topic(game.words.label(name), text, replace(table, note="") if table.rows else None)
    for name in dict.fromkeys((*game.scales, *game.reference)):
        if name not in game.rolls:
            meaning = game.scales[name].help if name in game.scales else ""
            yield Topic(tables[name].title, meaning, tables[name])
    if rules:
        yield Topic(say("House rules"), "", None, tuple(rules.values()))


def _how(game: Definition, roll: Roll) -> str:
    dice = say("the dice") if roll.formulas else all_of(one.dice.text for one in roll.parts)
    if roll.use not in _HOW or not roll.traits or roll.reading:
        return "" if roll.formulas else say("Roll {dice}.", dice=dice)
    traits = one_of(dict.fromkeys(_trait(game, path) for path in roll.traits))
    return say(_HOW[roll.use], dice=dice, traits=traits)


def _trait(game: Definition, path: tuple[str, ...]) -> str:
    field = game.kinds["character"].fields.get(path[0]) if len(path) == 1 else None
    label = field.label if field else game.words.label(path[-1])
    return say("one of your {traits}", traits=label) if field and not field.is_single else label
