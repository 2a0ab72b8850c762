"""A book's text as HTML: its links lead within the book, and its directives are drawn."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from markupsafe import Markup

from sheetpress.model.content.entry import Entry, Page
from sheetpress.model.content.links import Target
from sheetpress.model.text.spans import only_prose, spans_in
from sheetpress.render.book.footnotes import with_footnotes
from sheetpress.render.book.pictures import with_sized_pictures
from sheetpress.render.context import RenderContext
from sheetpress.render.looks.look import Look
from sheetpress.render.markdown.paper import for_paper
from sheetpress.render.pictures.images import paper_address
from sheetpress.render.press.fingerprint import digest
from sheetpress.render.text.links import Destination
from sheetpress.render.text.writer import TextWriter

SCHEME = "book:"
"""Starts the address of a place in the book, which may be laid out in another part."""

# One of Unicode's noncharacters carries an author's layout comment through the Markdown.
_MARK = "\ufde5"
_ANY_MARK = re.compile(f"{_MARK}(?:[a-z]+{_MARK})?")
_MARKED = re.compile(f"<p>{_MARK}([a-z]+){_MARK}</p>")
_COMMENT = re.compile(r"<!--\s*(page[ _-]?break|column[ _-]?break|wide|narrow)\s*-->", re.I)
_BREAKING_DIV = re.compile(
    r"""(?im)^<div style=["'][^<>]*?break-(?:after|before): *(?:always|page)[^<>]*>\s*</div>"""
)
_ID = re.compile(r'(<(?:h\d|span)) id="([^"]+)"')
_HEADING = re.compile(r"<(/?)h([2-6])\b")


def place_id(target: Target, anchor: str = "") -> str:
    """The id of an entry, a page or a place in one. It is the same whatever else the book holds."""
    name = target.key if isinstance(target, Entry) else (target.system, target.slug)
    return "at" + digest(repr((name, anchor)).encode())[:12]


class BookText:
    """A link to anything but the `targets`, or the web, prints as its words."""

    def __init__(
        self, rendering: RenderContext, look: Look, targets: Iterable[Target], **shared: object
    ) -> None:
        self._look, self._held = look, set(map(place_id, targets))
        self.render = partial(rendering.render, **shared)
        self._files: dict[str, Path] = {}
        draw = partial(rendering.directive, f"{look.system}/book-directive.html.j2", look, **shared)
        self._writer = TextWriter(rendering.links, self._address, self._picture, draw)

    def page(self, page: Page, depth: int, note_number: Callable[[], int]) -> str:
        """Each heading keeps as a class the level that it has in its own page."""
        body = self._writer.page(replace(page, body=_with_marks(page.body)))
        body = _ID.sub(lambda tag: f'{tag[1]} id="{place_id(page, tag[2])}"', body)

        def heading(tag: re.Match[str]) -> str:
            level = min(6, int(tag[2]) + depth)
            return f"</h{level}" if tag[1] else f'<h{level} class="level-{tag[2]}"'

        body = _HEADING.sub(heading, _MARKED.sub(r'<hr class="mark \1">', body))
        return self._for_paper(with_footnotes(_ANY_MARK.sub("", body), note_number))

    def prose(self, owner: Target, text: str | None) -> Markup:
        return Markup(self._for_paper(self._writer.text(owner, text or "", heading=4)))

    def link(self, entry: Entry | None) -> str | None:
        return self._address(Destination(entry))

    def _for_paper(self, body: str) -> str:
        return for_paper(with_sized_pictures(body, self._files))

    def _address(self, to: Destination) -> str | None:
        if to.target and place_id(to.target) in self._held:
            return SCHEME + place_id(to.target, to.anchor if isinstance(to.target, Page) else "")
        return to.on_the_web

    def _picture(self, file: Path) -> str:
        address = paper_address(file, self._look.ink_saver)
        self._files[address] = file
        return address


def _with_marks(text: str) -> str:
    """Only a comment on a line of its own counts, so that no list or table is cut in two."""
    text = text.replace(_MARK, "")
    found = [(*div.span(), "pagebreak") for div in _BREAKING_DIV.finditer(only_prose(text))]
    for kind, start, end in spans_in(text) if "<!--" in text else ():
        starts_line = text[start - 1 : start] in ("", "\n")
        if kind == "comment" and starts_line and (match := _COMMENT.fullmatch(text, start, end)):
            found.append((start, end, re.sub("[ _-]", "", match[1].lower())))
    for start, end, name in sorted(found, reverse=True):
        text = f"{text[:start]}\n{_MARK}{name}{_MARK}\n\n{text[end:].lstrip(' ')}"
    return text
