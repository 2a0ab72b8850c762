"""The tables of DUDE's rules."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from sheetpress.model.table import Table
from sheetpress.rules.chance import percent, signed
from sheetpress.systems.dude.figures import (
    CAP_FACTOR,
    DIFFICULTIES,
    FACE_BONUS,
    NUMBERS,
    USUAL_TOP_DUDENESS,
)
from sheetpress.systems.dude.odds import extended, fresh_hand, one_card
from sheetpress.systems.dude.opposed import PREFERENCE, opposed

USUAL = range(1, USUAL_TOP_DUDENESS + 1)
_TWICE = f"{CAP_FACTOR} × DUDEness"
_SUCCESSES = range(1, 7)

CARD_VALUES = Table(
    "What a card is worth",
    ("Card", "Value"),
    (
        (f"Ace to {NUMBERS[-1]}", f"{NUMBERS[0]} to {NUMBERS[-1]}"),
        *((face, f"The deck's top card + {bonus}") for face, bonus in FACE_BONUS.items()),
    ),
    "If the top card is also a face card, the value is 0.",
)

CHIPS = Table(
    "Chips",
    ("Chip", "Is", "Starts at", "Cap"),
    (
        ("White", "Earned by success", "DUDEness", _TWICE),
        ("Blue", "Fuel for Powers", "DUDEness if a Power costs blue, else 0", "DUDEness"),
        ("Red", "Damage", "0", _TWICE),
    ),
    "A Power may raise the blue cap, and the start with it.",
)

TASKS = Table(
    "Tasks",
    ("Task", "How it is settled"),
    (
        ("Against the Universe", "Your card must meet the difficulty."),
        ("Against an Extra", "Your card must meet their DUDEness, to attack or to defend."),
        ("Against a Player or a Boss", "The higher card wins. A tie is replayed or deadlocked."),
        ("Extended", "Try once a turn. A failure delays you; two in a row are a catastrophe."),
    ),
)

PUBLISHED_POWERS = Table(
    "The three published Powers",
    ("Power", "Type", "Range", "Blue Chips", "Difficulty", "Damage"),
    (
        ("Fist", "Natural Ability", "touch", "0", "combat", "1"),
        ("Small Pistol", "Equipment", "line of sight", "0", "combat", "3"),
        ("Magic Arrow", "Magic Spell", "line of sight", "1", "automatic", "2"),
    ),
    "Each has an activation time of 0, an instant duration and 1 target.",
)


def by_dudeness() -> Table:
    rows = tuple(
        tuple(map(str, (d, d, d // 2, CAP_FACTOR * d, d, CAP_FACTOR * d, CAP_FACTOR * d)))
        for d in USUAL
    )
    columns = ("DUDEness", "Hand", "Refill at", "White cap", "Blue cap", "Red cap", "To advance")
    return Table("Figures by DUDEness", columns, rows, "Advancing is paid in white chips.")


def odds(
    hands: Iterable[int] = USUAL, levels: Sequence[int] = DIFFICULTIES, bonus: int = 0
) -> Table:
    rows = tuple((str(d), *(percent(fresh_hand(d, n - bonus)) for n in levels)) for d in hands)
    title = f"Odds by DUDEness{f', at {signed(bonus)}' if bonus else ''}"
    note = "The chance that the best card of a fresh hand meets each difficulty."
    return Table(title, ("DUDEness", *map(str, levels)), rows, note)


def one_card_odds() -> Table:
    card = one_card()
    rows = tuple(
        (str(value), str(ways), percent(card.exactly(value), 1), percent(card.at_least(value), 1))
        for value, ways in card.weights.items()
    )
    return Table("One random card", ("Value", f"Ways in {card.total}", "Exactly", "Or more"), rows)


def opposed_odds(hands: Iterable[int] = USUAL, foes: Sequence[int] = USUAL) -> Table:
    rows = tuple((str(d), *(percent(opposed(d, foe).win) for foe in foes)) for d in hands)
    order = ", ".join(str(rank) for rank in reversed(PREFERENCE[1:]))
    note = (
        "The chance of winning outright against each DUDEness; a tie is not a win. Both sides "
        f"have fresh hands, and play the first that they hold of {order}, Ace."
    )
    return Table("Against a Player or a Boss", ("DUDEness", *map(str, foes)), rows, note)


def extended_odds() -> Table:
    tries = (Fraction(tenths, 10) for tenths in range(9, 2, -1))
    rows = tuple(
        (percent(chance), *(percent(extended(chance, n).catastrophe) for n in _SUCCESSES))
        for chance in tries
    )
    note = "The risk of two failures in a row, by the number of successes needed."
    return Table("Catastrophe in an extended task", ("Each try", *map(str, _SUCCESSES)), rows, note)
