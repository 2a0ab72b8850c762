"""Puts answers into a copy of a form. Each is drawn by us, so that every reader shows the same."""

import io
import re
from collections.abc import Callable, Iterable
from typing import Any

import pikepdf
from pikepdf import Dictionary, Matrix, Name, Object, Rectangle

from sheetpress.model.printing.paper import Size
from sheetpress.render.forms.answers import Answer
from sheetpress.render.forms.blank import CHOICE, MULTILINE, RADIO, TEXT, TICK, Box, FormField
from sheetpress.render.forms.lettering import NO_WIDGET, PAGE, Filled, Lettered
from sheetpress.render.forms.stripping import keep_only_the_form, owner_of
from sheetpress.render.press.binder import Binder

_PRINTED = 4
_IN_THE_WAY_OF_TYPING = 1 | 1 << 13 | 1 << 23 | 1 << 24 | 1 << 25
"""A text field's flags: read only, password, no scrolling, comb and rich text."""
_TURNS = {90: [0, 1, -1, 0, 0, 0], 180: [-1, 0, 0, -1, 0, 0], 270: [0, -1, 1, 0, 0, 0]}
_PLAIN = {
    r"[\u2010-\u2012\u2212]": "-",
    r"[\u2000-\u200a\u202f\u205f]": " ",
    r"[\u00ad\u200b\u2060]": "",
    "[\u02bc\u2032]": "'",
    "\u2033": '"',
    "[\u2044\u2215]": "/",
    "[●▪◦]": "•",
    "→": "->",
    "←": "<-",
    "≤": "<=",
    "≥": ">=",
}
"""For signs that Helvetica lacks, which a reader may drop once somebody types in their field."""
_FILLS = {1: "g", 3: "rg", 4: "k"}
# In a square of side 20, about its middle.
_TICK = "1 J 1 j 3 w -6 0 m -2 -5 l 6 6 l S"
_DOT = "1 J 14 w 0 0 m 0.01 0 l S"


def ink(pdf: pikepdf.Pdf, filled: Filled, blob: Callable[[str], bytes]) -> None:
    """`pdf` is the blank's."""
    form = pdf.Root.AcroForm
    form.DR = resources = form.get("/DR", Dictionary())
    resources.Font = resources.get("/Font", Dictionary())
    resources.Font.Typed = Dictionary(
        Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica, Encoding=Name.WinAnsiEncoding
    )
    drawings = leaves_in(pdf, filled, blob)
    marks = [list(page.obj.Annots) for page in pdf.pages]
    for field, answer in filled.answers.fields.items():
        for box in field.boxes:
            if box.index == NO_WIDGET:
                _add_foot(pdf, box, placed(box, filled.boxes[box]), drawings[box])
                continue
            owner = owner_of(widget := marks[box.page][box.index])
            if field.sort in (TICK, RADIO):
                _tick(pdf, widget, owner, box, answer, is_round=field.sort == RADIO)
            else:
                lettered = filled.boxes.get(box)
                if "/I" in widget.get("/MK", ()):  # somebody else's portrait
                    del widget.MK.I
                _write(widget, owner, field, answer, box, lettered)
                drawn = f"{_frame(widget, box)} /Tx BMC {placed(box, lettered)} EMC"
                widget.AP = Dictionary(N=appearance(pdf, box, drawn, drawings.get(box)))
            if (answer.text or answer.chosen or box in drawings) and not answer.is_default:
                widget.F = _PRINTED  # a script may have been meant to show it
    if filled.answers.left_out:
        for number in sorted(filled.answers.left_out, reverse=True):
            del pdf.pages[number]
        keep_only_the_form(pdf)


def _add_foot(pdf: pikepdf.Pdf, box: Box, drawing: str, own: Object) -> None:
    """The page shrinks to end above the box, so that nothing of the publisher's is covered."""
    page = pdf.pages[box.page]
    whole = Rectangle(page.cropbox)
    scale, middle = 1 - box.top / whole.height, (whole.llx + whole.urx) / 2
    shrink = Matrix().translated(middle, whole.ury).scaled(scale, scale)
    shrink = shrink.translated(-middle, -whole.ury)
    for mark in (one for one in page.obj.Annots if "/Rect" in one):
        mark.Rect = shrink.transform(Rectangle(*map(float, mark.Rect.as_list()))).as_array()
    page.obj.Resources = Dictionary(XObject=Dictionary(Page=_as_drawing(pdf, page, False), Own=own))
    foot = Matrix().translated(whole.llx + box.left, whole.lly + box.top - box.height)
    page.obj.Contents = pdf.make_stream(
        b"q %b cm /Page Do Q %b cm %b" % (shrink.encode(), foot.encode(), drawing.encode())
    )


def _as_drawing(pdf: pikepdf.Pdf, page: pikepdf.Page, upright: bool) -> Object:
    lazy = page.as_form_xobject(upright)  # it reads the page, which is about to change
    drawing = pdf.make_stream(lazy.read_bytes(), lazy.stream_dict)
    drawing.BBox = Rectangle(page.cropbox).as_array()
    return drawing


def leaves_in(pdf: pikepdf.Pdf, filled: Filled, blob: Callable[[str], bytes]) -> dict[Box, Object]:
    """What is drawn in each box, with each font embedded once."""
    binder = Binder(blob, "", "")
    names = {box: binder.draw(one.leaf).split()[0] for box, one in filled.boxes.items()}
    binder.add_page(Size(PAGE, PAGE), ())
    with pikepdf.open(io.BytesIO(binder.finish())) as bound:
        drawn = pdf.copy_foreign(bound.make_indirect(bound.pages[0].Resources.XObject))
    return {box: drawn[name] for box, name in names.items()}


def placed(box: Box, lettered: Lettered | None) -> str:
    if not lettered:
        return ""
    return f"q 1 0 0 1 {lettered.left:.2f} {box.height - lettered.drop - PAGE:.2f} cm /Own Do Q"


def appearance(pdf: pikepdf.Pdf, box: Box, drawing: str, own: Object | None) -> Object:
    return pdf.make_stream(
        drawing.encode(),
        Type=Name.XObject,
        Subtype=Name.Form,
        BBox=[0, 0, box.width, box.height],
        Matrix=_TURNS.get(box.turn, [1, 0, 0, 1, 0, 0]),
        Resources=Dictionary(XObject=Dictionary() if own is None else Dictionary(Own=own)),
    )


def flattened(pdf: pikepdf.Pdf, paper: Callable[[Size], Size]) -> None:
    """Makes the fields part of their pages, and fits each page to the `paper` for its size."""
    pdf.flatten_annotations("print")
    for page in pdf.pages:
        own = Rectangle(page.cropbox)
        is_turned = int(page.obj.get("/Rotate", 0)) % 180
        size = Size(own.width, own.height)
        size = paper(size.turned() if is_turned else size)
        drawing = _as_drawing(pdf, page, True)
        for key in page.obj.keys() & {"/Annots", "/CropBox", "/UserUnit"}:
            del page.obj[key]
        page.obj.MediaBox, page.obj.Rotate = [0, 0, size.width, size.height], 0
        page.obj.Resources = Dictionary(XObject=Dictionary(Page=drawing))
        whole = Rectangle(0, 0, size.width, size.height)
        page.obj.Contents = pdf.make_stream(
            page.calc_form_xobject_placement(
                drawing, Name.Page, whole, allow_shrink=True, allow_expand=True
            )
        )
    if "/AcroForm" in pdf.Root:
        del pdf.Root.AcroForm


def _write(
    widget: Object,
    owner: Object,
    field: FormField,
    answer: Answer,
    box: Box,
    lettered: Lettered | None,
) -> None:
    if field.sort not in (TEXT, CHOICE):
        return
    text = answer.text
    for signs, plain in _PLAIN.items():
        text = re.sub(signs, plain, text)
    owner.V = pikepdf.String(text if answer.chosen is None else answer.chosen)
    if field.sort == TEXT:
        owner.Ff = field.flags & ~_IN_THE_WAY_OF_TYPING
    if "/MaxLen" in owner:
        del owner.MaxLen
    size = lettered.size if lettered and field.flags & MULTILINE else 0
    widget.DA = owner.DA = f"/Typed {size} Tf {_colour(box.colour)}"


def _tick(
    pdf: pikepdf.Pdf, widget: Object, owner: Object, box: Box, answer: Answer, is_round: bool
) -> None:
    state = Name(f"/{box.state}")
    owner.V = Name(f"/{answer.chosen or 'Off'}")
    widget.AS = state if answer.chosen == box.state else Name.Off
    looks = widget.get("/AP", Dictionary()).get("/N")
    empty = looks.get("/Off") if isinstance(looks, Dictionary) else None
    empty = empty if isinstance(empty, pikepdf.Stream) else None
    is_round |= widget.get("/MK", Dictionary()).get("/CA") == "l"  # a dot, in Zapf Dingbats
    scale, under = min(box.width, box.height) / 18, "/Own Do" if empty else _frame(widget, box)
    mark = f"{scale:.3f} 0 0 {scale:.3f} {box.width / 2:.2f} {box.height / 2:.2f} cm"
    mark += f" {_colour(box.colour).upper()} {_DOT if is_round else _TICK}"
    widget.AP = Dictionary(N=Dictionary(Off=appearance(pdf, box, under, empty)))
    widget.AP.N[state] = appearance(pdf, box, f"{under} {mark}", empty)


def _frame(widget: Object, box: Box) -> str:
    """The field's own background and border."""
    look, border = widget.get("/MK", Dictionary()), widget.get("/BS", Dictionary())
    width, drawn = float(border.get("/W", 1)), ""
    if fill := _colour(look.get("/BG", ())):
        drawn += f"{fill} 0 0 {box.width:.2f} {box.height:.2f} re f "
    if width and (stroke := _colour(look.get("/BC", ())).upper()):
        height = 0 if border.get("/S") == Name.U else box.height - width
        sides = f"{width / 2} {width / 2} {box.width - width:.2f} {height:.2f}"
        drawn += f"{stroke} {width} w {sides} re S"
    return f"q {drawn} Q"


def _colour(inks: Iterable[Any] | Object) -> str:
    numbers = [f"{float(one):.3f}" for one in inks]
    return " ".join((*numbers, _FILLS[len(numbers)])) if len(numbers) in _FILLS else ""
