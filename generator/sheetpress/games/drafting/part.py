"""What one step gave a character, and the ways to change that. part.js does the same."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import floor
from typing import Any

from sheetpress.games.drafting.plan import Step

Pair = tuple[Any, Any]
"""A name and a value. A plain list has only names, and a single field's name is its path."""
LATE = 1000
"""A strain that puts a change after all the small ones."""
_REACH = 30
"""How many other names or values are tried."""


@dataclass(frozen=True, eq=False)
class Part:
    """`names` and `values` are on offer, best first; or if they are numbers, in rising order."""

    step: Step
    names: Sequence[Any]
    values: Sequence[Any]
    aim: float
    """The place among the numbers that they should stay near."""
    counts: tuple[int, int, int]
    held: Sequence[Pair] = ()

    @property
    def is_ranked(self) -> bool:
        return self.step.field.is_score and self.step.deal is None and not self.step.roll

    @property
    def stride(self) -> int:
        return max(1, min(len(self.values) // 6, floor(self.aim / 3)))

    def near(self, place: float) -> Any:
        return self.values[min(max(floor(place + 0.5), 0), len(self.values) - 1)]

    def holding(self, held: Sequence[Pair]) -> "Part":
        """With the calling, if it has one, above the rest."""
        if self.step.made_up == "callings" and self.is_ranked and held:
            below = self.near(self.values.index(held[0][1]) - 1)
            held = [held[0], *((name, min(value, below)) for name, value in held[1:])]
        return replace(self, held=held)

    def written(self) -> list[Pair]:
        """Each path that it fills, with the value."""
        field, path = self.step.field, self.step.fields[0]
        if not (field.many or field.keys):
            return [one for one in self.held if not self.step.is_spare or one[1] != field.default]
        value = dict(self.held) if field.keys else [name for name, _ in self.held]
        return [(path, value)] if value else []

    def changes(self, only_gains: bool) -> Iterator[tuple[float, int, list[Pair]]]:
        """Each has its strain, which is how unusual it is, then a place and what to put there."""
        (fewest, usual, most), size, taken = self.counts, len(self.held), [n for n, _ in self.held]
        unused = [name for name in self.names[: size + _REACH] if name not in taken]
        for turn, name in enumerate(unused if size < most and self.values else ()):
            yield size + 1 - usual + (LATE + turn) * (turn > 0), size, [(name, self.near(self.aim))]
            yield LATE + turn, size, [(name, self.values[0])]
        for at, (name, value) in enumerate(self.held):
            if self.is_ranked:
                place, leap = self.values.index(value), max(1, floor(abs(value) / 8))
                strain = 2 * (place - self.aim) / max(self.stride, leap)
                for far in dict.fromkeys((1, leap) if only_gains else (1, leap, -1, -leap)):
                    yield 1 + (strain if far > 0 else -strain), at, [(name, self.near(place + far))]
            if not only_gains:
                others = enumerate(() if self.step.made_up else unused)
                yield from ((LATE + turn, at, [(other, value)]) for turn, other in others)
                yield from [(2 * LATE, at, [])] if size > fewest else ()
                values = self.values[:_REACH] if self.step.deal is None else ()
                yield from ((3 * LATE, at, [(name, other)]) for other in values if other != value)
