"""Drafts a table of Happy Fun characters, each spending the whole budget."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any

from sheetpress.games.codes import CANNOT_DRAFT, NO_LEGAL_CHARACTER
from sheetpress.games.drafting.people import Drafter, dealt_to
from sheetpress.games.drafting.words import Calling
from sheetpress.games.records import Record
from sheetpress.model.entry import Entry
from sheetpress.model.names import counted
from sheetpress.model.problem import ProblemsError
from sheetpress.systems.happy_fun.character import ATTRIBUTES

_FEWEST_POINTS = len(ATTRIBUTES) + 1
_USUAL_POINTS = {"horror": 25, "fantasy": 30, "epic": 40}
# A character takes on more traits until their ranks average no more than this.
_USUAL_RANK = 4
_MOST_TRAITS_BY_CHOICE = 12
# Points are shared out in proportion to these weights.
_MAIN_ARCHETYPE, _SIGNATURE, _FAVOURED, _ORDINARY = 7.0, 5.0, 4.5, 3.0


@dataclass
class _Slot:
    group: str
    name: str
    weight: float
    cap: int
    rank: int = 1


@dataclass
class _Build:
    budget: int
    slots: list[_Slot]
    expertise_cost: dict[int, int]
    expertise: dict[str, int] = field(default_factory=dict)

    @property
    def for_ranks(self) -> int:
        return self.budget - sum(self.expertise_cost[bonus] for bonus in self.expertise.values())

    @property
    def overflows(self) -> bool:
        return self.for_ranks > sum(slot.cap for slot in self.slots)

    @property
    def wants_more(self) -> bool:
        crowded = len(self.slots) >= _MOST_TRAITS_BY_CHOICE
        return self.overflows or (not crowded and self.for_ranks > _USUAL_RANK * len(self.slots))

    def take(self, extra: _Slot | str) -> None:
        """Adds a trait, or a step of expertise in an area, if the budget covers it."""
        spare = self.for_ranks - len(self.slots)
        if isinstance(extra, _Slot):
            self.slots += [extra] if spare >= 1 else []
            return
        short = self.expertise_cost[1] - spare
        # Under very low caps, the last few points fit only if some traits make way for expertise.
        if short > 0 and self.overflows and len(self.slots) - short > _FEWEST_POINTS:
            del self.slots[-short:]
        elif short > 0:
            return
        self.expertise[extra] = self.expertise.get(extra, 0) + 1

    def spend(self) -> None:
        for _ in range(self.for_ranks - len(self.slots)):
            open_slots = (slot for slot in self.slots if slot.rank < slot.cap)
            max(open_slots, key=lambda slot: slot.weight / (slot.rank + 0.5)).rank += 1

    def ranks(self, group: str) -> dict[str, int]:
        return {slot.name: slot.rank for slot in self.slots if slot.group == group}


def draft_party(rules: Record, count: int, seed: int) -> list[dict[str, Any]]:
    campaign, genre = rules.entry, rules["genre"] or "fantasy"
    assert campaign
    draft = Drafter(
        campaign, rules.records.library, seed, "horror" if genre == "horror" else "fantasy"
    )
    powers, drawbacks = draft.stock("power"), draft.stock("drawback")
    points = rules["points"] or _USUAL_POINTS[genre]
    burdens = _drawbacks_each(campaign, points, rules["drawback_refund"], len(drawbacks))
    party = []
    for seat, person in enumerate(draft.people(count)):
        budget = points + burdens * rules["drawback_refund"]
        build = _build(draft, rules, budget, person.calling, dealt_to(seat, count, powers))
        if build.overflows:
            raise ProblemsError(
                CANNOT_DRAFT.at(
                    campaign.place("points"),
                    f"there is not enough to spend {counted(budget, 'point')} on under the caps of "
                    f"{campaign.name}; lower the points, raise the caps, or add powers",
                )
            )
        build.spend()
        party.append(
            {
                **person.story,
                **{key: build.ranks(key)[key] for key in ATTRIBUTES},
                "archetypes": build.ranks("archetypes"),
                "powers": build.ranks("powers"),
                "expertise": build.expertise,
                "drawbacks": [one.name for one in dealt_to(seat, count, drawbacks)[:burdens]],
            }
        )
    return party


def _drawbacks_each(campaign: Entry, points: int, refund: int, available: int) -> int:
    """One, as story. If they refund points, only as many as a legal character needs."""
    if points + refund * available < _FEWEST_POINTS:
        raise ProblemsError(
            NO_LEGAL_CHARACTER.at(
                campaign.place("points"),
                f"no character can be legal in {campaign.name}: the cheapest costs "
                f"{_FEWEST_POINTS} points, and it gives {points}; raise its points",
            )
        )
    return max(0, -((points - _FEWEST_POINTS) // refund)) if refund else 1


def _build(
    draft: Drafter, rules: Record, budget: int, calling: Calling, powers: Sequence[Entry]
) -> _Build:
    def slot(group: str, name: str, weight: float) -> _Slot:
        cap = rules["max_ranks"][group] or rules["max_rank"]
        return _Slot(group, name, weight * draft.random.uniform(0.85, 1.15), cap)

    main = slot("archetypes", calling.name, _MAIN_ARCHETYPE)
    if rules["exception_count"] and not rules["max_ranks"]["archetypes"]:
        main.cap = rules["top_start"]
    attributes = (
        slot(key, key, _FAVOURED if key in calling.favours else _ORDINARY) for key in ATTRIBUTES
    )
    build = _Build(budget, [main, *attributes], {n: rules[f"expertise_{n}_cost"] for n in (1, 2)})

    def extras() -> Iterator[_Slot | str | None]:
        others = [one for one in draft.shuffled(draft.setting.callings) if one.name != calling.name]
        areas = dict.fromkeys(one.speciality for one in (calling, *others))
        for power, area, other in zip_longest(powers[1:], [*areas, *areas], others):
            next_power = slot("powers", power.name, _ORDINARY) if power else None
            yield from draft.shuffled([next_power, area])
            if other and main.cap > 1:
                second = slot("archetypes", other.name, _ORDINARY)
                second.cap = min(second.cap, main.cap - 1)
                yield second

    for signature in powers[:1]:
        build.take(slot("powers", signature.name, _SIGNATURE))
    for extra in extras():
        if not build.wants_more:
            break
        if extra:
            build.take(extra)
    return build
