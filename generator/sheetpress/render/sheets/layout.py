"""Lays requests out, and sets one tighter where that saves a page."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sheetpress.render.context import RenderContext
from sheetpress.render.press.jobs import Job, document_job
from sheetpress.render.sheets.drawings import css_url, qr_code
from sheetpress.render.sheets.form import Field, Form
from sheetpress.render.sheets.page import Page
from sheetpress.render.sheets.requests import Request

NOTES = "notes"
"""The id of the element whose ruled lines run on to the foot of its page."""
_END = "end"
_DENSITIES = ("roomy", "tight", "full")
"""`tight` has smaller type and gaps; `full` also gives up the space for notes."""
_MOST_SAVED_A_PAGE = 0.2
_WITHOUT_ALT = re.compile(r'<img (?![^>]*\balt="[^"])')


@dataclass(frozen=True)
class Document:
    """`pdf` names a blob of the press; `anchors` are as `document_job` gives them."""

    page: Page
    pdf: str
    pages: int
    anchors: Mapping[str, Sequence[float]]
    fields: Mapping[str, Field]

    @property
    def key(self) -> object:
        """All that settles the finished PDF."""
        return self.pdf, self.page.line, self.page.look.colours["rule"], self.fields


def lay_out(rendering: RenderContext, requests: Sequence[Request], doing: str) -> list[Document]:
    best: dict[int, Document] = {}
    waiting = dict(enumerate(requests))
    styles = {
        (name, page): rendering.stylesheet(name, page.look, page=page, css_url=css_url)
        for name, page in dict.fromkeys((request.stylesheet, request.page) for request in requests)
    }
    for density in _DENSITIES:
        forms = {index: Form(request.fillable) for index, request in waiting.items()}
        jobs = [
            _job(
                rendering, request, styles[request.stylesheet, request.page], forms[index], density
            )
            for index, request in waiting.items()
        ]
        results = rendering.press.run(jobs, doing)
        for (index, request), result in zip(list(waiting.items()), results, strict=True):
            laid = Document(
                request.page, result["pdf"], result["pages"], result["anchors"], forms[index].fields
            )
            saved = index in best and laid.pages < best[index].pages
            if saved or index not in best:
                best[index] = laid
            if saved or not (request.squeezes and _might_save_a_page(laid, density)):
                del waiting[index]
    return [best[index] for index in range(len(requests))]


def _might_save_a_page(document: Document, density: str) -> bool:
    if document.pages == 1 or _END not in document.anchors:
        return False
    number, _, top, *_ = document.anchors[_END]
    if number < document.pages - 1:  # only the notes ran over
        return True
    share = top / document.page.paper.height
    return density == _DENSITIES[0] and share < _MOST_SAVED_A_PAGE * document.pages


def _job(rendering: RenderContext, request: Request, css: str, form: Form, density: str) -> Job:
    shared = {"page": request.page, "form": form, "density": density, "qr_code": qr_code}
    html = rendering.render(request.template, request.page.look, **shared, **request.context)
    options: dict[str, Any] = {"pdf_variant": "pdf/ua-1"} if request.tagged else {}
    if request.fillable:
        options["pdf_forms"] = True
    return document_job(
        _WITHOUT_ALT.sub('<img alt="Picture" ', html),  # PDF/UA wants words for every picture
        css,
        request.entry.place() if request.entry else None,
        **options,
    )
