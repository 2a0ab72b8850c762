"""Dice as players write them: `2d6+1`, `4dF`, `d%`, `d66`, `4d6kh3`, `2d20kl1` and `5d10>=8`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product

from sheetpress.dice.span import Span

# With these, the odds of any dice take under a second.
MOST_CHARACTERS = 200
MOST_DICE = 100
MOST_SIDES = 1000
"""Of all the dice together. One that counts successes has two: it succeeds or it does not."""
MOST_DICE_TO_KEEP_FROM = 30
MOST_SIDES_TO_KEEP_FROM = 600
MOST_MODIFIER = 1_000_000

NAMED_DICE = {"F": range(-1, 2)}
"""The faces of those that go by a letter."""

_PRINTED = str.maketrans("−–", "--")
_AS_DIGITS = {
    int("6" * count): tuple(int("".join(throw)) for throw in product("123456", repeat=count))
    for count in (2, 3)
}
_SIGNS = re.compile(r"[-+\s]*")
_TERM = re.compile(
    rf"""(?P<count>[0-9]+)?
    (?:\s*d(?P<sides>[0-9]+|%|{"|".join(NAMED_DICE)})
      (?:\s*(?P<keep>k[hl]?|d[hl])(?P<kept>[0-9]*))?
      (?:\s*(?P<test>>=|<=|[><=≥≤])\s*(?P<target>[-+]?[0-9]+))?
    )?\s*""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_EXAMPLES = "write dice as in 2d6+1, 4dF, d%, 4d6kh3 or 5d10>=8"
_CURES = {
    "!": "dice that explode have no end, and so no exact odds",
    ".": "dice take whole numbers; round a formula with floor or ceil",
    "d": 'a "d" needs a number of sides after it, or F or %',
    **dict.fromkeys("><=≥≤", "a test goes right after its dice and counts successes: 5d10>=8"),
}


class DiceError(Exception):
    """`offset` is where in the text the mistake is."""

    def __init__(self, offset: int, message: str, too_large: bool = False) -> None:
        super().__init__(message)
        self.offset, self.message, self.too_large = offset, message, too_large


@dataclass(frozen=True)
class Handful:
    """Dice of one sort. It keeps the `kept` highest, or lowest; with `successes` it counts them."""

    count: int
    faces: Sequence[int]
    kept: int
    lowest: bool = False
    successes: Span | None = None
    sign: int = 1

    @property
    def digits(self) -> int:
        """How many d6 are read as the digits of each, as in `d66`; or none."""
        return len(str(self.faces[0])) if self.faces[0] > 1 else 0

    def __str__(self) -> str:
        letters = (letter for letter, faces in NAMED_DICE.items() if faces == self.faces)
        text = f"{self.count}d{next(letters, self.faces[-1])}"
        if self.kept < self.count:
            text += f"k{'l' if self.lowest else 'h'}{self.kept}"
        if test := self.successes:
            sign = "=" if test.low == test.high else "<=" if test.low is None else ">="
            text += f"{sign}{test.high if test.low is None else test.low}"
        return text


@dataclass(frozen=True)
class Dice:
    handfuls: tuple[Handful, ...]
    modifier: int = 0

    def plus(self, number: int) -> "Dice":
        return replace(self, modifier=self.modifier + number)

    def __str__(self) -> str:
        terms = [(one.sign, str(one)) for one in self.handfuls]
        if self.modifier or not terms:
            terms.append((self.modifier, str(abs(self.modifier))))
        return "".join(f"{'−' if sign < 0 else '+'}{text}" for sign, text in terms).lstrip("+")


@lru_cache(maxsize=1024)
def read_dice(text: str) -> Dice:
    """Raises DiceError. A formula may have given a number its own sign, as in `2d6+-1`."""
    if len(text) > MOST_CHARACTERS:
        raise DiceError(0, f"dice are at most {MOST_CHARACTERS} characters long", too_large=True)
    text, position, modifier = text.translate(_PRINTED), 0, 0
    handfuls: list[Handful] = []
    while position < len(text) or not position:
        signs = _SIGNS.match(text, position)
        term = signs and _TERM.match(text, signs.end())
        assert signs and term
        if not (term["count"] or term["sides"]) or (position and not signs[0].strip()):
            raise _unexpected(text, term.start())
        sign = (-1) ** signs[0].count("-")
        if term["sides"]:
            handfuls.append(_handful(term, sign))
            _check_size(handfuls, term.start())
        elif abs(modifier := modifier + sign * int(term["count"])) > MOST_MODIFIER:
            message = f"at most {MOST_MODIFIER:,} can be added to dice"
            raise DiceError(term.start(), message, too_large=True)
        position = term.end()
    return Dice(tuple(handfuls), modifier)


def _unexpected(text: str, position: int) -> DiceError:
    rest = text[position:].strip()
    if not rest:
        return DiceError(position, f"something is missing at the end; {_EXAMPLES}")
    shown = "".join(c if c.isprintable() else "?" for c in rest[:20])
    cure = _CURES.get(rest[0].lower(), _EXAMPLES)
    return DiceError(position, f'"{shown}" makes no sense here; {cure}')


def _handful(term: re.Match[str], sign: int) -> Handful:
    count, sides = int(term["count"] or 1), term["sides"].upper().replace("%", "100")
    if sides not in NAMED_DICE and not 1 <= int(sides) <= MOST_SIDES:
        message = f"a die has from 1 to {MOST_SIDES:,} sides"
        raise DiceError(term.start("sides"), message, too_large=int(sides) > 0)
    faces = NAMED_DICE.get(sides) or _AS_DIGITS.get(int(sides), range(1, int(sides) + 1))
    keep = (term["keep"] or "").lower()
    some = min(int(term["kept"] or 1), count)
    kept = count - some if keep.startswith("d") else some if keep else count
    lowest = keep in ("kl", "dh") and kept < count
    return Handful(count, faces, kept, lowest, _successes(term), sign)


def _successes(term: re.Match[str]) -> Span | None:
    if not term["test"]:
        return None
    test, target = term["test"].replace("≥", ">=").replace("≤", "<="), int(term["target"])
    if abs(target) > MOST_MODIFIER:
        message = f"no die comes near this number; the most is {MOST_MODIFIER:,}"
        raise DiceError(term.start("target"), message, too_large=True)
    return {
        ">=": Span(target, None),
        ">": Span(target + 1, None),
        "<=": Span(None, target),
        "<": Span(None, target - 1),
        "=": Span(target, target),
    }[test]


def _check_size(handfuls: list[Handful], offset: int) -> None:
    def sides(one: Handful) -> int:
        return one.count * (2 if one.successes else len(one.faces))

    keeping = [one for one in handfuls if one.kept < one.count]
    sizes = (
        (sum(one.count for one in handfuls), MOST_DICE, "a roll has at most {} dice"),
        (sum(map(sides, handfuls)), MOST_SIDES, "a roll's dice have at most {} sides in all"),
        (
            sum(one.count for one in keeping),
            MOST_DICE_TO_KEEP_FROM,
            "a roll can keep from at most {} dice",
        ),
        (
            sum(one.count * len(one.faces) for one in keeping),
            MOST_SIDES_TO_KEEP_FROM,
            "a roll can keep from dice with at most {} sides in all",
        ),
    )
    for size, most, message in sizes:
        if size > most:
            raise DiceError(offset, message.format(f"{most:,}"), too_large=True)
