"""Changes a text in several places at once."""

from collections.abc import Iterable

Edit = tuple[int, int, str]
"""The start and the end of some text, and what takes its place."""


def edited(text: str, edits: Iterable[Edit]) -> str:
    pieces, done = [], 0
    for start, end, new in sorted(edits):
        pieces += [text[done:start], new]
        done = end
    return "".join(pieces) + text[done:]
