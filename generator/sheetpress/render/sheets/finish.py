"""What is done to a document once it is laid out."""

import io

import pikepdf

from sheetpress.render.press.binder import save
from sheetpress.render.press.jobs import Press
from sheetpress.render.press.tags import mend_tags, withdraw_claim_if_boxed
from sheetpress.render.sheets.layout import NOTES, TURN, Document
from sheetpress.render.sheets.ruling import ruled_lines, stroked
from sheetpress.render.sheets.widgets import finish_widgets


def accessible_pdf(press: Press, path: str, document: Document) -> bytes:
    def make() -> bytes:
        with opened(press, document) as pdf:
            mend_tags(pdf)
            withdraw_claim_if_boxed(pdf)
            if document.fields:
                finish_widgets(pdf, document.fields)
                pdf.docinfo.Creator = "Sheetpress"  # so that it is not taken for a publisher's form
            return save(pdf)

    return press.remember_file(path, document.key, make)


def opened(press: Press, document: Document) -> pikepdf.Pdf:
    """The PDF, with its notes run on to the foot of the page, which CSS cannot do."""
    pdf = pikepdf.open(io.BytesIO(press.blob(document.pdf)))
    for anchor in (one for one in (TURN, NOTES) if one in document.anchors):
        _extend_notes(pdf, document, anchor)
    return pdf


def _extend_notes(pdf: pikepdf.Pdf, document: Document, anchor: str) -> None:
    number, left, from_top, right, _ = document.anchors[anchor]
    page, room = pdf.pages[int(number)], document.page
    top = room.paper.height - from_top
    if anchor == NOTES and NOTES in document.fields:  # typed lines would not sit on ruled ones
        shape = f"{left:.2f} {room.foot:.2f} {right - left:.2f} {top - room.foot:.2f} re"
        for widget in page.obj.get("/Annots", ()):
            if widget.get("/T") == NOTES:
                widget.Rect = [left + 2, room.foot + 2, right - 2, top - 2]
    else:
        shape = ruled_lines(left, right, top, room.foot, room.line)
    page.Contents.write(stroked(shape, room.look).encode() + page.Contents.read_bytes())
