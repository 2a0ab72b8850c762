"""Which HTML is allowed, and how everything else is kept as the text that was typed."""

import re

TAGS = {
    *("p", "br", "hr", "div", "span", "blockquote", "pre", "code", "kbd", "a", "img"),
    *("b", "strong", "i", "em", "u", "s", "del", "ins", "mark", "small", "sub", "sup", "abbr"),
    *("cite", "q", "h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "li", "dl", "dt", "dd"),
    *("table", "caption", "thead", "tbody", "tfoot", "tr", "th", "td", "details", "summary"),
}
_CELL = {"align", "colspan"}
ATTRIBUTES = {
    "*": set[str](),
    "a": {"href"},
    "abbr": {"title"},
    "img": {"src", "alt"},
    "ol": {"start"},
    "td": _CELL,
    "th": _CELL,
}
UNSAFE = re.compile(r"<(script|style)\b[^<>]*>(?=[\s\S]{0,20000}?</\1\s*>)", re.IGNORECASE)

# Presentation that old pages use: the sanitiser drops these tags and keeps their words.
_DROPPED = ("font", "center", "big", "tt", "strike", "colgroup", "col", "section", "figure")
_ATTRIBUTE = r"""\s+[\w:-]+\s*=\s*(?:"[^"<>]*"|'[^'<>]*'|[^\s"'<>]+)"""
# A word without "=" is no attribute, so that "<a creature>" is prose.
_TAG = rf"/?(?:{'|'.join((*TAGS, *_DROPPED))})(?:{_ATTRIBUTE})*\s*/?>"
_STRAY = re.compile(
    rf"{UNSAFE.pattern}|</(?:script|style)\s*>|<{_TAG}|<!--(?=[\s\S]{{0,2000}}?-->)"
    r"|<https?://[^\s<>]+>|(?P<stray>\\?<)",
    re.IGNORECASE,
)
_SOUND_BRACKETS = re.compile(r"\[\[[^\[\]]{1,300}\]\]|\[[^\[\]]{0,300}\]\([^()\[\]]{0,500}\)|(\[)")
_MOST_MARKS = 300
_FENCE = re.compile(r"^(?:```+|~~~+)", re.MULTILINE)
# Unicode's noncharacters stand in for marks while Markdown is parsed.
_STAND_INS = {mark: chr(0xFDD0 + index) for index, mark in enumerate("<[`*_~|\\")}
_RESTORED = {ord(v): "&lt;" if k == "<" else k for k, v in _STAND_INS.items()}


def as_typed(text: str) -> str:
    """Hides from the parser each mark that must print as it is. `restore` brings them back."""
    text = _STRAY.sub(lambda match: _STAND_INS["<"] if match["stray"] else match[0], text)
    if len(_FENCE.findall(text)) > _MOST_MARKS:
        text = _FENCE.sub(lambda match: _STAND_INS[match[0][0]] * len(match[0]), text)
    if len(text) > _MOST_MARKS:
        text = "\n\n".join(map(_tamed, text.split("\n\n")))
    return text


def restore(markup: str) -> str:
    return markup.translate(_RESTORED)


def _tamed(block: str) -> str:
    """The parser's time grows with the square of a block's marks and lines.

    Hundreds of unmatched marks were never meant as markup. A block that is still too big is split.
    """
    if block.count("[") > _MOST_MARKS:
        block = _SOUND_BRACKETS.sub(lambda m: _STAND_INS["["] if m[1] else m[0], block)
    for mark in "`*_":
        if block.count(mark) > _MOST_MARKS * 5:
            block = block.replace(mark, _STAND_INS[mark])
    block = "\n".join(map(_tamed_line, block.split("\n")))
    if block.count("](") > _MOST_MARKS // 3:
        block = _split(block, ")", _MOST_MARKS // 3)
    return _split(block, "\n", _MOST_MARKS // 2)


def _tamed_line(line: str) -> str:
    for mark in "|\\":
        if line.count(mark) > _MOST_MARKS * 5:
            line = line.replace(mark, _STAND_INS[mark])
    return line


def _split(block: str, ending: str, most: int) -> str:
    """Starts a new block after every `most` endings: of lines, or of links."""
    parts = block.split(ending)
    pieces = (ending.join(parts[start : start + most]) for start in range(0, len(parts), most))
    return f"{ending.strip()}\n\n".join(pieces)
