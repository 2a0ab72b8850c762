"""Fits a text that has one box and cannot continue, such as a card's name."""

from bisect import bisect_left
from functools import cache
from typing import Any

from sheetpress.model.text.scripts import unbroken_parts
from sheetpress.render.press.attempts import (
    TEXT,
    Attempt,
    lay_out_at,
    ruler_for,
    visible_texts,
    words_in,
)
from sheetpress.render.press.engine import Engine
from sheetpress.render.press.internals import Room, element_of
from sheetpress.render.press.leaves import paint

_LABEL_LINE = 1.12


def fit_label(
    engine: Engine, css: str, html: str, sizes: list[float], room: list[float], font: str
) -> dict[str, Any]:
    """As large as fits `room` with its words whole.

    The result has its `height`, the `span` of its words across the leaf, and the `leading` that
    is blank above and below them.
    """
    sheet, page, (width, height) = engine.stylesheet(css), engine.parse(html), room
    ruler, text = ruler_for(sheet, font), element_of(page)
    lines = [" ".join(words_in(child)) for child in text.find(TEXT)]
    widest = max(map(ruler.width, unbroken_parts(" ".join(lines))), default=0)

    def is_likely(size: float) -> bool:
        count = sum(ruler.lines(line, width / size) for line in lines)
        return widest * size <= width and count * _LABEL_LINE * size <= height

    @cache
    def attempt(size: float) -> Attempt:
        return lay_out_at(engine, sheet, page, size, risky=True, html=html)

    def fits(size: float) -> bool:
        laid = attempt(size)
        is_last_resort = size == sizes[-1] and laid.used < 1.5 * size  # one line cannot be fewer
        return not laid.spills and (laid.used <= height + 0.5 or is_last_resort)

    is_plain = "<span" not in html
    size = next((size for size in sizes if is_likely(size) or not is_plain), sizes[-1])
    if not fits(size):
        smaller = sizes[sizes.index(size) :]
        size = smaller[min(bisect_left(smaller, True, lo=1, key=fits), len(smaller) - 1)]
    laid = attempt(size)
    first = laid.document.pages[0]
    words = visible_texts(within := Room(first))
    left = min((one.left for one in words), default=within.left)
    right = max((one.right for one in words), default=left)
    return {
        "leaf": paint(laid.document.copy([first]), sheet, engine.record)[0],
        "height": laid.used,
        "span": [left, right],
        "leading": size / 6,
        "overflows": not fits(size),
    }
