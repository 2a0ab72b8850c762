"""Dice are checked against going through every way that they can fall."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheetpress.dice import limits
from sheetpress.dice.notation import read_dice
from sheetpress.dice.odds import totals
from sheetpress.dice.span import Span, read_span
from sheetpress.dice.terms import DiceError
from sheetpress.dice.throwing import throw
from sheetpress.games.rolls.chances import between
from support.project import REPOSITORY

D4, D6, D10, FUDGE = range(1, 5), range(1, 7), range(1, 11), (-1, 0, 1)


@pytest.mark.parametrize(
    ("text", "faces", "read"),
    [
        ("2d6+1", [D6] * 2, lambda f: sum(f) + 1),
        ("2 D6 − 1", [D6] * 2, lambda f: sum(f) - 1),
        ("2d6+-1", [D6] * 2, lambda f: sum(f) - 1),
        ("4dF", [FUDGE] * 4, sum),
        ("d%", [range(1, 101)], sum),
        ("d66", [D6] * 2, lambda f: 10 * f[0] + f[1]),
        ("d666+1", [D6] * 3, lambda f: 100 * f[0] + 10 * f[1] + f[2] + 1),
        ("2d66kh1", [D6] * 4, lambda f: max(10 * f[0] + f[1], 10 * f[2] + f[3])),
        ("d6-d4+3", [D6, D4], lambda f: f[0] - f[1] + 3),
        ("4d6kh3", [D6] * 4, lambda f: sum(f) - min(f)),
        ("4d6dl1", [D6] * 4, lambda f: sum(f) - min(f)),
        ("3d4dh", [D4] * 3, lambda f: sum(f) - max(f)),
        ("2d20kl1", [range(1, 21)] * 2, min),
        ("2d6kh5", [D6] * 2, sum),
        ("3dFkh1", [FUDGE] * 3, max),
        ("4d10>=8", [D10] * 4, lambda f: sum(n >= 8 for n in f)),
        ("3d6>4+1", [D6] * 3, lambda f: sum(n > 4 for n in f) + 1),
        ("3d6<3", [D6] * 3, lambda f: sum(n < 3 for n in f)),
        ("3d6=6", [D6] * 3, lambda f: f.count(6)),
        ("4d6kl2>=4", [D6] * 4, lambda f: sum(n >= 4 for n in sorted(f)[:2])),
        ("3d6kh2>=9", [D6] * 3, lambda f: 0),
        ("0d6+2", [], lambda f: 2),
        ("1d6r1", [range(2, 7)], sum),
        ("3d4kh2r<=2", [(3, 4)] * 3, lambda f: sum(f) - min(f)),
        ("2d4ro<=2", [D4] * 4, lambda f: sum(a if a > 2 else b for a, b in (f[:2], f[2:]))),
        ("3d6 * 5", [D6] * 3, lambda f: sum(f) * 5),
        ("2d6x10+1", [D6] * 2, lambda f: sum(f) * 10 + 1),
        ("(d6-4) / 2 - d4×d4", [D6, D4, D4], lambda f: (f[0] - 4) // 2 - f[1] * f[2]),
        (
            "max(d10, 2d4) - min(d6, 3)",
            [D10, D4, D4, D6],
            lambda f: max(f[0], f[1] + f[2]) - min(f[3], 3),
        ),
    ],
)
def test_the_odds_are_exact(text, faces, read):
    ways = Counter(map(read, product(*faces)))
    exact = {total: Fraction(count, ways.total()) for total, count in ways.items()}
    assert totals(read_dice(text)).chances == exact
    assert read_dice(str(read_dice(text))) == read_dice(text)


def chains(sides, depth):
    """Each way that a die can explode at most so often, with its chance."""
    ways = [(sides,) * n + (face,) for n in range(depth) for face in range(1, sides)]
    return [(one, Fraction(1, sides ** len(one))) for one in (*ways, (sides,) * depth)]


@pytest.mark.parametrize(
    ("text", "sides", "read", "targets"),
    [
        ("1d6!", [6], sum, (6, 7, 8, 100)),
        ("2d4! - 3", [4, 4], lambda *c: sum(map(sum, c)) - 3, (1, 9, 60)),
        ("max(1d8!, 1d6!)", [8, 6], lambda *c: max(map(sum, c)), (4, 8, 70)),
        ("min(d4!, d6!) * 2", [4, 6], lambda *c: min(map(sum, c)) * 2, (5, 50)),
        ("1d4! / 10", [4], lambda c: sum(c) // 10, (1, 9)),
        ("2d4!kl1", [4, 4], lambda *c: min(map(sum, c)), (3, 50)),
        ("2d4!>=3", [4, 4], lambda *c: sum(n >= 3 for one in c for n in one), (1, 2, 20)),
        ("90 - 1d4!", [4], lambda c: 90 - sum(c), (1, 85)),
    ],
)
def test_the_chance_that_exploding_dice_reach_a_target_is_exact(text, sides, read, targets):
    throws = [
        (read(*(faces for faces, _ in dice)), prod(chance for _, chance in dice))
        for dice in product(*(chains(one, 25) for one in sides))
    ]
    for target in targets:
        exact = sum(chance for total, chance in throws if total >= target)
        assert totals(read_dice(text), target).at_least(target) == exact


def test_a_target_that_needs_too_many_explosions_is_refused():
    with pytest.raises(DiceError, match="500 explosions"):
        totals(read_dice("d1000!>=999"), 2900)


def test_explosions_that_are_taken_from_each_other_come_to_a_simple_fraction():
    # They tie with the chance 5/36 + 5/36² + …, which is 1/7.
    assert totals(read_dice("1d6! - 1d6!"), 1).at_least(1) == Fraction(3, 7)
    assert between(read_dice("1d6!"), read_dice("1d6!")).tie == Fraction(1, 7)


@pytest.mark.parametrize("text", ["4d6r1kh3", "2d4ro1!", "3d4!>=3", "max(d4!, d66/10)", "3d4!kl2"])
def test_throws_fall_as_the_odds_say(text):
    dice, random, count = read_dice(text), Random(1).random, 4000
    seen, odds = Counter(throw(dice, random) for _ in range(count)), totals(dice).chances
    assert seen.keys() <= odds.keys()
    assert all(abs(seen[total] / count - chance) < 0.025 for total, chance in odds.items())


@pytest.mark.parametrize(
    ("text", "offset", "words"),
    [
        ("", 0, "something is missing"),
        ("2d6+", 4, "something is missing"),
        ("2d6 3", 4, '"3" makes no sense'),
        ("2d", 1, "needs a number of sides"),
        ("2d0", 2, "from 1 to 1,000 sides"),
        ("1d6+1!", 5, "explode"),
        ("2+d6r<=6", 2, "never stop"),
        ("1d6!>=8", 0, "a total to reach is a difficulty"),
        ("4dF!", 0, "below 0"),
        ("d6/d4", 3, "only by a number"),
        ("d6/0", 3, "above 0"),
        ("max(2d6)", 0, "write 2d6kh1"),
        ("max(d6, d8", 10, "something is missing"),
        ("d100*d100", 5, "3,000 different totals"),
        ("1+30d6!kh20", 2, "800 sides"),
        ("1.5d6", 1, "whole numbers"),
        ("d20+5>=15", 5, "right after its dice"),
        ("101d2", 0, "at most 100 dice"),
        ("d1000+d4", 6, "at most 1,000 sides in all"),
        ("31d6kh1", 0, "keep from at most 30"),
        ("7d100kh1", 0, "at most 600 sides"),
        ("d6+1000001", 3, "1,000,000"),
        ("1+" * 100 + "1", 0, "200 characters"),
    ],
)
def test_a_mistake_is_placed_and_explained(text, offset, words):
    with pytest.raises(DiceError) as raised:
        read_dice(text)
    assert raised.value.offset == offset and words in raised.value.message


PIECES = [
    *"dDFf%+-−<>= 0123456789",
    *"!r*/(),",
    "max(",
    "ro",
    "kh",
    "kl",
    "dl",
    ">=",
    "d6",
    "2d4",
    "٣",
    "\n",
    "9" * 30,
]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=7).map("".join) | st.text(max_size=12))
def test_any_text_is_dice_or_a_mistake(text):
    try:
        assert sum(totals(read_dice(text)).chances.values()) == 1
    except DiceError as error:
        assert 0 <= error.offset <= len(text)


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        ("6 or less", (None, 6)),
        ("6-", (None, 6)),
        ("-1 or less", (None, -1)),
        ("7 to 9", (7, 9)),
        ("7–9", (7, 9)),
        ("-3--1", (-3, -1)),
        ("10+", (10, None)),
        ("10 Or More", (10, None)),
        ("0", (0, 0)),
        ("-2", (-2, -2)),
        ("lots", None),
    ],
)
def test_outcomes_are_read_as_people_write_them(text, ends):
    assert read_span(text) == (ends and Span(*ends))


def test_every_limit_is_in_the_manual():
    page = (REPOSITORY / "docs/dice.md").read_text(encoding="utf-8")
    stated = [value for name, value in vars(limits).items() if name.startswith("MOST_")]
    assert stated and all(f"| {limit:,} |" in page for limit in stated)
