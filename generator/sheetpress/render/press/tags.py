"""Keeps decoration out of what a screen reader reads.

WeasyPrint tags every inline drawing as a figure, and leaves headers and footers marked but
outside the structure. PDF/UA wants both to be artifacts.
"""

import io
import re
from collections import defaultdict

import pikepdf
from pikepdf import Array, Dictionary, Name, Object

from sheetpress.render.press.binder import written

_MARK = re.compile(rb"/\w+\s*<<\s*/MCID (\d+)\s*>>\s*BDC")


def without_tagged_decoration(content: bytes) -> bytes:
    with pikepdf.open(io.BytesIO(content)) as pdf:
        untag_decoration(pdf)
        return written(pdf, deterministic_id=True)


def untag_decoration(pdf: pikepdf.Pdf) -> None:
    read: dict[tuple[int, int], set[int]] = defaultdict(set)
    root = pdf.Root.StructTreeRoot
    _prune(root, read)
    for number, page in enumerate(pdf.pages):
        _untag_all_but(read[page.obj.objgen], page, root.ParentTree.Nums[2 * number + 1])


def _prune(element: Object, read: dict[tuple[int, int], set[int]]) -> None:
    """Drops figures that have no words, and gathers the marks that are left on each page."""
    kids = list(element.K.as_list())
    kept = [kid for kid in kids if not _is_decoration(kid)]
    if len(kept) < len(kids):
        element.K = Array(kept)
    for kid in kept:
        if isinstance(kid, int):
            read[element.Pg.objgen].add(kid)
        elif "/K" in kid:
            _prune(kid, read)


def _is_decoration(kid: object) -> bool:
    return isinstance(kid, Dictionary) and kid.get("/S") == Name.Figure and "/Alt" not in kid


def _untag_all_but(marks: set[int], page: pikepdf.Page, parents: Object) -> None:
    def retag(match: re.Match[bytes]) -> bytes:
        if int(match[1]) in marks:
            return match[0]
        parents[int(match[1])] = None
        return b"/Artifact BMC"

    page.Contents.write(_MARK.sub(retag, page.Contents.read_bytes()))
