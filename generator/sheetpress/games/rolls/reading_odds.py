"""The exact chances of outcomes that are formulas, from one throw of each kind."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import comb
from operator import call
from typing import Any

from sheetpress.dice.odds import Faces, faces_of_one
from sheetpress.dice.terms import Dice, DiceError, Handful
from sheetpress.formulas.budget import Budget, Frame
from sheetpress.formulas.evaluate import compiled
from sheetpress.formulas.formula import Formula
from sheetpress.formulas.tree import EvaluationError, Tree
from sheetpress.formulas.values import Thing
from sheetpress.games.rolls.measures import Measure, measures
from sheetpress.games.rolls.reading import Reading

MOST_STEPS = 6_000_000
_STEPS_TO_ADD_A_DIE = 5
_TOO_MANY = (
    "tells apart too many ways for the dice to fall; roll fewer, or read them only with "
    "sum, max, min, count, any and all"
)

Variables = tuple[tuple[str, Any], ...]
"""Names with values. A list is a tuple here."""
Kinds = dict[tuple[Any, ...], list[Any]]
"""By their measures: the number of ways, and the faces of each part in one such throw."""


@dataclass(frozen=True)
class Odds:
    """The `chances` of the outcomes; or none, and the `formula` at `fault`."""

    chances: Mapping[str, Fraction]
    steps: int
    fault: EvaluationError | None = None
    formula: Formula | None = None


_too_large: dict[Reading, tuple[int, Odds]] = {}
"""The fewest sides that each has refused, so that a row of larger pools is refused at once."""


@lru_cache(maxsize=4096)
def reading_odds(reading: Reading, parts: tuple[Dice, ...], variables: Variables) -> Odds:
    sides = sum(one.count * len(one.die.faces) for part in parts for one in part.handfuls)
    if reading in _too_large and sides >= _too_large[reading][0]:
        return _too_large[reading][1]
    throws = _Throws(reading, parts, variables)
    try:
        return Odds(throws.chances(), MOST_STEPS - throws.budget.steps)
    except (EvaluationError, DiceError) as error:
        fault = EvaluationError(error.offset, error.message, error.too_large)
        if throws.budget.steps >= 0 and isinstance(error, EvaluationError):
            return Odds({}, MOST_STEPS - throws.budget.steps, fault, throws.formula)
        formula, offset = throws.costliest
        odds = Odds({}, MOST_STEPS, EvaluationError(offset, _TOO_MANY, too_large=True), formula)
        _too_large[reading] = sides, odds
        return odds


class _Throws:
    def __init__(self, reading: Reading, parts: tuple[Dice, ...], variables: Variables) -> None:
        self._reading, self._parts = reading, parts
        self._variables = {key: list(one) if type(one) is tuple else one for key, one in variables}
        self.budget = Budget()
        self.budget.steps = MOST_STEPS
        self.formula = next(iter(reading.tests.values()))
        """The one that is being worked out."""
        alike = [name for name, one in zip(reading.parts, parts, strict=True) if _is_alike(one)]
        self._measures: list[tuple[Measure, Formula]] = []
        for test in reading.tests.values():
            for one in measures(test.tree, reading.parts, alike):
                if all(one.tree != other.tree for other, _ in self._measures):
                    self._measures.append((one, test))
        self._runs = [(compiled(one.tree), test) for one, test in self._measures]
        self._joins = [one.join for one, _ in self._measures]

    @property
    def costliest(self) -> tuple[Formula, int]:
        """The place that needs every face, or else the last that asks anything of the dice."""
        found = sorted(self._measures, key=lambda pair: pair[0].tree.op != "variable")
        return (found[0][1], found[0][0].tree.start) if found else (self.formula, 0)

    def chances(self) -> dict[str, Fraction]:
        nothing: tuple[Faces, ...] = ((),) * len(self._parts)
        kinds: Kinds = {self._measured(0, ()): [1, nothing]}
        for place, part in enumerate(self._parts):
            for handful in part.handfuls:
                kinds = self._with_handful(kinds, place, handful)
        ways: Counter[str | None] = Counter()
        for count, throw in kinds.values():
            ways[self._outcome(self._frame(throw))] += count
        return {name: Fraction(ways[name], ways.total()) for name in self._reading.tests}

    def _outcome(self, frame: Frame) -> str | None:
        for name, self.formula in self._reading.tests.items():
            self.budget.spend(self.formula.steps * 2, 0)
            if self.formula.run(frame):
                return name
        return None

    def _frame(self, throw: Sequence[Faces]) -> Frame:
        faces = (sorted(one, reverse=True) for one in throw)
        variables = self._variables | dict(zip(self._reading.parts, faces, strict=True))
        return Frame(Thing(), variables, self.budget, "", {})

    def _measured(self, place: int, faces: Faces) -> tuple[Any, ...]:
        frame = self._frame([faces if at == place else () for at in range(len(self._parts))])
        values = []
        for run, self.formula in self._runs:
            self.budget.spend(self.formula.steps, 0)
            values.append(tuple(sorted(one)) if type(one := run(frame)) is list else one)
        return tuple(values)

    def _with_handful(self, kinds: Kinds, place: int, handful: Handful) -> Kinds:
        die, count = faces_of_one(handful, self._reach), handful.count
        whole = Tree("variable", self._reading.parts[place])
        if handful.kept == count and not any(
            one.of_matches or one.tree == whole for one, _ in self._measures
        ):
            each = [(faces, self._measured(place, faces), ways) for faces, ways in die.items()]
            for _ in range(count):
                kinds, before = {}, kinds
                for faces, measured, ways in each:
                    self._add(kinds, before, place, faces, measured, ways)
            return kinds
        # From the best face down, `placed[n]` has the throws in which n dice show those so far.
        placed: list[Kinds] = [kinds, *({} for _ in range(count))]
        for last, faces in enumerate(sorted(die, reverse=not handful.lowest), 1 - len(die)):
            kept = [self._measured(place, faces * n) for n in range(handful.kept + 1)]
            for used in reversed(range(count)):
                for more in range(1 if last else count - used, count - used + 1):
                    n = max(0, min(more, handful.kept - used))
                    ways = comb(count - used, more) * die[faces] ** more
                    self._add(placed[used + more], placed[used], place, faces * n, kept[n], ways)
        return placed[count]

    def _add(
        self,
        into: Kinds,
        kinds: Kinds,
        place: int,
        faces: Faces,
        measured: tuple[Any, ...],
        ways: int,
    ) -> None:
        """Adds some `faces` to each of the `kinds` of throw."""
        self.budget.spend(len(kinds) * _STEPS_TO_ADD_A_DIE * (len(measured) + 1), 0)
        for before, (count, throw) in kinds.items():
            if known := into.get(after := tuple(map(call, self._joins, before, measured))):
                known[0] += count * ways
            else:
                longer = (*throw[:place], throw[place] + faces, *throw[place + 1 :])
                into[after] = [count * ways, longer]
                self.budget.steps -= _STEPS_TO_ADD_A_DIE * 4

    @property
    def _reach(self) -> int:
        """Past any number that an exploding die could be compared with."""
        given = (one for one in self._variables.values() if isinstance(one, int | Fraction))
        written = (max(_numbers(test), default=0) for test in self._reading.tests.values())
        return int(max(written) + sum(map(abs, given))) + 1


def _numbers(formula: Formula) -> Iterator[int | Fraction]:
    values = (tree.value for tree in formula.tree.walk() if tree.op == "constant")
    return (abs(one) for one in values if isinstance(one, int | Fraction))


def _is_alike(part: Dice) -> bool:
    """Whether it is dice of one sort, each of which gives one face."""
    return len(part.handfuls) == 1 and not any(
        one.die.words or (one.explodes and one.successes) for one in part.handfuls
    )
