"""The parts of a character that a draft can change, and the small changes that it can try."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from sheetpress.games.fields import Field

FieldPath = tuple[str, ...]


@dataclass(frozen=True)
class Options:
    """Numbers in rising order, which start near the `usual`th; or anything else, best first."""

    values: Sequence[Any]
    ranked: bool = False
    usual: int = 0
    aim: float | None = None
    """The number that they should stay near, if the game gives one."""

    def first(self, random: Random, spread: bool) -> Any:
        step = self._stride() * random.choice((-1, 0, 0, 1)) if self.ranked and spread else 0
        return self._at(self.usual + step)

    def other(self, value: Any, random: Random) -> Any:
        if not self.ranked:
            return random.choice(self.values)
        place = self.values.index(value) if self._has(value) else self.usual
        # Mostly a step, but a long range must be crossed in a few moves.
        far = random.randint(1, max(2, min(place, len(self.values) // 4)))
        return self._at(place + random.choice((-1, 1)) * random.choice((1, 1, far)))

    def raised(self, value: Any) -> Any:
        known = self.ranked and self._has(value)
        return self._at(self.values.index(value) + 1) if known else value

    def _has(self, value: Any) -> bool:
        # A range would look at each of its numbers for anything but a whole one.
        return (
            isinstance(value, int) or not isinstance(self.values, range)
        ) and value in self.values

    def _stride(self) -> int:
        return max(1, min(len(self.values) // 6, self.usual // 3))

    def _at(self, index: int) -> Any:
        return self.values[min(max(index, 0), len(self.values) - 1)]


@dataclass(frozen=True)
class Slot:
    """One field. One that is not `free` is left as it is until a check needs it changed."""

    path: FieldPath
    field: Field
    options: Options
    free: bool

    @property
    def paths(self) -> Sequence[FieldPath]:
        return [self.path]

    def first(self, random: Random) -> Any:
        return self.options.first(random, spread=True)

    def changed(self, value: Any, random: Random) -> Any:
        return self.options.other(value, random)

    def raised(self, value: Any) -> Iterator[Any]:
        """The same, made a little stronger in each way that it can be."""
        yield self.options.raised(value)

    def size(self, value: Any) -> tuple[int, int]:
        """How many it holds, and what its numbers add up to."""
        return 0, value if self.options.ranked and isinstance(value, int) else 0

    def strain(self, value: Any) -> float:
        """How far its numbers are from what they aim at."""
        aim = self.options.aim
        return 0 if aim is None or value is None else float((value - aim) ** 2)

    def written(self, value: Any) -> Iterator[tuple[FieldPath, Any]]:
        yield self.path, value


@dataclass(frozen=True)
class Items(Slot):
    """A list, whose length is one of `counts`."""

    counts: range
    usual: int

    def first(self, random: Random) -> Any:
        values = self.options.values
        return [values[index % len(values)] for index in range(self.usual)]

    def changed(self, value: Any, random: Random) -> Any:
        items, other = list(value or ()), random.choice(self.options.values)
        move = random.choice(("add", "drop", "swap"))
        if items and (move == "swap" or (move == "drop" and len(items) - 1 in self.counts)):
            place = random.randrange(len(items))
            if move == "drop":
                del items[place]
            elif other not in items:
                items[place] = other
            return items
        return self.grown(items, random)

    def grown(self, value: Any, random: Random) -> Any:
        """With one more, if there is room."""
        items, other = list(value or ()), random.choice(self.options.values)
        return (
            [*items, other] if len(items) + 1 < self.counts.stop and other not in items else items
        )

    def raised(self, value: Any) -> Iterator[Any]:
        held = list(value or ())
        yield from ([*held, one] for one in self.options.values[:10] if one not in held)

    def size(self, value: Any) -> tuple[int, int]:
        return len(value or ()), 0


@dataclass(frozen=True)
class Named(Items):
    """Some of `names`, each with a value. If the first `leads`, it is held, and is the highest."""

    names: Sequence[str]
    leads: bool = False

    def strain(self, value: Any) -> float:
        """The names that come first suit it best."""
        if (aim := self.options.aim) is None or not value:
            return 0
        return float(sum((one - aim) ** 2 + self.names.index(name) for name, one in value.items()))

    def written(self, value: Any) -> Iterator[tuple[FieldPath, Any]]:
        if self.leads and value:
            numbers = sorted(value.values(), reverse=True)
            numbers[1:] = (
                min(one, max(numbers[0] - 1, self.options.values[0])) for one in numbers[1:]
            )
            value = dict(zip(dict.fromkeys((self.names[0], *value)), numbers, strict=False))
        yield self.path, value

    def first(self, random: Random) -> Any:
        return {name: self._value(random) for name in self.names[: self.usual]}

    def changed(self, value: Any, random: Random) -> Any:
        held, other = dict(value or {}), self._name(random)
        name = random.choice(list(held)) if held else None
        move = random.choice(("add", "drop", "swap", "value", "value", "value"))
        if name is None or move == "add":
            return self.grown(held, random)
        if move == "drop" and len(held) - 1 in self.counts:
            del held[name]
        elif move == "swap" and other not in held:
            held[other] = held.pop(name)
        else:
            held[name] = self.options.other(held[name], random)
        return held

    def grown(self, value: Any, random: Random) -> Any:
        held = dict(value or {})
        if len(held) + 1 < self.counts.stop:
            held.setdefault(self._name(random), self._value(random))
        return held

    def raised(self, value: Any) -> Iterator[Any]:
        held = dict(value or {})
        yield from (held | {name: self.options.raised(held[name])} for name in list(held)[:5])
        yield from (held | {n: self.options.values[-1]} for n in self.names[:10] if n not in held)

    def size(self, value: Any) -> tuple[int, int]:
        held = value or {}
        return len(held), sum(held.values()) if self.options.ranked else 0

    def _name(self, random: Random) -> str:
        reach = len(self.names) if self.options.aim is None else random.choice((4, len(self.names)))
        return random.choice(self.names[:reach])

    def _value(self, random: Random) -> Any:
        options = self.options
        return options.first(random, True) if options.ranked else random.choice(options.values)


@dataclass(frozen=True)
class Dealt(Slot):
    """Each of its options goes to one of the `takers`: paths of fields, or else names."""

    takers: Sequence[Any]

    @property
    def paths(self) -> Sequence[FieldPath]:
        return [self.path] if self.field.keys else self.takers

    def first(self, random: Random) -> Any:
        values = random.sample(self.options.values, len(self.options.values))
        return dict(zip(self.takers, values, strict=False))

    def changed(self, value: Any, random: Random) -> Any:
        held = dict(value)
        one, other = random.choice(list(held)), random.choice(self.takers)
        if other in held:
            held[one], held[other] = held[other], held[one]
        else:
            held[other] = held.pop(one)
        return held

    def raised(self, value: Any) -> Iterator[Any]:
        return iter(())

    def size(self, value: Any) -> tuple[int, int]:
        return 0, 0

    def written(self, value: Any) -> Iterator[tuple[FieldPath, Any]]:
        yield from [(self.path, value)] if self.field.keys else value.items()
