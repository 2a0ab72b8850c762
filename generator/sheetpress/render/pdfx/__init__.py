"""Turns any of our PDFs into PDF/X-1a, with no outside program.

Text and opaque shapes stay as they are, in CMYK. What PDF/X-1a cannot say (transparency, above
all) is drawn by PDFium and laid in as patches, under the text.
"""

import io
from collections.abc import Callable
from functools import partial

import pikepdf
from pikepdf import Array, Dictionary, Name, Object

from sheetpress.render.context import RenderContext
from sheetpress.render.pdfx.inks import Inks
from sheetpress.render.pdfx.layers import Layers, Mark
from sheetpress.render.pdfx.patches import Patch, find_patches
from sheetpress.render.pdfx.pictures import CmykPictures
from sheetpress.render.pictures.profiles import shop_profile
from sheetpress.render.press.binder import draw_on, written

# The standard demands a date, and the same deck must always give the same bytes.
_DATE = "D:20000101000000Z"
_KEPT_OF_CATALOGUE = {"/Type", "/Pages", "/Outlines", "/PageLabels", "/PageLayout"}
_KEPT_OF_PAGE = {"/Type", "/Parent", "/MediaBox", "/BleedBox", "/TrimBox", "/Rotate"}


def in_cmyk(rendering: RenderContext, pdf: bytes) -> bytes:
    """As the project's print shop wants it."""
    report = partial(rendering.press.report, "Turning to CMYK")
    return to_pdfx(pdf, shop_profile(rendering.project), report)


def to_pdfx(
    content: bytes,
    profile: bytes | None = None,
    report: Callable[[int, int], None] = lambda done, total: None,
) -> bytes:
    """`profile` is a CMYK ICC profile, as `profiles.shop_profile` gives; without one, SWOP.

    A page with no TrimBox is trimmed at its edge. Links, form fields and tags are left out.
    `report` is told how many pages are done, and how many there are.
    """
    inks = Inks(profile)
    with pikepdf.open(io.BytesIO(content)) as pdf:
        pictures = CmykPictures(pdf, inks)
        whole = Layers(pdf, Mark.SHAPE | Mark.TEXT, pictures)
        shapes, text = Layers(pdf, Mark.SHAPE, pictures), Layers(pdf, Mark.TEXT, pictures)
        pages = list(pdf.pages)
        mixed = [n for n, page in enumerate(pages) if Mark.EFFECT in whole.of(page).found]
        patches = find_patches(content, mixed)
        for number, page in enumerate(pages):
            stack: list[Object | Patch] = [whole.of(page).form]
            if number in mixed:
                under, over = next(patches)
                stack = [shapes.of(page).form, *under, text.of(page).form, *over]
            _redraw(pdf, page.obj, stack, pictures)
            report(number + 1, len(pages))
        _unwrap_opentype(pdf)
        _declare(pdf, profile, inks.name)
        streams = pikepdf.ObjectStreamMode.disable
        return written(pdf, deterministic_id=True, force_version="1.3", object_stream_mode=streams)


def _redraw(
    pdf: pikepdf.Pdf, page: Object, stack: list[Object | Patch], pictures: CmykPictures
) -> None:
    for key in page.keys() - _KEPT_OF_PAGE:
        del page[key]
    placed = (
        (pictures.of_pixels(one.pixels), one.matrix) if isinstance(one, Patch) else (one, "")
        for one in stack
    )
    draw_on(pdf, page, placed)
    if "/TrimBox" not in page:
        page.TrimBox = Array(page.MediaBox.as_list())


def _unwrap_opentype(pdf: pikepdf.Pdf) -> None:
    """PDF 1.3 knows CFF outlines, but not the OpenType file around them."""
    from fontTools.ttLib import TTFont

    for item in pdf.objects:
        if isinstance(item, pikepdf.Stream) and item.get("/Subtype") == Name.OpenType:
            font = TTFont(io.BytesIO(item.read_bytes()))
            if "CFF " in font:
                item.write(font.reader["CFF "])
                item.Subtype = Name.CIDFontType0C


def _declare(pdf: pikepdf.Pdf, profile: bytes | None, condition: str) -> None:
    for key in pdf.Root.keys() - _KEPT_OF_CATALOGUE:
        del pdf.Root[key]
    intent = Dictionary(Type=Name.OutputIntent, S=Name.GTS_PDFX, Info=condition)
    if profile:
        intent.OutputConditionIdentifier = "Custom"
        intent.DestOutputProfile = pdf.make_stream(profile, N=4)
    else:  # a condition in the ICC's registry needs no profile
        intent.OutputConditionIdentifier = "CGATS TR 001"
        intent.RegistryName = "http://www.color.org"
    pdf.Root.OutputIntents = Array([intent])
    info = pdf.docinfo
    info.Title = str(info.get("/Title", "")) or "Untitled"
    info.GTS_PDFXVersion, info.GTS_PDFXConformance = "PDF/X-1:2001", "PDF/X-1a:2001"
    info.CreationDate = info.ModDate = _DATE
    info.Trapped = Name("/False")
