"""The kinds of dice, each as the change that it makes to a rank."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from sheetpress.dice.chance import Distribution
from sheetpress.model.text.language import say

_SIX_SIDES = (1, 2, 3, 4, 5, 6)
# The highest total that gives each result from −4 to +4.
_3D6_TOPS = (4, 5, 7, 9, 11, 13, 15, 16, 18)
_PERCENTILE_TOPS = (1, 6, 18, 38, 62, 82, 94, 99, 100)


@dataclass(frozen=True)
class Dice:
    name: str
    faces: tuple[tuple[int, ...], ...]
    """The faces of each die that is thrown."""
    read: Callable[[Sequence[int]], int]
    tops: tuple[int, ...] = ()
    """For dice whose total is looked up: the highest total for each result."""

    @cached_property
    def roll(self) -> Distribution:
        return Distribution.of((self.read(throw), 1) for throw in product(*self.faces))

    @cached_property
    def margin(self) -> Distribution:
        """One roll less another."""
        return self.roll.minus(self.roll)

    @property
    def totals(self) -> dict[int, tuple[int, int]]:
        """The lowest and highest total that give each result; empty if none is looked up."""
        lows = [len(self.faces), *(top + 1 for top in self.tops)]
        return dict(zip(self.roll.weights, zip(lows, self.tops, strict=False), strict=False))


def _looked_up(tops: Sequence[int]) -> Callable[[Sequence[int]], int]:
    return lambda throw: sum(sum(throw) > top for top in tops) - len(tops) // 2


def _lowest_showing(throw: Sequence[int]) -> int:
    lowest = min(abs(face) for face in throw)
    return sum({face for face in throw if abs(face) == lowest})


_PLUS_AND_MINUS = (_SIX_SIDES,) * 2 + (tuple(-face for face in _SIX_SIDES),) * 2
DICE = {
    dice.name: dice
    for dice in (
        Dice("4dF", ((-1, 0, 1),) * 4, sum),
        Dice("3d6", (_SIX_SIDES,) * 3, _looked_up(_3D6_TOPS), _3D6_TOPS),
        Dice("4d6", _PLUS_AND_MINUS, _lowest_showing),
        Dice("d%", (tuple(range(1, 101)),), _looked_up(_PERCENTILE_TOPS), _PERCENTILE_TOPS),
        Dice("diceless", (), sum),
    )
}


def dice_name(name: str) -> str:
    return name if DICE[name].faces else say("diceless")
