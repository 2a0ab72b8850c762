"""Makes up one character: rolls and chooses, mends what breaks a rule, and spends what is left.

surprise.js takes the same steps, and given the same chance makes the same character.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count, islice
from typing import Any

from sheetpress.formulas import limits
from sheetpress.games.definition import Check
from sheetpress.games.drafting.choosing import Chooser
from sheetpress.games.drafting.distance import broken, room
from sheetpress.games.drafting.part import Held, Part
from sheetpress.games.drafting.plan import Plan
from sheetpress.games.drafting.seat import Chance, Seat
from sheetpress.games.drafting.setting import Setting
from sheetpress.games.records import Record
from sheetpress.model.content.entry import Entry
from sheetpress.model.source import Node
from sheetpress.model.text.names import fold, in_words

_STARTS, _STARTS_IN_ITS_SEAT = 20, 4
_MOST_EFFORT, _STEPS_AN_EFFORT = 3000, 3000
"""A try is one effort, and more if its formulas are long. Seconds would differ by machine."""
_REACH = 60
"""How many changes of one sort are tried on one field."""
_WHIM = 6
_WEIGHTS = {"error": 3, "warning": 2}
_UNFILLED = 1000


@dataclass(frozen=True)
class Draft:
    """`faults` is 0 if it is legal, and `left` is what it has not spent of its budgets."""

    parts: list[Part]
    record: Record
    broken: list[Check]
    faults: float
    left: float

    @property
    def data(self) -> dict[str, Any]:
        assert self.record.entry
        return dict(self.record.entry.data)


class Procedure:
    """`taken` are the folded names that a character may not have."""

    def __init__(
        self, plan: Plan, setting: Setting, campaign: Record, taken: set[str], random: Chance
    ) -> None:
        self._plan, self._setting, self._taken, self._random = plan, setting, taken, random
        self._campaign, self._records = campaign, campaign.records
        self.effort = 0.0
        """What the last character took."""

    def character(self, seat: Seat) -> Draft:
        """If no legal one turns up, this is the nearest."""
        style, drafts, self.effort = self._setting.style, [], 0
        words = seat.made_up(style) if style else {}
        for start in range(_STARTS):
            dealt = seat if start < _STARTS_IN_ITS_SEAT else Seat.anywhere(self._random)
            chooser = Chooser(self._plan, self._setting, dealt, words, self._taken, self._random)
            parts: list[Part] = []
            for step in self._plan.steps:
                parts.append(chooser.part(step, self._record(parts)))
            drafts.append(self._improved(self._judged(parts)))
            if not drafts[-1].faults or self.effort > _MOST_EFFORT:
                break
        return min(drafts, key=lambda draft: draft.faults)

    def _improved(self, draft: Draft) -> Draft:
        """Takes the first change that helps, again and again."""
        while draft.faults or draft.left:
            for part, held in self._changes(draft):
                if self.effort > _MOST_EFFORT:
                    return draft
                changed = replace(part, held=part.led(held))
                tried = self._judged([changed if one is part else one for one in draft.parts])
                if (tried.faults, tried.left) < (draft.faults, draft.left):
                    draft = tried
                    break
            else:
                break
        return draft

    def _changes(self, draft: Draft) -> Iterator[tuple[Part, Held]]:
        """The gentlest first. One that is legal only gains: it spends nothing by growing weaker."""
        plan = self._plan
        reasons = [plan.checks[one] for one in draft.broken] or plan.budgets.values()
        names = set[str]().union(*reasons)
        ways = (1, -1) if draft.faults else (1,)
        sorts = (
            [Part.swapped, Part.added, Part.dropped, Part.revalued]
            if draft.faults
            else [Part.added]
        )
        parts = [one for one in draft.parts if one.step.top in names and not one.step.is_fixed]
        for is_spare in (False, True):
            some = [one for one in parts if one.step.is_spare == is_spare]
            nudges = [(strain, one, held) for one in some for strain, held in one.nudged(ways)]
            nudges.sort(key=lambda nudge: nudge[0] + _WHIM * self._random())
            yield from ((one, held) for _, one, held in nudges)
            for sort in sorts:
                yield from ((one, held) for one in some for held in islice(sort(one), _REACH))

    def _judged(self, parts: list[Part]) -> Draft:
        record, failures = self._record(parts), self._records.failures
        failures.clear()
        record.derive()
        fired = list(broken(record, self._plan.checks))
        faults = sum(_WEIGHTS[check.code.severity] * far for check, far in fired)
        faults += _UNFILLED * (bool(failures) + sum(one.is_short for one in parts))
        left = 0 if faults else sum(room(record, one) or 0 for one in self._plan.budgets)
        self.effort += 1 + (limits.STEPS - record.steps) // _STEPS_AN_EFFORT
        return Draft(parts, record, [check for check, _ in fired], faults, left)

    def _record(self, parts: Sequence[Part]) -> Record:
        game, kind = self._records.game, self._records.game.kinds["character"]
        data: dict[str, Any] = {"campaign": self._campaign.entry_name}
        for path, value in chain.from_iterable(one.written() for one in parts):
            *groups, last = path.split(".")
            holder = data
            for name in groups:
                holder = holder.setdefault(name, {})
            holder[last] = value
        data["name"] = name = self._free_name(data.get("name"))
        entry = Entry(game.name, "character", name, data, game.place.source, Node(None), kind)
        return Record(self._records, kind, entry, self._campaign)

    def _free_name(self, name: str | None) -> str:
        stem = name or in_words(self._plan.kind.label)
        names = (name if name and number == 1 else f"{stem} {number}" for number in count(1))
        return next(one for one in names if fold(one) not in self._taken)
