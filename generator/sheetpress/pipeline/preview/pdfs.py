"""Describes a finished PDF page by page, and draws its pages for the screen."""

import io
import threading
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import pikepdf
import pypdfium2

from sheetpress.pipeline.preview.documents import ShownPage
from sheetpress.render.press.fingerprint import digest

_MOST_PIXELS_A_SIDE = 4000
_pdfium = threading.Lock()  # it is not safe across threads


@lru_cache(maxsize=64)
def describe(pdf: bytes) -> tuple[str, tuple[ShownPage, ...]]:
    """Its title and its pages."""
    whole, headings = digest(pdf), _headings(pdf)
    with pikepdf.open(io.BytesIO(pdf)) as document:
        seen: dict[tuple[int, int], str] = {}
        pages = []
        for index, page in enumerate(document.pages):
            left, bottom, right, top = map(float, page.mediabox)
            drawing = digest(b"".join(_drawn_on(page.obj, seen)))
            size = right - left, top - bottom
            pages.append(
                ShownPage(pdf, index, *size, f"{whole}-{index}", drawing, (), headings[index])
            )
        return str(document.docinfo.get("/Title", "")), tuple(pages)


def picture(page: ShownPage, width: int) -> bytes:
    """As a JPEG, which is far quicker to make than a PNG. One that is under way is waited for."""
    scale = min(width / page.width, _MOST_PIXELS_A_SIDE / max(page.width, page.height))
    with _pdfium:
        return _picture(page.pdf, page.index, scale, page.turn)


@lru_cache(maxsize=4)
def _picture(pdf: bytes, index: int, scale: float, turn: int) -> bytes:
    content = io.BytesIO()
    with pypdfium2.PdfDocument(pdf) as document:
        document.init_forms()  # or a fillable sheet's fields are blank
        if document.formenv:
            pypdfium2.raw.FPDF_SetFormFieldHighlightAlpha(document.formenv, 0)
        # Pillow takes four bytes to a pixel without copying them.
        bitmap = document[index].render(scale, turn, rev_byteorder=True, prefer_bgrx=True)
        bitmap.to_pil().save(content, "jpeg", quality=92, subsampling=0)
        bitmap.close()
    return content.getvalue()


def _headings(pdf: bytes) -> dict[int | None, tuple[str, ...]]:
    """The bookmarks that lead to each page."""
    found: dict[int | None, tuple[str, ...]] = defaultdict(tuple)
    with _pdfium, pypdfium2.PdfDocument(pdf) as document:
        for bookmark in document.get_toc():
            if destination := bookmark.get_dest():
                found[destination.get_index()] += (bookmark.get_title(),)
    return found


def _drawn_on(holder: Any, seen: dict[tuple[int, int], str]) -> Iterator[bytes]:
    """The drawing of a page or a form, its fields' values, and digests of all that it places."""
    contents = holder.get("/Contents", []) if holder.get("/Type") == "/Page" else holder
    streams = [contents] if isinstance(contents, pikepdf.Stream) else list(contents)
    is_picture = holder.get("/Subtype") == "/Image"
    drawing = b"".join(s.read_raw_bytes() if is_picture else s.read_bytes() for s in streams)
    yield drawing
    for annotation in holder.get("/Annots", []):
        yield repr(annotation.get("/V")).encode()
    for name, placed in sorted(holder.get("/Resources", {}).get("/XObject", {}).items()):
        if f"{name} Do".encode() in drawing:  # pages may share one list of everything
            if placed.objgen not in seen:
                seen[placed.objgen] = ""
                seen[placed.objgen] = digest(b"".join(_drawn_on(placed, seen)))
            yield seen[placed.objgen].encode()
