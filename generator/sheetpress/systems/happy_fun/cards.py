"""Happy Fun's power and drawback cards."""

from sheetpress.model.card import Card, Fact
from sheetpress.model.entry import Entry
from sheetpress.systems.happy_fun.campaign import Campaign
from sheetpress.systems.happy_fun.figures import NAME
from sheetpress.systems.happy_fun.traits import Trait

_UNLIMITED = "Use it as often as you like."
_USAGE = {
    "ability": "As many uses as its rank, each at full rank.",
    "item": "As many uses as its rank, each at full rank.",
    "pet": "Helps as many times as its rank, at full rank.",
    "vehicle": "As many feats as its rank, each at full rank.",
    "minion": "Serves as many times as its rank, at full rank.",
    "skill": f"Roll at its rank. {_UNLIMITED}",
}

BLANK_CARD = Card(NAME, "power", None, "", cost=Fact("Rank", ""))


def card(entry: Entry) -> Card:
    if entry.kind == "drawback":
        return drawback_card(entry, Campaign())
    sort = entry.get("type", "ability")
    return Card(NAME, entry.kind, entry, sort.title(), note=_USAGE[sort])


def drawback_card(drawback: Entry, campaign: Campaign, owner: str = "") -> Card:
    note = "House rule: drawbacks are story, and refund no points."
    if campaign.house_rules["drawbacks"].replaced:
        note = f"Drawbacks follow a house rule of {campaign.name}."
    return Card(NAME, drawback.kind, drawback, "Drawback", note=note, owner=owner)


def ranked_card(power: Entry, trait: Trait, campaign: Campaign, owner: str) -> Card:
    return Card(
        NAME,
        power.kind,
        power,
        power.get("type", "ability").title(),
        cost=Fact(trait.rank_name, str(trait.rank)),
        rank=trait.rank,
        boxes=trait.uses or 0,
        note=campaign.recovery.note(trait.rank) if trait.uses else _UNLIMITED,
        owner=owner,
    )
