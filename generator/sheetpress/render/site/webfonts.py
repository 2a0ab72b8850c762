"""A look's fonts as files for browsers, with their licences."""

import hashlib
import io
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from sheetpress.render.looks.fonts import TEXT, Face, shipped_folders
from sheetpress.render.press.fingerprint import file_digest
from sheetpress.render.press.jobs import Press

Ranges = tuple[tuple[int, int], ...]

_LATIN = ((0x20, 0xFF), (0x131, 0x131), (0x152, 0x153), (0x2010, 0x203A), (0x20AC, 0x20AC))
_SIGNS = ((0x2122, 0x2122), (0x2190, 0x2193), (0x2212, 0x2212))
_COMMON = (*_LATIN, *_SIGNS)
_ALPHABETS = ((0x20, 0x52F), (0x1D00, 0x25FF))


@dataclass(frozen=True)
class WebFont:
    """`name` is that of a file in the site's fonts folder; `ranges` is a CSS unicode-range."""

    face: Face
    name: str
    content: bytes
    ranges: str = ""


def web_fonts(faces: Iterable[Face], press: Press) -> list[WebFont]:
    """Browsers try the later of two files first, so most readers fetch only the Latin ones."""

    def packed(path: Path, ranges: Ranges) -> bytes:
        slot = f"{path} {ranges}"
        return press.remember_file(slot, file_digest(str(path)), partial(_woff, path, ranges))

    fonts = []
    for face in dict.fromkeys(faces):
        path = face.path
        if face.family == TEXT:
            for part, ranges in (("", _ALPHABETS), ("-latin", _COMMON)):
                css = ",".join(f"U+{low:X}-{high:X}" for low, high in ranges)
                fonts.append(WebFont(face, f"{path.stem}{part}.woff", packed(path, ranges), css))
        elif path.parent in shipped_folders():
            # Whole, because their licences reserve their names for unchanged copies.
            fonts.append(WebFont(face, f"{path.stem}.woff", packed(path, ())))
        else:
            content = path.read_bytes()
            name = hashlib.sha256(content).hexdigest()[:16] + path.suffix.lower()
            fonts.append(WebFont(face, name, content))
    return fonts


def licences(fonts: Iterable[WebFont]) -> dict[str, bytes]:
    paths = (font.face.path for font in fonts if font.face.path.parent in shipped_folders())
    files = {f"{path.stem.split('-')[0]}-LICENSE.txt": path.parents[1] for path in paths}
    return {name: (package / "LICENSE").read_bytes() for name, package in files.items()}


@cache
def _woff(path: Path, ranges: Ranges) -> bytes:
    import uharfbuzz
    from fontTools.ttLib.sfnt import SFNTReader, SFNTWriter

    content = path.read_bytes()
    if ranges:
        request = uharfbuzz.SubsetInput()
        request.unicode_set.update({code for low, high in ranges for code in range(low, high + 1)})
        request.layout_feature_tag_set.add(int.from_bytes(b"tnum"))
        request.flags = uharfbuzz.SubsetFlags.NO_HINTING
        content = bytes(uharfbuzz.subset(uharfbuzz.Face(content), request).blob.data)
    reader, packed = SFNTReader(io.BytesIO(content)), io.BytesIO()
    writer = SFNTWriter(packed, len(reader.tables), reader.sfntVersion, "woff")
    for tag in sorted(reader.tables):
        writer[tag] = reader[tag]
    writer.close()
    return packed.getvalue()
