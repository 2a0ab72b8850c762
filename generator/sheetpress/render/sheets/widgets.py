"""Gives form fields appearances of their own.

Left to draw a value itself, a reader may drop letters or pick another font. So each value is laid
out as ordinary text, and that text is moved from the page into the field that lies over it.
"""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

import pikepdf
from pikepdf import Dictionary, Matrix, Name, Object, Operator, Rectangle

from sheetpress.render.sheets.form import Field

_MULTILINE = 1 << 12
_CENTRED, _ALIGNED = 1, {"ltr": 0, "rtl": 2}
_FONT_SIZE = re.compile(r"[\d.]+(?= Tf)")
_DINGBAT_TICK = "4"
_TICK = b"q 1 J 1 j 2.6 w 0.1 0.1 0.12 RG 4.5 10 m 8.5 5.5 l 16 15.5 l S Q"

Instruction = tuple[Any, Operator]


def finish_widgets(pdf: pikepdf.Pdf, fields: Mapping[str, Field]) -> None:
    if "/AcroForm" not in pdf.Root:
        return
    del pdf.Root.AcroForm["/NeedAppearances"]
    _offer_dingbats(pdf.Root.AcroForm)
    ticked, empty = (_appearance(pdf, drawing, [0, 0, 20, 20]) for drawing in (_TICK, b""))
    for page in pdf.pages:
        widgets = [one for one in page.obj.get("/Annots", ()) if one.Subtype == Name.Widget]
        for widget in widgets:
            left, right = sorted(float(widget.Rect[side]) for side in (0, 2))
            bottom, top = sorted(float(widget.Rect[side]) for side in (1, 3))
            widget.Rect = [left, bottom, right, top]
            if Name.Btn == widget.FT:
                widget.AS = widget.V = Name.Off if Name.Off == widget.AS else Name.Yes
                widget.AP = Dictionary(N=Dictionary(Yes=ticked, Off=empty))
                # For a reader that draws every field afresh.
                widget.DA, widget.MK = "/ZaDb 0 Tf 0.1 0.1 0.12 rg", Dictionary(CA=_DINGBAT_TICK)
        _dress_texts(pdf, page, [one for one in widgets if Name.Tx == one.FT], fields)


def _offer_dingbats(form: Object) -> None:
    """Every reader has the font. The pages, which share the form's resources, do not get it."""
    dingbats = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.ZapfDingbats)
    form.DR = Dictionary(Font=Dictionary({**dict(form.DR.Font.items()), "/ZaDb": dingbats}))


def _dress_texts(
    pdf: pikepdf.Pdf, page: pikepdf.Page, widgets: Sequence[Object], fields: Mapping[str, Field]
) -> None:
    filled = {
        index: Rectangle(*map(float, one.Rect.as_list()))
        for index, one in enumerate(widgets)
        if str(one.V)
    }
    lifted = _lift_text(page, filled) if filled else {}
    for index, widget in enumerate(widgets):
        field = fields.get(str(widget.T), Field())
        widget.Q = _CENTRED if field.centred else _ALIGNED[field.direction]
        widget.Ff = _MULTILINE if field.multiline else 0
        if field.shrinks:
            widget.DA = _FONT_SIZE.sub("0", str(widget.DA))
        text = pikepdf.unparse_content_stream(lifted.get(index, []))
        appearance = _appearance(pdf, b"/Tx BMC\n" + text + b"\nEMC", widget.Rect)
        appearance.Resources = Dictionary(Font=page.Resources.Font)
        widget.AP = Dictionary(N=appearance)


def _appearance(pdf: pikepdf.Pdf, drawing: bytes, box: Any) -> Object:
    return pdf.make_stream(
        drawing, Type=Name.XObject, Subtype=Name.Form, BBox=box, Resources=Dictionary()
    )


def _lift_text(page: pikepdf.Page, boxes: Mapping[int, Rectangle]) -> dict[int, list[Instruction]]:
    """Takes each line of text that starts in a box off the page, and returns it by box."""
    lifted: dict[int, list[Instruction]] = defaultdict(list)
    kept: list[Instruction] = []
    matrix, style = Matrix(), dict[str, Instruction]()
    saved: list[tuple[Matrix, dict[str, Instruction]]] = []
    box: int | None = None
    for step in pikepdf.parse_content_stream(page):
        instruction, name = (step.operands, step.operator), str(step.operator)
        if box is not None and name in ("Tm", "ET"):
            lifted[box] += [([], Operator("ET")), ([], Operator("Q"))]
            box = None
        if name == "q":
            saved.append((matrix, style))
        elif name == "Q":
            matrix, style = saved.pop()
        elif name == "cm":
            matrix = _matrix(step.operands) @ matrix
        elif name in ("rg", "Tf"):
            style = style | {name: instruction}
        elif name == "Tm":
            box = _box_at(_matrix(step.operands) @ matrix, boxes)
            if box is not None:
                placed = (matrix.shorthand, Operator("cm"))
                lifted[box] += [([], Operator("q")), placed, ([], Operator("BT")), *style.values()]
        if box is not None and name in ("Tm", "Tf", "Ts", "TJ"):
            lifted[box].append(instruction)
        if box is None or name != "TJ":
            kept.append(instruction)
    page.Contents.write(pikepdf.unparse_content_stream(kept))
    return lifted


def _matrix(operands: Any) -> Matrix:
    return Matrix(*map(float, operands))


def _box_at(origin: Matrix, boxes: Mapping[int, Rectangle]) -> int | None:
    for index, box in boxes.items():
        if box.llx - 1 <= origin.e <= box.urx and box.lly <= origin.f <= box.ury:
            return index
    return None
