"""The deck, and what a card played from it is worth."""

from sheetpress.model.text.language import say

SUITS = 4
NUMBERS = range(1, 11)
FACE_BONUS = {"Jack": 1, "Queen": 3, "King": 5}
TWO_FACES = 0

Rank = int | str
"""A number card's number, or a face card's name."""
RANKS: tuple[Rank, ...] = (*NUMBERS, *FACE_BONUS)
DECK_SIZE = SUITS * len(RANKS)
LARGEST_HAND = DECK_SIZE // 2
DIFFICULTIES = range(1, NUMBERS[-1] + max(FACE_BONUS.values()) + 1)


def rank_name(rank: Rank) -> str:
    names = {1: say("Ace"), "Jack": say("Jack"), "Queen": say("Queen"), "King": say("King")}
    return names.get(rank, str(rank))


def score(played: Rank, turned: Rank | None) -> int:
    if isinstance(played, int):
        return played
    return turned + FACE_BONUS[played] if isinstance(turned, int) else TWO_FACES
