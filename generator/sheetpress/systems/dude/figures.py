"""The numbers of DUDE, and our house rules for what it leaves open."""

from sheetpress.model.rulebook import HouseRule

NAME = "dude"
FIST = "Fist"

USUAL_TOP_DUDENESS = 10
TOP_DUDENESS = 26
"""Half a deck: the most for anyone who holds cards."""
CAP_FACTOR = 2
"""White and red chips are capped at this many times DUDEness, and advancing costs as much."""
PERCENT_A_CHIP = 10
SLEEP_HOURS = 8
PLAYERS_A_DECK = 3

SUITS = 4
NUMBERS = range(1, 11)
FACE_BONUS = {"Jack": 1, "Queen": 3, "King": 5}
DECK_SIZE = SUITS * (len(NUMBERS) + len(FACE_BONUS))
DIFFICULTIES = range(1, NUMBERS[-1] + max(FACE_BONUS.values()) + 1)

FACE_CARD_RULE = (
    "After a face card, turn up the top of the deck and add "
    + ", ".join(f"{bonus} for a {face}" for face, bonus in FACE_BONUS.items())
    + ". If you turn up a second face card, you score 0."
)

HOUSE_RULES = (
    HouseRule("white_chip", "Spending white chips", "Each white chip spent adds 1 to a card."),
    HouseRule("red_cap", "Reaching the red cap", "A character at the red cap is out of action."),
    HouseRule("healing", "Healing", "A night's rest removes as many red chips as your DUDEness."),
    HouseRule("turn_order", "Order of turns", "Turns go clockwise from the Dealer's left."),
)


def decks_for(players: int) -> int:
    return 1 if players <= PLAYERS_A_DECK else 2
