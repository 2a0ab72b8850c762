"""Paints laid-out pages as leaves: drawings that can be cached singly and bound in any order.

A leaf is JSON: its size in points, its drawing (a blob), its resources, and the glyphs that it
uses of each font. Fonts are embedded only when leaves are bound, once for all of them.
"""

import json
import re
import zlib
from typing import Any

import pydyf
import weasyprint
from weasyprint.pdf import generate_pdf

from sheetpress.render.press.engine import PX, Record, Stylesheet
from sheetpress.render.press.fingerprint import digest

_REFERENCE = re.compile(rb"(\d+) 0 R")


def _is_shared(font: Any) -> bool:
    """Colour, bitmap and variable fonts need WeasyPrint's own treatment, leaf by leaf."""
    return not (font.bitmap or font.png or font.svg or font.colr or "fvar" in font.tables)


class _Fonts(dict[int, Any]):
    """A style sheet's fonts. WeasyPrint embeds those that `values` gives."""

    def __setitem__(self, key: int, font: Any) -> None:
        if _is_shared(font):
            font.digest = digest(font.file_content)
            font.get_unused_glyph_id = lambda codepoint: 0  # the font's own box
        super().__setitem__(key, font)

    def values(self) -> list[Any]:  # type: ignore[override]
        return [font for font in super().values() if not _is_shared(font)]

    def reset(self) -> None:
        """Forgets the last leaf, so that none depends on what was painted before it."""
        for key, font in list(self.items()):
            font.widths, font.to_unicode = {}, {}
            if not _is_shared(font):
                del self[key]

    def used(self, record: Record) -> list[dict[str, Any]]:
        used = sorted((f for _, f in self.items() if f.widths and _is_shared(f)), key=_name)
        record.blobs |= {font.digest: font.file_content for font in used}
        return [
            {
                "name": _name(font),
                "file": font.digest,
                "index": font.index,
                "glyphs": " ".join(
                    f"{glyph}:{font.to_unicode[glyph].encode('utf-16-be').hex()}:{width}"
                    for glyph, width in font.widths.items()
                ),
            }
            for font in used
        ]


def _name(font: Any) -> str:
    return re.sub(r"[^\w+-]", "", font.name.decode("ascii", "ignore"))


def paint(document: Any, sheet: Stylesheet, record: Record, clip: str = "") -> list[dict[str, Any]]:
    """`clip` is the PDF operators of a path to crop each leaf by."""
    fonts = sheet.memo.setdefault(_Fonts, _Fonts())
    leaves = []
    for page in document.pages:
        single = document.copy([page])
        single.fonts = fonts
        fonts.reset()
        pdf = generate_pdf(single, None, 1, **weasyprint.DEFAULT_OPTIONS)
        described = _resolve(pdf, pdf.page_references[0])
        # Zero kerning between glyphs is a third of the drawing.
        drawing = _content(_resolve(pdf, described["Contents"])).replace(b">0<", b"")
        leaves.append(
            {
                "size": [page.width * PX, page.height * PX],
                "drawing": record.keep(zlib.compress(f"{clip}\n".lstrip().encode() + drawing)),
                "resources": json.dumps(_describe(pdf, described["Resources"], record)),
                "fonts": fonts.used(record),
            }
        )
    return leaves


def _resolve(pdf: Any, value: Any) -> Any:
    reference = isinstance(value, bytes) and _REFERENCE.fullmatch(value)
    return pdf.objects[int(reference[1])] if reference else value


def _content(stream: Any) -> bytes:
    return b"\n".join(map(pydyf._to_bytes, stream.stream))


def _describe(pdf: Any, value: Any, record: Record) -> Any:
    """A PDF object as JSON. A stream is its dictionary, with its blob under the empty key."""
    value = _resolve(pdf, value)
    if isinstance(value, pydyf.Stream):
        return {"": record.keep(_content(value)), **_describe(pdf, value.extra, record)}
    if isinstance(value, dict):
        return {str(key): _describe(pdf, item, record) for key, item in value.items()}
    if isinstance(value, list):
        return [_describe(pdf, item, record) for item in value]
    return pydyf._to_bytes(value).decode("latin-1")
