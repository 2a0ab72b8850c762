"""Drafts a table of DUDE characters."""

from typing import Any

from sheetpress.games.codes import CANNOT_DRAFT
from sheetpress.games.drafting.people import Drafter, dealt_to
from sheetpress.games.records import Record
from sheetpress.model.names import counted, fold
from sheetpress.model.problem import ProblemsError
from sheetpress.systems.dude.character import FIST

_USUAL_DUDENESS = 5
_SUPPORTING_POWERS = 2
_MONEY = 100


def draft_party(rules: Record, count: int, seed: int) -> list[dict[str, Any]]:
    """Each character's first Power is their signature, which nobody else has."""
    campaign = rules.entry
    assert campaign
    draft = Drafter(campaign, rules.records.library, seed)
    dudeness = min(campaign.get("max_dudeness", _USUAL_DUDENESS), rules["usual_top_dudeness"])
    powers = [
        power
        for power in draft.stock("power")
        if power.get("blue_chips", 0) <= dudeness and fold(power.name) != fold(FIST)
    ]
    if len(powers) < count:
        raise ProblemsError(
            CANNOT_DRAFT.at(
                campaign.place("name"),
                f"{counted(count, 'character')} need a signature Power each, but DUDEness "
                f"{dudeness} can pay for only {len(powers)}; ask for fewer, or add Powers",
            )
        )
    drawbacks = [entry for entry in draft.stock("drawback") if entry.get("description")]
    party = []
    for seat, person in enumerate(draft.people(count)):
        supporting = dealt_to(seat, count, powers[count:])[:_SUPPORTING_POWERS]
        party.append(
            {
                **person.story,
                "dudeness": dudeness,
                "money": _MONEY,
                "powers": [power.name for power in (powers[seat], *supporting)],
                "drawbacks": [entry.name for entry in dealt_to(seat, count, drawbacks)[:1]],
            }
        )
    return party
