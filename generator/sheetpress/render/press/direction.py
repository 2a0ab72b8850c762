"""Gives each paragraph the direction of its own words.

WeasyPrint ignores dir="auto", and orders the pieces of a line by their parent's direction alone.
"""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

_RTL = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
_CONCERNED = re.compile(f'[{_RTL}]|dir="rtl"')
_LETTER = {"rtl": rf"(?=[{_RTL}])[^\W\d_]", "ltr": rf"[^\W\d_{_RTL}]"}
_HAS = {way: re.compile(letter) for way, letter in _LETTER.items()}
_OTHER = {"ltr": "rtl", "rtl": "ltr"}
_RTL_SHARE = 0.4
"""Of a text's words. Latin names are common in Hebrew and Arabic, and the reverse is not."""
_SIGN = re.compile(r"(?<![\w\u200e])([+−]\d)")
"""After a left-to-right mark, +4 is not turned into 4+."""
_LONG = 60
_UNSEEN = {"head", "style", "svg", "{http://www.w3.org/2000/svg}svg"}
_INLINE = {
    *("a", "abbr", "b", "bdi", "br", "cite", "code", "del", "em", "i", "img", "input", "ins"),
    *("kbd", "mark", "q", "s", "small", "span", "strong", "sub", "sup", "u", *_UNSEEN),
}
_PROSE, _INDENTED = ("p", "summary", "table"), ("ul", "ol", "dl", "blockquote")
_PLACING = {"field", "contents", "index"}
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")

Piece = str | Element


def has_directions(html: str) -> bool:
    return bool(_CONCERNED.search(html))


def direction_of_text(text: str) -> str | None:
    """That of most of its words, so that a sentence may open with a foreign name."""
    words = text.split()
    rtl, ltr = (sum(bool(_HAS[way].search(word)) for word in words) for way in ("rtl", "ltr"))
    if not rtl + ltr:
        return None
    if rtl == ltr:
        first = re.search(r"[^\W\d_]", text)
        return "rtl" if first and _HAS["rtl"].match(first[0]) else "ltr"
    return "rtl" if rtl >= _RTL_SHARE * (rtl + ltr) else "ltr"


def set_directions(parent: Element, outer: str = "ltr", placed: bool = False) -> None:
    """Prose moves to its own side of the page. A label or a value stays where it was `placed`."""
    outer = parent.attrib["dir"] if parent.get("dir") in _OTHER else outer
    placed = placed or not _PLACING.isdisjoint(parent.get("class", "").split())
    children = [child for child in parent if isinstance(child.tag, str)]
    if all(child.tag in _INLINE for child in children):
        _set_line(parent, outer)
        return
    among_prose = any(
        child.tag == "p" and len(_text(child)) > _LONG and not child.attrib for child in children
    )
    for child, following in zip(children, [*children[1:], None], strict=True):
        if child.tag not in _UNSEEN:
            if (
                not placed
                and child.get("dir") not in _OTHER
                and _turns(child, following, outer, among_prose)
            ):
                child.set("dir", _OTHER[outer])
            set_directions(child, outer, placed)


def _turns(
    block: Element, following: Element | None, outer: str, among_prose: bool = False
) -> bool:
    """A short English line on a mirrored page is most likely a label, unless it is among prose."""
    if block.tag in _HEADINGS:
        is_prose = outer == "ltr" and following is not None and _turns(following, None, outer)
    else:
        is_prose = block.tag in _INDENTED or (block.tag in _PROSE and "class" not in block.attrib)
    if not is_prose or direction_of_text(text := _text(block)) != _OTHER[outer]:
        return False
    return outer == "ltr" or block.tag in _INDENTED or among_prose or len(text) > _LONG


def _set_line(element: Element, outer: str) -> None:
    """A row of labels and values, with no words of its own, keeps the order of the page."""
    pieces = list(_pieces(element))
    own = direction_of_text(text := _text(element))
    if not len(element):
        own = own or ("ltr" if re.search(r"\d", text) else None)  # +2 reads so in any language
    elif not any(isinstance(piece, str) and direction_of_text(piece) for piece in pieces):
        own = None
    if own and _HAS["rtl"].search(text):
        pieces = [_SIGN.sub("\u200e\\1", one) if isinstance(one, str) else one for one in pieces]
    if own:
        if len(element):
            pieces = list(_with_runs_kept(list(_spaces_outside(pieces)), own))
        _fill(element, pieces if own == outer else [_holding(pieces, own)])
    for piece in pieces:
        if not isinstance(piece, str) and isinstance(piece.tag, str) and piece.tag not in _UNSEEN:
            set_directions(piece, own or outer)


def _spaces_outside(pieces: list[Piece]) -> Iterator[Piece]:
    """A space that opens a turned element would land at its far end."""
    for piece in pieces:
        if not isinstance(piece, str) and piece.tag not in _UNSEEN and _text(piece)[:1] == " ":
            first = next(one for one in piece.iter() if one.text or not len(one))
            if first.text and first.text[0] == " ":
                first.text = first.text[1:]
                yield " "
        yield piece


def _with_runs_kept(pieces: list[Piece], outer: str) -> Iterator[Piece]:
    """Foreign words keep their order across a change of type, as in `John <b>Smith</b>`."""
    words = [
        word
        for piece in pieces
        for word in (re.findall(r"\w+|\W+", piece) if isinstance(piece, str) else [piece])
    ]
    ways = "".join((direction_of_text(_text(word)) or "-")[0] for word in words)
    done, foreign = 0, _OTHER[outer]
    for run in re.finditer(f"{foreign[0]}(?:-*{foreign[0]})+", ways):
        held = words[run.start() : run.end()]
        if not all(isinstance(word, str) for word in held):
            yield from (*words[done : run.start()], _holding(held, foreign))
            done = run.end()
    yield from words[done:]


def _pieces(element: Element) -> Iterator[Piece]:
    if element.text:
        yield element.text
    for child in element:
        yield child
        if child.tail:
            yield child.tail


def _text(piece: Piece) -> str:
    if isinstance(piece, str):
        return piece
    is_seen = isinstance(piece.tag, str) and piece.tag not in _UNSEEN
    return "".join(map(_text, _pieces(piece))) if is_seen else ""


def _holding(pieces: list[Piece], direction: str) -> Element:
    holder = Element("bdi", dir=direction)
    _fill(holder, pieces)
    return holder


def _fill(element: Element, pieces: list[Piece]) -> None:
    element.text, element[:] = "", []
    for piece in pieces:
        if not isinstance(piece, str):
            piece.tail = ""
            element.append(piece)
        elif len(element):
            element[-1].tail = f"{element[-1].tail}{piece}"
        else:
            element.text += piece
