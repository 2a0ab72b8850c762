"""Exact chances when two hands from one deck meet."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache
from itertools import accumulate, product
from math import comb, perm

from sheetpress.dice.chance import Contest
from sheetpress.systems.dude.deck import DECK_SIZE, NUMBERS, RANKS, SUITS, Rank, score


def _average(rank: Rank) -> Fraction:
    if isinstance(rank, int):
        return Fraction(rank)
    return Fraction(SUITS * sum(score(rank, number) for number in NUMBERS), DECK_SIZE - 1)


PREFERENCE: tuple[Rank, ...] = tuple(sorted(RANKS, key=_average))
"""From worst to best. Not knowing the other card, each side plays its best on average."""


@cache
def opposed(mine: int, theirs: int) -> Contest:
    """Each side plays from a fresh hand of that many cards."""
    if mine > theirs:
        return opposed(theirs, mine).reversed
    # Two face cards may be played, so two cards must be left to turn up.
    copies = SUITS if mine + theirs + 2 <= DECK_SIZE else 2 * SUITS
    ends = {1: Fraction(0), 0: Fraction(0), -1: Fraction(0)}
    for (end, left), weights in _weights(copies).items():
        ways = sum(n * _deals(mine, a, theirs, b) for (a, b), n in weights.items() if n)
        turns = perm(copies * len(RANKS), copies * len(RANKS) - left)
        ends[end] += Fraction(ways, turns * _deals(mine, left, theirs, left))
    return Contest(ends[1], ends[0], ends[-1])


@cache
def _weights(copies: int) -> dict[tuple[int, int], Counter[tuple[int, int]]]:
    """For each end and size of deck left, how often the deals from each two pools count to it.

    The turned cards are set aside first, which leaves plain hands to count.
    """
    weights: dict[tuple[int, int], Counter[tuple[int, int]]] = defaultdict(Counter)
    for my_turn, their_turn in product((None, *PREFERENCE), repeat=2):
        left, turns = dict.fromkeys(PREFERENCE, copies), 1
        for turned in (my_turn, their_turn):
            if turned is not None:
                turns *= left[turned]
                left[turned] -= 1
        up_to = (0, *accumulate(left.values()))
        for (i, my_card), (j, their_card) in product(_plays(my_turn), _plays(their_turn)):
            lead = score(my_card, my_turn) - score(their_card, their_turn)
            pools = weights[(lead > 0) - (lead < 0), up_to[-1]]
            pools[up_to[i + 1], up_to[j + 1]] += turns
            pools[up_to[i], up_to[j + 1]] -= turns
            pools[up_to[i + 1], up_to[j]] -= turns
            pools[up_to[i], up_to[j]] += turns
    return weights


@cache
def _plays(turned: Rank | None) -> tuple[tuple[int, Rank], ...]:
    """The cards, with their places in PREFERENCE, after which a card is or is not turned."""
    numbered = enumerate(PREFERENCE)
    return tuple((i, rank) for i, rank in numbered if isinstance(rank, int) == (turned is None))


def _deals(mine: int, my_pool: int, theirs: int, their_pool: int) -> int:
    """The ways to deal each hand from only the worst so many cards of the deck."""
    if my_pool > their_pool:
        return _deals(theirs, their_pool, mine, my_pool)
    return comb(my_pool, mine) * comb(their_pool - mine, theirs) if my_pool >= mine else 0
