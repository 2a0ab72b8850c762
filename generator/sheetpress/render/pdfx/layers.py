"""Copies a page's drawing with only some kinds of mark, in its own colours or in inks."""

from dataclasses import dataclass, replace
from enum import Flag, auto
from typing import Any

import pikepdf
from pikepdf import Dictionary, Name, Object, Operator

from sheetpress.render.pdfx.inks import Colour
from sheetpress.render.pdfx.pictures import CmykPictures, is_plain

_FILLS, _STROKES = {"f", "F", "f*", "B", "B*", "b", "b*"}, {"S", "s", "B", "B*", "b", "b*"}
_SHOWS = {"Tj", "TJ", "'", '"'}
_DEVICE_COLOURS = {"g", "rg", "k"}
_COLOURS = _DEVICE_COLOURS | {"cs", "sc", "scn"}
_DEVICE_SPACES = (Name.DeviceGray, Name.DeviceRGB, Name.DeviceCMYK)
_TAGS = {"BMC", "BDC", "EMC", "MP", "DP", "ri"}
_SEE_THROUGH = {
    "/ca": lambda value: value < 1,
    "/CA": lambda value: value < 1,
    "/SMask": lambda value: value != Name("/None"),
    "/BM": lambda value: value != Name.Normal,
}

Instruction = tuple[Any, Operator]


class Mark(Flag):
    TEXT = auto()
    SHAPE = auto()
    """An opaque path or picture."""
    EFFECT = auto()
    """Whatever is see-through, a gradient, a pattern, or in some other space of colour."""


@dataclass(frozen=True)
class Layer:
    form: Object
    found: Mark
    """All that the original has, whether kept or not."""


@dataclass(frozen=True)
class _State:
    """A colour is None if it is not a device's. `effects` are the settings of `_SEE_THROUGH`."""

    fill: Colour | None = (0, 0, 0)
    stroke: Colour | None = (0, 0, 0)
    effects: frozenset[str] = frozenset()
    text_mode: int = 0

    def mark(self, plain: Mark, fills: bool, strokes: bool) -> Mark:
        unused = {"/ca"} if not fills else {"/CA"} if not strokes else set()
        if self.effects - unused or (fills and not self.fill) or (strokes and not self.stroke):
            return Mark.EFFECT
        return plain


class Layers:
    """Keeps the marks in `keep`. With `pictures` they turn to CMYK, which no effect can."""

    def __init__(self, pdf: pikepdf.Pdf, keep: Mark, pictures: CmykPictures | None = None) -> None:
        self.pdf, self.keep, self.pictures = pdf, keep, pictures
        self._made: dict[object, Layer] = {}

    def of(self, page: pikepdf.Page) -> Layer:
        return self.copy(page.obj, page.obj.get("/Resources", Dictionary()), _State())

    def copy(self, source: Object, resources: Object, state: _State) -> Layer:
        """Of a page or a form. What pages share, their copies share."""
        if (source.objgen, state) not in self._made:
            self._made[source.objgen, state] = _Copier(self, resources, state).copy(source)
        return self._made[source.objgen, state]


class _Copier:
    def __init__(self, layers: Layers, resources: Object, state: _State) -> None:
        self._layers, self._resources, self._state = layers, resources, state
        self._inks = layers.pictures.inks if layers.pictures else None
        self._saved: list[_State] = []
        self._drawn: dict[str, Object] = {}
        self._copied: list[Any] = []
        self._found = Mark(0)

    def copy(self, source: Object) -> Layer:
        self._set_inks("k", "K")
        for instruction in pikepdf.parse_content_stream(source):
            self._follow(instruction, str(instruction.operator))
        self._copied += [([], Operator("Q"))] * len(self._saved)
        wanted = {"/Font"} if self._inks else self._resources.keys()
        resources = {key: self._resources[key] for key in sorted(wanted) if key in self._resources}
        form = self._layers.pdf.make_stream(
            pikepdf.unparse_content_stream(self._copied),
            Type=Name.XObject,
            Subtype=Name.Form,
            BBox=source.get("/BBox") or source.MediaBox,
            Resources=Dictionary(resources | {"/XObject": Dictionary(self._drawn)}),
        )
        for key in ("/Matrix",) if self._inks else ("/Matrix", "/Group"):
            if key in source:
                form[key] = source[key]
        return Layer(form, self._found)

    def _follow(self, instruction: Any, operator: str) -> None:
        if operator in _SHOWS:
            self._show_text(instruction)
        elif operator in _FILLS or operator in _STROKES:
            kept = self._keeps(
                self._state.mark(Mark.SHAPE, operator in _FILLS, operator in _STROKES)
            )
            self._copied.append(instruction if kept else ([], Operator("n")))  # it may still clip
        elif operator == "Do":
            self._draw(self._resources.XObject[instruction.operands[0]])
        elif operator in ("sh", "INLINE IMAGE"):
            self._copied += [instruction] * self._keeps(Mark.EFFECT)
        elif operator.lower() in _COLOURS:
            self._set_colour(instruction, operator)
        elif operator == "gs":
            self._set_effects(self._resources.ExtGState[instruction.operands[0]])
            self._copied += [] if self._inks else [instruction]
        elif operator not in _TAGS:
            if operator == "q":
                self._saved.append(self._state)
            elif operator == "Q" and self._saved:
                self._state = self._saved.pop()
            elif operator == "Tr":
                self._state = replace(self._state, text_mode=int(instruction.operands[0]))
            self._copied.append(instruction)

    def _keeps(self, mark: Mark) -> bool:
        self._found |= mark
        return mark in self._layers.keep

    def _show_text(self, instruction: Any) -> None:
        state = self._state
        if not self._keeps(state.mark(Mark.TEXT, state.text_mode != 1, state.text_mode in (1, 2))):
            return
        if self._inks and state.fill:
            self._copied += [_ink(self._inks.of_text(state.fill), "k"), instruction]
            self._set_inks("k")
        else:
            self._copied.append(instruction)

    def _draw(self, item: Object) -> None:
        mark = self._state.mark(Mark.SHAPE, fills=True, strokes=False)
        if item.Subtype == Name.Form and mark != Mark.EFFECT:
            layer = self._layers.copy(item, item.get("/Resources", self._resources), self._state)
            self._found |= layer.found
            if not layer.found & self._layers.keep:
                return
            item = layer.form
        elif not self._keeps(mark if is_plain(item) else Mark.EFFECT):
            return
        elif self._layers.pictures:
            item = self._layers.pictures.of_image(item)
        name = f"/X{len(self._drawn)}"
        self._drawn[name] = item
        self._copied.append(([Name(name)], Operator("Do")))

    def _set_colour(self, instruction: Any, operator: str) -> None:
        fills, operands = operator.islower(), instruction.operands
        colour = self._state.fill if fills else self._state.stroke
        if operator.lower() == "cs":
            colour = (0, 0, 0) if operands[0] in _DEVICE_SPACES else None
        elif colour or operator.lower() in _DEVICE_COLOURS:
            colour = tuple(min(max(float(part), 0), 1) for part in operands)
            colour *= 3 if len(colour) == 1 else 1
        state = self._state
        self._state = replace(state, fill=colour) if fills else replace(state, stroke=colour)
        if self._inks:
            self._set_inks("k" if fills else "K")
        else:
            self._copied.append(instruction)

    def _set_inks(self, *operators: str) -> None:
        if self._inks and "k" in operators and self._state.fill:
            self._copied.append(_ink(self._inks.of_area(self._state.fill), "k"))
        if self._inks and "K" in operators and self._state.stroke:
            self._copied.append(_ink(self._inks.of_line(self._state.stroke), "K"))

    def _set_effects(self, settings: Object) -> None:
        given = _SEE_THROUGH.keys() & settings.keys()
        started = {key for key in given if _SEE_THROUGH[key](settings[key])}
        self._state = replace(self._state, effects=self._state.effects - given | started)


def _ink(amounts: Colour, operator: str) -> Instruction:
    return [round(amount, 4) for amount in amounts], Operator(operator)
