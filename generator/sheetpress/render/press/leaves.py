"""Paints laid-out pages as leaves: drawings that can be cached singly and bound in any order.

A leaf is JSON: its size in points, its drawing (a blob), its resources, and the glyphs that it
uses of each font. Fonts are embedded only when leaves are bound, once for all of them.
"""

import json
import re
import zlib
from operator import itemgetter
from typing import Any

import pydyf

from sheetpress.render.press.engine import Stylesheet, Trace
from sheetpress.render.press.fingerprint import digest
from sheetpress.render.press.internals import PX, FontUse, Painter, as_bytes

_REFERENCE = re.compile(rb"(\d+) 0 R")


def paint(
    document: Any, sheet: Stylesheet, record: Trace, clip: str = "", tagged: bool = False
) -> list[dict[str, Any]]:
    """`clip` is the PDF operators of a path to crop each leaf by. A `tagged` leaf has `tags`."""
    painter = sheet.memo.setdefault(Painter, Painter())
    leaves = []
    for page in document.pages:
        pdf, uses = painter.paint(document, page, tagged)
        fonts = (_font(use, sheet, record) for use in uses)
        described = _resolve(pdf, pdf.page_references[0])
        # Zero kerning between glyphs is a third of the drawing.
        drawing = _content(_resolve(pdf, described["Contents"])).replace(b">0<", b"")
        leaves.append(
            {
                "size": [page.width * PX, page.height * PX],
                "drawing": record.keep(zlib.compress(f"{clip}\n".lstrip().encode() + drawing)),
                "resources": json.dumps(_describe(pdf, described["Resources"], record)),
                "fonts": sorted(fonts, key=itemgetter("name")),
            }
        )
        if tagged:
            (top,) = _resolve(pdf, pdf.catalog["StructTreeRoot"])["K"]
            leaves[-1]["tags"] = _tags(pdf, _resolve(pdf, top), record)["K"]
    return leaves


def _tags(pdf: Any, element: Any, record: Trace) -> dict[str, Any]:
    """Under `K` are its elements, and the numbers of its marks. A leaf has no annotations."""
    kids = (_resolve(pdf, kid) for kid in element["K"])
    kept = (kid for kid in kids if isinstance(kid, int) or "S" in kid)
    own = {key: _describe(pdf, element[key], record) for key in ("S", "A", "Alt") if key in element}
    return own | {"K": [kid if isinstance(kid, int) else _tags(pdf, kid, record) for kid in kept]}


def _font(use: FontUse, sheet: Stylesheet, record: Trace) -> dict[str, Any]:
    if use.content not in sheet.memo:
        sheet.memo[use.content] = digest(use.content)
    record.blobs[file := sheet.memo[use.content]] = use.content
    return {
        "name": re.sub(r"[^\w+-]", "", use.name.decode("ascii", "ignore")),
        "file": file,
        "index": use.index,
        "glyphs": " ".join(
            f"{glyph}:{text.encode('utf-16-be').hex()}:{width}" for glyph, text, width in use.glyphs
        ),
    }


def _resolve(pdf: Any, value: Any) -> Any:
    reference = isinstance(value, bytes) and _REFERENCE.fullmatch(value)
    return pdf.objects[int(reference[1])] if reference else value


def _content(stream: Any) -> bytes:
    return b"\n".join(map(as_bytes, stream.stream))


def _describe(pdf: Any, value: Any, record: Trace) -> Any:
    """A PDF object as JSON. A stream is its dictionary, with its blob under the empty key."""
    value = _resolve(pdf, value)
    if isinstance(value, pydyf.Stream):
        return {"": record.keep(_content(value)), **_describe(pdf, value.extra, record)}
    if isinstance(value, dict):
        return {str(key): _describe(pdf, item, record) for key, item in value.items()}
    if isinstance(value, list):
        return [_describe(pdf, item, record) for item in value]
    return as_bytes(value).decode("latin-1")
