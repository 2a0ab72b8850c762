"""The exact odds of dice."""

from functools import lru_cache
from typing import Any

from sheetpress.dice.chance import Distribution
from sheetpress.dice.notation import Dice, Handful


def totals(dice: Dice) -> Distribution:
    return _summed(dice.handfuls).map(lambda total: total + dice.modifier)


@lru_cache(maxsize=256)
def _summed(handfuls: tuple[Handful, ...]) -> Distribution:
    # It takes a tenth of a second to import, and most runs want no odds.
    import icepool

    total: Any = icepool.Die([0])
    for one in handfuls:
        if one.kept:
            total += _total(icepool.Die(one.faces), one) * one.sign
    return Distribution.of(total.items())


def _total(die: Any, handful: Handful) -> Any:
    successes = handful.successes
    if handful.kept == handful.count:
        return handful.count @ (die.map(lambda face: int(face in successes)) if successes else die)
    pool = die.pool(handful.count)
    kept = pool.lowest(handful.kept) if handful.lowest else pool.highest(handful.kept)
    if successes:
        return kept.keep_outcomes([face for face in handful.faces if face in successes]).size()
    return kept.sum()
