"""Rules inside a paragraph, where a game's text needs other ones than Python-Markdown's."""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from xml.etree.ElementTree import Element

from markdown.inlinepatterns import InlineProcessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import AtomicString

_MARK = re.compile(r"[\\`*_\[<&~@:\n]")
_MOST_MARKS = 600


class Replace(InlineProcessor):
    """Puts what a function makes of each match beyond the reach of later rules."""

    def __init__(self, pattern: str, make: Callable[[re.Match[str]], Element | str]) -> None:
        super().__init__(pattern)
        self._make = make

    def handleMatch(  # type: ignore[override]
        self, m: re.Match[str], data: str
    ) -> tuple[Element | str, int, int]:
        return self._make(m), m.start(), m.end()


class LongTexts(Treeprocessor):
    """Cuts a text with very many marks into spans: its time grows with their square."""

    def run(self, root: Element) -> None:
        for element in list(root.iter()):
            children = _spans(element, "text")
            for child in element:
                children += [child, *_spans(child, "tail")]
            if len(children) > len(element):
                element[:] = children


def _spans(element: Element, part: str) -> list[Element]:
    """Moves a long `text` or `tail` into new elements."""
    text = getattr(element, part) or ""
    if len(text) <= _MOST_MARKS or isinstance(text, AtomicString):
        return []
    spans = []
    for piece in _pieces(text):
        spans.append(Element("span"))
        spans[-1].text = piece
    if len(spans) == 1:
        return []
    setattr(element, part, None)
    return spans


def _pieces(text: str) -> Iterator[str]:
    start = 0
    while mark := next(islice(_MARK.finditer(text, start), _MOST_MARKS, None), None):
        middle, end = (start + mark.start()) // 2, mark.start()
        breaks = ((text.rfind(gap, middle, end), gap) for gap in ("\n", ". ", ", ", " "))
        end = next((at + len(gap) for at, gap in breaks if at >= 0), end)
        yield text[start:end]
        start = end
    yield text[start:]
