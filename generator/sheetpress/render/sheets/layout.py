"""Lays requests out: tighter where that saves a page, and larger where there is room."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from html import escape
from itertools import pairwise
from typing import Any

from sheetpress.model.text.language import say
from sheetpress.render.context import RenderContext
from sheetpress.render.press.jobs import Job, document_job
from sheetpress.render.sheets import fitting
from sheetpress.render.sheets.drawings import css_url, qr_code
from sheetpress.render.sheets.form import Field, Form
from sheetpress.render.sheets.page import PageSpace
from sheetpress.render.sheets.requests import Request

NOTES = "notes"
"""The id of the element whose ruled lines run on to the foot of its page."""
TURN = "turn"
"""The id of what ends the page before the first block that asks for a new one."""
_END = "end"
_DENSITIES = ("roomy", "tight", "full")
"""`tight` has smaller type and gaps; `full` also gives up the space for notes."""
_MOST_SAVED_A_PAGE = 0.2
_LARGEST_ZOOM, _ZOOM_STEP = 1.35, 0.05
_GROWTH = 0.9
"""Larger type also takes more lines, so the type grows only by this power of the room."""
_FILLED_SHARE = 0.9
"""Of its page, by a sheet that has grown. The rest is for notes."""
_WITHOUT_ALT = re.compile(r'<img (?![^>]*\balt="[^"])')


@dataclass(frozen=True)
class Document:
    """`pdf` names a blob of the press; `anchors` are as `document_job` gives them."""

    page: PageSpace
    pdf: str
    pages: int
    anchors: Mapping[str, Sequence[float]]
    fields: Mapping[str, Field]

    @property
    def key(self) -> object:
        """All that settles the finished PDF."""
        return self.pdf, self.page.line, self.page.look.colours["rule"], self.fields


def lay_out(
    rendering: RenderContext, requests: Iterable[Request], doing: str
) -> dict[Request, Document]:
    """Each goes to the workers as soon as it is known, and waits for no other."""
    styles = cache(partial(sheet_styles, rendering))

    def laid(
        request: Request, density: str = _DENSITIES[0], zoom: float = 1.0, least: float = 0
    ) -> Document:
        form = Form(request.fillable, rendering.direction)
        css = styles(request.stylesheet, request.page)
        html = _html(rendering, request, form, density, zoom)
        (made,) = rendering.press.run([_job(request, html, css, least)], doing)
        return Document(request.page, made["pdf"], made["pages"], made["anchors"], form.fields)

    def best(request: Request) -> tuple[Request, Document]:
        # One that will grow is not worth painting first.
        least = _height_to_fill(request.page) / (1 + _ZOOM_STEP) ** (1 / _GROWTH)
        usual = latest = laid(request, least=least if request.grows else 0)
        for before, density in pairwise(_DENSITIES) if request.squeezes else ():
            if not _might_save_a_page(latest, before):
                break
            if (latest := laid(request, density)).pages < usual.pages:
                return request, latest
        for zoom in _zooms(usual) if request.grows else ():
            if (grown := laid(request, zoom=zoom)).pages == 1:
                return request, grown
        return request, usual if usual.pdf else laid(request)

    return dict(rendering.press.in_turns(partial(best, request) for request in requests))


def sheet_styles(rendering: RenderContext, name: str, page: PageSpace, **context: Any) -> str:
    drawn = partial(css_url, mirrored=rendering.direction == "rtl")
    return rendering.stylesheet(name, page.look, page=page, css_url=drawn, **context)


def _zooms(document: Document) -> list[float]:
    """Those to try. The least is always among them, since it brings the large portrait."""
    if document.pages > 1 or _END not in document.anchors:
        return []
    room = _height_to_fill(document.page) / max(document.anchors[_END][2], 1)
    most = round((min(_LARGEST_ZOOM, room**_GROWTH // _ZOOM_STEP * _ZOOM_STEP) - 1) / _ZOOM_STEP)
    steps = (*range(most, 1, -2), 1) if most > 0 else ()
    return [round(1 + step * _ZOOM_STEP, 2) for step in steps]


def _height_to_fill(page: PageSpace) -> float:
    return (page.paper.height - page.foot) * _FILLED_SHARE


def _might_save_a_page(document: Document, density: str) -> bool:
    # An appendix follows the notes, and keeps its pages however tightly they are set.
    pages = document.anchors[NOTES][0] + 1 if NOTES in document.anchors else document.pages
    if pages == 1 or _END not in document.anchors:
        return False
    if TURN in document.anchors and document.anchors[TURN][0] and density == _DENSITIES[0]:
        return True
    number, _, top, *_ = document.anchors[_END]
    if number < pages - 1:  # only the notes ran over
        return True
    share = top / document.page.paper.height
    return density == _DENSITIES[0] and share < _MOST_SAVED_A_PAGE * pages


def _html(rendering: RenderContext, request: Request, form: Form, density: str, zoom: float) -> str:
    shared = {"page": request.page, "form": form, "density": density, "zoom": zoom}
    shared |= {"ample": zoom >= _LARGEST_ZOOM, "qr_code": qr_code, "fitting": fitting}
    html = rendering.render(request.template, request.page.look, **shared, **request.context)
    # PDF/UA wants words for every picture.
    words = escape(say("Picture"))
    return _WITHOUT_ALT.sub(lambda _: f'<img alt="{words}" ', html)


def _job(request: Request, html: str, css: str, least: float) -> Job:
    options: dict[str, Any] = {"pdf_variant": "pdf/ua-1"} if request.tagged else {}
    if request.fillable:
        options["pdf_forms"] = True
    place = request.entry.place() if request.entry else None
    return document_job(html, css, place, least, **options)
