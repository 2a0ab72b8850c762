"""The parts of some Markdown that are not prose: code, comments, scripts and styles."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple

_OPENING = re.compile(
    r"^[ \t>]*+(?:(?:[-+*]|\d+[.)]) +)?(?P<fence>`{3,}+(?!.*`)|~{3,}+(?!.*~))"
    r"|\\[\\`<]|(?P<ticks>`+)|<!(?=--)|<(?P<tag>script|style)\b[^<>]*>",
    re.MULTILINE | re.IGNORECASE,
)
_NOT_A_LINE_END = re.compile(r"[^\n]")


class Span(NamedTuple):
    kind: Literal["code", "comment", "script", "style"]
    start: int
    end: int


def spans_in(text: str) -> Iterator[Span]:
    """In order, and none inside another. What is never closed is prose."""
    unclosed: set[str] = set()
    position = 0
    while opening := _OPENING.search(text, position):
        position = opening.end()
        kind: Literal["code", "comment", "script", "style"] = "code"
        if ticks := opening["ticks"]:
            if end := _end_of_code(text, position, len(ticks)):
                yield Span(kind, opening.start(), position := end)
            continue
        if fence := opening["fence"]:
            closer = rf"(?m)^[ \t>]*+{fence[0]}{{{min(len(fence), 20)},}}[ \t\r]*$"
        elif opening["tag"]:
            kind = "script" if opening["tag"].lower() == "script" else "style"
            closer = rf"(?i)</{kind}\s*>"
        elif opening[0] == "<!":
            kind, closer = "comment", "-->"
        else:
            continue
        if closer not in unclosed and (closing := re.compile(closer).search(text, position)):
            yield Span(kind, opening.start(), position := closing.end())
        else:
            unclosed.add(closer)


def replaced(text: str, parts: Iterable[tuple[int, int]], stand_in: Callable[[str], str]) -> str:
    """The text with a stand-in for each part. The parts are in order, and do not overlap."""
    pieces, done = [], 0
    for start, end in parts:
        pieces += [text[done:start], stand_in(text[start:end])]
        done = end
    return "".join(pieces) + text[done:]


def blank(text: str) -> str:
    """Spaces that take up the same lines and columns."""
    return _NOT_A_LINE_END.sub(" ", text)


def only_prose(text: str) -> str:
    """The text with spaces in place of each span, so that the rest stays where it was."""
    return replaced(text, ((span.start, span.end) for span in spans_in(text)), blank)


def without_hidden(text: str, stand_in: str = "") -> str:
    """The text with `stand_in` in place of each comment, script and style."""
    if "<" not in text:
        return text
    hidden = ((start, end) for kind, start, end in spans_in(text) if kind != "code")
    return replaced(text, hidden, lambda part: stand_in)


def without_inline_comments(text: str) -> str:
    """For text that may never be read as Markdown. A comment between two blocks is left."""
    for kind, start, end in reversed(list(spans_in(text))) if "<!--" in text else ():
        if kind == "comment" and (text[start - 1 : start], text[end : end + 1]) != ("\n", "\n"):
            text = text[:start] + text[end:]
    return text


def _end_of_code(text: str, start: int, ticks: int) -> int | None:
    line = text[start : start + 1000].partition("\n")[0]
    ends = (run.end() for run in re.finditer("`+", line) if len(run[0]) == ticks)
    return next((start + end for end in ends), None)
