"""The words of some HTML, without its tags."""

import html
import re
import unicodedata

_INLINE_TAG = re.compile(r"</?(?:a|b|i|em|strong|code|del|s|u|span|sub|sup|mark|abbr|ruby)\b[^>]*>")
_TAG = re.compile(r"<[^>]*>")
_NOTE_MARK = re.compile(
    r'<sup id="fnref.*?</sup>|<a [^<>]*?href="#fnref.*?</a>|<r[tp]\b.*?</r[tp]>'
)
_ASIDE_TITLE = re.compile(r'(?<=<blockquote class="aside aside-)([a-z]+">\s*<p>.*?)</p>\s*<p>')
_MARKS = re.compile(
    r"[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u065f\u0670\u00ad\u0640]"
)
_LETTERS = str.maketrans("øłđðħıς", "olddhiσ") | str.maketrans(
    {"ß": "ss", "æ": "ae", "œ": "oe", "þ": "th"}
)


def unaccented(text: str) -> str:
    """Small letters without their marks, as the site's search has them: `Łódź` is `lodz`."""
    return _MARKS.sub("", unicodedata.normalize("NFKD", text).lower()).translate(_LETTERS)


def plain(markup: str) -> str:
    """The words of some HTML, on one line."""
    markup = _INLINE_TAG.sub("", _NOTE_MARK.sub("", str(markup)))
    return " ".join(html.unescape(_TAG.sub(" ", markup)).split())


def summary(markup: str, longest: int = 160) -> str:
    """The first paragraph's words, cut at a sentence's end if there is one in reach."""
    markup = _ASIDE_TITLE.sub(r"\1: ", str(markup), count=1)
    words = plain(markup.partition("</p>")[0]) or plain(markup)
    if len(words) <= longest:
        return words
    start = words[:longest]
    stop = max(start.rfind(". "), start.rfind("? "), start.rfind("! "))
    if stop > longest // 3:
        return start[: stop + 1]
    return (start.rpartition(" ")[0] or start).rstrip(",;:") + "…"
