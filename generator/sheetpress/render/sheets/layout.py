"""Lays requests out: tighter where that saves a page, and larger where there is room."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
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


Setting = tuple[str, float]
"""A density, and how many times its usual size the type is."""


def lay_out(
    rendering: RenderContext, requests: Sequence[Request], doing: str
) -> dict[Request, Document]:
    styles = {
        (name, page): sheet_styles(rendering, name, page)
        for name, page in dict.fromkeys((request.stylesheet, request.page) for request in requests)
    }

    def laid(settings: Mapping[Request, Setting]) -> Iterator[tuple[Request, Document]]:
        forms = {request: Form(request.fillable, rendering.direction) for request in settings}
        jobs = [
            _job(rendering, one, styles[one.stylesheet, one.page], forms[one], *setting)
            for one, setting in settings.items()
        ]
        for one, made in zip(settings, rendering.press.run(jobs, doing), strict=True):
            fields = forms[one].fields
            yield one, Document(one.page, made["pdf"], made["pages"], made["anchors"], fields)

    best = dict(laid(dict.fromkeys(requests, (_DENSITIES[0], 1.0))))
    zooms = {one: _zoom(document) for one, document in best.items() if one.grows}
    latest = {one: document for one, document in best.items() if one.squeezes}
    for before, density in pairwise(_DENSITIES):
        long = (one for one, document in latest.items() if _might_save_a_page(document, before))
        latest = dict(laid(dict.fromkeys(long, (density, 1.0))))
        best |= {
            one: latest.pop(one) for one in list(latest) if latest[one].pages < best[one].pages
        }
    while settings := {one: (_DENSITIES[0], zoom) for one, zoom in zooms.items() if zoom > 1}:
        best |= (grown := {one: made for one, made in laid(settings) if made.pages == 1})
        zooms = {one: round(zooms[one] - 2 * _ZOOM_STEP, 2) for one in settings if one not in grown}
    return best


def sheet_styles(rendering: RenderContext, name: str, page: PageSpace, **context: Any) -> str:
    drawn = partial(css_url, mirrored=rendering.direction == "rtl")
    return rendering.stylesheet(name, page.look, page=page, css_url=drawn, **context)


def _zoom(document: Document) -> float:
    """Larger type also takes more lines, so a sheet grows faster than its type."""
    if document.pages > 1 or _END not in document.anchors:
        return 1
    page, top = document.page, document.anchors[_END][2]
    room = (page.paper.height - page.foot) * _FILLED_SHARE / max(top, 1)
    return round(min(_LARGEST_ZOOM, room**0.9 // _ZOOM_STEP * _ZOOM_STEP), 2)


def _might_save_a_page(document: Document, density: str) -> bool:
    if document.pages == 1 or _END not in document.anchors:
        return False
    if TURN in document.anchors and document.anchors[TURN][0] and density == _DENSITIES[0]:
        return True
    number, _, top, *_ = document.anchors[_END]
    if number < document.pages - 1:  # only the notes ran over
        return True
    share = top / document.page.paper.height
    return density == _DENSITIES[0] and share < _MOST_SAVED_A_PAGE * document.pages


def _job(
    rendering: RenderContext, request: Request, css: str, form: Form, density: str, zoom: float
) -> Job:
    shared = {"page": request.page, "form": form, "density": density, "zoom": zoom}
    shared |= {"ample": zoom >= _LARGEST_ZOOM, "qr_code": qr_code, "fitting": fitting}
    html = rendering.render(request.template, request.page.look, **shared, **request.context)
    options: dict[str, Any] = {"pdf_variant": "pdf/ua-1"} if request.tagged else {}
    if request.fillable:
        options["pdf_forms"] = True
    # PDF/UA wants words for every picture.
    described = f'<img alt="{escape(say("Picture"))}" '
    place = request.entry.place() if request.entry else None
    return document_job(_WITHOUT_ALT.sub(lambda _: described, html), css, place, **options)
