"""The exact chances of outcomes that are formulas, from one throw of each kind."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import comb
from operator import add, call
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

MOST_STEPS = 8_000_000
_STEPS_TO_JOIN, _STEPS_TO_KEEP = 2, 6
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
        self.budget = Budget(MOST_STEPS)
        self.formula = next(iter(reading.tests.values()))
        """The one that is being worked out."""
        named = dict(zip(reading.parts, parts, strict=True))
        self._measures: list[tuple[Measure, Formula]] = []
        for test in reading.tests.values():
            for one in measures(test.tree, named):
                if all(one != other for other, _ in self._measures):
                    self._measures.append((one, test))
        self._runs = [(compiled(one.tree), test) for one, test in self._measures]
        self._joins = [one.join for one, _ in self._measures]

    @property
    def costliest(self) -> tuple[Formula, int]:
        """The place that needs every face, or else the last that asks anything of the dice."""
        found = sorted(self._measures, key=lambda pair: pair[0].tree.op != "variable")
        return (found[0][1], found[0][0].tree.start) if found else (self.formula, 0)

    def chances(self) -> dict[str, Fraction]:
        kinds = self._none
        for place, part in enumerate(self._parts):
            for handful in part.handfuls:
                kinds = self._joined({}, kinds, self._of_handful(place, handful))
        ways: Counter[str | None] = Counter()
        for count, throw in kinds.values():
            ways[self._outcome(self._frame(throw))] += count
        return {name: Fraction(ways[name], ways.total()) for name in self._reading.tests}

    def _outcome(self, frame: Frame) -> str | None:
        for name, test in self._reading.tests.items():
            self.formula = test
            self.budget.spend(test.steps * 2, 0)
            if test.run(frame):
                return name
        return None

    def _frame(self, throw: Sequence[Faces]) -> Frame:
        faces = (sorted(one, reverse=True) for one in throw)
        variables = self._variables | dict(zip(self._reading.parts, faces, strict=True))
        return Frame(Thing(), variables, self.budget, "", {})

    def _kinds(self, place: int, ways: Mapping[Faces, int]) -> Kinds:
        """Of throws in which only one part has any faces."""
        kinds: Kinds = {}
        for faces, count in ways.items():
            throw = tuple(faces if at == place else () for at in range(len(self._parts)))
            frame, measured = self._frame(throw), []
            for run, test in self._runs:
                self.formula = test
                self.budget.spend(test.steps, 0)
                measured.append(tuple(sorted(one)) if type(one := run(frame)) is list else one)
            kinds.setdefault(tuple(measured), [0, throw])[0] += count
        return kinds

    @property
    def _none(self) -> Kinds:
        return self._kinds(0, {(): 1})

    def _of_handful(self, place: int, handful: Handful) -> Kinds:
        die, count = faces_of_one(handful, self._reach), handful.count
        whole = Tree("variable", self._reading.parts[place])
        if handful.kept == count and not any(
            one.of_matches or one.tree == whole for one, _ in self._measures
        ):
            kinds = self._none
            one = self._joined({}, kinds, self._kinds(place, die))
            for _ in range(count):
                kinds = self._joined({}, kinds, one)
            return kinds
        # From the best face down, `placed[n]` has the throws in which n dice show those so far.
        placed: list[Kinds] = [self._none, *({} for _ in range(count))]
        for last, faces in enumerate(sorted(die, reverse=not handful.lowest), 1 - len(die)):
            kept = [self._kinds(place, {faces * n: 1}) for n in range(handful.kept + 1)]
            for used in reversed(range(count)):
                for more in range(1 if last else count - used, count - used + 1):
                    shown = kept[max(0, min(more, handful.kept - used))]
                    ways = comb(count - used, more) * die[faces] ** more
                    self._joined(placed[used + more], placed[used], shown, ways)
        return placed[count]

    def _joined(self, into: Kinds, kinds: Kinds, others: Kinds, times: int = 1) -> Kinds:
        """Adds each throw that is one of the `kinds` together with one of the `others`."""
        for theirs, (their_ways, more) in others.items():
            self.budget.spend(_STEPS_TO_JOIN * (len(kinds) + 1) * (len(theirs) + 1), 0)
            ways = their_ways * times
            for ours, (count, throw) in kinds.items():
                if known := into.get(both := tuple(map(call, self._joins, ours, theirs))):
                    known[0] += count * ways
                else:
                    into[both] = [count * ways, whole := tuple(map(add, throw, more))]
                    self.budget.spend(_STEPS_TO_KEEP + sum(map(len, whole)) * 2 // 3, 0)
        return into

    @property
    def _reach(self) -> int:
        """Past any number that an exploding die could be compared with."""
        trees = (tree for test in self._reading.tests.values() for tree in test.tree.walk())
        written = _sizes(tree.value for tree in trees if tree.op == "constant")
        return max(written, default=0) + sum(_sizes(self._variables.values())) + 1


def _sizes(values: Iterable[Any]) -> list[int]:
    return [abs(int(one)) for one in values if isinstance(one, int | Fraction)]
