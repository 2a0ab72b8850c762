"""How large dice may be, and how far their explosions are followed. No odds are worked out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import count
from math import comb, inf, isinf, prod

from sheetpress.dice.terms import Combined, Dice, DiceError, Handful, Term

MOST_CHARACTERS = 200
MOST_DICE = 100
MOST_SIDES = 1000
"""Of all the dice together. One that counts successes has two: it succeeds or it does not."""
MOST_DICE_TO_KEEP_FROM = 30
MOST_SIDES_TO_KEEP_FROM = 600
MOST_MODIFIER = 1_000_000
MOST_TOTAL = 999_999_999
MOST_TOTALS = 3000
"""Different ones, with those of as many explosions as are followed."""
MOST_EXPLOSIONS = 500
MOST_EXPLODED_SIDES = 800
"""Of dice that explode and are kept: each has its sides again for every explosion."""

UNSEEN = Fraction(1, 10**6)
"""The chance of the explosions that are not followed, where no target depends on them."""
NEGLIGIBLE = Fraction(1, 10**26)
"""The same, where every explosion matters, since other dice that explode are taken away."""


def check_handfuls(handfuls: Sequence[Handful], offset: int) -> None:
    keeping = [one for one in handfuls if one.kept < one.count]
    sides = sum(one.count * (2 if one.successes else len(one.die.faces)) for one in handfuls)
    _check(sum(one.count for one in handfuls), MOST_DICE, "a roll has at most {} dice", offset)
    _check(sides, MOST_SIDES, "a roll's dice have at most {} sides in all", offset)
    dice = sum(one.count for one in keeping)
    _check(dice, MOST_DICE_TO_KEEP_FROM, "a roll can keep from at most {} dice", offset)
    sides = sum(one.count * len(one.die.faces) for one in keeping)
    message = "a roll can keep from dice with at most {} sides in all"
    _check(sides, MOST_SIDES_TO_KEEP_FROM, message, offset)


def check_totals(dice: Dice, offset: int) -> None:
    _check(abs(dice.modifier), MOST_MODIFIER, "at most {} can be added to dice", offset)
    largest = max((abs(end) for end in dice.bounds if not isinf(end)), default=0)
    _check(largest, MOST_TOTAL, "dice can give at most {}", offset)
    try:
        followed(dice)
    except DiceError as error:
        raise DiceError(offset, error.message, too_large=True) from None


@lru_cache(maxsize=1024)
def followed(dice: Dice, reach: float = 0) -> Dice:
    """With the depths that give every total from -`reach` to `reach` its exact chance.

    A `reach` of infinity follows them until what is left is NEGLIGIBLE. Raises DiceError.
    """
    deep = _followed(dice, reach)
    kept = (one for one in deep.handfuls if one.explodes and one.kept < one.count)
    sides = sum(one.kept * len(one.die.faces) * (one.depth + 1) for one in kept)
    why = f"to reach {reach:,}, these dice" if 0 < reach < inf else "these dice"
    depth = sum(one.depth for one in deep.handfuls)
    _check(depth, MOST_EXPLOSIONS, why + " need over {} explosions", 0)
    _check(sides, MOST_EXPLODED_SIDES, why + " keep over {} sides, with each explosion's", 0)
    _check(_size(deep)[0], MOST_TOTALS, why + " have over {} different totals", 0)
    return deep


def explosions(handful: Handful) -> Iterator[Fraction]:
    """The chance that its dice explode 0 times in all, then that of once, and so on."""
    ways, dice = handful.ways, handful.count
    again = Fraction(ways[handful.top], sum(ways.values()))
    return (comb(dice + n - 1, n) * again**n * (1 - again) ** dice for n in count())


def _check(size: float, most: int, message: str, offset: int) -> None:
    if size > most:
        raise DiceError(offset, message.format(f"{most:,}"), too_large=True)


def _followed(dice: Dice, reach: float) -> Dice:
    terms: list[Term] = []
    for place, term in enumerate(dice.terms):
        # It must get past the reach however far the others pull it back.
        low, high = replace(dice, terms=dice.terms[:place] + dice.terms[place + 1 :]).bounds
        pulls = (pull for end, pull in zip(term.bounds, (high, -low), strict=True) if isinf(end))
        pull = max(pulls, default=0)
        own = inf if inf in (reach, pull) else reach and max(0, reach + pull)
        if isinstance(term, Combined):
            own = own and (own + 1) * term.parts[1].modifier if term.op == "/" else own
            terms.append(replace(term, parts=tuple(_followed(one, own) for one in term.parts)))
        else:
            terms.append(replace(term, depth=_depth(term, own)) if term.explodes else term)
    return replace(dice, terms=tuple(terms))


def _depth(handful: Handful, reach: float) -> int:
    if not (step := handful.kept and handful.worth(handful.top)):
        return 0
    is_kept = handful.kept < handful.count
    unseen = NEGLIGIBLE if isinf(reach) and not is_kept else UNSEEN
    chances = explosions(replace(handful, count=1) if is_kept else handful)
    depth, left = 0, Fraction(1)
    while (left := left - next(chances)) > unseen:
        depth += 1
    return max(depth + 1, 0 if isinf(reach) else int(reach) // step + 1)


def _size(dice: Dice) -> tuple[int, int]:
    """At most how many different totals there are, and how far apart the ends lie."""
    sizes = [_size_of_term(term) for term in dice.terms]
    width = sum(width for _, width in sizes)
    return min(prod(totals for totals, _ in sizes), width + 1), width


def _size_of_term(term: Term) -> tuple[int, int]:
    if isinstance(term, Handful):
        worths = set(map(term.worth, term.ways))
        depth = term.depth * (term.kept if term.kept < term.count else 1)
        width = term.kept * (max(worths) - min(worths)) + depth * term.worth(term.top)
        return min(comb(term.kept + len(worths) - 1, term.kept) * (depth + 1), width + 1), width
    totals, widths = zip(*map(_size, term.parts), strict=True)
    if term.op != "*":
        return sum(totals) - len(totals) + 1, max(widths)
    nearest = (min(min(map(abs, part.bounds)), MOST_TOTAL) for part in term.parts)
    return prod(totals), int(prod(end + w for end, w in zip(nearest, widths, strict=True)))
