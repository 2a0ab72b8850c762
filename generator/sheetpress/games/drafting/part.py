"""What one step gave a character, and the ways to change that. part.js does the same."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import floor
from typing import Any

from sheetpress.games.drafting.plan import Step
from sheetpress.games.drafting.seat import Chance

Held = list[tuple[Any, Any]]
"""Names with values. A plain list has only names, and a single field's name is its path."""
_SPREAD = 2.2
_FEW_NUMBERS = 30


@dataclass(eq=False)
class Part:
    """`names` and `values` are on offer, best first; or if they are numbers, in rising order."""

    step: Step
    names: Sequence[Any]
    values: Sequence[Any]
    aim: float
    """The place among the numbers that they should stay near."""
    counts: tuple[int, int, int]
    held: Held

    @property
    def is_ranked(self) -> bool:
        return self.step.field.is_score and self.step.deal is None

    @property
    def is_short(self) -> bool:
        return len(self.held) < self.counts[0]

    def written(self) -> Iterator[tuple[str, Any]]:
        """Each path that it fills, with the value."""
        field, (path, *_) = self.step.field, self.step.fields
        if not (field.many or field.keys):
            yield from (p for p in self.held if not (self.step.is_spare and p[1] == field.default))
        elif self.held:
            yield path, dict(self.held) if field.keys else [name for name, _ in self.held]

    def first_value(self, random: Chance) -> Any:
        if self.is_ranked:
            return self._at(self.aim + (random() - random()) * _SPREAD * self._stride)
        return self.values[floor(random() * len(self.values)) if self.step.field.keys else 0]

    def led(self, held: Held) -> Held:
        """With the calling, if it has one, above the rest."""
        if not (self.step.made_up == "callings" and self.is_ranked and held):
            return held
        below = self._at(self.values.index(held[0][1]) - 1)
        return [held[0], *((name, min(value, below)) for name, value in held[1:])]

    def nudged(self, ways: tuple[int, ...]) -> Iterator[tuple[float, Held]]:
        """The smallest changes, each with how much further from the usual it leads."""
        for at, (name, value) in enumerate(self.held if self.is_ranked else ()):
            place, leap = self.values.index(value), floor(abs(value) / 8)
            for way in ways:
                for new in (place + way * far for far in ((leap, 1) if leap > 1 else (1,))):
                    if 0 <= new < len(self.values):
                        strain = 2 * way * (place - self.aim) / max(self._stride, leap) + 1
                        yield strain, self._with(at, name, self.values[new])
        if held := next(self.added(), None):
            yield len(held) - self.counts[1], held

    def added(self) -> Iterator[Held]:
        if len(self.held) < self.counts[2] and self.values:
            values = [self._at(self.aim), self.values[0]] if self.is_ranked else self.values[:1]
            yield from ([*self.held, (name, one)] for name in self._unused() for one in values)

    def swapped(self) -> Iterator[Held]:
        for name in self._unused() if self.held and not self.step.made_up else ():
            yield from (self._with(at, name, value) for at, (_, value) in enumerate(self.held))

    def dropped(self) -> Iterator[Held]:
        for at in reversed(range(len(self.held) if len(self.held) > self.counts[0] else 0)):
            yield self.held[:at] + self.held[at + 1 :]

    def revalued(self) -> Iterator[Held]:
        if self.step.deal is not None:
            for one, other in combinations(range(len(self.held)), 2):
                values = {one: self.held[other][1], other: self.held[one][1]}
                yield [(name, values.get(at, old)) for at, (name, old) in enumerate(self.held)]
        elif not self.is_ranked or len(self.values) <= _FEW_NUMBERS:
            for new in self.values:
                held = enumerate(self.held)
                yield from (self._with(at, name, new) for at, (name, old) in held if old != new)

    @property
    def _stride(self) -> int:
        return max(1, min(len(self.values) // 6, floor(self.aim / 3)))

    def _at(self, place: float) -> Any:
        return self.values[min(max(floor(place + 0.5), 0), len(self.values) - 1)]

    def _unused(self) -> Iterator[Any]:
        taken = [name for name, _ in self.held]
        return (name for name in self.names if name not in taken)

    def _with(self, at: int, name: Any, value: Any) -> Held:
        return [*self.held[:at], (name, value), *self.held[at + 1 :]]
