"""DUDE's Power and Drawback cards."""

from sheetpress.model.card import Card, Fact
from sheetpress.model.entry import Entry
from sheetpress.rules.chance import signed
from sheetpress.systems.dude.figures import NAME

COST = "Blue Chips"
FACTS = {
    "activation_time": "Activation Time",
    "range": "Range",
    "duration": "Duration",
    "difficulty": "Difficulty",
    "area_of_effect": "Area of Effect",
}
_AMOUNTS = {"damage": "Damage", "armor": "Armor"}
_BONUSES = {"defense_bonus": "Defense", "extra_blue_chips": "Blue Cap"}

BLANK_CARD = Card(
    NAME,
    "power",
    None,
    "",
    cost=Fact(COST, ""),
    facts=tuple(Fact(label, "") for label in FACTS.values()),
)


def card(entry: Entry, owner: str = "") -> Card:
    if entry.kind == "drawback":
        return Card(NAME, entry.kind, entry, "Drawback", owner=owner)
    amounts = [Fact(label, str(n)) for key, label in _AMOUNTS.items() if (n := entry.get(key))]
    bonuses = [Fact(label, signed(n)) for key, label in _BONUSES.items() if (n := entry.get(key))]
    return Card(
        NAME,
        entry.kind,
        entry,
        entry.get("type", "Power"),
        cost=Fact(COST, str(entry.get("blue_chips", 0))),
        effects=(*amounts, *bonuses),
        facts=tuple(Fact(label, str(entry.get(key, "–"))) for key, label in FACTS.items()),
        boxes=entry.get("uses", 0),
        owner=owner,
    )
