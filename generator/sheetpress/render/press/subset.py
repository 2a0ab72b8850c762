"""Cuts a font down to the glyphs in use."""

from collections.abc import Iterable

import uharfbuzz

_FLAGS = uharfbuzz.SubsetFlags
_NOT_FOR_PDF = ("BASE", "DSIG", "EBDT", "EBLC", "EBSC", "GDEF", "GPOS", "GSUB", "JSTF", "SVG ")


def subset_font(content: bytes, index: int, glyphs: Iterable[int]) -> bytes:
    """Glyphs keep their numbers, so pages drawn at different times can share the result."""
    request = uharfbuzz.SubsetInput()
    request.glyph_set.update(set(glyphs))
    request.drop_table_tag_set.update({int.from_bytes(tag.encode()) for tag in _NOT_FOR_PDF})
    request.flags = (
        _FLAGS.RETAIN_GIDS | _FLAGS.DESUBROUTINIZE | _FLAGS.NO_HINTING | _FLAGS.NOTDEF_OUTLINE
    )
    try:
        return bytes(uharfbuzz.subset(uharfbuzz.Face(content, index), request).blob.data) or content
    except RuntimeError:  # the whole font prints just as well
        return content
