"""Drafts a table of DUDE characters."""

from typing import Any

from sheetpress.model.entry import Entry
from sheetpress.model.library import Library
from sheetpress.model.names import counted, fold
from sheetpress.model.problem import ProblemsError
from sheetpress.systems.codes import CANNOT_DRAFT
from sheetpress.systems.drafting import Draft, dealt_to
from sheetpress.systems.dude.figures import FIST, USUAL_TOP_DUDENESS

_USUAL_DUDENESS = 5
_SUPPORTING_POWERS = 2
_MONEY = 100


def draft_party(campaign: Entry, library: Library, count: int, seed: int) -> list[dict[str, Any]]:
    """Each character's first Power is their signature, which nobody else has."""
    draft = Draft(campaign, library, seed)
    dudeness = min(campaign.get("max_dudeness", _USUAL_DUDENESS), USUAL_TOP_DUDENESS)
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
