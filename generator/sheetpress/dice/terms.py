"""Dice once they are read: a sum of handfuls, and of rolls that are multiplied or compared."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf, isinf
from typing import Any

from sheetpress.dice.span import Span
from sheetpress.model.problem import TextError

OPERATIONS: dict[str, Callable[[Any, Any], Any]] = {
    "*": operator.mul,
    "/": operator.floordiv,
    "max": max,
    "min": min,
}
Bounds = tuple[float, float]
"""The lowest total and the highest. Either may be infinite."""


class DiceError(TextError):
    """The text is no dice, or too many."""


@dataclass(frozen=True)
class Die:
    """`name` follows the d. If it has `words`, each face is the place of its own among them.

    A face with several words has " + " between them.
    """

    name: str
    faces: Sequence[int]
    words: tuple[str, ...] = ()

    @property
    def digits(self) -> int:
        """How many d6 are read as its digits, as in `d66`; or none."""
        return len(self.name) if self.name in ("66", "666") else 0


@dataclass(frozen=True)
class Handful:
    """Dice of one sort. It keeps the `kept` highest, or lowest; with `successes` it counts them.

    Faces in `again` are rolled again: `once`, or until they are gone. The odds follow a handful
    that `explodes` for `depth` explosions.
    """

    count: int
    die: Die
    kept: int
    lowest: bool = False
    successes: Span | None = None
    again: Span | None = None
    once: bool = False
    explodes: bool = False
    depth: int = 0
    sign: int = 1

    @cached_property
    def top(self) -> int:
        return max(self.die.faces)

    @cached_property
    def ways(self) -> dict[int, int]:
        """In how many ways one die comes to rest on each face."""
        faces, ways = self.die.faces, dict.fromkeys(self.die.faces, 0)
        unwanted = [face for face in faces if self.again and face in self.again]
        for face in faces:
            stays = not (self.again and face in self.again)
            ways[face] += stays * len(faces) + len(unwanted) if self.once else stays
        return {face: count for face, count in ways.items() if count}

    def worth(self, face: int) -> int:
        return int(face in self.successes) if self.successes else face

    @cached_property
    def bounds(self) -> Bounds:
        worths = [self.worth(f) for f in self.ways if not (self.explodes and f == self.top)]
        is_endless = self.explodes and self.kept and self.worth(self.top)
        return _signed(
            self, self.kept * min(worths), inf if is_endless else self.kept * max(worths)
        )

    def __str__(self) -> str:
        text = f"{self.count}d{self.die.name}"
        if self.again:
            text += ("ro" if self.once else "r") + _test(self.again).removeprefix("=")
        text += "!" * self.explodes
        if self.kept < self.count:
            text += f"k{'l' if self.lowest else 'h'}{self.kept}"
        return text + (_test(self.successes) if self.successes else "")


@dataclass(frozen=True)
class Combined:
    """One of the OPERATIONS, on its `parts` from left to right. A divisor is a number above 0."""

    op: str
    parts: tuple["Dice", ...]
    sign: int = 1

    @cached_property
    def bounds(self) -> Bounds:
        (low, high), *others = (part.bounds for part in self.parts)
        for theirs in others:
            ends = [self._end(mine, other) for mine in (low, high) for other in theirs]
            low, high = min(ends), max(ends)
        return _signed(self, low, high)

    def _end(self, one: float, other: float) -> float:
        # Python makes no number of infinity times 0, nor of its floor.
        if self.op == "*" and not (one and other):
            return 0
        return one if self.op == "/" and isinf(one) else OPERATIONS[self.op](one, other)

    def __str__(self) -> str:
        if self.op.isalpha():
            return f"{self.op}({', '.join(map(str, self.parts))})"
        texts = (str(part) if part.is_one_term else f"({part})" for part in self.parts)
        return self.op.replace("*", "×").join(texts)


Term = Handful | Combined


@dataclass(frozen=True)
class Dice:
    terms: tuple[Term, ...] = ()
    modifier: int = 0

    def plus(self, number: int) -> "Dice":
        return replace(self, modifier=self.modifier + number)

    @cached_property
    def handfuls(self) -> tuple[Handful, ...]:
        """All of them, in the order in which they are written."""
        found: list[Handful] = []
        for term in self.terms:
            if isinstance(term, Handful):
                found.append(term)
            else:
                found += (one for part in term.parts for one in part.handfuls)
        return tuple(found)

    @cached_property
    def bounds(self) -> Bounds:
        lows, highs = zip((self.modifier,) * 2, *(term.bounds for term in self.terms), strict=True)
        return sum(lows), sum(highs)

    @property
    def is_endless(self) -> bool:
        return any(map(isinf, self.bounds))

    @property
    def is_one_term(self) -> bool:
        """Whether it needs no brackets to be multiplied."""
        if not self.terms:
            return self.modifier >= 0
        first, *others = self.terms
        is_product = isinstance(first, Combined) and not first.op.isalpha()
        return not (others or self.modifier or first.sign < 0 or is_product)

    def __str__(self) -> str:
        terms = [(one.sign, str(one)) for one in self.terms]
        if self.modifier or not terms:
            terms.append((self.modifier, str(abs(self.modifier))))
        return "".join(f"{'−' if sign < 0 else '+'}{text}" for sign, text in terms).lstrip("+")


def _signed(term: Term, low: float, high: float) -> Bounds:
    return (low, high) if term.sign > 0 else (-high, -low)


def _test(span: Span) -> str:
    sign = "=" if span.low == span.high else "<=" if span.low is None else ">="
    return f"{sign}{span.high if span.low is None else span.low}"
