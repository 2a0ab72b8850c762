"""Exact chances for one card, a fresh hand and an extended task."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import comb

from sheetpress.dice.chance import Distribution
from sheetpress.systems.dude.deck import DECK_SIZE, FACE_BONUS, NUMBERS, RANKS, SUITS, score

_FACES = SUITS * len(FACE_BONUS)


@cache
def one_card() -> Distribution:
    """The value of a card drawn at random, counted over that card and the next."""
    pairs = ((played, turned) for played in RANKS for turned in RANKS)
    return Distribution.of((score(one, next), SUITS - (one == next)) for one, next in pairs)


@cache
def fresh_hand(dudeness: int, difficulty: int) -> Fraction:
    """The chance that the best card of a new hand meets the difficulty."""
    if difficulty <= 0:
        return Fraction(1)
    low = SUITS * sum(number < difficulty for number in NUMBERS)
    high = SUITS * len(NUMBERS) - low
    hands = comb(DECK_SIZE, dudeness)
    wins = Fraction(hands - comb(low + _FACES, dudeness))
    # The other hands have only low numbers and face cards, and gamble on the highest face card.
    for weaker, face in enumerate(FACE_BONUS):
        near = SUITS * sum(number < difficulty <= score(face, number) for number in NUMBERS)
        for faces in range(1, min(dudeness, _FACES) + 1):
            held_low = dudeness - faces
            topped = comb(SUITS * (weaker + 1), faces) - comb(SUITS * weaker, faces)
            # Low cards in the hand cannot be turned up, and each is as likely to be there.
            near_unseen = Fraction(near * (low - held_low), low) if low else 0
            ways = topped * comb(low, held_low)
            wins += Fraction(ways * (high + near_unseen), DECK_SIZE - dudeness)
    return wins / hands


@dataclass(frozen=True)
class Extended:
    """A task that needs several successes, and ends badly at two failures in a row."""

    success: Fraction
    catastrophe: Fraction
    turns: Fraction | None
    """How long it takes on average when it is finished; None if it never is."""


def extended(chance: Fraction, successes: int) -> Extended:
    """Each try is taken to have the same `chance`."""
    miss = 1 - chance
    finished = (1 - miss**2) ** successes
    turns = successes * (1 + miss / (1 + miss)) if chance else None
    return Extended(finished, 1 - finished, turns)
