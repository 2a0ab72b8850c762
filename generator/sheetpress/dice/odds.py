"""The exact odds of dice."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache, reduce
from itertools import islice
from math import isinf, lcm
from typing import Any

from sheetpress.dice.chance import Distribution
from sheetpress.dice.limits import explosions, followed
from sheetpress.dice.terms import OPERATIONS, Dice, Handful, Term

Faces = tuple[Any, ...]
"""Numbers, or words."""


def totals(dice: Dice, reach: float = 0) -> Distribution:
    """Dice that explode are cut off where the rest is too rare to print, and past `reach`.

    So the chance to reach any total from -`reach` to `reach` is exact. Raises DiceError if
    that is too far.
    """
    rolled = _summed(followed(dice, reach).terms).map(lambda total: total + dice.modifier)
    return replace(rolled, is_near=isinf(reach) or sum(one.explodes for one in dice.handfuls) > 1)


def faces_of_one(handful: Handful, reach: int) -> dict[Faces, int]:
    """What one of its dice adds to a list of faces, and in how many ways. Raises DiceError.

    An explosion is added to its die, but where successes are counted it is another die.
    """
    [one] = followed(Dice((replace(handful, count=1, kept=1),)), reach).handfuls

    def listed(total: int) -> Faces:
        if one.die.words:
            return tuple(one.die.words[total].split(" + "))
        times = min(total // one.top, one.depth) if one.explodes and one.successes else 0
        return (*[one.top] * times, total - times * one.top)

    return {listed(total): ways for total, ways in _one_die(one).items()}


@lru_cache(maxsize=256)
def _summed(terms: tuple[Term, ...]) -> Distribution:
    return Distribution.of(_sum(Dice(terms)).items())


def _die(ways: Any) -> Any:
    # It takes a tenth of a second to import, and most runs want no odds.
    import icepool

    return icepool.Die(ways)


def _one_die(handful: Handful) -> Any:
    """What one of its dice comes to, with its explosions added."""
    die = _die(handful.ways)
    return die.explode(depth=handful.depth) if handful.explodes else die


def _sum(dice: Dice) -> Any:
    return sum((_term(term) * term.sign for term in dice.terms), _die([dice.modifier]))


def _term(term: Term) -> Any:
    if isinstance(term, Handful):
        return _handful(term) if term.kept else _die([0])
    combine = OPERATIONS[term.op]
    return reduce(lambda one, other: one.binary_operator(other, combine), map(_sum, term.parts))


def _handful(handful: Handful) -> Any:
    if handful.kept < handful.count:
        pool = _one_die(handful).pool(handful.count)
        kept = pool.lowest(handful.kept) if handful.lowest else pool.highest(handful.kept)
        if handful.successes:
            return kept.keep_outcomes(list(filter(handful.worth, handful.ways))).size()
        return kept.sum()
    die = _die(handful.ways)
    if not handful.explodes:
        return handful.count @ die.map(handful.worth)
    # Each die ends on a lower face, whatever the number of highest faces before it.
    last = die.reroll([handful.top], depth="inf").map(handful.worth)
    chances = list(islice(explosions(handful), handful.depth))
    chances.append(1 - sum(chances, Fraction()))
    whole = lcm(*(chance.denominator for chance in chances))
    highest = _die({times: int(chance * whole) for times, chance in enumerate(chances)})
    return handful.count @ last + highest * handful.worth(handful.top)
