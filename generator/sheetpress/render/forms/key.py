"""A form's key: the form, enlarged, with each field's name printed in its place."""

import io
from dataclasses import replace

import pikepdf
from pikepdf import Dictionary, Name

from sheetpress.model.printing.paper import Size
from sheetpress.render.context import RenderContext
from sheetpress.render.forms.answers import Answer, Answers
from sheetpress.render.forms.blank import TEXT, Blank, Box, FormField
from sheetpress.render.forms.filling import saved
from sheetpress.render.forms.inking import appearance, flattened, leaves_in, placed
from sheetpress.render.forms.lettering import Letterer

_ZOOM = 2
_LARGEST, _SMALLEST = 8, 1
_LEAST_WIDTH = 12.5
_BLUE, _YELLOW = "0.82 0.92 1 rg", "1 0.93 0.55 rg"


def key_to(blank: Blank, rendering: RenderContext, system: str) -> bytes:
    labels, tints = Answers(None), {}
    for field in blank.fields.values():
        choices = {state: f" = {shown}" for shown, state in field.options.items()}
        for box in field.boxes:
            name = field.name + (choices.get(box.state, "") if len(choices) > 1 else "")
            width = max(box.width, _LEAST_WIDTH) if not box.turn else box.width
            label = replace(box, width=width, size=_LARGEST, colour=(0,), align=1)
            labels.fields[FormField(name, TEXT, 0, "", boxes=[label])] = Answer(name)
            tints[label] = _BLUE if field.sort == TEXT else _YELLOW
    (filled,) = Letterer(rendering, rendering.look(system, "colour"), _SMALLEST).fill([labels])
    with pikepdf.open(io.BytesIO(blank.pdf)) as pdf:
        marks = [list(page.obj.Annots) for page in pdf.pages]
        for box, leaf in leaves_in(pdf, filled, rendering.press.blob).items():
            drawn = f"{tints[box]} 0 0 {box.width:.2f} {box.height:.2f} re f"
            look = appearance(pdf, box, f"{drawn} {placed(box, filled.boxes[box])}", leaf)
            _show(marks[box.page][box.index], box, look)
        flattened(pdf, lambda own: Size(own.width * _ZOOM, own.height * _ZOOM))
        return saved(pdf)


def _show(widget: pikepdf.Object, box: Box, look: pikepdf.Object) -> None:
    """A tick box is widened to its left, since its label is mostly on its right."""
    if not box.turn:
        right = max(float(widget.Rect[side]) for side in (0, 2))
        widget.Rect = [right - box.width, box.top - box.height, right, box.top]
    widget.Subtype, widget.F, widget.AP = Name.Stamp, 4, Dictionary(N=look)
    if "/AS" in widget:
        del widget.AS
