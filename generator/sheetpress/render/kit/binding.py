"""Binds bundles into one PDF, with blank backs where they are needed."""

import io
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack

import pikepdf
from pikepdf import Dictionary, Name, OutlineItem

from sheetpress.render.context import RenderContext
from sheetpress.render.kit.bundles import Bundle
from sheetpress.render.press.binder import hint_duplex, new_pdf, save
from sheetpress.render.press.fingerprint import digest
from sheetpress.render.sheets.finish import opened
from sheetpress.render.sheets.layout import Document
from sheetpress.render.sheets.requests import Request


def bind(
    rendering: RenderContext,
    path: str,
    title: str,
    bundles: Sequence[Bundle],
    documents: Mapping[Request, Document],
    flip: str | None,
) -> tuple[int, bytes]:
    """The number of pages and the PDF. With no edge to `flip` on, it is for one side only."""

    def make() -> tuple[int, bytes]:
        binder = _Binder(title, rendering.language, flip)
        with ExitStack() as stack:  # pages are copied only when the kit is saved
            requests = dict.fromkeys(one for bundle in bundles for one in bundle.all_requests)
            sources = {
                one: stack.enter_context(opened(rendering.press, documents[one]))
                for one in requests
            }
            for bundle in bundles:
                backs = iter(list(sources[bundle.backing].pages) if bundle.backing else [])
                for name, request in bundle.requests:
                    binder.add(sources[request], bundle.heading, name, bundle.one_sided, backs)
                if bundle.pdf:
                    ready = stack.enter_context(pikepdf.open(io.BytesIO(bundle.pdf)))
                    binder.add(ready, bundle.heading, backs=backs)
                for page in backs:
                    binder.append(page)
                binder.end_leaf()
            return binder.finish()

    names = [(one.heading, [name for name, _ in one.requests], digest(one.pdf)) for one in bundles]
    pages = [[documents[request].key for request in one.all_requests] for one in bundles]
    return rendering.press.remember(path, (title, rendering.language, flip, names, pages), make)


class _Binder:
    def __init__(self, title: str, language: str, flip: str | None) -> None:
        self._pdf = pdf = new_pdf(title, language)
        pdf.Root.PageMode = Name.UseOutlines
        pdf.Root.ViewerPreferences.DisplayDocTitle = True
        hint_duplex(pdf, flip)
        self._two_sided = flip is not None
        self._headings: dict[str, OutlineItem] = {}

    def add(
        self,
        source: pikepdf.Pdf,
        heading: str,
        title: str = "",
        one_sided: bool = False,
        backs: Iterator[pikepdf.Page] | None = None,
    ) -> None:
        self._take_layers(source)
        start = len(self._pdf.pages)
        places = {}
        for page in source.pages:
            places[page.obj.objgen] = len(self._pdf.pages)
            self.append(page)
            if backs and (back := next(backs, None)) is not None:
                self.append(back)
            if one_sided:
                self.end_leaf()
        marks = self._headings.setdefault(heading, OutlineItem(heading, start)).children
        if title:
            marks.append(OutlineItem(title, start))
            return
        for mark in source.open_outline().root:
            assert isinstance(mark.destination, pikepdf.Array)
            marks.append(OutlineItem(mark.title, places[mark.destination[0].objgen]))

    def _take_layers(self, source: pikepdf.Pdf) -> None:
        """Or those that a publisher's form hides would show."""
        if "/OCProperties" in source.Root:
            root = self._pdf.Root
            layers = self._pdf.copy_foreign(source.make_indirect(source.Root.OCProperties))
            known = root.get("/OCProperties", Dictionary(OCGs=[], D=Dictionary(OFF=[])))
            known.OCGs.extend(layers.get("/OCGs", ()))
            known.D.OFF.extend(layers.get("/D", Dictionary()).get("/OFF", ()))
            root.OCProperties = known

    def append(self, page: pikepdf.Page) -> None:
        for key in ("/StructParents", "/Tabs"):  # a sheet's tags stay behind
            if key in page.obj:
                del page.obj[key]
        if self._pdf.pages and _is_wide(page) != _is_wide(self._pdf.pages[0]):
            page.Rotate = 90  # a printer left to turn it may also change the edge it flips on
        self._pdf.pages.append(page)

    def end_leaf(self) -> None:
        """Makes sure that the next page is a front."""
        if self._two_sided and len(self._pdf.pages) % 2:
            *_, width, height = map(float, self._pdf.pages[-1].mediabox.as_list())
            self._pdf.add_blank_page(page_size=(width, height))

    def finish(self) -> tuple[int, bytes]:
        with self._pdf.open_outline() as outline:
            outline.root.extend(self._headings.values())
        return len(self._pdf.pages), save(self._pdf)


def _is_wide(page: pikepdf.Page) -> bool:
    return float(page.mediabox[2]) > float(page.mediabox[3])
