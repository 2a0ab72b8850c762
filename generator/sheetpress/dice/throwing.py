"""Throws dice. templates/site/scripts/throwing.js draws the same numbers in the same order."""

from collections.abc import Callable
from dataclasses import asdict
from functools import reduce
from typing import Any

from sheetpress.dice.terms import OPERATIONS, Combined, Dice, Die, Handful, Term

Random = Callable[[], float]
"""Gives a number from 0 up to 1, as `random.random` does."""


def throw(dice: Dice, random: Random) -> int:
    return dice.modifier + sum(term.sign * _term(term, random) for term in dice.terms)


def dice_data(dice: Dice) -> dict[str, Any]:
    """As JSON values, for the site's `throwDice`."""
    return {"terms": list(map(_term_data, dice.terms)), "modifier": dice.modifier}


def _term(term: Term, random: Random) -> int:
    if isinstance(term, Combined):
        return int(reduce(OPERATIONS[term.op], [throw(part, random) for part in term.parts]))
    dice = sorted((_chain(term, random) for _ in range(term.count)), key=sum)
    kept = dice[: term.kept] if term.lowest else dice[term.count - term.kept :]
    return sum(term.worth(face) for chain in kept for face in chain)


def _chain(handful: Handful, random: Random) -> list[int]:
    """One die's face, and those of its explosions."""
    face = _face(handful.die, random)
    while handful.again and face in handful.again:
        face = _face(handful.die, random)
        if handful.once:
            break
    return [face, *(_chain(handful, random) if handful.explodes and face == handful.top else ())]


def _face(die: Die, random: Random) -> int:
    if die.digits:
        return int("".join(str(1 + int(random() * 6)) for _ in range(die.digits)))
    return die.faces[int(random() * len(die.faces))]


def _term_data(term: Term) -> dict[str, Any]:
    if isinstance(term, Combined):
        return {"sign": term.sign, "op": term.op, "parts": list(map(dice_data, term.parts))}
    rules = {key: one for key, one in asdict(term).items() if one}
    return rules | {"count": term.count, "kept": term.kept, "die": die_data(term.die)}


def die_data(die: Die) -> dict[str, Any]:
    """A die that goes by a number needs no list of its faces."""
    faces = {} if die.name.isdecimal() else {"faces": list(die.faces)}
    return {"name": die.name, **faces, **({"words": list(die.words)} if die.words else {})}
