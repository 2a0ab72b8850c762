"""Cards for any other game. It has no rules."""

from sheetpress.model.card import Card, Fact
from sheetpress.model.entry import Entry
from sheetpress.model.system import GameSystem, Kind


def card(entry: Entry) -> Card:
    # Lists exported from a database have headings such as casting_time.
    fields = entry.get("fields", {}).items()
    facts = tuple(Fact(label.replace("_", " "), str(value)) for label, value in fields)
    unnamed_type = "Drawback" if entry.kind == "drawback" else ""
    return Card(entry.system, entry.kind, entry, entry.get("type", unnamed_type), facts=facts)


GENERIC = GameSystem(
    name="generic",
    title="Any game",
    credit="",
    url="",
    kinds={"power": Kind(), "drawback": Kind()},
    card=card,
    hand=lambda character, library, event=None: (),
    blank_card=Card("generic", "power", None, ""),
)
