"""Finds the words of a text that its rendering lacks, knowing nothing of how it was parsed."""

import html
import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from sheetpress.model.content.links import LINK
from sheetpress.model.text.spans import without_hidden
from sheetpress.render.markdown import addresses, converter
from sheetpress.render.markdown.numbering import numbered_lists
from sheetpress.render.markdown.tags import TAG, sanitised

# A change of script ends a word, since Japanese puts no space before a web address.
_WORD = re.compile(r"[^\W_\u0370-\u1dff\u1f00-\U0010ffff]+|[^\W\0-\u036f\u1e00-\u1eff]+")
_ANY_TAG = re.compile(r"<[^<>]*>")
_CARRIED = re.compile(r"<(?:a|img) [^<>]*>")
_VALUE = re.compile(r'="([^"]*)"')
_ENTITY = re.compile(r"\\?&(#?\w{1,32};)")
_LINE_START = re.compile(r"^(?>(?:[ \t>]|[-+*•] )*)", re.MULTILINE)
# Words that are marks, and that no reader is meant to see.
_MARKS = re.compile(
    r"\[[xX]\]"  # a ticked box
    r"|^[01][.)](?!\S)"  # "1." on every line, to be counted for the writer
    r"|\[![\w| -]+\]"  # the kind of an aside
    r"|\[\^[^\[\]\s]+\]"  # the label of a footnote
    r"|(?<=\])\[[^\[\]]+\]|^\[[^\[\]]+\]:"  # the label of a link
    r"|(?:`{3,}+|~{3,}+) *"  # the language of some code, and its options
    r"""(?:(?:<%[^%\n]*%>|\{\{[^{}\n]*\}\})[\w-]*|"""  # a template may fill it in
    r"""\{[^{}\n]*\}|[^\s`~]*(?: +[\w-]+=(?:"[^"\n]*"|\S+))*)""",
    re.MULTILINE,
)


@lru_cache(maxsize=20_000)
def lost_words(text: str) -> list[tuple[str, list[str]]]:
    """Each line that loses words, with those words."""
    try:
        # As on paper, where a bare address names no page.
        unsafe = converter.parse(text, lambda link: "#" if link.written.startswith("[[") else None)
    except RecursionError:  # then the text prints as typed
        return []
    lost = Counter(map(_key, _written_words(without_hidden(text))))
    lost -= Counter(map(_key, _shown_words(unsafe)))
    return list(_lines_of(lost, without_hidden(text))) if lost else []


def _written_words(text: str) -> list[str]:
    text = _LINE_START.sub("", text)
    if "]:" in text:
        lines = text.split("\n")
        text = "\n".join(line for line in lines if not addresses.COMMENT_LINE.match(line))
    text = LINK.sub(lambda link: f" {link[2] or link[1].rpartition('/')[2]} ", text)
    return _words(_MARKS.sub(" ", TAG.sub(" ", text)))


def _shown_words(unsafe: str) -> list[str]:
    """What a reader sees, with the addresses and descriptions of links and pictures."""
    markup = sanitised(_ANY_TAG.sub(r"\g<0> ", unsafe))  # a tag parts words even if it is dropped
    shown = [_ANY_TAG.sub(" ", markup)]
    shown += (value for tag in _CARRIED.findall(unsafe) for value in _VALUE.findall(tag))
    for found in numbered_lists(markup):
        lettered = found.attributes.get("type") in ("a", "A")
        for number in found.numbers().values():
            shown.append(chr(96 + number) if lettered and 0 < number < 27 else str(number))
    return _words(html.unescape(" ".join(shown)))


def _words(text: str) -> list[str]:
    return _WORD.findall(_ENTITY.sub(lambda entity: html.unescape(f"&{entity[1]}"), text))


def _key(word: str) -> str:
    return word.casefold().lstrip("0")


def _lines_of(lost: Counter[str], text: str) -> Iterator[tuple[str, list[str]]]:
    """A word may be on several lines. It was most likely lost from the one that lost the most."""

    def share_lost(line: str) -> float:
        words = _written_words(line)
        return sum(_key(word) in lost for word in words) / (len(words) or 1)

    for line in sorted(text.split("\n"), key=share_lost, reverse=True):
        words = []
        for word in _written_words(line):
            if lost[_key(word)] > 0:
                lost[_key(word)] -= 1
                words.append(word)
        if words:
            yield line.strip(), words
