"""Users' SVG pictures: read in any encoding, and refused before they can take long."""

import base64
import re
from collections import Counter
from contextlib import suppress
from functools import cache
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

from sheetpress.render.images import PictureError

MOST_BYTES = 10_000_000
MOST_SHAPES = 100_000
_DEEPEST = 200
_MOST_ATTRIBUTES = 1_000_000
_CROWDED_TAG = re.compile(r"""<[\w:.-]++(?:\s++[^\s<=]++\s*+=\s*+(?:"[^"<]*+"|'[^'<]*+')){1000}""")
_TOO_DETAILED = "has too many attributes; save it as PNG"
_CHUNK = 500_000
_TOO_LARGE = f"is over {MOST_BYTES // 1_000_000} MB; save a smaller copy"
_TOO_MANY = f"has over {MOST_SHAPES:,} shapes; save it as PNG"
_DECLARATION = re.compile(r"\A\s*(<\?xml\s[^>]*>)?")
_ENCODING = re.compile(rb"""\s*<\?xml\s[^>]{0,200}?encoding\s*=\s*["']([\w .:-]{1,40})["']""")
_ENTITY = re.compile(r"""<!ENTITY\s+([^\s<]+)\s+("[^"]*"|'[^']*')""")
_REFERENCE = re.compile(r"&([^\s&;]+);")
_EMBEDDED = re.compile(r"\s*data:image/(?!svg)[^,]*;base64,")
# French, German and Nordic, Spanish, Portuguese, Italian and Catalan, and Dutch.
_WESTERN_LETTERS = (
    "àâæçéèêëîïôœùûüÿ",
    "äöüßåæøé",
    "áéíñóúü",
    "áàâãçéêíóôõú",
    "àçèéìíïòóùúü",
    "éèëïöü",
)
_MISREAD = re.compile(
    r"[À-ÖØ-öø-ÿ]{3}|\b[À-ÖØ-öø-ÿ]{2}\b|\ufffd"
    r"|[£¥¹³¼¾¯±¶][A-Za-zÀ-ÖØ-öø-ÿ]|[a-z]{2}[¹³¿¡¥±ª]|[ƒˆ‰‹˜¤¦¨¬¸][^\0-\x3f]"
)
_PIXELS = re.compile(r"(\d{1,6}(?:\.\d*)?)(px|pt|mm|cm|in)?")
_PIXELS_IN = {"pt": 4 / 3, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
# The first bytes of each, with a byte-order mark and without.
_WIDE_ENCODINGS = {
    "utf-32-le": (b"\xff\xfe\0\0", b"<\0\0\0"),
    "utf-32-be": (b"\0\0\xfe\xff", b"\0\0\0<"),
    "utf-16-le": (b"\xff\xfe", b"<\0"),
    "utf-16-be": (b"\xfe\xff", b"\0<"),
}


def read_svg(path: Path) -> tuple[bytes, ElementTree.Element]:
    """The picture in UTF-8, as a browser or WeasyPrint can take it, and its root."""
    if path.stat().st_size > MOST_BYTES:
        raise PictureError(_TOO_LARGE)
    return parse_svg(path.read_bytes())


def parse_svg(written: bytes) -> tuple[bytes, ElementTree.Element]:
    try:
        text, is_guess = _decode(written)
        text = _DECLARATION.sub("", text.removeprefix("\ufeff"), count=1)
        _check_entities(text)
        root = _parse(text)
        if root.tag == "svg":  # a browser draws nothing without the namespace
            text = text.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
        content = text.encode()
    except (ElementTree.ParseError, UnicodeError) as error:
        raise PictureError("is damaged or cut short; save it again") from error
    if root.tag.rpartition("}")[2] != "svg":
        raise PictureError("is not an SVG picture")
    if is_guess and not _is_western(" ".join(root.itertext())):
        raise PictureError(
            "has words in an old encoding that it does not name; save it as UTF-8, or name the "
            'encoding in its first line, as in <?xml version="1.0" encoding="windows-1251"?>'
        )
    _check_repeats(root)
    return content, root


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


def _decode(content: bytes) -> tuple[str, bool]:
    """The text, and whether its encoding is a guess."""
    for encoding, starts in _WIDE_ENCODINGS.items():
        if content.startswith(starts):
            return content.decode(encoding), False
    if declared := _ENCODING.match(content):
        # Programs write names that are no encoding's, such as ANSI, or say UTF-16 and save UTF-8.
        with suppress(LookupError, UnicodeError):
            if b"<?xml ".decode(encoding := declared[1].decode()) == "<?xml ":
                return content.decode(encoding), False
    with suppress(UnicodeError):
        return content.decode(), False
    return content.decode("windows-1252", errors="replace"), True


def _is_western(text: str) -> bool:
    """Read as Windows-1252, other scripts give accents in rows, or of no one language."""
    letters = {character for character in set(text.lower()) if character.isalpha()}
    accented = {letter for letter in letters if not letter.isascii()} - set("ªºµ")
    return not _MISREAD.search(text) and any(accented <= set(own) for own in _WESTERN_LETTERS)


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
