"""Our house rules, with a campaign's replacements."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from sheetpress.model.entry import Entry
from sheetpress.model.rulebook import HouseRule
from sheetpress.model.table import Table


def in_force(defaults: Iterable[HouseRule], campaign: Entry | None) -> dict[str, HouseRule]:
    rules = {rule.key: rule for rule in defaults}
    if campaign:
        for key, text in campaign.get("house_rules", {}).items():
            if key in rules:
                one_line = " ".join(text.split())
                rules[key] = replace(rules[key], text=one_line, campaign=campaign.name)
    return rules


def house_rules_table(rules: Mapping[str, HouseRule]) -> Table:
    rows = tuple((rule.title, rule.text, rule.campaign or "Sheetpress") for rule in rules.values())
    note = "None of these is by the game's author. A campaign can replace any of them."
    return Table("House rules", ("Subject", "House rule", "Set by"), rows, note)
