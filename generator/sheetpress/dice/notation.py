"""Dice as players write them: `2d6+1`, `4dF`, `d66`, `4d6kh3`, `5d10!>=8`, `max(d8!, d6!)`."""

import re
from dataclasses import replace
from functools import lru_cache, reduce
from itertools import product

from sheetpress.dice import limits
from sheetpress.dice.span import Span
from sheetpress.dice.terms import OPERATIONS, Combined, Dice, DiceError, Die, Handful

NAMED_DICE = (
    Die("F", range(-1, 2)),
    *(
        Die("6" * count, tuple(int("".join(one)) for one in product("123456", repeat=count)))
        for count in (2, 3)
    ),
)
"""Those whose faces are not from 1 up."""

_PRINTED = str.maketrans("−–×÷", "--*/")
_TEST = r"(>=|<=|[><=≥≤])"
_EXAMPLES = "write dice as in 2d6+1, 4dF, d%, 4d6kh3, 1d6! or 5d10>=8"
_CURES = {
    "!": 'one "!" goes right after the dice that explode: 2d6!+1',
    ".": "dice take whole numbers; round a formula with floor or ceil",
    "d": 'a "d" needs a number of sides after it, or F, % or the name of one of the game\'s dice',
    "r": 'one "r" goes right after its dice, with the faces to roll again: 1d6r1 or 2d6ro<=2',
    **dict.fromkeys("><=≥≤", "a test goes right after its dice and counts successes: 5d10>=8"),
}


@lru_cache(maxsize=1024)
def read_dice(text: str, own: tuple[Die, ...] = (), as_faces: bool = False) -> Dice:
    """`own` are a game's dice. `as_faces`, they are a part of a roll, which has no total.

    Raises DiceError. A formula may have given a number its own sign, as in `2d6+-1`.
    """
    if len(text) > (most := limits.MOST_CHARACTERS):
        raise DiceError(0, f"dice are at most {most} characters long", too_large=True)
    reader = _Reader(text.translate(_PRINTED), own, as_faces)
    dice = reader.sum()
    if not reader.take(r"\Z"):
        raise reader.unexpected()
    return dice


class _Reader:
    def __init__(self, text: str, own: tuple[Die, ...], as_faces: bool) -> None:
        self._text, self._as_faces, self._at = text, as_faces, 0
        self._named = {die.name.lower(): die for die in (*NAMED_DICE, *own)}
        self._handfuls: list[Handful] = []

    def take(self, pattern: str) -> re.Match[str] | None:
        self._at = len(self._text) - len(self._text[self._at :].lstrip())
        if match := re.compile(pattern, re.IGNORECASE).match(self._text, self._at):
            self._at = match.end()
        return match

    def unexpected(self) -> DiceError:
        if not (rest := self._text[self._at :].strip()):
            return DiceError(self._at, f"something is missing at the end; {_EXAMPLES}")
        shown = "".join(c if c.isprintable() else "?" for c in rest[:20])
        cure = _CURES.get(rest[0].lower(), _EXAMPLES)
        return DiceError(self._at, f'"{shown}" makes no sense here; {cure}')

    def sum(self) -> Dice:
        dice, signs = Dice(), self.take(r"[-+\s]*")
        while signs:
            more = _with_signs(self._product(), signs[0])
            dice = Dice(dice.terms + more.terms, dice.modifier + more.modifier)
            if self._as_faces and (dice.modifier or dice.terms != dice.handfuls or "-" in signs[0]):
                message = 'a part is only dice, such as 2d6; do its sums in an outcome\'s "when"'
                raise DiceError(signs.end(), message)
            limits.check_totals(dice, signs.end())
            signs = self.take(r"[-+][-+\s]*")
        return dice

    def _product(self) -> Dice:
        dice = self._factor()
        while sign := self.take(r"([*/x])([-+\s]*)"):
            op, other = "/" if sign[1] == "/" else "*", _with_signs(self._factor(), sign[2])
            if op == "/" and (other.terms or other.modifier < 1):
                raise DiceError(sign.end(), "dice can be divided only by a number above 0")
            dice = _combined(op, [dice, other])
            limits.check_totals(dice, sign.end())
        return dice

    def _factor(self) -> Dice:
        if opening := self.take(r"(max|min)?\s*\("):
            parts = [self.sum()]
            while opening[1] and self.take(","):
                parts.append(self.sum())
            if not self.take(r"\)"):
                raise self.unexpected()
            if opening[1] and len(parts) == 1:
                message = "this takes two or more rolls; for the highest of 2d6 write 2d6kh1"
                raise DiceError(opening.start(), message)
            return _combined(opening[1].lower(), parts) if opening[1] else parts[0]
        names = sorted((re.escape(name) for name in self._named), key=len, reverse=True)
        if dice := self.take(rf"([0-9]*)\s*d([0-9]+|%|(?:{'|'.join(names)})(?![^\W\dkdrx]))"):
            return Dice((self._handful(dice),))
        if number := self.take("[0-9]+"):
            return Dice((), int(number[0]))
        raise self.unexpected()

    def _handful(self, dice: re.Match[str]) -> Handful:
        count, die = int(dice[1] or 1), self._die(dice)
        one = Handful(count, die, count)
        while not die.words and (changed := self._changed(one)):
            one = changed
        if not die.words and (test := self.take(rf"{_TEST}\s*([-+]?[0-9]+)")):
            one = replace(one, successes=_span(test))
        self._handfuls.append(one)
        limits.check_handfuls(self._handfuls, dice.start())
        if bool(die.words) != bool(self._handfuls[0].die.words):
            raise DiceError(dice.start(), "dice with words and with numbers need a part each")
        if fault := _fault(one):
            raise DiceError(dice.start(), fault)
        return one

    def _die(self, dice: re.Match[str]) -> Die:
        name = dice[2].lower().replace("%", "100").lstrip("0")
        if die := self._named.get(name):
            if die.words and not self._as_faces:
                message = "its faces are words, so it has no total; make it a named part of a roll"
                raise DiceError(dice.start(2), message)
            return die
        if not (name.isdecimal() and int(name) <= limits.MOST_SIDES):
            message = f"a die has from 1 to {limits.MOST_SIDES:,} sides"
            raise DiceError(dice.start(2), message, too_large=name.isdecimal())
        return Die(name, range(1, int(name) + 1))

    def _changed(self, one: Handful) -> Handful | None:
        """By whatever comes next, unless it has had that already."""
        if not one.explodes and self.take("!"):
            return replace(one, explodes=True)
        if not one.again and (again := self.take(rf"ro?{_TEST}?\s*(-?[0-9]+)")):
            return replace(one, again=_span(again), once="o" in again[0].lower())
        if one.kept == one.count and (keep := self.take(r"(k[hl]?|d[hl])([0-9]*)")):
            how, some = keep[1].lower(), min(int(keep[2] or 1), one.count)
            kept = one.count - some if how.startswith("d") else some
            return replace(one, kept=kept, lowest=how in ("kl", "dh") and kept < one.count)
        return None


def _with_signs(dice: Dice, signs: str) -> Dice:
    sign = (-1) ** signs.count("-")
    return Dice(tuple(replace(t, sign=t.sign * sign) for t in dice.terms), dice.modifier * sign)


def _combined(op: str, parts: list[Dice]) -> Dice:
    if any(part.terms for part in parts):
        return Dice((Combined(op, tuple(parts)),))
    return Dice((), reduce(OPERATIONS[op], (part.modifier for part in parts)))


def _span(test: re.Match[str]) -> Span:
    sign, target = (test[1] or "=").replace("≥", ">=").replace("≤", "<="), int(test[2])
    if abs(target) > limits.MOST_MODIFIER:
        message = f"no die comes near this number; the most is {limits.MOST_MODIFIER:,}"
        raise DiceError(test.start(2), message, too_large=True)
    return {
        ">=": Span(target, None),
        ">": Span(target + 1, None),
        "<=": Span(None, target),
        "<": Span(None, target - 1),
        "=": Span(target, target),
    }[sign]


def _fault(one: Handful) -> str:
    if not one.ways:
        return "every face is rolled again, so these dice would never stop"
    if not one.explodes:
        return ""
    if min(one.die.faces) < 0:
        return "a die with a face below 0 cannot explode"
    if not 0 < 2 * one.ways.get(one.top, 0) <= sum(one.ways.values()):
        return "to explode, a die must show its highest face sometimes, and at most half the time"
    if one.successes and one.kept < one.count:
        return "dice that explode can be kept or counted, but not both"
    if one.successes and not any(map(one.worth, one.ways)):
        return "no face passes this test, which counts dice; a total to reach is a difficulty"
    return ""
