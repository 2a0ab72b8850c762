"""Finds a value in a list, as `in` and an index by name do."""

from typing import Any

from sheetpress.formulas.budget import Frame, weight
from sheetpress.formulas.values import identity


def position(wanted: Any, items: list[Any], frame: Frame, search: object, at: int) -> int | None:
    """Where it first is. `search` stands for the part of a formula that asks.

    That part mostly asks of one list again and again, such as the campaign's skills, so the last
    is kept ready. It costs the same steps either way.
    """
    last, steps, identities = frame.searched.get(search, (None, 0, []))
    if last is not items:
        steps = weight(items)
    frame.budget.spend(steps + weight([wanted]), at)
    if last is not items:
        identities = [*map(identity, items)]
        frame.searched[search] = items, steps, identities
    wanted = identity(wanted)
    return identities.index(wanted) if wanted in identities else None
