"""DUDE's tables and charts of odds."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from sheetpress.dice.chance import chart, percent
from sheetpress.model.text.language import say
from sheetpress.model.text.numbers import signed
from sheetpress.model.views.rulebook import Chart
from sheetpress.model.views.table import Table
from sheetpress.systems.dude.deck import DIFFICULTIES, FACE_BONUS, NUMBERS, TWO_FACES, rank_name
from sheetpress.systems.dude.odds import extended, fresh_hand, one_card
from sheetpress.systems.dude.opposed import PREFERENCE, opposed

USUAL = range(1, 11)
"""The hands that tables have rows for."""
_SUCCESSES = range(1, 7)


def card_values() -> Table:
    faces = (
        (rank_name(face), say("The deck's top card + {bonus}", bonus=bonus))
        for face, bonus in FACE_BONUS.items()
    )
    low, high = NUMBERS[0], NUMBERS[-1]
    rows = ((say("Ace to {high}", high=high), say("{low} to {high}", low=low, high=high)), *faces)
    note = say("If the top card is also a face card, the value is {value}.", value=TWO_FACES)
    return Table(say("What a card is worth"), (say("Card"), say("Value")), rows, note)


def one_card_chart() -> Chart:
    chances = ((str(value), chance) for value, chance in one_card().chances.items())
    return chart(say("The value of one random card"), say("Value"), chances)


def hand_chart(dudeness: int) -> Chart:
    chances = ((str(level), fresh_hand(dudeness, level)) for level in DIFFICULTIES)
    return chart(
        say("A fresh hand at DUDEness {dudeness}", dudeness=dudeness), say("Difficulty"), chances
    )


def odds(
    hands: Iterable[int] = USUAL, levels: Sequence[int] = DIFFICULTIES, bonus: int = 0
) -> Table:
    rows = tuple((str(d), *(percent(fresh_hand(d, n - bonus)) for n in levels)) for d in hands)
    title = say("Odds by DUDEness")
    if bonus:
        title = say("Odds by DUDEness, at {bonus}", bonus=signed(bonus))
    note = say("The chance that the best card of a fresh hand meets each difficulty.")
    return Table(title, (say("DUDEness"), *map(str, levels)), rows, note)


def one_card_odds() -> Table:
    card = one_card()
    rows = tuple(
        (str(value), str(ways), percent(card.exactly(value), 1), percent(card.at_least(value), 1))
        for value, ways in card.weights.items()
    )
    columns = (
        say("Value"),
        say("Ways in {total}", total=card.total),
        say("Exactly"),
        say("Or more"),
    )
    return Table(say("One random card"), columns, rows)


def opposed_odds(hands: Iterable[int] = USUAL, foes: Sequence[int] = USUAL) -> Table:
    rows = tuple((str(d), *(percent(opposed(d, foe).win) for foe in foes)) for d in hands)
    order = ", ".join(map(rank_name, reversed(PREFERENCE)))
    note = say(
        "The chance of winning outright against each DUDEness; a tie is not a win. Both sides "
        "have fresh hands, and play the first that they hold of {cards}.",
        cards=order,
    )
    return Table(say("Against a Player or a Boss"), (say("DUDEness"), *map(str, foes)), rows, note)


def extended_odds() -> Table:
    tries = (Fraction(tenths, 10) for tenths in range(9, 2, -1))
    rows = tuple(
        (percent(chance), *(percent(extended(chance, n).catastrophe) for n in _SUCCESSES))
        for chance in tries
    )
    note = say("The risk of two failures in a row, by the number of successes needed.")
    return Table(
        say("Catastrophe in an extended task"), (say("Each try"), *map(str, _SUCCESSES)), rows, note
    )
