"""Exact chances, and how they are printed."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from sheetpress.model.text.language import say_percent
from sheetpress.model.views.rulebook import Bar, Chart
from sheetpress.model.views.table import Percent


def percent(chance: Fraction, places: int = 0) -> Percent:
    return Percent(_in_percent(chance, places), chance)


def _in_percent(chance: Fraction, places: int) -> str:
    """`53%`. Only the impossible is 0% and only the certain 100%: the rest is `<1%` or `>99%`."""
    if chance in (0, 1):
        return say_percent(str(chance * 100))
    scale = 10**places
    steps = int(chance * 100 * scale + Fraction(1, 2))
    kept = min(max(steps, 1), 100 * scale - 1)
    mark = "<" if steps < kept else ">" if steps > kept else ""
    return mark + say_percent(f"{kept / scale:.{places}f}")


def chart(title: str, axis: str, chances: Iterable[tuple[str, Fraction]]) -> Chart:
    bars = tuple(
        Bar(label, float(chance), percent(chance, 1), percent(chance)) for label, chance in chances
    )
    return Chart(title, axis, bars)


@dataclass(frozen=True)
class Contest:
    """How an opposed try ends for the first side."""

    win: Fraction
    tie: Fraction
    lose: Fraction

    @property
    def reversed(self) -> "Contest":
        return Contest(self.lose, self.tie, self.win)


@dataclass(frozen=True)
class Distribution:
    """Whole-number results in rising order, each with the number of ways that it comes up.

    It `is_near` if it was cut off where explosions could still matter.
    """

    weights: Mapping[int, int]
    is_near: bool = False

    @classmethod
    def of(cls, ways: Iterable[tuple[int, int]]) -> "Distribution":
        weights: Counter[int] = Counter()
        for result, weight in ways:
            weights[result] += weight
        return cls({result: weights[result] for result in sorted(weights) if weights[result]})

    @property
    def total(self) -> int:
        return sum(self.weights.values())

    @property
    def chances(self) -> dict[int, Fraction]:
        total = self.total
        return {result: self.share(ways, total) for result, ways in self.weights.items()}

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(result * ways for result, ways in self.weights.items()), self.total)

    def exactly(self, result: int) -> Fraction:
        return self.share(self.weights.get(result, 0), self.total)

    def at_least(self, lowest: int) -> Fraction:
        ways = sum(weight for result, weight in self.weights.items() if result >= lowest)
        return self.share(ways, self.total)

    def share(self, ways: int, total: int) -> Fraction:
        """Endless explosions add up to a simple fraction, which one that is near gives away."""
        chance = Fraction(ways, total)
        simple = chance.limit_denominator(10**9) if self.is_near else chance
        return simple if 0 < simple < 1 and abs(simple - chance) * 10**24 < 1 else chance

    def map(self, change: Callable[[int], int]) -> "Distribution":
        changed = Distribution.of((change(result), ways) for result, ways in self.weights.items())
        return replace(changed, is_near=self.is_near)

    def minus(self, other: "Distribution") -> "Distribution":
        return Distribution.of(
            (mine - theirs, my_ways * their_ways)
            for mine, my_ways in self.weights.items()
            for theirs, their_ways in other.weights.items()
        )

    def as_contest(self) -> Contest:
        """Reads the results as margins: above 0 wins."""
        return Contest(self.at_least(1), self.exactly(0), 1 - self.at_least(0))
