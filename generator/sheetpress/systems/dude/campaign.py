"""A DUDE campaign, ready to print."""

from collections.abc import Mapping
from dataclasses import dataclass

from sheetpress.model.card import Fact
from sheetpress.model.entry import Entry
from sheetpress.model.rulebook import HouseRule
from sheetpress.rules.house_rules import in_force
from sheetpress.systems.dude.figures import HOUSE_RULES


@dataclass(frozen=True, eq=False)
class Campaign:
    entry: Entry

    @property
    def name(self) -> str:
        return self.entry.name

    @property
    def facts(self) -> tuple[Fact, ...]:
        most = self.entry.get("max_dudeness")
        limit = "As agreed with the Dealer" if most is None else f"At most {most}"
        return (Fact("DUDEness of Players", limit),)

    @property
    def house_rules(self) -> Mapping[str, HouseRule]:
        return in_force(HOUSE_RULES, self.entry)
