"""What suits a campaign: which entries, and which style of names and callings."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from sheetpress.games.drafting.plan import Plan
from sheetpress.games.drafting.words import MODERN, STYLES, Style
from sheetpress.model.content.entry import Entry
from sheetpress.model.text.names import fold


@dataclass(frozen=True)
class Setting:
    style: Style | None
    """None if its words would be out of place, or in the wrong language."""
    stock: dict[str, dict[str, int]]
    """By kind and name: 0 for what is dealt first, 1 for what else suits, and 2 for the rest."""


def setting_of(
    plan: Plan, campaign: Entry | None, spoilers: Collection[str] = (), few: int = 0
) -> Setting:
    """`spoilers` are folded names. The project's own entries come first, unless they are `few`."""
    tags, genre = _tags(campaign), {fold(str(campaign.get("genre", "")) if campaign else "")}
    style = next((one for told in (tags, genre) for one in STYLES if told & {*one["tags"]}), None)
    style = style or (MODERN if any(hint.made_up for hint in plan.kind.draft) else None)
    wanted = tags.union(style["tags"] if style else ())
    # A project's tags may mean anything, unless they name a style or one of its campaigns has them.
    campaigns = (entry for entry in plan.entries if entry.kind == "campaign" and not entry.builtin)
    worlds = set[str]().union(*(one["tags"] for one in STYLES), *map(_tags, campaigns))
    own = Counter(entry.kind for entry in plan.entries if not entry.builtin)
    kinds = (one.kind for step in plan.steps for one in (step.field, step.field.keys) if one)
    stock: dict[str, dict[str, int]] = {kind: {} for kind in kinds if kind}
    for entry in (entry for entry in plan.entries if entry.kind in stock):
        its = _tags(entry)
        is_foreign = (its if entry.builtin else tags and its & worlds) and not its & wanted
        is_last = is_foreign or fold(entry.written_name) in spoilers
        is_first = not entry.builtin and own[entry.kind] > few
        stock[entry.kind][entry.written_name] = 2 if is_last else 0 if is_first else 1
    return Setting(style if plan.is_english else None, stock)


def _tags(entry: Entry | None) -> set[str]:
    return set(map(fold, entry.get("tags", ()))) if entry else set()
