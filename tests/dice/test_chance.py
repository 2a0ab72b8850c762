from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetpress.dice.chance import Distribution, percent
from sheetpress.model.views.lazy import Lazy
from sheetpress.model.views.track import Track


@pytest.mark.parametrize(
    ("chance", "whole", "finer"),
    [
        ("0", "0%", "0%"),
        ("1", "100%", "100%"),
        ("9/17", "53%", "52.9%"),
        ("1/8", "13%", "12.5%"),
        ("1/6561", "<1%", "<0.1%"),
        ("6560/6561", ">99%", ">99.9%"),
        ("199/200", ">99%", "99.5%"),
    ],
)
def test_percentages(chance, whole, finer):
    assert (percent(Fraction(chance)), percent(Fraction(chance), 1)) == (whole, finer)


@given(st.fractions(0, 1), st.integers(0, 2))
def test_only_the_impossible_and_the_certain_reach_the_ends(chance, places):
    figure = float(percent(chance, places).strip("<>%"))
    assert (figure == 0, figure == 100) == (chance == 0, chance == 1)
    assert abs(figure - chance * 100) <= 10**-places


def test_one_die_against_another():
    die = Distribution.of((face, 1) for face in range(1, 7))
    contest = die.minus(die).as_contest()
    assert (contest.win, contest.tie, contest.lose) == tuple(Fraction(n, 36) for n in (15, 6, 15))
    assert die.mean == Fraction(7, 2)


def test_a_lazy_value_is_made_once_and_only_when_asked_for():
    made = []
    lazy = Lazy({"answer": lambda: made.append(1) or 42})
    assert "answer" in lazy and list(lazy) == ["answer"] and not made
    assert (lazy["answer"], lazy["answer"], made) == (42, 42, [1])
    assert lazy.get("question") is None


def test_a_huge_track_has_no_boxes_to_draw():
    assert Track("red", "Red", 0, 52).boxes == 52
    assert Track("red", "Red", 0, 2_000_000).boxes == 0
