"""Finds a value in a list, as `in` and an index by name do."""

from collections.abc import Sequence
from typing import Any

from sheetpress.formulas.budget import Frame, Searched, weight
from sheetpress.formulas.values import identity

_MOST_LISTS = 2000


def position(wanted: Any, items: list[Any], frame: Frame, at: int) -> int | None:
    """Where it first is. It costs the same steps whether or not the list is ready."""
    _, steps, identities = frame.searched.get(id(items)) or made_ready(items, frame.searched)
    frame.budget.spend(steps + weight([wanted]), at)
    wanted = identity(wanted)
    return identities.index(wanted) if wanted in identities else None


def made_ready(items: Sequence[Any], searched: Searched) -> tuple[Sequence[Any], int, list[Any]]:
    """The same lists are searched again and again, such as each spell's classes."""
    if id(items) not in searched:
        if len(searched) > _MOST_LISTS:
            searched.clear()
        searched[id(items)] = items, weight(items), [*map(identity, items)]
    return searched[id(items)]
