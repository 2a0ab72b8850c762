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
_REACH = 60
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

    def picking(self, picks: Sequence[str], others: Sequence[str]) -> "Part":
        """For a field with `choose`. It may swap a pick for one of the `others`, but no more."""
        field, counts = self.step.field, (len(picks),) * 3
        if not (field.many or field.keys):
            return replace(self, values=others, held=[(self.step.top, picks[0])], counts=counts)
        held = [(name, self.near(self.aim)) for name in picks]
        names = [*dict.fromkeys((*others, *(self.names if self.held else ())))]
        return replace(self, names=names, held=held, counts=counts)

    def written(self) -> list[Pair]:
        """Each path that it fills, with the value."""
        field, path = self.step.field, self.step.fields[0]

        def held(name: Any) -> Any:
            return {"name": name, **self.step.state} if self.step.state else name

        if not (field.many or field.keys):
            own = (one for one in self.held if not self.step.is_spare or one[1] != field.default)
            return [(at, held(value)) for at, value in own]
        value = dict(self.held) if field.keys else [held(name) for name, _ in self.held]
        return [(path, value)] if value else []

    def changes(self, only_gains: bool) -> Iterator[tuple[float, list[Pair]]]:
        """What else it could hold, each with its strain, which is how unusual the change is."""
        held, (fewest, usual, most), size = [*self.held], self.counts, len(self.held)
        taken = [name for name, _ in held]
        unused = [name for name in self.names[: size + _REACH] if name not in taken]
        others = () if self.is_ranked and len(self.values) > _REACH else self.values[:_REACH]
        for turn, name in enumerate(unused if size < most and self.values else ()):
            yield size + 1 - usual + (turn and LATE + turn), [*held, (name, self.near(self.aim))]
            yield from [(LATE + turn, [*held, (name, self.values[0])])] if self.is_ranked else ()
        for at, (name, value) in enumerate(held):
            before, after = held[:at], held[at + 1 :]
            if self.is_ranked:
                place, leap = self.values.index(value), max(1, floor(abs(value) / 8))
                strain = 2 * (place - self.aim) / max(self.stride, leap) ** 2
                for far in dict.fromkeys((1, leap) if only_gains else (1, leap, -1, -leap)):
                    nudged = [*before, (name, self.near(place + far)), *after]
                    yield 1 + (strain if far > 0 else -strain), nudged
            if only_gains:
                continue
            for turn, other in enumerate(() if self.step.made_up else unused):
                yield LATE + turn, [*before, (other, value), *after]
            if size > fewest:
                yield 2 * LATE, before + after
            for other in (one for one in others if one != value):
                changed = [*before, (name, other), *after]
                if self.step.deal is not None and other in (values := [one for _, one in held]):
                    changed[values.index(other)] = taken[values.index(other)], value
                yield 3 * LATE if self.step.deal is None else LATE, changed
