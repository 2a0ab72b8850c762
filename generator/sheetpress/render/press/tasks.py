"""What a worker can be asked to do. Each task takes JSON and gives JSON."""

import errno
import gc
import traceback
from collections.abc import Callable
from contextlib import nullcontext
from typing import Any

from sheetpress.model.problem import ComputerError
from sheetpress.render.looks.fonts import Face, font_rules, shipped
from sheetpress.render.press import faults, internals
from sheetpress.render.press.engine import Engine, Trace
from sheetpress.render.press.fit import fit_card
from sheetpress.render.press.internals import PX
from sheetpress.render.press.labels import fit_label
from sheetpress.render.press.leaves import paint
from sheetpress.render.press.shortcuts import lay_out_document, lay_out_quickly
from sheetpress.render.press.sides import fit_sides

_TRIAL_FONT = "fontpkg_fira_sans/FiraSans-Regular.ttf"
_TAGGED = {"pdf_variant": "pdf/ua-1"}


def document(
    engine: Engine, css: str, html: str, options: dict[str, Any], least: float = 0
) -> dict[str, Any]:
    """A whole PDF, with the page and rectangle of each element that has an id.

    A single page is only measured if its element `end` is less than `least` points down.
    """
    laid = lay_out_document(engine, css, html, **options)
    anchors = _anchors(laid)
    is_short = len(laid.pages) == 1 and "end" in anchors and anchors["end"][2] < least
    pdf = "" if is_short else engine.record.keep(laid.write_pdf(**options))
    return {"pdf": pdf, "pages": len(laid.pages), "anchors": anchors}


def book_part(
    engine: Engine, css: str, html: str, final: bool, margin: float = 0, may_fail: bool = False
) -> dict[str, Any]:
    """As `document`, but only a `final` one is painted, and read back for the words it `lost`.

    One that `may_fail` has no pages if WeasyPrint gives up, so that it can be tried more plainly.
    """
    from sheetpress.render.press.read_back import lost_words
    from sheetpress.render.press.tags import as_book_part

    try:
        with nullcontext() if final else internals.only_measuring():
            laid = lay_out_document(engine, css, html, **_TAGGED)
        result = {"pdf": "", "pages": len(laid.pages), "anchors": _anchors(laid), "lost": []}
        pdf = laid.write_pdf(**_TAGGED) if final else None
    except Exception as error:
        if isinstance(error, OSError) or not may_fail:
            raise
        return {"pdf": "", "pages": 0, "anchors": {}, "lost": []}
    if pdf:
        result["pdf"] = engine.record.keep(as_book_part(pdf))
        result["lost"] = lost_words(html, pdf, margin)
    return result


def _anchors(laid: Any) -> dict[str, list[float]]:
    return {
        name: [number, *(side * PX for side in rectangle)]
        for number, page in reversed(list(enumerate(laid.pages)))
        for name, rectangle in page.anchors.items()
    }


def leaf(engine: Engine, css: str, html: str, clip: str = "") -> dict[str, Any]:
    sheet = engine.stylesheet(css)
    laid = lay_out_quickly(engine, engine.parse(html), sheet, html)
    return paint(laid.copy(laid.pages[:1]), sheet, engine.record, clip)[0]


def has_font(engine: Engine, family: str) -> bool:
    return family.casefold() in map(str.casefold, internals.families_nearest(family))


def pango_version(engine: Engine) -> str:
    return internals.pango_version()


_TASKS: dict[str, Callable[..., Any]] = {
    task.__name__: task
    for task in (document, book_part, leaf, fit_card, fit_label, fit_sides, has_font, pango_version)
}


def _fault_with_any_card(engine: Engine) -> ComputerError | None:
    """A job's failure is blamed on the user's entry only if the simplest card does not fail too."""
    face = Face("Trial", shipped(_TRIAL_FONT))
    css, html = f"{font_rules([face])} p {{ font-family: Trial }}", '<p id="text">Trial'
    try:
        fit_card(engine, css, html, probe=html, extra=0, sizes=[9], font=str(face.path))
    except Exception as error:
        return faults.unusable(error)
    return None


class Tasks:
    def __init__(self) -> None:
        self._engine: Engine | None = None
        self._setting: object = None
        self._build: object = None
        self._sent: set[str] = set()

    def answer(self, batch: dict[str, Any]) -> Any:
        """Each job's key with its outcome, and the blobs that this build has not had from us."""
        engine = self._engine_for(batch)
        outcomes: list[tuple[str, dict[str, Any]]] = []
        blobs: dict[str, bytes] = {}
        for key, task, arguments in batch["jobs"]:
            gc.collect(0)  # the last job's boxes, while the processor still has them at hand
            record = engine.record = Trace()
            try:
                value = _TASKS[task](engine, **arguments)
            except Exception as error:
                if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EFBIG):
                    return ComputerError("cannot write temporary files: the disk is full")
                if fault := _fault_with_any_card(engine):
                    return fault
                failure = {"failure": faults.named(error), "traceback": traceback.format_exc()}
                outcomes.append((key, failure))
                continue
            facts = {"files": record.files, "log": record.log, "blobs": list(record.blobs)}
            outcomes.append((key, {"value": value, **facts}))
            blobs |= {name: blob for name, blob in record.blobs.items() if name not in self._sent}
            self._sent.update(record.blobs)
        return outcomes, blobs

    def _engine_for(self, batch: dict[str, Any]) -> Engine:
        """A warm worker starts afresh when anything behind its style sheets has changed."""
        if batch["build"] != self._build:
            self._build, self._sent = batch["build"], set()
            is_current = self._engine and self._engine.is_current()
            if batch["setting"] != self._setting or not is_current:
                _fingerprint, *settings = self._setting = batch["setting"]
                self._engine = Engine(*settings)
        assert self._engine
        return self._engine
