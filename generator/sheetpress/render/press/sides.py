"""Sets a text that runs over both sides of a card, and if it must, over more cards."""

from bisect import bisect_left
from functools import cache
from typing import Any

from sheetpress.render.press.engine import Engine
from sheetpress.render.press.internals import Room, element_of
from sheetpress.render.press.leaves import paint

_EVENED = ((), ("parted",), ("padded",))
"""Classes of the root, tried in turn: as it falls, its last part overleaf, an empty last side."""

Setting = tuple[float, str]
"""A size of type, and the root's class: `tight` gives up the gaps that are only for looks."""


def fit_sides(engine: Engine, css: str, html: str, sizes: list[float]) -> list[dict[str, Any]]:
    """In the largest of `sizes` that takes the fewest cards.

    Each side has its `leaf`, and the `free` box under its text: left, top, right and bottom.
    """
    sheet = engine.stylesheet(css)

    @cache
    def attempt(size: float, *classes: str) -> Any:
        page = engine.parse(html)  # afresh, as a parsed page remembers its classes
        element_of(page).attrib |= {"style": f"font-size:{size}pt", "class": " ".join(classes)}
        return engine.lay_out(page, sheet)

    def cards(setting: Setting) -> int:
        return (len(attempt(*setting).pages) + 1) // 2

    def largest_within(count: int) -> int:
        return bisect_left(settings, True, key=lambda setting: cards(setting) <= count)

    settings: list[Setting] = [*((size, "roomy") for size in sizes), (sizes[-1], "tight")]
    at = largest_within(1)
    best = settings[at if at < len(settings) else largest_within(cards(settings[-1]))]
    attempts = (attempt(*best, *evened) for evened in _EVENED)
    laid = next((one for one in attempts if len(one.pages) == 2 * cards(best)), attempt(*best))
    leaves = paint(laid, sheet, engine.record, tagged=True)
    return [
        {"leaf": leaf, "free": _free(Room(side))}
        for leaf, side in zip(leaves, laid.pages, strict=True)
    ]


def _free(room: Room) -> list[float]:
    return [room.left, room.top + room.used, room.left + room.width, room.bottom]
