"""Rolls as JSON values, for the script that rolls them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, replace
from typing import Any

from sheetpress.dice.throwing import dice_data
from sheetpress.games.definition import Definition
from sheetpress.games.export_formulas import Encoder
from sheetpress.games.records import Record
from sheetpress.games.rolls.attempts import Attempt
from sheetpress.games.rolls.roll import ADD, Roll
from sheetpress.games.rolls.samples import MOST_CHOICES, samples

Json = dict[str, Any]
_MORE_DICE = range(-3, 5)


def game_dice(campaign: Record) -> Json:
    rolls = campaign.records.game.rolls.values()
    return dice_json((samples(campaign, roll, MOST_CHOICES) for roll in rolls), _middling)


def dice_json(
    rolls: Iterable[Sequence[Attempt]], usual: Callable[[Sequence[Attempt]], int] = lambda _: 0
) -> Json:
    """Empty if there is nothing to roll. `usual` picks the attempt that is offered first."""
    found = [
        roll_data(made[0].roll, made[0].case.record.records.game)
        | {"title": made[0].title, "usual": usual(made), "attempts": list(map(_attempt, made))}
        for made in rolls
        if made
    ]
    return {"kind": "dice", "rolls": found} if found else {}


def roll_data(roll: Roll, game: Definition) -> Json:
    """What is the same whoever makes it."""
    return {
        "use": roll.use,
        "outcomes": [{"name": name, **asdict(span)} for name, span in roll.outcomes.items()],
        "success": roll.success and asdict(roll.success),
        "scale": roll.scale and {"lowest": roll.scale.lowest, "names": list(roll.scale.labels)},
        "reading": _reading(roll, game),
    }


def _reading(roll: Roll, game: Definition) -> Json | None:
    if not (reading := roll.reading):
        return None
    encoder = Encoder()
    trees = (tree for test in reading.tests.values() for tree in test.tree.walk())
    called = {tree.value[0] for tree in trees if tree.op == "call"}
    return {
        "parts": [(name, game.words.label(name)) for name in reading.parts],
        "tests": encoder.value(reading.tests.items()),
        "total": encoder.value(reading.total),
        "tables": encoder.tables,
        "scales": {n: (one.lowest, one.names) for n, one in game.scales.items() if n in called},
        "words": [(face, game.words.say(face)) for die in game.dice for face in die.words],
        "bonusGoesTo": roll.bonus_goes_to,
        "moreDice": list(_more_dice(roll)),
    }


def _more_dice(roll: Roll) -> Sequence[int]:
    """The bonuses that are offered, if they change what is thrown."""
    return _MORE_DICE if roll.bonus_is_dice else ()


def _middling(attempts: Sequence[Attempt]) -> int:
    plain = (
        n for n, a in enumerate(attempts) if a.roll.use == ADD and a.trait and not a.trait.value
    )
    return next(plain, len(attempts) // 2)


def _attempt(one: Attempt) -> Json:
    trait = one.trait
    return {
        "label": one.label,
        "trait": trait and {"field": trait.field, "entry": trait.entry, "value": trait.value},
        "targets": [asdict(target) for target in one.targets],
        "bonus": one.bonus,
        "variables": Encoder().value(one.variables),
        "thrown": {str(n): _thrown(one.with_bonus(n)) for n in _more_dice(one.roll) or (0,)},
        **({"edges": list(one.edges)} if one.edges else {}),
    }


def _thrown(one: Attempt) -> Json:
    """The roller throws them twice itself, since the player has a say in that."""
    one = replace(one, dice=one.once) if one.once else one
    return {"text": one.dice_text, "parts": list(map(dice_data, one.parts or [one.dice]))}
