"""Places a bound book's pages on paper: two to a side for a booklet, or with a shop's bleed."""

import io
from collections.abc import Sequence
from dataclasses import dataclass

import pikepdf
from pikepdf import Array

from sheetpress.model.printing.paper import Size
from sheetpress.model.printing.shops import BookShop
from sheetpress.render.press.binder import draw_on, hint_duplex, new_pdf, save


@dataclass(frozen=True)
class _Side:
    """`pages` are numbers from 0, each with where its lower left corner goes."""

    size: Size
    pages: Sequence[tuple[int, float, float]]
    trim: Sequence[float] = ()


def as_booklet(book: bytes, count: int, page: Size, right_to_left: bool) -> bytes:
    """`count` is a multiple of four. The sheets, stacked in order and folded, read as the book."""
    sheet, sides = Size(2 * page.width, page.height), []
    for low in range(count // 2):
        pair = (count - 1 - low, low)
        left, right = pair[::-1] if low % 2 != right_to_left else pair
        sides.append(_Side(sheet, [(left, 0, 0), (right, page.width, 0)]))
    return _placed(book, sides, flip="short")


def with_bleed(book: bytes, count: int, page: Size, shop: BookShop, right_to_left: bool) -> bytes:
    """Pages past the book's end are blank."""
    bleed, sides = shop.bleed, []
    size = Size(page.width + bleed * (2 if shop.bleeds_at_spine else 1), page.height + 2 * bleed)
    for number in range(count):
        left = bleed if shop.bleeds_at_spine or number % 2 != right_to_left else 0
        trim = (left, bleed, left + page.width, bleed + page.height)
        sides.append(_Side(size, [(number, left, bleed)], trim))
    return _placed(book, sides)


def trimmed(cover: bytes, bleed: float) -> bytes:
    """A page that was laid out with its bleed."""
    with pikepdf.open(io.BytesIO(cover)) as pdf:
        width, height = (float(side) for side in list(pdf.pages[0].mediabox.as_list())[2:])
    trim = (bleed, bleed, width - bleed, height - bleed)
    return _placed(cover, [_Side(Size(width, height), [(0, 0, 0)], trim)])


def _with_its_bleed(page: pikepdf.Page) -> pikepdf.Object:
    form = page.as_form_xobject()
    form.BBox = page.mediabox
    return form


def _placed(book: bytes, sides: Sequence[_Side], flip: str = "") -> bytes:
    with pikepdf.open(io.BytesIO(book)) as source:
        pdf = new_pdf(str(source.docinfo.get("/Title", "")), str(source.Root.get("/Lang", "")))
        pages = list(source.pages)
        for side in sides:
            paper = pdf.add_blank_page(page_size=(side.size.width, side.size.height)).obj
            forms = [
                (pdf.copy_foreign(_with_its_bleed(pages[number])), f"1 0 0 1 {x:.3f} {y:.3f}")
                for number, x, y in side.pages
                if number < len(pages)
            ]
            draw_on(pdf, paper, forms)
            if side.trim:
                paper.TrimBox, paper.BleedBox = Array(side.trim), Array(paper.MediaBox.as_list())
        if flip:
            hint_duplex(pdf, flip)
        return save(pdf)
