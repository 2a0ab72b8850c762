"""Turns written layouts into values. What needs the cards or their size is checked later."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from sheetpress.load import mistakes
from sheetpress.load.games.written import Written
from sheetpress.load.layouts.extending import CONTENTS, merged, region_name, shaped
from sheetpress.load.reading import Reading
from sheetpress.load.words import plain, quoted, shown_place
from sheetpress.model.printing.focus import parse_focus
from sheetpress.model.printing.layout import Layout, Length, Region
from sheetpress.model.printing.paper import INCH, parse_card_size, parse_distance, parse_length
from sheetpress.model.problem import Problem, ProblemsError
from sheetpress.model.source import Place
from sheetpress.model.text.names import fold, listing

_PERCENT = re.compile(r"([+-]?\d{1,4}(?:\.\d+)?) ?%")
_PIXELS = re.compile(r"([+-]?\d{1,6}(?:\.\d+)?) ?(px)?", re.IGNORECASE)
_DPI = 300
_LAYOUTS = re.compile(r"^layouts:", re.MULTILINE)
_PARSERS: dict[str, Callable[[Any], Any]] = {
    **dict.fromkeys(("radius", "border_width", "padding"), lambda s: parse_distance(_in_points(s))),
    **dict.fromkeys(("show", "takes"), tuple),
    "align": lambda word: "center" if word == "centre" else word,
    "valign": lambda word: "middle" if word.startswith("cent") else word,
    "focus": lambda text: parse_focus(text) and text,
}


def build_layouts(readings: Sequence[Reading], problems: list[Problem]) -> tuple[Layout, ...]:
    """In order of their files' paths. A layout's mistakes count wherever its game is printed."""
    in_use = {system for one in readings if one.file.selected for system in one.systems}
    columns = tuple(heading for reading in readings for heading in reading.headings)
    written: list[tuple[str, Written, bool]] = []
    for reading in sorted(readings, key=lambda one: one.file.path):
        if not reading.file.selected:  # or the cards would lose their design in silence
            problems += (part.fault for part in reading.unread if _LAYOUTS.search(part.text))
        for system, node, source in reading.layouts:
            if system in in_use and (layout := shaped(node, source, problems)):
                written.append((system, layout, reading.file.selected))
    layouts, seen = [], dict[tuple[str, str], Written]()
    for system, layout, selected in written:
        first = seen.setdefault((system, plain(layout.get("name", ""))), layout)
        if first is not layout and "name" in layout:
            message = f"there is another layout of this name, at {shown_place(first.place)}"
            problems.append(mistakes.DUPLICATE_NAME.at(layout["name"].place, message))
        try:
            whole = merged(layout, [one for game, one, _ in written if game == system])
        except ProblemsError as error:
            problems += error.problems
        else:
            layouts.append(_Builder(problems).layout(system, whole, selected, columns))
    return tuple(layouts)


class _Builder:
    def __init__(self, problems: list[Problem]) -> None:
        self._problems = problems

    def layout(
        self, system: str, written: Written, selected: bool, columns: tuple[str, ...]
    ) -> Layout:
        only = written.section("for")
        return Layout(
            system,
            written.get("name", written.get("extends", "")),
            {key: tuple(map(fold, words.plain)) for key, words in only.items()},
            tuple(filter(None, map(self._region, written.listed("regions")))),
            _places(written) | {f"for {key}": words.place for key, words in only.items()},
            selected,
            columns,
            self._parsed(written["size"], parse_card_size) if "size" in written else None,
            written.get("landscape", False),
            *(written.get(key, "") for key in ("background", "frame", "back")),
        )

    def _region(self, written: Written) -> Region | None:
        values = {
            key: self._parsed(part, _PARSERS[key]) if key in _PARSERS else part.plain
            for key, part in written.value.items()
            if key != "box"
        }
        if len(contents := [key for key in CONTENTS if key in written]) > 1:
            message = f"a region shows one thing, but this has {listing(map(quoted, contents))}"
            self._fault(written[contents[1]].key_place, message)
        if written.get("smallest", 0) > written.get("size", float("inf")):
            self._fault(written["smallest"].place, '"smallest" cannot be more than "size"')
        if not (box := self._box(written)):
            return None
        sound = {key: value for key, value in values.items() if value is not None}
        sound["name"] = region_name(written)
        return Region(box, _places(written), **sound)

    def _box(self, region: Written) -> tuple[Length, ...] | None:
        sides = [self._parsed(side, _length) for side in region.listed("box")]
        if len(sides) != 4:
            message = (
                'a region needs a "box" of four lengths: left, top, width and height, as in '
                "[5mm, 4mm, 43mm, 8mm]"
            )
            self._fault(region.value.get("box", region).place, message)
        elif None not in sides:
            if all(side.points + side.share > 0 for side in sides[2:]):
                return tuple(sides)
            self._fault(region["box"].place, "a box's width and height must be more than 0")
        return None

    def _parsed(self, written: Written, parse: Callable[[Any], Any]) -> Any:
        try:
            return parse(written.plain)
        except ValueError as error:
            self._fault(written.place, str(error))
            return None

    def _fault(self, place: Place, message: str) -> None:
        self._problems.append(mistakes.BAD_LAYOUT.at(place, message))


def _length(text: str) -> Length:
    if percent := _PERCENT.fullmatch(text):
        return Length(share=float(percent[1]) / 100)
    return Length(parse_length(_in_points(text)))


def _in_points(text: str) -> str:
    """Pixels become points, and any other length stays as it is."""
    if not (pixels := _PIXELS.fullmatch(text)):
        return text
    if float(pixels[1]) and not pixels[2]:
        raise ValueError(
            f'"{text}" needs a unit; write {text}mm, or {text}px for {_DPI} dpi pixels'
        )
    return f"{float(pixels[1]) * INCH / _DPI:.3f}pt"


def _places(written: Written) -> dict[str, Place]:
    return {"": written.place} | {key: part.place for key, part in written.value.items()}
