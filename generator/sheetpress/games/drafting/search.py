"""Finds one legal character, by small changes that are kept if they bring it no further off."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import exp, log1p
from random import Random
from typing import Any

from sheetpress.formulas import limits
from sheetpress.games.definition import Check
from sheetpress.games.drafting.choices import likeness
from sheetpress.games.drafting.distance import Measure
from sheetpress.games.drafting.slots import Items, Slot
from sheetpress.games.records import Record

Values = dict[int, Any]
"""By each slot's place in the list. One that is not here is left unwritten."""
_PATIENCE_TO_BE_LEGAL, _PATIENCE_TO_IMPROVE, _PATIENCE_TO_POLISH = 500, 250, 40
_TRIES_TO_FILL, _MOST_TRIES = 40, 4000
_MOST_STEPS = 6_000_000
"""Of formulas, in one search. Counting these and not seconds gives the same party anywhere."""
_FAULT_WEIGHT, _STRAIN_WEIGHT = 4, 6
_TEMPERATURE = 0.3


@dataclass(frozen=True)
class Trial:
    """`faults` is 0 for a legal character. `flaws` is what it lacks of being a good one."""

    values: Values
    record: Record
    faults: float
    flaws: float
    strain: float
    broken: tuple[Check, ...]
    measures: Mapping[Hashable, float]

    @property
    def rank(self) -> tuple[float, float, float]:
        return self.faults, self.flaws, self.strain

    @property
    def is_perfect(self) -> bool:
        return not any(self.rank)

    @property
    def cost(self) -> float:
        return _FAULT_WEIGHT * self.faults + self.flaws + _STRAIN_WEIGHT * log1p(self.strain / 10)


@dataclass
class Standard:
    """What the whole party is held to. The first character settles it."""

    budgets: list[Check] | None = None
    spending: set[tuple[str, ...]] = field(default_factory=set)
    """The fields that the budgets pay for. Any other is kept even by its size."""
    measures: dict[Hashable, float] = field(default_factory=dict)

    def is_free(self, slot: Slot) -> bool:
        return slot.free or slot.path in self.spending


class Search:
    def __init__(
        self,
        slots: Sequence[Slot],
        record_of: Callable[[Values], Record],
        objections: Callable[[Record], int],
        standard: Standard,
        random: Random,
    ) -> None:
        """`objections` counts what is wrong with a character, besides the checks that it breaks."""
        self._slots, self._record_of, self._objections = slots, record_of, objections
        self._standard, self._random, self._measure = standard, random, Measure()
        self._steps = 0

    def best(self, start: Values, fixed: set[int]) -> Trial:
        """Only if the free slots give nothing legal are the others changed, and `fixed` never."""
        if self._standard.budgets is None:
            self._find_budgets(start)
        every = [place for place in range(len(self._slots)) if place not in fixed]
        free = [place for place in every if self._standard.is_free(self._slots[place])]
        # Each seat starts with a class of its own, which is not to be traded for an easier one.
        first = [place for place in free if not self._sets_apart(self._slots[place])]
        best = self._improved(self._filled(self._trial(start), free), first)
        for tried, places in pairwise((first, free, every)):
            if best.faults and places != tried:
                best = self._improved(best, places)
        return self._settled(best, start)

    def _sets_apart(self, slot: Slot) -> bool:
        is_paid_for = slot.path in self._standard.spending
        return bool(slot.field.kind and slot.field.is_single and not is_paid_for)

    def _settled(self, best: Trial, start: Values) -> Trial:
        """Undoes each change that was not needed."""
        for place, value in list(best.values.items()):
            if value != start.get(place):
                undone = {key: one for key, one in best.values.items() if key != place}
                undone |= {place: start[place]} if place in start else {}
                best = min(self._trial(undone), best, key=lambda trial: trial.rank)
        return best

    def _filled(self, best: Trial, places: list[int]) -> Trial:
        """A large budget goes on more skills before it goes on higher ones."""
        paid = (place for place in places if self._slots[place].path in self._standard.spending)
        lists = {place: slot for place in paid if isinstance(slot := self._slots[place], Items)}
        room = [len(slot.counts) ** 2 for slot in lists.values()]
        for place in self._random.choices(list(lists), room, k=_TRIES_TO_FILL) if lists else ():
            grown = lists[place].grown(best.values.get(place), self._random)
            if not best.is_perfect and grown != best.values.get(place):
                best = min(
                    best, self._trial(best.values | {place: grown}), key=lambda one: one.cost
                )
        return best

    def _improved(self, best: Trial, places: list[int]) -> Trial:
        now, waited, random = best, 0, self._random
        for _ in range(_MOST_TRIES if places else 0):
            patience = _PATIENCE_TO_BE_LEGAL if best.faults else _PATIENCE_TO_IMPROVE
            patience = patience if best.faults or best.flaws else _PATIENCE_TO_POLISH
            if best.is_perfect or waited > patience or self._steps > _MOST_STEPS:
                break
            values = dict(now.values)
            for place in random.choices(places, k=random.choice((1, 1, 2, 2, 3))):
                values[place] = self._slots[place].changed(values.get(place), random)
            waited += 1
            if values == now.values:
                continue
            trial = self._trial(values)
            # A change that gains nothing would only wear away a sensible start.
            worse = trial.cost - now.cost or _TEMPERATURE
            if worse < 0 or random.random() < exp(-worse / _TEMPERATURE):
                now = trial
            if trial.rank < best.rank:
                now, best, waited = trial, trial, 0
        return best

    def _trial(self, values: Values) -> Trial:
        record = self._record_of(values)
        failures, standard = record.records.failures, self._standard
        failures.clear()
        record.derive()
        broken = list(self._measure.broken(record))
        measures = self._measures(values, record)
        self._steps += limits.STEPS - record.steps
        faults = sum(_eased(far) for _, far in broken) + self._objections(record) + len(failures)
        flaws = sum(
            _eased(abs(number - standard.measures.get(key, self._wanted(key, number))))
            for key, number in measures.items()
        )
        strain = sum(slot.strain(values.get(place)) for place, slot in enumerate(self._slots))
        return Trial(values, record, faults, flaws, strain, tuple(o for o, _ in broken), measures)

    def _measures(self, values: Values, record: Record) -> dict[Hashable, float]:
        measures: dict[Hashable, float] = defaultdict(float)
        for check in self._standard.budgets or ():
            measures[check] = max(0, self._measure.room(record, check) or 0)
        for place, slot in enumerate(self._slots):
            count, total = slot.size(values.get(place))
            if slot.path in self._standard.spending:
                if slot.free and not slot.field.is_single:
                    measures["empty", slot.path] = 0.5 * (not count)
            elif slot.free:
                measures["count", slot.path] = count
                measures["total", likeness(slot.field) if slot.field.is_single else slot.path] += (
                    total
                )
        event = record.records.game.kinds["event"]
        for rule in event.rest.get("even", ()):
            table = Record(record.records, event, None, record.campaign)
            table["party"] = [record]
            measures[rule] = float(sum(case.value("formula") or 0 for case in table.cases(rule)))
        return measures

    def _wanted(self, key: Hashable, number: float) -> float:
        """For the first character: budgets used up, and lists of the usual length."""
        if isinstance(key, Check):
            return 0
        if not isinstance(key, tuple) or key[0] == "total":
            return number
        slot = next(slot for slot in self._slots if slot.path == key[1])
        return 0 if key[0] == "empty" else getattr(slot, "usual", 0)

    def _find_budgets(self, start: Values) -> None:
        """A budget is a check that comes nearer to firing as lists, or several scores, grow.

        One that a score eases, as strength does a load, is none: a weakling would use it up best.
        """
        self._standard.budgets = []
        before = self._record_of(start)
        rooms = {check: self._measure.room(before, check) for check in before.kind.checks}
        paid: dict[Check, set[int]] = defaultdict(set)
        eased: dict[Check, set[int]] = defaultdict(set)
        for place, slot in enumerate(self._slots):
            default = slot.field.default
            if slot.field.secret or not (
                slot.free or (slot.field.is_single and default is not None)
            ):
                continue
            for value in slot.raised(start.get(place, default)):
                after = self._record_of(start | {place: value})
                for check, room in rooms.items():
                    left = None if room is None else self._measure.room(after, check)
                    if room is None or left is None:
                        continue
                    if left < room:
                        paid[check].add(place)
                    elif left > room and slot.free and slot.field.is_score:
                        eased[check].add(place)
        for check, places in paid.items():
            slots = [self._slots[place] for place in places]
            is_spread = len(slots) > 1 or not slots[0].field.is_single
            if is_spread and not eased[check] - places:
                self._standard.budgets.append(check)
                self._standard.spending |= {slot.path for slot in slots}


def _eased(distance: float) -> float:
    """So that a check which counts in hundreds does not drown one that counts in ones."""
    return distance if distance < 10 else 10 + 5 * log1p(distance - 10)
