"""Makes WeasyPrint's tags into those that PDF/UA asks for.

WeasyPrint tags boxes, and a style sheet makes boxes that the HTML has not. It also tags every
inline drawing as a figure, and leaves headers and footers marked but outside the structure.
"""

import io
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby

import pikepdf
from pikepdf import Array, Dictionary, Name, Object

_MARK = re.compile(rb"/\w+\s*<<\s*/MCID (\d+)\s*>>\s*BDC")
_HEADINGS = ("/H1", "/H2", "/H3", "/H4", "/H5", "/H6")
_ROW_GROUPS = ("/THead", "/TBody", "/TFoot")
_HOLDS = {
    "/L": ("/LI", "/L", "/Caption"),
    "/LI": ("/LBody", "/Lbl"),
    "/Table": ("/TR", *_ROW_GROUPS, "/Caption"),
    **dict.fromkeys(_ROW_GROUPS, ("/TR",)),
    "/TR": ("/TD", "/TH"),
}
"""All that may stand in these. Anything else is wrapped in the first."""
_WHOLE_FONT = 64  # glyphs
_ONLY_WHERE_HELD = ("/LI", "/LBody", "/TR", "/TD", "/TH", *_ROW_GROUPS)


def start_tags(pdf: pikepdf.Pdf) -> tuple[Object, Object]:
    """Declares PDF/UA-1. Gives the empty document element, and the numbered parents of marks."""
    root = pdf.Root.StructTreeRoot = pdf.make_indirect(Dictionary(Type=Name.StructTreeRoot))
    document = Dictionary(Type=Name.StructElem, S=Name.Document, P=root, K=Array())
    root.K = Array([pdf.make_indirect(document)])
    root.ParentTree = pdf.make_indirect(Dictionary(Nums=Array()))
    pdf.Root.MarkInfo = Dictionary(Marked=True)
    pdf.Root.ViewerPreferences.DisplayDocTitle = True
    with pdf.open_metadata(set_pikepdf_as_editor=False, update_docinfo=False) as metadata:
        metadata["dc:title"], metadata["pdfuaid:part"] = str(pdf.docinfo.Title), "1"
    return root.K[0], root.ParentTree.Nums


def withdraw_claim_if_boxed(pdf: pikepdf.Pdf, fonts: Iterable[Object] = ()) -> None:
    """PDF/UA forbids the box that stands for a missing character, which is a font's glyph 0."""
    of_pages = (page.obj.Resources.get("/Font", Dictionary()) for page in pdf.pages)
    used = (*fonts, *(font for named in of_pages for _, font in named.items()))
    widths = (font.DescendantFonts[0].W for font in used if "/DescendantFonts" in font)
    # A form's fonts are whole, and list every glyph in one long run.
    is_boxed = any(len(one) and one[0] == 0 and len(one[1]) < _WHOLE_FONT for one in widths)
    # WeasyPrint gives a font an encoding of its own only to send missing characters to glyph 0.
    is_boxed |= any(isinstance(font.get("/Encoding"), pikepdf.Stream) for font in used)
    if is_boxed and "/Metadata" in pdf.Root:
        with pdf.open_metadata(set_pikepdf_as_editor=False, update_docinfo=False) as metadata:
            metadata.pop("pdfuaid:part", None)


def mend_tags(pdf: pikepdf.Pdf, forms: Sequence[Object] = ()) -> None:
    """The marks are in its pages, or else in these `forms`."""
    level_headings(_Mender(pdf).mend(forms))


def as_book_part(content: bytes) -> bytes:
    """Its headings are only listed, under `Headings`, since they follow those of other parts."""
    with pikepdf.open(io.BytesIO(content)) as pdf:
        pdf.Root.StructTreeRoot.Headings = Array(_Mender(pdf).mend(()))
        pdf.save(saved := io.BytesIO(), deterministic_id=True)
        return saved.getvalue()


def level_headings(headings: Iterable[Object]) -> None:
    """Each is one level below the heading that it comes under, whatever its size."""
    above: list[str] = []
    for heading in headings:
        level = str(heading.S)
        above = [*(one for one in above if one < level), level]
        heading.S = Name(f"/H{len(above)}")


class _Mender:
    def __init__(self, pdf: pikepdf.Pdf) -> None:
        self._pdf, self._root = pdf, pdf.Root.StructTreeRoot
        self._parents = self._root.ParentTree.Nums
        self._read: dict[tuple[int, int], set[int]] = defaultdict(set)
        self._headings: list[Object] = []

    def mend(self, forms: Sequence[Object]) -> list[Object]:
        """Gives the headings, in order."""
        self._element(self._root.K[0], "/Document", None, False)
        for owner in forms or [page.obj for page in self._pdf.pages]:
            self._untag_unread(owner, owner if forms else owner.Contents)
        return self._headings

    def _element(self, element: Object, tag: str, link: Object | None, in_heading: bool) -> None:
        """`link` is the Link that it is in."""
        if tag in _HEADINGS:
            self._headings.append(element)
        link, in_heading = element if tag == "/Link" else link, in_heading or tag in _HEADINGS
        kids, kept = list(element.K.as_list()), list[tuple[Object, str]]()
        for kid in kids:
            own = "" if isinstance(kid, int) else str(kid.get("/S", ""))
            if not own:
                kept += [(kid, own)] if self._content(kid, element, link) else []
                continue
            is_astray = own in _ONLY_WHERE_HELD and own not in _HOLDS.get(tag, ())
            if is_astray or (in_heading and own in _HEADINGS):
                kid.S = Name(own := "/NonStruct")
            if own != "/Figure" or "/Alt" in kid:
                kept.append((kid, own))
                self._element(kid, own, link, in_heading)
            else:  # decoration, which may still be a link
                for part in (one for one in kid.K.as_list() if _is_link(one)):
                    self._content(part, kid, link)
        if tag == "/TR":
            _give_scopes(kept)
        if any(own not in _HOLDS.get(tag, own) for _, own in kept):
            element.K = Array(self._held(kept, element, tag))
        elif len(kept) < len(kids):
            element.K = Array([*(kid for kid, _ in kept), *element.K.as_list()[len(kids) :]])
        if tag == "/Table":
            self._fill_short_rows(element)

    def _fill_short_rows(self, table: Object) -> None:
        """HTML lets a row stop early, and PDF/UA does not."""
        groups = (
            one.K.as_list() if str(one.S) in _ROW_GROUPS else [one] for one in table.K.as_list()
        )
        rows = [row for group in groups for row in group if row.S == Name.TR]
        widths = [0] * len(rows)
        for number, row in enumerate(rows):
            for cell in row.K.as_list():
                for covered in range(number, min(number + _span(cell, "/RowSpan"), len(rows))):
                    widths[covered] += _span(cell, "/ColSpan")
        widest = max(widths, default=0)
        for row, width in zip(rows, widths, strict=True):
            for _ in range(widest - width):
                row.K.append(self._new("/TD", row))

    def _new(self, tag: str, parent: Object) -> Object:
        element = Dictionary(Type=Name.StructElem, S=Name(tag), P=parent, Pg=parent.Pg, K=Array())
        return self._pdf.make_indirect(element)

    def _content(self, kid: Object, element: Object, link: Object | None) -> bool:
        """Notes a mark as read. Gives whether it stays in `element`: an annotation may move."""
        if isinstance(kid, int):
            self._read[element.Pg.objgen].add(kid)
        elif "/MCID" in kid:
            self._read[kid.Stm.objgen].add(int(kid.MCID))
        elif link is not None and link.objgen != element.objgen and _is_link(kid):
            # A word in bold within a link has an annotation of its own.
            link.K.append(kid)
            self._parents[2 * int(kid.Obj.StructParent) + 1] = link
            return False
        return True

    def _held(self, kids: list[tuple[Object, str]], parent: Object, tag: str) -> list[Object]:
        held, allowed = [], _HOLDS.get(tag)
        for fits, run in groupby(kids, lambda kid: not allowed or kid[1] in allowed):
            if fits or not allowed:
                held += [kid for kid, _ in run]
                continue
            held.append(wrapper := self._new(allowed[0], parent))
            wrapper.K = Array(self._held(list(run), wrapper, allowed[0]))
            for kid in wrapper.K.as_list():
                kid.P = wrapper
        return held

    def _untag_unread(self, owner: Object, drawing: Object) -> None:
        read, parents = self._read[owner.objgen], self._parents[2 * int(owner.StructParents) + 1]

        def retag(match: re.Match[bytes]) -> bytes:
            if int(match[1]) in read:
                return match[0]
            if int(match[1]) < len(parents):
                parents[int(match[1])] = None
            return b"/Artifact BMC"

        drawing.write(_MARK.sub(retag, drawing.read_bytes()))


def _is_link(kid: object) -> bool:
    return isinstance(kid, Dictionary) and "/Obj" in kid and kid.Obj.Subtype == Name.Link


def _span(cell: Object, way: str) -> int:
    return int(cell.A[way]) if "/A" in cell and way in cell.A else 1


def _give_scopes(cells: list[tuple[Object, str]]) -> None:
    """WeasyPrint takes every heading cell for a column's, and names them alike in every part."""
    scope = Name.Row if any(tag == "/TD" for _, tag in cells) else Name.Column
    for cell, tag in cells:
        if tag == "/TH":
            cell.A.Scope = scope
        if "/ID" in cell:
            del cell.ID
        if "/A" in cell and "/Headers" in cell.A:
            del cell.A.Headers
