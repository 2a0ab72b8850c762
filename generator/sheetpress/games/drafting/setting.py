"""What suits a campaign: which entries, and which style of names and callings."""

from collections.abc import Iterator
from dataclasses import dataclass

from sheetpress.games.drafting.plan import Plan
from sheetpress.games.drafting.words import MODERN, STYLES, Style
from sheetpress.model.content.entry import Entry
from sheetpress.model.text.names import fold

OWN, FITTING, GENERAL, UNSUITED = range(4)


@dataclass(frozen=True)
class Setting:
    style: Style | None
    """None if its words would be out of place, or in the wrong language."""
    ranks: dict[str, dict[str, int]]
    """By kind and name, how well each entry suits, from OWN to UNSUITED."""


def setting_of(
    plan: Plan, campaign: Entry | None, spoilers: frozenset[str] = frozenset()
) -> Setting:
    """`spoilers` are the folded names of what only the game master's characters have."""
    tags = _tags(campaign)
    genre = {fold(str(campaign.get("genre", "")))} if campaign else set()
    style = next((one for told in (tags, genre) for one in STYLES if one.tags & told), None)
    style = style or (MODERN if any(hint.made_up for hint in plan.kind.draft) else None)
    wanted = tags | (style.tags if style else set())
    # A project's tags may mean anything, unless they name a style or another campaign has them.
    campaigns = (entry for entry in plan.entries if entry.kind == "campaign" and not entry.builtin)
    worlds = set[str]().union(*(one.tags for one in STYLES), *map(_tags, campaigns))

    def rank(entry: Entry) -> int:
        own = _tags(entry)
        is_foreign = bool(own) if entry.builtin else bool(tags & worlds and own & worlds)
        if fold(entry.written_name) in spoilers or (is_foreign and not own & wanted):
            return UNSUITED
        return (FITTING if own else GENERAL) if entry.builtin else OWN

    ranks: dict[str, dict[str, int]] = {kind: {} for kind in _kinds_chosen(plan)}
    for entry in plan.entries:
        if entry.kind in ranks:
            ranks[entry.kind][entry.written_name] = rank(entry)
    return Setting(style if plan.is_english else None, ranks)


def _tags(entry: Entry | None) -> set[str]:
    return set(map(fold, entry.get("tags", ()))) if entry else set()


def _kinds_chosen(plan: Plan) -> Iterator[str]:
    fields = (one for step in plan.steps for one in (step.field, step.field.keys))
    return (one.kind for one in fields if one and one.kind)
