"""A book's text as HTML: its links lead within the book, and its directives are drawn."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from markupsafe import Markup

from sheetpress.model.content.entry import Entry, Page
from sheetpress.model.content.links import Target
from sheetpress.render.book.footnotes import with_footnotes
from sheetpress.render.book.page import BookPage
from sheetpress.render.book.pictures import with_sized_pictures
from sheetpress.render.context import RenderContext
from sheetpress.render.markdown.paper import for_paper
from sheetpress.render.pictures.images import paper_address
from sheetpress.render.press.fingerprint import digest
from sheetpress.render.text.directives import ENTRY, directives_in
from sheetpress.render.text.links import Destination
from sheetpress.render.text.stat_blocks import anchor_of
from sheetpress.render.text.writer import TextWriter

SCHEME = "book:"
"""Starts the address of a place in the book, which may be laid out in another part."""

_ID = re.compile(r'(<(?:h\d|span)) id="([^"]+)"')
_HEADING = re.compile(r"<(/?)h([2-6])\b")


def place_id(target: Target, anchor: str = "") -> str:
    """The id of an entry, a page or a place in one. It is the same whatever else the book holds."""
    name = target.key if isinstance(target, Entry) else (target.system, target.slug)
    return "at" + digest(repr((name, anchor)).encode())[:12]


class BookText:
    """A link to anything but the `targets`, or the web, prints as its words."""

    def __init__(
        self, rendering: RenderContext, page: BookPage, targets: Sequence[Target], book: object
    ) -> None:
        look, shared = page.look, {"book": book, "page": page}
        self._page, self._held = page, set(map(place_id, targets))
        self.stat_blocks = {
            entry: place_id(target, anchor_of(entry))
            for target in reversed(targets)
            if isinstance(target, Page)
            for one in directives_in(target)
            if one.kind == ENTRY and (entry := one.entry_shown(rendering.games))
            if not (entry.definition.is_roll_table or rendering.library.is_secret(entry))
        }
        """The id of the place at which a page shows each entry."""
        self.render = partial(rendering.render, **shared)
        self.files: dict[str, Path] = {}
        draw = partial(rendering.directive, f"{look.system}/book-directive.html.j2", look, **shared)
        self._writer = TextWriter(
            rendering.links, self._address, self._picture, draw, paper_marks=True
        )

    def page(self, page: Page, depth: int, note_number: Callable[[], int]) -> str:
        """Each heading keeps as a class the level that it has in its own page."""
        body = self._writer.page(page)
        body = _ID.sub(lambda tag: f'{tag[1]} id="{place_id(page, tag[2])}"', body)

        def heading(tag: re.Match[str]) -> str:
            level = min(6, int(tag[2]) + depth)
            return f"</h{level}" if tag[1] else f'<h{level} class="level-{tag[2]}"'

        body = _HEADING.sub(heading, body)
        return self._for_paper(with_footnotes(body, note_number))

    def prose(self, owner: Target, text: str | None) -> Markup:
        return Markup(self._for_paper(self._writer.text(owner, text or "", heading=4)))

    def link(self, entry: Entry | None) -> str | None:
        return self._address(Destination(entry))

    def _for_paper(self, body: str) -> str:
        return for_paper(with_sized_pictures(body, self.files, self._page))

    def _address(self, to: Destination) -> str | None:
        if isinstance(to.target, Entry) and to.target in self.stat_blocks:
            return SCHEME + self.stat_blocks[to.target]
        if to.target and place_id(to.target) in self._held:
            return SCHEME + place_id(to.target, to.anchor if isinstance(to.target, Page) else "")
        return to.on_the_web

    def _picture(self, file: Path) -> str:
        address = paper_address(file, self._page.look.ink_saver)
        self.files[address] = file
        return address
