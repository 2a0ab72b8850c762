"""Cuts finished HTML into its outermost elements."""

import re
from collections.abc import Iterator

_TAG = re.compile(r"""<(/?)([a-zA-Z][\w-]*)(?:[^<>"]|"[^"]*")*>""")
_EMPTY = ("br", "hr", "img", "input", "wbr", "col")


def elements_of(markup: str) -> Iterator[str]:
    """The outermost elements of well-formed HTML, and any text between them."""
    depth = start = 0
    for tag in _TAG.finditer(markup):
        if not depth and markup[start : tag.start()].strip():
            yield markup[start : tag.start()]
        start = start if depth else tag.start()
        if tag[2] not in _EMPTY and not tag[0].endswith("/>"):
            depth = max(0, depth + (-1 if tag[1] else 1))
        if not depth:
            yield markup[start : tag.end()]
            start = tag.end()
    if markup[start:].strip():
        yield markup[start:]
