"""Embeds one subset of a font for all the leaves that use it."""

from collections.abc import Iterable

import pikepdf
import uharfbuzz
from pikepdf import Dictionary, Name, Object

from sheetpress.render.press.subset import subset_font

_SYMBOLIC = 4
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""
_MOST_MAPPINGS_A_BLOCK = 100


def embed_font(
    pdf: pikepdf.Pdf, name: str, content: bytes, index: int, uses: Iterable[str]
) -> Object:
    """`uses` are `glyph:text in UTF-16 hex:width`, as leaves record them."""
    glyphs: dict[int, tuple[str, int]] = {}
    for number, text, width in sorted(use.split(":") for use in uses):
        if not glyphs.get(int(number), ("",))[0]:
            glyphs[int(number)] = text, int(width)
    program = subset_font(content, index, glyphs)
    is_cff = program.startswith(b"OTTO")
    face = uharfbuzz.Face(content, index)
    extents = uharfbuzz.Font(face).get_font_extents("ltr")
    ascent, descent = (round(v * 1000 / face.upem) for v in (extents.ascender, extents.descender))
    descriptor = Dictionary(
        Type=Name.FontDescriptor,
        FontName=Name(f"/{name}"),
        Flags=_SYMBOLIC,
        FontBBox=[0, descent, max(width for _, width in glyphs.values()), ascent],
        ItalicAngle=0,
        Ascent=ascent,
        Descent=descent,
        CapHeight=ascent,
        StemV=80,
    )
    if is_cff:
        descriptor.FontFile3 = pdf.make_stream(program, Subtype=Name.OpenType)
    else:
        descriptor.FontFile2 = pdf.make_stream(program, Length1=len(program))
    descendant = Dictionary(
        Type=Name.Font,
        Subtype=Name.CIDFontType0 if is_cff else Name.CIDFontType2,
        BaseFont=Name(f"/{name}"),
        CIDSystemInfo=Dictionary(Registry="Adobe", Ordering="Identity", Supplement=0),
        CIDToGIDMap=Name.Identity,
        W=[item for glyph, (_, width) in sorted(glyphs.items()) for item in (glyph, [width])],
        FontDescriptor=pdf.make_indirect(descriptor),
    )
    font = Dictionary(
        Type=Name.Font,
        Subtype=Name.Type0,
        BaseFont=Name(f"/{name}"),
        Encoding=Name("/Identity-H"),
        DescendantFonts=[pdf.make_indirect(descendant)],
        ToUnicode=pdf.make_stream(_to_unicode(glyphs)),
    )
    return pdf.make_indirect(font)


def _to_unicode(glyphs: dict[int, tuple[str, int]]) -> bytes:
    pairs = [f"<{glyph:04x}> <{text}>" for glyph, (text, _) in sorted(glyphs.items())]
    blocks = []
    for start in range(0, len(pairs), _MOST_MAPPINGS_A_BLOCK):
        block = pairs[start : start + _MOST_MAPPINGS_A_BLOCK]
        blocks += [f"{len(block)} beginbfchar", *block, "endbfchar"]
    return _TO_UNICODE.format("\n".join(blocks)).encode()
