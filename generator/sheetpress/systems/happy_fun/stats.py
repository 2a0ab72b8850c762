"""A Happy Fun character's derived values."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from sheetpress.model.names import counted
from sheetpress.model.stat import Stat, Term
from sheetpress.systems.happy_fun.campaign import Campaign
from sheetpress.systems.happy_fun.figures import ATTRIBUTES, EXPERTISE_COST
from sheetpress.systems.happy_fun.recovery import Recovery, duration
from sheetpress.systems.happy_fun.traits import Trait


@dataclass(frozen=True)
class Expertise:
    area: str
    bonus: int

    @property
    def label(self) -> str:
        return f"Expertise ({self.area})"

    @property
    def text(self) -> str:
        return f"+{self.bonus}"

    @property
    def cost(self) -> int:
        return EXPERTISE_COST[self.bonus]


def character_stats(
    traits: Sequence[Trait], expertise: Sequence[Expertise], drawbacks: int, campaign: Campaign
) -> dict[str, Stat]:
    spent = _points_spent(traits, expertise)
    limited = [trait for trait in traits if trait.uses]
    recovery = campaign.recovery
    uses = {trait.name: Stat(trait.name, trait.uses) for trait in limited}
    recharge = {trait.name: _recharge(trait, recovery) for trait in limited}
    return {
        "points_spent": spent,
        "points_left": _points_left(spent.value, drawbacks, campaign),
        "tokens_spent": _tokens_spent(traits),
        "dies_at_damage": _dies_at(traits, campaign),
        "uses": Stat(f"Uses {recovery.per}", uses, reason="one for each rank" if uses else ""),
        "recharge_minutes": Stat("Recharge", recharge),
    }


def _points_spent(traits: Sequence[Trait], expertise: Sequence[Expertise]) -> Stat:
    return Stat.total(
        "Points",
        Term("attributes", sum(one.bought for one in traits if one.group in ATTRIBUTES)),
        Term("archetypes", sum(one.bought for one in traits if one.group == "archetypes")),
        *(Term(one.name, one.bought) for one in traits if one.power and one.bought),
        *(Term(one.label, one.cost) for one in expertise),
    )


def _points_left(spent: int, drawbacks: int, campaign: Campaign) -> Stat:
    if campaign.points is None:
        return Stat("Points left", None, reason="no campaign sets a budget")
    terms = [Term(campaign.name, campaign.points), Term("spent", -spent)]
    if refund := drawbacks * campaign.drawback_refund:
        terms.insert(1, Term(f"{counted(drawbacks, 'drawback')} (house rule)", refund))
    return Stat.total("Points left", *terms)


def _tokens_spent(traits: Sequence[Trait]) -> Stat:
    terms = [
        Term(f"{trait.label} [{trait.bought or 'new'} → {trait.rank}]", trait.tokens_spent)
        for trait in traits
        if trait.tokens_spent
    ]
    reason = "each step costs the rank that it reaches" if terms else "no advances"
    return Stat.total("Tokens spent", *terms, reason=reason)


def _dies_at(traits: Sequence[Trait], campaign: Campaign) -> Stat:
    if campaign.wounds:
        return Stat("Dies at damage", None, reason=f"{campaign.name} uses the wound track")
    health = next(trait.rank for trait in traits if trait.group == "health")
    return Stat.total("Dies at damage", Term("Health", health), Term("to pass zero", 1))


def _recharge(trait: Trait, recovery: Recovery) -> Stat:
    interval = recovery.interval(trait.rank)
    if interval is None:
        return Stat(trait.name, None, reason=f"a {recovery.period} has no fixed length")
    return Stat(
        trait.name,
        int(interval * 100 + Fraction(1, 2)) / 100,
        reason=f"{duration(interval * trait.rank)} ÷ rank {trait.rank}",
        shown=f"{duration(interval)} a use",
    )
