"""Every kind of dice is rebuilt in icepool, and all the odds are compared."""

from fractions import Fraction
from itertools import product

import icepool
import pytest

from sheetpress.systems.happy_fun.dice import DICE
from sheetpress.systems.happy_fun.odds import contest, damage, kills, task, wound_levels
from support.games import GAMES


def looked_up(die, *spans):
    return die.map(
        {n: result for result, (a, b) in enumerate(spans, start=-4) for n in range(a, b + 1)}
    )


LOWER_OF_TWO = icepool.d6.lowest(2)
ROLLS = {
    "4dF": 4 @ icepool.Die([-1, 0, 1]),
    "3d6": looked_up(
        3 @ icepool.d6,
        *((3, 4), (5, 5), (6, 7), (8, 9), (10, 11), (12, 13), (14, 15), (16, 16), (17, 18)),
    ),
    "4d6": icepool.map(
        lambda plus, minus: plus if plus < minus else -minus if minus < plus else 0,
        LOWER_OF_TWO,
        LOWER_OF_TWO,
    ),
    "d%": looked_up(
        icepool.d100,
        *((1, 1), (2, 6), (7, 18), (19, 38), (39, 62), (63, 82), (83, 94), (95, 99), (100, 100)),
    ),
    "diceless": icepool.Die([0]),
}


def chances(die):
    return {outcome: die.probability(outcome) for outcome in die}


def test_the_published_figures():
    assert DICE["4dF"].roll.weights == dict(enumerate([1, 4, 10, 16, 19, 16, 10, 4, 1], start=-4))
    assert list(DICE["4d6"].roll.weights) == list(range(-5, 6))
    assert task("4dF", 4 + 1, 6) == Fraction(31, 81)
    assert task("diceless", 4 + 1, 6) == 0
    assert damage("diceless", 5 + 3, 5 - 3).chances == {6: 1}
    assert (kills("diceless", 3, 0, health=3), kills("diceless", 4, 0, health=3)) == (0, 1)


def test_the_wound_for_each_damage():
    levels = {"Scratch": 1, "Hurt": 3, "Very Hurt": 5, "Incapacitated": 7, "Near Death": 9}
    assert wound_levels(GAMES["happy-fun"]) == levels


@pytest.mark.parametrize("dice", DICE)
def test_tasks_agree_with_icepool_and_never_fall_as_rank_rises(dice):
    assert DICE[dice].roll.chances == chances(ROLLS[dice])
    for difficulty in range(1, 11):
        odds = [task(dice, rank, difficulty) for rank in range(1, 13)]
        assert odds == [ROLLS[dice].probability(">=", difficulty - n) for n in range(1, 13)]
        assert odds == sorted(odds)


@pytest.mark.parametrize("dice", DICE)
def test_contests_and_damage_agree_with_icepool(dice):
    for attack, defence in product((1, 4, 5, 10), (2, 5, 9)):
        lead = (ROLLS[dice] + attack) - (ROLLS[dice] + defence)
        ends = contest(dice, attack, defence)
        expected = [lead.probability(comparison, 0) for comparison in (">", "==", "<")]
        assert [ends.win, ends.tie, ends.lose] == expected
        assert kills(dice, attack, defence, 3) == lead.probability(">=", 4)
        for soak in (-2, 0, 3):
            dealt = lead.map({n: max(n - soak, 0) if n > 0 else 0 for n in lead})
            assert damage(dice, attack, defence, soak).chances == chances(dealt)
            assert sum(damage(dice, attack, defence, soak).chances.values()) == 1
