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
# Unicode's noncharacters stand in for marks while Markdown is parsed.
_STAND_INS = {"<": "\ufdd0", "[": "\ufdd1", "`": "\ufdd2", "*": "\ufdd3", "_": "\ufdd4"}
_RESTORED = {ord(v): "&lt;" if k == "<" else k for k, v in _STAND_INS.items()}


def as_typed(text: str) -> str:
    """Hides from the parser each mark that must print as it is. `restore` brings them back."""
    text = _STRAY.sub(lambda match: _STAND_INS["<"] if match["stray"] else match[0], text)
    if len(text) > _MOST_MARKS:
        text = "\n\n".join(map(_tamed, text.split("\n\n")))
    return text


def restore(markup: str) -> str:
    return markup.translate(_RESTORED)


def _tamed(block: str) -> str:
    """Hundreds of unmatched marks take the parser minutes, and were never meant as markup."""
    if block.count("[") > _MOST_MARKS:
        block = _SOUND_BRACKETS.sub(lambda m: _STAND_INS["["] if m[1] else m[0], block)
    for mark in "`*_":
        if block.count(mark) > _MOST_MARKS * 5:
            block = block.replace(mark, _STAND_INS[mark])
    return block
