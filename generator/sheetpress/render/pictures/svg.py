"""Users' SVG pictures: read, or refused before they can take long."""

import base64
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

from sheetpress.model.text.decoding import CURES, decoded, is_text_encoding
from sheetpress.render.mistakes import PictureError
from sheetpress.render.pictures.svg_hidden import tag_of, visible_svg

MOST_BYTES = 10_000_000
MOST_SHAPES = 100_000
BAD_PATH = "has a malformed SVG path, at"
_DEEPEST = 200
_MOST_ATTRIBUTES = 1_000_000
_CROWDED_TAG = re.compile(r"""<[\w:.-]++(?:\s++[^\s<=]++\s*+=\s*+(?:"[^"<]*+"|'[^'<]*+')){1000}""")
_TOO_DETAILED = "has too many attributes; save it as PNG"
_CHUNK = 500_000
_TOO_LARGE = f"is over {MOST_BYTES // 1_000_000} MB; save a smaller copy"
_TOO_MANY = f"has over {MOST_SHAPES:,} shapes; save it as PNG"
_DECLARATION = re.compile(r"\A\s*(<\?xml\s[^>]*>)?")
_ENCODING = re.compile(
    rb"""\A\s*<\?xml\s[^>]{0,200}?encoding\s*=\s*["'](?!(?i:utf))([\w .:-]{1,40})["']"""
)
_ENTITY = re.compile(r"""<!ENTITY\s+([^\s<]+)\s+("[^"]*"|'[^']*')""")
_REFERENCE = re.compile(r"&([^\s&;]+);")
_EMBEDDED = re.compile(r"\s*data:image/(?!svg)[^,]*;base64,")
_AFTER_CLOSING = re.compile(r"[zZ][\s,]*+([^achlmqstvzACHLMQSTVZ].{0,20})")
_PIXELS = re.compile(r"(\d{1,6}(?:\.\d*)?)(px|pt|mm|cm|in)?")
_PIXELS_IN = {"pt": 4 / 3, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}


def read_svg(path: Path, encoding: str | None) -> tuple[bytes, ElementTree.Element]:
    """What shows of the picture, in UTF-8 as a browser or WeasyPrint can take it, and its root."""
    return visible_svg(svg_as_written(path, encoding))


def svg_as_written(path: Path, encoding: str | None) -> ElementTree.Element:
    """`encoding` is for one that is not Unicode, and does not name its own."""
    if path.stat().st_size > MOST_BYTES:
        raise PictureError(_TOO_LARGE)
    return parse_svg(path.read_bytes(), encoding)


def parse_svg(written: bytes, encoding: str | None = None) -> ElementTree.Element:
    declared = (name.decode() for name in _ENCODING.findall(written))
    try:
        text = decoded(written, next(filter(is_text_encoding, declared), encoding))
        _check_entities(text)
        root = _parse(_DECLARATION.sub("", text, count=1))
    except UnicodeError as error:
        raise PictureError(f"is not Unicode; {CURES}") from error
    except ElementTree.ParseError as error:
        raise PictureError("is damaged or cut short; save it again") from error
    if tag_of(root) != "svg":
        raise PictureError("is not an SVG picture")
    _check_repeats(root)
    check_paths(root)
    return root


def check_paths(root: ElementTree.Element) -> None:
    for _, fault in endless_paths(root):
        raise PictureError(fault)


def endless_paths(root: ElementTree.Element) -> Iterator[tuple[ElementTree.Element, str]]:
    """WeasyPrint would draw for ever a path that has anything but a command after a `z`."""
    for path in root.iterfind(".//{*}path"):
        if stray := _AFTER_CLOSING.search(path.get("d", "")):
            yield path, f'{BAD_PATH} "{stray[1]}"; its "d" takes only commands and their numbers'


def size_of(root: ElementTree.Element) -> tuple[float, float]:
    """In CSS pixels."""
    given = [root.get("width", "").strip(), root.get("height", "").strip()]
    for lengths in (given, root.get("viewBox", "").replace(",", " ").split()[2:]):
        matches = filter(None, map(_PIXELS.fullmatch, lengths))
        pixels = [float(match[1]) * _PIXELS_IN.get(match[2], 1) for match in matches]
        if len(pixels) == 2 and all(pixels):
            return pixels[0], pixels[1]
    return 300, 150  # as browsers assume


def embedded_pictures(root: ElementTree.Element) -> list[BytesIO]:
    found = []
    for link in (link for element in root.iter() for link in _links(element)):
        if start := _EMBEDDED.match(link):
            with suppress(ValueError):
                found.append(BytesIO(base64.b64decode(f"{link[start.end() :]}==")))
    return found


def _check_entities(text: str) -> None:
    """An entity is a name for some text, so a small file can stand for a huge one."""
    if "<!ENTITY" not in text:
        return
    values = dict(reversed(_ENTITY.findall(text)))
    if any(name in values for value in values.values() for name in _REFERENCE.findall(value)):
        raise PictureError("defines one XML entity by another; save it as plain SVG")
    uses = Counter(match[1] for match in _REFERENCE.finditer(text))
    if sum(len(value) * uses[name] for name, value in values.items()) > MOST_BYTES:
        raise PictureError(_TOO_LARGE)


class _CountingBuilder(ElementTree.TreeBuilder):
    shapes = depth = attributes = 0

    def start(self, tag: str, attributes: dict[str, str], /) -> ElementTree.Element:
        self.shapes, self.depth = self.shapes + 1, self.depth + 1
        if self.shapes > MOST_SHAPES:
            raise PictureError(_TOO_MANY)
        self.attributes += len(attributes)  # a doctype can give each shape many
        if self.attributes > _MOST_ATTRIBUTES:
            raise PictureError(_TOO_DETAILED)
        if self.depth > _DEEPEST:
            raise PictureError(f"has groups nested over {_DEEPEST} deep; save it as PNG")
        return super().start(tag, attributes)

    def end(self, tag: str, /) -> ElementTree.Element:
        self.depth -= 1
        return super().end(tag)


def _parse(text: str) -> ElementTree.Element:
    if _CROWDED_TAG.search(text):  # the parser would build it whole before it could be counted
        raise PictureError(_TOO_DETAILED)
    parser = ElementTree.XMLParser(target=_CountingBuilder())
    for start in range(0, len(text), _CHUNK):  # the parser stops only between chunks
        parser.feed(text[start : start + _CHUNK])
    root: ElementTree.Element = parser.close()
    return root


def _links(element: ElementTree.Element) -> list[str]:
    return [value for name, value in element.attrib.items() if name.endswith("href")]


def _check_repeats(root: ElementTree.Element) -> None:
    """A few lines of shapes that each repeat the last can stand for billions."""
    by_id = {f"#{element.get('id')}": element for element in root.iter()}

    @cache
    def shapes(element: ElementTree.Element) -> int:
        links = _links(element) if element.tag.endswith("use") else ()
        return 1 + sum(map(shapes, (*element, *(by_id[link] for link in links if link in by_id))))

    with suppress(RecursionError):  # it repeats itself without end
        if shapes(root) <= MOST_SHAPES:
            return
    raise PictureError(_TOO_MANY)
