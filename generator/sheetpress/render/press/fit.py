"""Finds the type size at which a card's text takes the fewest cards.

Layout is the slow part, so the size is predicted from the font's widths and only confirmed by
layout. Each layout corrects the next prediction, which keeps this right for any template.
"""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from sheetpress.render.fonts import Ruler, count_lines
from sheetpress.render.press.engine import Engine, Stylesheet
from sheetpress.render.press.internals import PX, Room, Text, element_of
from sheetpress.render.press.leaves import paint
from sheetpress.render.press.shortcuts import lay_out_quickly
from sheetpress.render.press.stacking import label_cells

_TEXT = ".//*[@id='text']"
_LINE_HEIGHT = 1.2
_PARAGRAPH_GAP = 0.45
_USUAL_RANGE = 2.01  # points, from the smallest type to the usual
_ABOVE = 0.42  # of the spare room, since the true middle looks low
_INDENT = 1.5
_LABEL_LINE = 1.12
_RISKY = ("<table", "<pre", "<blockquote", "<ol", "<dl")  # what can run off sideways


@dataclass
class _Attempt:
    """One layout. `rooms` is each page's height for text, and `used` what all of them hold."""

    document: Any
    rooms: list[float]
    used: float
    spills: bool


def fit_card(
    engine: Engine,
    css: str,
    html: str,
    probe: str,
    extra: float,
    sizes: list[float],
    font: str,
    centre: bool = False,
) -> dict[str, Any]:
    """`probe` is the card without its text, and `extra` what its name adds to that.

    With `centre`, a text that leaves much of its card empty is moved to the middle of the room.
    """
    sheet, page = engine.stylesheet(css), engine.parse(html)
    head, room, width = _measure(engine, sheet, probe, sizes[0])
    ruler = _ruler(sheet, font)
    height = _estimator(element_of(page), ruler, width)
    # Large type is no gain if it breaks a word.
    widest = max(map(ruler.width, _words(element_of(page).find(_TEXT))), default=0)
    sizes = [s for s in sizes if s * (widest + _INDENT) <= width or s <= sizes[-1] + _USUAL_RANGE]
    risky = any(tag in html for tag in _RISKY)

    def attempt(size: float) -> _Attempt:
        return _attempt(engine, sheet, page, size, risky, html)

    def need(size: float) -> float:
        return head + extra + height(size)

    size, best = _search(sizes, attempt, need, room)
    if len(best.rooms) > 1 and "rowspan=" in html:  # a cell cannot reach on to the next card
        page = _labelled(engine.parse(html))
        size, best = _search(sizes, attempt, need, room)
    if faulty := best.spills or _lost_text(element_of(page), best):
        page = _stacked(engine.parse(html))
        size, best = _search(sizes, attempt, need, room)
        faulty = best.spills or _lost_text(element_of(page), best)
    if len(best.rooms) == 1 and _grow_art(page, best):
        grown = attempt(size)
        best = grown if len(grown.rooms) == 1 else best
    elif centre and len(best.rooms) == 1 and (spare := best.rooms[0] - best.used) > 3 * size:
        best = _attempt(engine, sheet, page, size, risky, html, drop=spare * _ABOVE)
    last = Room(best.document.pages[-1])
    return {
        "leaves": paint(best.document, sheet, engine.record),
        "free": [last.top + last.used, last.bottom],
        "overflows": faulty,
    }


def fit_label(
    engine: Engine, css: str, html: str, sizes: list[float], room: list[float], font: str
) -> dict[str, Any]:
    """Text that has one box and cannot continue, as large as fits `room` with its words whole.

    The result has its `height`, the `span` of its words across the leaf, and the `leading` that
    is blank above and below them.
    """
    sheet, page, (width, height) = engine.stylesheet(css), engine.parse(html), room
    ruler, text = _ruler(sheet, font), element_of(page)
    lines = [_words(child) for child in text.find(_TEXT)]
    widest = max((ruler.width(word) for line in lines for word in line), default=0)

    def is_likely(size: float) -> bool:
        count = sum(ruler.lines(" ".join(line), width / size) for line in lines)
        return widest * size <= width and count * _LABEL_LINE * size <= height

    @cache
    def attempt(size: float) -> _Attempt:
        return _attempt(engine, sheet, page, size, risky=True, html=html)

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
    words = _visible(within := Room(first))
    left = min((one.left for one in words), default=within.left)
    right = max((one.right for one in words), default=left)
    return {
        "leaf": paint(laid.document.copy([first]), sheet, engine.record)[0],
        "height": laid.used,
        "span": [left, right],
        "leading": size / 6,
        "overflows": not fits(size),
    }


def _words(element: Any) -> list[str]:
    return [] if element is None else " ".join(element.itertext()).split()


def _search(
    sizes: list[float],
    attempt: Callable[[float], _Attempt],
    need: Callable[[float], float],
    room: float,
) -> tuple[float, _Attempt]:
    """The largest size that takes no more cards than the smallest does."""
    smallest, tried = sizes[-1], dict[float, _Attempt]()
    size = next((size for size in sizes if need(size) <= room), smallest)
    while True:
        tried[size] = attempt(size)
        error = tried[size].used - need(size)
        rooms = tried[smallest].rooms if smallest in tried else tried[size].rooms[:1]
        good = [s for s, laid in tried.items() if len(laid.rooms) <= len(rooms) and not laid.spills]
        floor = max(good, default=0)
        ceiling = min(set(tried) - set(good), default=sizes[0] + 1)
        likely = [s for s in sizes if floor < s < ceiling and need(s) + error <= sum(rooms)]
        if likely:
            size = likely[0]
        elif good or smallest in tried:
            return floor or smallest, tried[floor or smallest]
        else:
            size = smallest


def _attempt(
    engine: Engine,
    sheet: Stylesheet,
    page: Any,
    size: float,
    risky: bool,
    html: str,
    drop: float = 0,
) -> _Attempt:
    text = element_of(page).find(_TEXT)
    style = f"font-size:{size}pt" + (f";padding-top:{drop:.1f}pt" if drop else "")
    (element_of(page) if text is None else text).set("style", style)
    for lesser in () if text is None else text.findall("*[@data-least]"):  # it grows half as much
        lesser.set("style", f"font-size:{(size + float(lesser.get('data-least'))) / 2}pt")
    document = lay_out_quickly(engine, page, sheet, html)
    pages = [Room(laid) for laid in document.pages]
    rooms = [one.height for one in pages]
    spills = any(map(_spills, pages)) if risky or len(pages) > 1 else pages[0].used > rooms[0] + 1
    return _Attempt(document, rooms, sum(rooms[:-1]) + pages[-1].used, spills)


def _visible(room: Room) -> list[Text]:
    return [one for one in room.texts() if one.text.strip()]


def _spills(room: Room) -> bool:
    left, right = room.left - PX, room.left + room.width - 2 * PX
    return any(
        one.left < left or one.right > right or one.bottom > room.bottom + 2
        for one in _visible(room)
    )


def _lost_text(root: Any, laid: _Attempt) -> bool:
    """Some boxes drop their content at a page break, so count what was laid out."""
    text = root.find(_TEXT)
    if len(laid.rooms) == 1 or text is None:
        return False
    drawn = (one.text for page in laid.document.pages for one in Room(page).texts())
    remaining = iter("".join(drawn).casefold())
    letters = filter(str.isalnum, "".join(text.itertext()).casefold())
    if text.find(".//table") is not None:  # the cells of a split row interleave
        return sum(map(str.isalnum, remaining)) < len(list(letters))
    return not all(letter in remaining for letter in letters)


def _stacked(page: Any) -> Any:
    """Marks a page for the style sheet's second try, which makes a table a list of its rows."""
    root = element_of(page)
    root.set("class", f"{root.get('class', '')} stacked")
    return _labelled(page)


def _labelled(page: Any) -> Any:
    for table in element_of(page).iter("table"):
        label_cells(table)
    return page


def _grow_art(page: Any, laid: _Attempt) -> bool:
    """A picture starts at its least height, and takes what room the text leaves."""
    art, spare = element_of(page).find(".//*[@id='art']"), laid.rooms[0] - laid.used - 1
    if art is None or spare < 2 or "art" not in laid.document.pages[0].anchors:
        return False
    _, top, _, bottom = laid.document.pages[0].anchors["art"]
    art.set("style", f"{art.get('style', '')};height:{(bottom - top) * PX + spare:.1f}pt")
    return True


def _measure(
    engine: Engine, sheet: Stylesheet, probe: str, size: float
) -> tuple[float, float, float]:
    """The height of all but the text, the height of the card's room, and the text's width."""
    if probe not in sheet.memo:
        laid = _attempt(engine, sheet, engine.parse(probe), size, risky=False, html=probe)
        page = laid.document.pages[-1]
        left, _, right, _ = page.anchors.get("text", (0, 0, Room(page).width / PX, 0))
        sheet.memo[probe] = laid.used, laid.rooms[0], max((right - left) * PX, 20)
    measured: tuple[float, float, float] = sheet.memo[probe]
    return measured


def _ruler(sheet: Stylesheet, font: str) -> Ruler:
    if font not in sheet.memo:
        sheet.memo[font] = Ruler(Path(font))
    ruler: Ruler = sheet.memo[font]
    return ruler


def _estimator(root: Any, ruler: Ruler, width: float) -> Callable[[float], float]:
    text = root.find(_TEXT)
    blocks = []
    for child in () if text is None else text:
        rows = [*child.iter("li"), *child.iter("tr")]
        for block in rows or [child]:
            words = [ruler.width(word) for word in "".join(block.itertext()).split()]
            blocks.append((words, 1.1 if rows else 0))
    gaps, space = _PARAGRAPH_GAP * (0 if text is None else max(len(text) - 1, 0)), ruler.width(" ")

    @cache
    def height(size: float) -> float:
        room = width / size
        lines = sum(count_lines(words, space, room - indent) for words, indent in blocks)
        return (lines * _LINE_HEIGHT + gaps) * size

    return height
