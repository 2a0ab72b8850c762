"""Strips a PDF form of all but its pages and its fields, so that no script survives."""

from collections.abc import Iterator

import pikepdf
from pikepdf import Array, Dictionary, Name, Object

_DEEPEST = 30
# All else goes, and with it every script, action, attachment and XFA form.
_OF_THE_FILE = "Type Pages AcroForm OCProperties Lang"
_OF_A_PAGE = "Type Parent Kids Count Contents Resources MediaBox CropBox Rotate UserUnit Group"
_OF_A_FIELD = "Type Subtype Rect F AP AS MK BS Border OC Parent FT T TU Ff V DV DA Q Opt MaxLen"
_NOT_OF_A_WIDGET = {"/FT", "/Ff", "/V", "/DV", "/Opt", "/MaxLen"}


def keep_only_the_form(pdf: pikepdf.Pdf) -> set[tuple[int, int]]:
    """Makes the tree of fields anew, from those on a page. Gives those that a script calculated."""
    form = pdf.Root.AcroForm = pdf.make_indirect(pdf.Root.get("/AcroForm", Dictionary()))
    _keep(pdf.trailer, "Root Size")
    _keep(pdf.Root, _OF_THE_FILE)
    _keep(form, "DA DR Q")
    form.Fields, seen, calculated = Array(), set[tuple[int, int]](), set[tuple[int, int]]()
    for page in pdf.pages:
        marks = (one for one in page.obj.get("/Annots", ()) if isinstance(one, Dictionary))
        drawn = [pdf.make_indirect(one) for one in marks if _is_kept(one)]
        for node in _upward(page.obj):
            _keep(node, _OF_A_PAGE)
        page.obj.Annots = drawn
        for mark in drawn:
            chain = [*_upward(mark)] if mark.Subtype == Name.Widget else []
            for node in (one for one in chain or [mark] if one.objgen not in seen):
                if isinstance(scripts := node.get("/AA"), Dictionary) and "/C" in scripts:
                    calculated.add(node.objgen)
                _keep(node, _OF_A_FIELD if chain else "Type Subtype Rect F AP AS OC")
            for node, parent in zip(chain, [*chain[1:], None], strict=False):
                if node.objgen in seen:
                    break
                seen.add(node.objgen)
                if parent is not None and "/Kids" not in parent:
                    parent.Kids = Array()
                (form.Fields if parent is None else parent.Kids).append(node)
            mark.P = page.obj
            for key in _NOT_OF_A_WIDGET & mark.keys() if chain[1:] and "/T" not in mark else ():
                mark.Parent[key] = mark[key]  # PDFium looks only there
                del mark[key]
            if states_of(mark) and "/Off" not in mark.AP.N:  # PDFium would draw a grey square
                mark.AP.N.Off = pdf.make_stream(b"", Subtype=Name.Form, BBox=[0, 0, 1, 1])
    return calculated


def owner_of(widget: Object) -> Object:
    """The field that it shows, which may be itself."""
    return widget if "/T" in widget else widget.get("/Parent", widget)


def _is_kept(mark: Object) -> bool:
    if mark.get("/Subtype") == Name.Widget:
        return all(one.get("/FT") != Name.Sig for one in _upward(mark))
    return "/AP" in mark and mark.get("/Subtype") in (Name.FreeText, Name.Stamp, Name.Square)


def _upward(node: Object) -> Iterator[Object]:
    for _ in range(_DEEPEST):
        yield node
        if "/Parent" not in node:
            return
        node = node.Parent
    raise pikepdf.PdfError("a loop")


def _keep(dictionary: Object, keys: str) -> None:
    for key in set(dictionary.keys()).difference(f"/{one}" for one in keys.split()):
        del dictionary[key]


def states_of(widget: Object) -> set[str]:
    looks = widget.get("/AP", Dictionary()).get("/N")
    keys = looks.keys() if isinstance(looks, Dictionary) else ()
    return {key[1:] for key in keys} - {"Off"}
