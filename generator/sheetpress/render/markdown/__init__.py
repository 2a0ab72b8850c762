"""Markdown as on GitHub, made safe: a stranger's text never becomes a script or a style."""

import html
import re
from collections.abc import Callable

from markupsafe import Markup

from sheetpress.model.content.links import Link
from sheetpress.model.text.spans import without_hidden
from sheetpress.render.markdown.dialects import as_on_github
from sheetpress.render.markdown.our_words import with_our_words
from sheetpress.render.markdown.pictures import with_pictures

_MARKUP = re.compile(r"[\\`*_\[<&~|\t\r]|==|://|www\.|@|^[ #>+=•-]|^[\d(]|^[aA][.)]| $", re.M)
_PICTURE = re.compile(r"!\[|<img", re.IGNORECASE)
_LINE_END = re.compile(r"(?<=[^\s\\])(?<!<br>)(?<!<br/>)(?<!<br />)(?=\n[ \t]*+\S)")
_HEADING = re.compile(r"<(/?)h([1-6])>")
_PARAGRAPH = re.compile(r"<p>((?:(?!<p>).)*)</p>", re.DOTALL)


def to_html(
    text: str,
    link: Callable[[Link], str | None] = lambda link: None,
    image: Callable[[str], str | None] = lambda path: None,
) -> Markup:
    """Safe HTML. Its headings start at level 2 and skip no level.

    `link` and `image` give an address, or None for what is to print as plain words.
    """
    if not _MARKUP.search(text):
        return _paragraphs(text)
    from sheetpress.render.markdown.converter import convert

    try:
        markup = with_pictures(convert(as_on_github(text), link), image)
        return Markup(with_our_words(_renumber_headings(markup)))
    except RecursionError:  # nested hundreds deep
        return _paragraphs(without_hidden(text))


def with_line_breaks(text: str) -> str:
    """Makes each line of a paragraph a line in print, where Markdown would run them together."""
    return _LINE_END.sub("  ", text)


def images_in(text: str) -> list[str]:
    """The paths of the pictures that a text shows."""
    paths: list[str] = []
    if _PICTURE.search(text):
        to_html(text, image=paths.append)
    return paths


def unwrapped(block: Markup) -> Markup:
    """A lone paragraph without its `<p>`, to stand inside a line."""
    match = _PARAGRAPH.fullmatch(block)
    return Markup(match[1]) if match else block


def _paragraphs(text: str) -> Markup:
    paragraphs = (part.strip() for part in re.split(r"\n\s*\n", text))
    return Markup("\n".join(f"<p>{html.escape(part, False)}</p>" for part in paragraphs if part))


def _renumber_headings(body: str) -> str:
    above: list[str] = []

    def renumber(match: re.Match[str]) -> str:
        if not match[1]:
            above[:] = [level for level in above if level < match[2]] + [match[2]]
        return f"<{match[1]}h{min(6, len(above) + 1)}>"

    return _HEADING.sub(renumber, body)
