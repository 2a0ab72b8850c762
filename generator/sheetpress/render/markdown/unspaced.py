"""Emphasis in Chinese and Japanese, where no space follows the stop that a closing mark follows."""

import re
from xml.etree.ElementTree import Element, SubElement

from sheetpress.model.text.scripts import UNSPACED
from sheetpress.render.markdown.inline import Replace

_TAGS = {"***": "em", "**": "strong", "*": "em", "~~": "del", "==": "mark"}
_EMPHASIS = (
    rf"(?<![*~=])(\*{{1,3}}|~~|==)(?![\s*~=])(?=[^*~=]{{0,300}}[{UNSPACED}])"
    r"((?>(?!\1).){1,300}+)(?<![\s*])\1(?![*~=])"
)


def emphasis() -> Replace:
    return Replace(_EMPHASIS, _element)


def _element(match: re.Match[str]) -> Element:
    """With any emphasis inside it, since Markdown tries no rule within its own match."""
    element = Element(_TAGS[match[1]])
    inside = f"**{match[2]}**" if match[1] == "***" else match[2]
    element.text, *rest = re.split(_EMPHASIS, inside)
    for mark, words, tail in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        inner = SubElement(element, _TAGS[mark])
        inner.text, inner.tail = words, tail
    return element
