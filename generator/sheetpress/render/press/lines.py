"""Mends how WeasyPrint breaks a text into lines, and keeps the time in proportion to its length.

Left alone, it may lay out all the rest of a text to find each line. To learn how narrow a box can
be, it does that once a letter, so a few thousand letters take minutes.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from typing import Any

from sheetpress.render.press.internals import break_lines_with, split_first_line

_LONG = 200
_LEAST_LETTERS = 24
_LETTERS_AN_EM = 5  # a little over two lines of ordinary text


def install() -> None:
    break_lines_with(_first_line, _narrowest_line)


@contextmanager
def remembered(known: dict[object, Any], longest: float = inf) -> Iterator[None]:
    """Breaks no text twice: columns are set again until they balance, and cards repeat labels."""

    def remembering(split: Callable[..., Any]) -> Callable[..., Any]:
        def first_line(text: str, style: Any, context: Any, *rest: Any, **options: Any) -> Any:
            if len(text) > longest:
                return split(text, style, context, *rest, **options)
            key = split, text, id(style), rest, *options.items()
            if key not in known:  # the style is kept so that no other takes its id
                known[key] = split(text, style, context, *rest, **options), style
            return known[key][0]

        return first_line

    break_lines_with(remembering(_first_line), remembering(_narrowest_line))
    try:
        yield
    finally:
        install()


def _first_line(
    text: str, style: Any, context: Any, width: float | None, *rest: Any, **options: Any
) -> Any:
    """Looks only at as much of the text as settles where its first line ends."""
    if width is not None and width != inf and style["font_size"]:
        letters = _LEAST_LETTERS + int(max(width, 0) / style["font_size"] * _LETTERS_AN_EM)
        while letters < len(text):
            start = text[:letters]
            line = split_first_line(start, style, context, width, *rest, **options)
            _, _, next_line_at, *_ = line
            if next_line_at is not None and next_line_at <= len(start.encode()) / 2:
                return line
            letters *= 4
    line = split_first_line(text, style, context, width, *rest, **options)
    layout, _, next_line_at, *_ = line
    # If only a last space overfills the line, as before a symbol, WeasyPrint keeps just one word.
    if next_line_at is not None and text.endswith(" ") and " " not in layout.text:
        _, _, is_cut, used, *_ = split_first_line(text[:-1], style, context, None, *rest, **options)
        if is_cut is None and width is not None and used <= width:
            return split_first_line(text, style, context, None, *rest, **options)
    return line


def _narrowest_line(
    text: str, style: Any, context: Any, width: float | None, *rest: Any, **options: Any
) -> Any:
    """A long text that may break anywhere is as narrow as its widest letter."""
    anywhere = style["overflow_wrap"] == "anywhere" and style["white_space"] == "normal"
    if not (width == 0 and anywhere and options["is_line_start"] and len(text) > _LONG):
        return _first_line(text, style, context, width, *rest, **options)
    letters = (split_first_line(one, style, context, None, *rest) for one in sorted(set(text)))
    layout, length, _, *measures = max(letters, key=lambda line: line[3])
    return layout, length, len(text[:-1].encode()), *measures
