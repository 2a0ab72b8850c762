"""Lays a text out at one type size, and measures what came of it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sheetpress.render.looks.fonts import Ruler
from sheetpress.render.press.engine import Engine, Stylesheet
from sheetpress.render.press.internals import PX, Room, Text, element_of
from sheetpress.render.press.shortcuts import lay_out_quickly

TEXT = ".//*[@id='text']"


@dataclass
class Attempt:
    """One layout. `rooms` is each page's height for text, and `used` what all of them hold.

    That leaves out the `drop`, by which the text has been moved down.
    """

    document: Any
    sheet: Stylesheet
    rooms: list[float]
    used: float
    spills: bool
    drop: float


def lay_out_at(
    engine: Engine,
    sheet: Stylesheet,
    page: Any,
    size: float,
    risky: bool,
    html: str,
    drop: float = 0,
) -> Attempt:
    text = element_of(page).find(TEXT)
    style = f"font-size:{size}pt" + (f";padding-top:{drop:.1f}pt" if drop else "")
    (element_of(page) if text is None else text).set("style", style)
    for lesser in () if text is None else text.findall("*[@data-least]"):
        lesser.set("style", f"font-size:{size_of(lesser, size)}pt")
    document = lay_out_quickly(engine, page, sheet, html)
    pages = [Room(laid) for laid in document.pages]
    rooms = [one.height for one in pages]
    spills = any(map(_spills, pages)) if risky or len(pages) > 1 else pages[0].used > rooms[0] + 1
    return Attempt(document, sheet, rooms, sum(rooms[:-1]) + pages[-1].used - drop, spills, drop)


def size_of(block: Any, size: float) -> float:
    """A block with a least size of its own grows half as much as the text around it."""
    return (size + float(block.get("data-least", size))) / 2


def visible_texts(room: Room) -> list[Text]:
    return [one for one in room.texts() if one.text.strip()]


def _spills(room: Room) -> bool:
    left, right = room.left - PX, room.left + room.width - 2 * PX
    return any(
        one.left < left or one.right > right or one.bottom > room.bottom + 2
        for one in visible_texts(room)
    )


def words_in(element: Any) -> list[str]:
    return [] if element is None else " ".join(element.itertext()).split()


def ruler_for(sheet: Stylesheet, font: str) -> Ruler:
    if font not in sheet.memo:
        sheet.memo[font] = Ruler(Path(font))
    ruler: Ruler = sheet.memo[font]
    return ruler
