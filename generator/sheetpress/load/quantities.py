"""Advice about a label that may have been meant as a number of copies."""

from collections.abc import Sequence

from sheetpress.load.words import plain, quoted

_QUANTITIES = {"qty", "count", "quantity", "cardcount", "numberofcopies"}


def is_quantity(label: str) -> bool:
    return plain(label) in _QUANTITIES


def quantity_note(label: str, values: Sequence[str]) -> str | None:
    if not is_quantity(label) or not values or not all(v.isdecimal() for v in values):
        return None
    return (
        f"{quoted(label)} is printed as a label. To print that many copies of each card, add "
        f"--map {quoted(f'{label}=copies')}."
    )
