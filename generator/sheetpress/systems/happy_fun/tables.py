"""Happy Fun's tables and charts of odds."""

from collections.abc import Sequence

from sheetpress.dice.chance import chart, percent
from sheetpress.model.text.language import say, say_as
from sheetpress.model.text.numbers import signed
from sheetpress.model.views.rulebook import Chart
from sheetpress.model.views.scale import Scale
from sheetpress.model.views.table import Table
from sheetpress.systems.happy_fun.dice import DICE, Dice, dice_name
from sheetpress.systems.happy_fun.odds import contest, damage, task

_LEADS = range(-4, 5)


def roll_chart(dice: Dice) -> Chart:
    chances = ((signed(result), chance) for result, chance in dice.roll.chances.items())
    return chart(say("One roll of {dice}", dice=dice.name), say_as("noun", "Roll"), chances)


def damage_chart(dice: str) -> Chart:
    chances = ((str(dealt), chance) for dealt, chance in damage(dice, 0, 0).chances.items())
    return chart(
        say("Damage between equals ({dice})", dice=dice_name(dice)), say("Damage"), chances
    )


def _span(dice: Dice, result: int) -> str:
    low, high = dice.totals[result]
    return f"{low}–{high}" if low < high else "00" if low == 100 else str(low)


def dice_readings() -> Table:
    fudge = DICE["4dF"].roll
    rows = (
        (say("4dF, ways in {total}", total=fudge.total), *map(str, fudge.weights.values())),
        (say("3d6 total"), *(_span(DICE["3d6"], result) for result in fudge.weights)),
        ("d%", *(_span(DICE["d%"], result) for result in fudge.weights)),
    )
    return Table(say("Other dice"), (say_as("noun", "Roll"), *map(signed, fudge.weights)), rows)


def roll(dice: Dice) -> Table:
    results = dice.roll.weights
    rows = [(say("Chance"), *(percent(dice.roll.exactly(result)) for result in results))]
    if dice.totals:
        rows.insert(0, (say("Dice show"), *(_span(dice, result) for result in results)))
    return Table(
        say("Rolling {dice}", dice=dice_name(dice.name)),
        (say_as("noun", "Roll"), *map(signed, results)),
        tuple(rows),
    )


def dice_compared() -> Table:
    results = DICE["4d6"].roll.weights
    rows = tuple(
        (dice.name, *(percent(dice.roll.exactly(result), 1) for result in results))
        for dice in DICE.values()
        if dice.faces
    )
    return Table(say("The dice compared"), (say("Dice"), *map(signed, results)), rows)


def odds(
    ladder: Scale, dice: str, ranks: Sequence[int] = (), levels: Sequence[int] = (), bonus: int = 0
) -> Table:
    ranks, levels = ranks or ladder.numbers, levels or ladder.numbers
    rows = tuple(
        (ladder.text(rank), *(percent(task(dice, rank + bonus, level)) for level in levels))
        for rank in ranks
    )
    title = _title(say("Odds by rank"), dice, bonus)
    note = say("The chance of meeting each difficulty.")
    return Table(title, (say("Rank"), *map(str, levels)), rows, note)


def _title(subject: str, dice: str, bonus: int = 0) -> str:
    subject = say("{odds}, at {bonus}", odds=subject, bonus=signed(bonus)) if bonus else subject
    return f"{subject} ({dice_name(dice)})"


def margins(dice: str, token_bonus: int) -> Table:
    rows = tuple(
        (label, *(percent(task(dice, bonus, gap)) for gap in _LEADS))
        for label, bonus in ((say("Chance"), 0), (say("With a token"), token_bonus))
    )
    note = say("The top row is the difficulty less your rank.")
    return Table(
        _title(say("Odds at a glance"), dice), (say("You need"), *map(signed, _LEADS)), rows, note
    )


def opposed(
    ladder: Scale, dice: str, ranks: Sequence[int] = (), levels: Sequence[int] = (), bonus: int = 0
) -> Table:
    ranks, levels = ranks or ladder.numbers, levels or ladder.numbers
    rows = tuple(
        (ladder.text(rank), *(percent(contest(dice, rank + bonus, foe).win) for foe in levels))
        for rank in ranks
    )
    title = _title(say("Rank against rank"), dice, bonus)
    note = say("The chance of winning outright against each rank; a tie changes nothing.")
    return Table(title, (say("Rank"), *map(str, levels)), rows, note)


def damage_odds(dice: str) -> Table:
    amounts = range(1, 10)
    rows = tuple(
        (signed(lead), *(percent(damage(dice, lead, 0).at_least(n)) for n in amounts))
        for lead in _LEADS
    )
    note = say(
        "The chance that one attack deals at least this much, by the attack's rank less the "
        "defence's. It takes one more than a character's Health to kill."
    )
    return Table(
        _title(say("Damage"), dice),
        (say_as("advantage in rank", "Lead"), *(f"{n}+" for n in amounts)),
        rows,
        note,
    )
