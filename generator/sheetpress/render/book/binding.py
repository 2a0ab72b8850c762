"""Binds a book's parts into one tagged PDF, with bookmarks, and links that cross the parts."""

import io
from collections.abc import Sequence
from contextlib import ExitStack

import pikepdf
from pikepdf import Array, Dictionary, Name, Object, OutlineItem

from sheetpress.model.text.language import say
from sheetpress.render.book.finding import Heading
from sheetpress.render.book.manuscript import Book
from sheetpress.render.book.text import SCHEME
from sheetpress.render.book.typesetting import Laid
from sheetpress.render.context import RenderContext
from sheetpress.render.press.binder import new_pdf, save
from sheetpress.render.press.tags import level_headings, start_tags, withdraw_claim_if_boxed

_DEEPEST_BOOKMARK = 4
_ABOVE = 8  # points of the page that a link shows above its target


def bind(
    rendering: RenderContext, book: Book, parts: Sequence[Laid], headings: Sequence[Heading]
) -> bytes:
    pdf, blob = new_pdf(book.title, rendering.language), rendering.press.blob
    tags = _Tags(pdf)
    places: dict[str, Object] = {}
    with ExitStack() as stack:  # pages are copied only when the book is saved
        for part in parts:
            source = stack.enter_context(pikepdf.open(io.BytesIO(blob(part.pdf))))
            first = len(pdf.pages)
            pdf.pages.extend(source.pages)
            pages = [page.obj for page in pdf.pages[first:]]
            tags.add(source, pages)
            for name, (number, _, top, *_) in part.anchors.items():
                page = pages[int(number)]
                height = round(float(page.MediaBox[3]) - top + _ABOVE, 1)
                places[name] = Array([page, Name.XYZ, None, height, None])
        level_headings(tags.headings)
        _join_links(pdf, places)
        _add_bookmarks(pdf, headings, places)
        if book.author:
            pdf.docinfo.Author = book.author
        pdf.Root.PageMode, pdf.Root.PageLayout = Name.UseOutlines, Name.TwoPageRight
        direction = Name.R2L if rendering.direction == "rtl" else Name.L2R
        pdf.Root.ViewerPreferences = Dictionary(DisplayDocTitle=True, Direction=direction)
        withdraw_claim_if_boxed(pdf)
        return save(pdf)


class _Tags:
    """Each part has a tree of its own, in which its pages and links are numbered from 0."""

    def __init__(self, pdf: pikepdf.Pdf) -> None:
        self._pdf, self._count = pdf, 0
        self._document, self._parents = start_tags(pdf)
        self.headings: list[Object] = []

    def add(self, source: pikepdf.Pdf, pages: Sequence[Object]) -> None:
        tree = self._pdf.copy_foreign(source.Root.StructTreeRoot)
        if "/Headings" in tree:  # a blank sheet's are already in order
            self.headings.extend(tree.Headings.as_list())
        for element in tree.K[0].K.as_list():
            element.P = self._document
            self._document.K.append(element)
        numbered = list(tree.ParentTree.Nums.as_list())
        for number, parents in zip(numbered[::2], numbered[1::2], strict=True):
            self._parents.extend(Array([int(number) + self._count, parents]).as_list())
        for page in pages:
            page.StructParents = int(page.StructParents) + self._count
            for link in page.get("/Annots", ()):
                if "/StructParent" in link:
                    link.StructParent = int(link.StructParent) + self._count
        self._count += len(numbered) // 2


def _join_links(pdf: pikepdf.Pdf, places: dict[str, Object]) -> None:
    for page in pdf.pages:
        for link in page.obj.get("/Annots", ()):
            address = str(link.A.get("/URI", "")) if "/A" in link else ""
            if address.startswith(SCHEME):
                del link.A
                if (place := places.get(address.removeprefix(SCHEME))) is not None:
                    link.Dest = place
                    link.Contents = say("Page {number}", number=pikepdf.Page(place[0]).index + 1)


def _add_bookmarks(
    pdf: pikepdf.Pdf, headings: Sequence[Heading], places: dict[str, Object]
) -> None:
    with pdf.open_outline() as outline:
        above: list[tuple[int, list[OutlineItem]]] = [(-1, outline.root)]
        for heading in headings:
            if heading.id in places and (heading.is_title or heading.level <= _DEEPEST_BOOKMARK):
                above = [one for one in above if one[0] < heading.level]
                item = OutlineItem(heading.title, places[heading.id])  # type: ignore[arg-type]
                item.is_closed = True
                above[-1][1].append(item)
                above.append((heading.level, item.children))
