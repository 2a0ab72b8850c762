"""Makes up one character: rolls and chooses, mends what breaks a rule, and spends what is left.

surprise.js takes the same steps, and given the same chance makes the same character.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

from sheetpress.dice.throwing import Random
from sheetpress.formulas.limits import STEPS
from sheetpress.games.cases import Case, cases_of
from sheetpress.games.choices import field_choices, unmet_requirements
from sheetpress.games.definition import Check
from sheetpress.games.drafting.choosing import Chooser, Dealer, shuffled
from sheetpress.games.drafting.limits import distance, room
from sheetpress.games.drafting.part import LATE, Part
from sheetpress.games.drafting.plan import Plan
from sheetpress.games.drafting.setting import Setting
from sheetpress.games.drafting.words import made_up
from sheetpress.games.records import Record
from sheetpress.model.content.entry import Entry
from sheetpress.model.source import Node
from sheetpress.model.text.names import fold, in_words

_STARTS, _STRICT_STARTS, _WHIM, _MOST_ROUNDS = 40, 4, 6, 400
_MOST_EFFORT, _STEPS_AN_EFFORT = 3000, 3000
"""A try is one effort, and more if its formulas are long. Seconds would differ by machine."""
_WEIGHTS = {"error": 3, "warning": 2, "misfit": 6, "unfilled": 1000}


@dataclass(frozen=True)
class Draft:
    """`faults` is 0 if it is legal, and `left` is what it has not spent of its budgets."""

    parts: list[Part]
    data: dict[str, Any]
    record: Record
    broken: list[Check]
    faults: float
    left: float
    misfits: list[str]
    """The field of each pick that is not allowed, and of each offer that is still open."""


@dataclass
class Procedure:
    """`taken` are the folded names that are not to be had. `effort` is what the last one took."""

    plan: Plan
    setting: Setting
    campaign: Record
    taken: set[str]
    random: Random
    effort: int = 0

    def by_chance(self, purpose: str, *piles: Sequence[Any]) -> list[Any]:
        return [one for pile in piles for one in shuffled(pile, self.random)]

    def character(self, deal: Dealer) -> Draft:
        """If no legal one turns up, this is the nearest."""
        style, stock, drafts, self.effort = self.setting.style, self.setting.stock, [], 0
        words = made_up(style, deal) if style else {}
        for start in range(_STARTS):
            deal = self.by_chance if (is_late := start >= _STRICT_STARTS) else deal
            chooser = Chooser(self.plan, stock, deal, words, self.taken, self.random, is_late)
            parts: list[Part] = []
            for step in self.plan.steps:
                parts = parts if step.is_counted else self._filled(chooser, parts)
                parts.append(chooser.part(step, self._written(parts)[1]))
            has_offers = any(step.is_counted for step in self.plan.steps)
            draft = self._best(parts, is_whole=not has_offers)
            if has_offers:
                draft = self._best(self._filled(chooser, draft.parts), is_whole=True)
            drafts.append(draft)
            if not draft.faults or self.effort > _MOST_EFFORT:
                break
        return min(drafts, key=lambda draft: draft.faults)

    def _filled(self, chooser: Chooser, parts: list[Part]) -> list[Part]:
        """One choice may bring another, so they are gone round until none has any more."""
        counted = [at for at, part in enumerate(parts) if part.step.is_counted]
        if not counted:
            return parts
        record, turn, full = self._written(parts)[1], 0, 0
        for _ in range(_MOST_ROUNDS):
            at = counted[turn % len(counted)]
            ways = [
                [*parts[:at], one, *parts[at + 1 :]] for one in chooser.fuller(parts[at], record)
            ]
            if ways:
                (parts, record), full = self._harmless(ways, record), 0
            elif (full := full + 1) < len(counted):
                turn += 1
            else:
                break
        return parts

    def _harmless(self, ways: list[list[Part]], before: Record) -> tuple[list[Part], Record]:
        """The first that breaks no further check, or else the last."""

        def errors(record: Record) -> int:
            return sum(one.code.severity == "error" for one, _ in self._fired(record))

        most = errors(before) if len(ways) > 1 else 0
        for parts in ways:
            record = self._written(parts)[1]
            if parts is ways[-1] or errors(record) <= most:
                break
        return parts, record

    def _fired(self, record: Record) -> list[tuple[Check, Case]]:
        cases = ((one, case) for one in self.plan.checks for case in cases_of(record, one.clause))
        return [(one, case) for one, case in cases if record.value(one.test, case.variables)]

    def _best(self, parts: list[Part], is_whole: bool) -> Draft:
        """Until it `is_whole`, an offer that is open is no fault."""
        draft = self._judged(parts, is_whole)
        while (draft.faults or draft.left) and (better := self._bettered(draft, is_whole)):
            draft = better
        return draft

    def _bettered(self, draft: Draft, is_whole: bool) -> Draft | None:
        """By one change, the gentlest first. One that is legal spends nothing by growing weaker."""
        reasons = [self.plan.checks[one] for one in draft.broken] + [{n} for n in draft.misfits]
        names = set[str]().union(*reasons or self.plan.budgets.values())
        changes = [
            (strain + 4 * LATE * part.step.is_spare + _WHIM * self.random(), part, held)
            for part in draft.parts
            if part.step.top in names and not part.step.is_fixed
            for strain, held in part.changes(only_gains=not draft.faults)
        ]
        for _, part, held in sorted(changes, key=lambda change: change[0]):
            if self.effort > _MOST_EFFORT:
                break
            tried = self._judged(
                [p.holding(held) if p is part else p for p in draft.parts], is_whole
            )
            if (tried.faults, tried.left) < (draft.faults, draft.left):
                return tried
        return None

    def _judged(self, parts: list[Part], is_whole: bool) -> Draft:
        (data, record), failures = self._written(parts), self.campaign.records.failures
        failures.clear()
        record.derive()
        fired = self._fired(record)
        faults = sum(_WEIGHTS[k.code.severity] * (1 + distance(k.test, case)) for k, case in fired)
        misfits = [one.path for one, _ in unmet_requirements(record)]
        for choice in field_choices(record):
            misfits += (pick.path for pick in choice.unfit)
            if is_whole and any(one.step.field is choice.field for one in parts):
                misfits += ((choice.field.name,) for _ in choice.open_offers)
        faults += _WEIGHTS["misfit"] * len(misfits)
        unfilled = bool(failures) + sum(len(one.held) < one.counts[0] for one in parts)
        faults += _WEIGHTS["unfilled"] * unfilled
        left = 0 if faults else sum(room(record, one) or 0 for one in self.plan.budgets)
        self.effort += 1 + (STEPS - record.steps) // _STEPS_AN_EFFORT
        tops = [str(path[0]) if path else "" for path in misfits]
        return Draft(parts, data, record, [check for check, _ in fired], faults, left, tops)

    def _written(self, parts: Sequence[Part]) -> tuple[dict[str, Any], Record]:
        records, data = self.campaign.records, dict[str, Any](campaign=self.campaign.entry_name)
        for path, value in (pair for part in parts for pair in part.written()):
            (*groups, last), holder = path.split("."), data
            for group in groups:
                holder = holder.setdefault(group, {})
            holder[last] = value
        own, game, kind = data.get("name"), records.game, records.game.kinds["character"]
        stem = own or in_words(self.plan.kind.label)
        names = (own if own and number == 1 else f"{stem} {number}" for number in count(1))
        data["name"] = name = next(one for one in names if fold(one) not in self.taken)
        entry = Entry(game.name, "character", name, data, game.place.source, Node(None), kind)
        return data, Record(records, kind, entry, self.campaign)
