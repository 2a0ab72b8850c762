"""Sets finished HTML in its language: its quotation marks, apostrophes, dashes and notes' marks.

It comes last, so it reaches every text of every template, and no name, address or key is made
from what it changes.
"""

import re
from collections.abc import Callable
from html import escape

from sheetpress.model.text.language import fallbacks, spoken
from sheetpress.render.text.quotes import STRAIGHT, marks_for

_INLINE = (
    r"</?(?:a|b|i|em|strong|del|ins|s|u|span|sub|sup|mark|abbr|small|bdi|cite|ruby|r[tp])\b[^<>]*+>"
)
_OBJECT = r"<code\b.*?</code>|<kbd\b.*?</kbd>|<samp\b.*?</samp>|<svg\b.*?</svg>|<img\b[^<>]*+>"
_IN_A_LINE = rf"{_INLINE}|{_OBJECT}|<br\b[^<>]*+>"
_AS_TYPED = "|".join(
    rf"<{tag}\b.*?</{tag}>" for tag in ("script", "style", "pre", "textarea", "title", "option")
)
_BETWEEN = rf"{_AS_TYPED}|<!--.*?-->|<[^<>]*+>|<"
_ESCAPED = r"&(?:#34|quot|#39|#x27);"
_NOTHING_TO_SET = rf"""(?>[^<"'&-]++|{_IN_A_LINE}|-(?!-)|(?!{_ESCAPED})&)*+"""
# All that needs nothing is passed over in one match, since a site has thousands of pages.
_NEXT_PARAGRAPH = re.compile(
    rf"((?>{_NOTHING_TO_SET}(?:{_BETWEEN}))*+)((?>[^<]++|{_IN_A_LINE})*+)", re.DOTALL
)
_NOT_PROSE = re.compile(rf"""({_IN_A_LINE}|\b(?:https?://|www\.)[^\s<]*[\w/])""", re.DOTALL)
_IN_ENGLISH = re.compile(r'<(\w+)\b[^<>]*? lang="?en\b')
# A line may end between a stop and a figure, unless a word joiner is there.
_BEFORE_NOTE_MARK = re.compile(r"( |(?<![A-Za-z\d\s\u2060]))(?=<sup\b)")
_HYPHENS = re.compile(r"(?<![-|<+:])(?:---|(?<=\S)--|--(?!\w))(?![-|>+:]|&gt;)")
_BLANKED_WORD = re.compile(r"(?<!\S)--[^\W\d]|[^\W\d]----|----[^\W\d]")
_LONE_HYPHENS = re.compile(r"(?<!\S)---?(?!\S)|(?<=\d)--(?=\d)")
_FRENCH_GAP = re.compile(
    rf"{_OBJECT}|{_BETWEEN}|\b(?:https?://|www\.)[^\s<]*[\w/]|&#?\w+;"
    r"|(?P<wide>(?<=«) ?+(?!\s)|(?<!\s) ?(?=»))"
    r"|(?:(?<=\S) |(?<=[^\W\d]|[)»])|(?<=</[abi]>)|(?<=</em>)|(?<=</strong>))"
    r"(?P<stop>[?!;:])(?![\w/])",
    re.DOTALL,
)
_LONG_DASHES = {"zh": "——", "ja": "——"} | dict.fromkeys(("es", "pt", "ru", "uk"), "—")


def typeset(html: str, language: str = "") -> str:
    """Code, addresses and measures such as 5'10" stay as they were typed."""
    language = language or spoken().written
    if fallbacks(language)[-1] != "en":
        html = _by_language(html, lambda own: own, lambda english: typeset(english, "en"))
    if "<sup" in html:
        html = _BEFORE_NOTE_MARK.sub(lambda gap: "\u00a0" if gap[0] else "\u2060", html)
    html = _NEXT_PARAGRAPH.sub(lambda found: found[1] + _paragraph(found[2], language), html)
    if fallbacks(language)[-1] == "fr":
        html = _by_language(html, lambda own: _spaced(own, language), lambda english: english)
    return html


def _spaced(html: str, language: str) -> str:
    """French has a space that never ends a line inside its guillemets, and before high stops."""

    def gap(found: re.Match[str]) -> str:
        if not (stop := found["stop"]):
            return found[0] if found["wide"] is None else "\u00a0"
        if stop == ":":
            return "\u00a0:"
        return stop if found[0] == stop and language.endswith("CA") else f"\u202f{stop}"

    return _FRENCH_GAP.sub(gap, html)


def _by_language(html: str, own: Callable[[str], str], english: Callable[[str], str]) -> str:
    pieces, done = [], 0
    while start := _IN_ENGLISH.search(html, done):
        depth, end = 0, len(html)
        for tag in re.compile(rf"<(/?){start[1]}\b").finditer(html, start.start()):
            depth += -1 if tag[1] else 1
            if not depth:
                end = tag.start()
                break
        pieces += [own(html[done : start.start()]), english(html[start.start() : end])]
        done = end
    return "".join(pieces) + own(html[done:])


def _paragraph(html: str, language: str) -> str:
    pieces = _NOT_PROSE.split(html)
    texts = [re.sub(_ESCAPED, _straight, text) for text in pieces[::2]]
    stand_ins = [*map(_stand_in, pieces[1::2]), ""]
    words = "".join(text + after for text, after in zip(texts, stand_ins, strict=True))
    marks = iter(marks_for(words, language))
    # Where hyphens stand for lost letters, as in "B--- is --ad", none of them is a dash.
    hyphens = _LONE_HYPHENS if _BLANKED_WORD.search(words) else _HYPHENS
    for number, text in enumerate(texts):
        text = STRAIGHT.sub(lambda _: escape(next(marks), quote=False), text)
        pieces[2 * number] = hyphens.sub(lambda found: _dash(found, language), text)
    return "".join(pieces)


def _straight(escaped: re.Match[str]) -> str:
    return '"' if escaped[0] in ("&#34;", "&quot;") else "'"


def _stand_in(markup: str) -> str:
    """What it is to the marks beside it: nothing, a space or a word."""
    return "" if re.match(_INLINE, markup) else " " if markup.startswith("<br") else "x"


def _dash(hyphens: re.Match[str], language: str) -> str:
    around = hyphens.string[max(hyphens.start() - 1, 0) : hyphens.end() + 1]
    if hyphens[0] == "---":
        return "—"
    if re.fullmatch(r"\d--\d", around):
        return "–"
    base = fallbacks(language)[-1]
    return _LONG_DASHES.get(base, "—" if base == "en" and " " not in around else "–")
