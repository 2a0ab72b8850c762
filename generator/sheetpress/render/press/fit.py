"""Finds the type size at which a card's text takes the fewest cards.

Layout is the slow part, so the size is predicted from the font's widths and only confirmed by
layout. Each layout corrects the next prediction, which keeps this right for any template.
"""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from sheetpress.model.text.scripts import unbroken_parts
from sheetpress.render.looks.fonts import Ruler, count_lines
from sheetpress.render.press.attempts import TEXT, Attempt, lay_out_at, ruler_for, size_of, words_in
from sheetpress.render.press.engine import Engine, Stylesheet
from sheetpress.render.press.internals import PX, Room, element_of
from sheetpress.render.press.leaves import paint
from sheetpress.render.press.stacking import label_cells

_LINE_HEIGHT = 1.2
_PARAGRAPH_GAP = 0.45
_ABOVE_RULE = 0.4
_USUAL_RANGE = 2.01  # points, from the smallest type to the usual
_ABOVE = 0.42  # of the spare room, since the true middle looks low
_INDENT = 1.5
_ART = ".//*[@id='art']"
_RISKY = ("<table", "<pre", "<blockquote", "<ol", "<dl")  # what can run off sideways


def fit_card(
    engine: Engine,
    css: str,
    html: str,
    probe: str,
    extra: float,
    sizes: list[float],
    font: str,
    centre: bool = False,
    continued_css: str = "",
) -> dict[str, Any]:
    """`probe` is the card without its text, and `extra` what its name adds to that.

    With `centre`, a text that leaves much of its card empty is moved to the middle of the room.
    One that takes several cards is set in `continued_css`, if there is any.
    """
    sheet, page = engine.stylesheet(css), engine.parse(html)
    head, room, width = _measure(engine, sheet, probe, sizes[0])
    ruler = ruler_for(sheet, font)
    height = _estimator(element_of(page), ruler, width)
    # Large type is no gain if it breaks a word.
    words = unbroken_parts(" ".join(words_in(element_of(page).find(TEXT))))
    widest = max(map(ruler.width, words), default=0)
    sizes = [s for s in sizes if s * (widest + _INDENT) <= width or s <= sizes[-1] + _USUAL_RANGE]
    risky = any(tag in html for tag in _RISKY)
    centre = centre and element_of(page).find(_ART) is None

    def attempt(size: float, sheet: Stylesheet = sheet, drop: float = 0) -> Attempt:
        return lay_out_at(engine, sheet, page, size, risky, html, drop)

    def drop_for(size: float, used: float) -> float:
        return round((room - used) * _ABOVE, 1) if centre and room - used > 3 * size else 0

    def foreseen(size: float) -> Attempt:
        """Already centred, if the prediction is right."""
        laid = attempt(size, drop=0 if risky else drop_for(size, need(size)))
        return attempt(size) if laid.drop and (laid.spills or len(laid.rooms) > 1) else laid

    def need(size: float) -> float:
        return head + extra + height(size)

    def search() -> tuple[float, Attempt]:
        size, best = _search(sizes, foreseen, need, [room], one_card=bool(continued_css))
        if not continued_css or len(best.rooms) == 1:
            return size, best
        continued = engine.stylesheet(continued_css)
        lost = room - _measure(engine, continued, probe, sizes[0])[1]
        rooms = [each - lost for each in best.rooms]
        return _search(sizes, partial(attempt, sheet=continued), need, rooms)

    size, best = search()
    if len(best.rooms) > 1 and "rowspan=" in html:  # a cell cannot reach on to the next card
        page = _labelled(engine.parse(html))
        size, best = search()
    if faulty := best.spills or _lost_text(element_of(page), best):
        page = _stacked(engine.parse(html))
        size, best = search()
        faulty = best.spills or _lost_text(element_of(page), best)
    if len(best.rooms) == 1 and _grow_art(page, best):
        grown = attempt(size)
        best = grown if len(grown.rooms) == 1 else best
    elif len(best.rooms) == 1 and (drop := drop_for(size, best.used)) != best.drop:
        best = attempt(size, drop=drop)
    last = Room(best.document.pages[-1])
    return {
        "leaves": paint(best.document, best.sheet, engine.record),
        "free": [last.top + last.used, last.bottom],
        "overflows": faulty,
    }


def _search(
    sizes: list[float],
    attempt: Callable[[float], Attempt],
    need: Callable[[float], float],
    least: list[float],
    one_card: bool = False,
) -> tuple[float, Attempt]:
    """The largest size that takes no more cards than the smallest does.

    `least` is the room on each card that it is known to need. With `one_card`, the search ends
    as soon as the smallest size is seen to take more.
    """
    smallest, tried = sizes[-1], dict[float, Attempt]()
    size = next((size for size in sizes if need(size) <= sum(least)), smallest)
    while True:
        tried[size] = attempt(size)
        error = tried[size].used - need(size)
        rooms = tried[smallest].rooms if smallest in tried else tried[size].rooms[: len(least)]
        if one_card and len(rooms) > 1:
            return smallest, tried[smallest]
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


def _lost_text(root: Any, laid: Attempt) -> bool:
    """Some boxes drop their content at a page break, so count what was laid out."""
    text = root.find(TEXT)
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


def _grow_art(page: Any, laid: Attempt) -> bool:
    """A picture starts at its least height, and takes what room the text leaves."""
    art, spare = element_of(page).find(_ART), laid.rooms[0] - laid.used - 1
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
        laid = lay_out_at(engine, sheet, engine.parse(probe), size, risky=False, html=probe)
        page = laid.document.pages[-1]
        left, _, right, _ = page.anchors.get("text", (0, 0, Room(page).width / PX, 0))
        sheet.memo[probe] = laid.used, laid.rooms[0], max((right - left) * PX, 20)
    measured: tuple[float, float, float] = sheet.memo[probe]
    return measured


def _estimator(root: Any, ruler: Ruler, width: float) -> Callable[[float], float]:
    """The height of the text at a size."""
    text, space = root.find(TEXT), ruler.width(" ")
    children = [] if text is None else list(text)
    blocks = []
    for child in children:
        rows = [*child.iter("li"), *child.iter("tr")]
        for block in rows or [child]:
            words = [ruler.width(word) for word in "".join(block.itertext()).split()]
            blocks.append((child, words, 1.1 if rows else 0))
    ruled = [child for child in children if "ruled" in child.get("class", "").split()]
    gaps = _PARAGRAPH_GAP * max(len(children) - 1, 0)

    @cache
    def height(size: float) -> float:
        total = gaps * size + sum(_ABOVE_RULE * size_of(child, size) for child in ruled)
        for child, words, indent in blocks:
            own = size_of(child, size)
            total += count_lines(words, space, width / own - indent) * _LINE_HEIGHT * own
        return total

    return height
