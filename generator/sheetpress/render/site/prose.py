"""Users' Markdown as HTML for the site, with its links and pictures given addresses."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from urllib.parse import quote

from markupsafe import Markup, escape

from sheetpress.model.content.entry import Entry, Page
from sheetpress.model.content.links import Target
from sheetpress.model.problem import shown_path
from sheetpress.model.text.language import say_as
from sheetpress.render.icons.symbols import Symbols
from sheetpress.render.site.contents import Contents
from sheetpress.render.site.pictures import THUMBNAIL, Pictures
from sheetpress.render.site.roll_tables import entry_data, markdown_data, markdown_table
from sheetpress.render.text.directives import Directive
from sheetpress.render.text.links import Destination, file_of
from sheetpress.render.text.typography import typeset
from sheetpress.render.text.words import summary as summary
from sheetpress.render.text.writer import TextWriter

_TABLE = re.compile(
    r'<table( class="ranges" data-roll="[^"]*")?>((?:(?!<table).)*?)</table>', re.DOTALL
)
_START_OF_A_PART, _NEAR = re.compile(r"(?=<h[1-6])|</table>"), 1000
_SCROLL = '<div class="scroll" tabindex="0" role="group" aria-label="{}">'


class Prose:
    """`root` is a page's way to the top of the site."""

    def __init__(self, contents: Contents, pictures: Pictures, symbols: Symbols) -> None:
        self._contents, self._pictures, self._symbols = contents, pictures, symbols
        self.notes: dict[str, None] = {}

    def html(self, owner: Target, text: str, root: str = "../../", heading: int = 2) -> Markup:
        return self._with_tables(self.writer(root).text(owner, text, heading), owner, root)

    def page(self, page: Page, root: str, fill: Callable[[Directive], str]) -> Markup:
        return self._with_tables(self.writer(root, fill).page(page), page, root)

    def writer(self, root: str, fill: Callable[[Directive], str] = lambda one: "") -> TextWriter:
        def address(to: Destination) -> str | None:
            if to.as_written:
                return to.as_written
            if to.file:
                path: str | None = self._pictures.publish(to.file)
            else:
                path = self._contents.paths.get(to.target) if to.target else None
            anchor = f"#{quote(to.anchor, safe='=&,')}" if to.anchor else ""
            if path and anchor and to.is_in_same_page:
                return anchor
            return path and root + quote(path) + anchor

        def picture(file: Path) -> str | None:
            path = self._pictures.show(file)
            return path and root + path

        def roll_data(entry: Entry) -> str:
            tables = self._contents.links.games[entry.system].roll_tables
            return entry_data(entry, tables, lambda *row: self._drawn(words.text(*row), root))

        words = TextWriter(self._contents.links, address, picture, fill)
        return replace(words, roll_data=roll_data)

    def _with_tables(self, body: str, owner: Target, root: str) -> Markup:
        """Each can scroll, and may be rolled on. A directive's has a class, and scrolls already."""

        def table(found: re.Match[str]) -> str:
            above = _START_OF_A_PART.split(body[max(0, found.start() - _NEAR) : found.start()])[-1]
            data = found[1] or self._roll_data(self._drawn(found[2], root), above, owner)
            label = escape(say_as("of rows and columns", "Table"))
            return f"{_SCROLL.format(label)}<table{data}>{found[2]}</table></div>"

        return Markup(_TABLE.sub(table, body))

    def _roll_data(self, html: str, above: str, owner: Target) -> str:
        table, places = markdown_table(html, above) or (None, [])
        if table and table.is_whole:
            return markdown_data(table, places)
        if table and any(row.spans for row in table.rows):
            lack = f"has no Roll button, since not every total of {table.dice} has just one row"
            self.notes[f"A table in {shown_path(file_of(owner))} {lack}."] = None
        return ""

    def _drawn(self, html: str, root: str) -> str:
        """With its symbols, which are not put into a table's data with the rest of the page's."""
        publish = partial(self._pictures.add, longest=THUMBNAIL)
        return typeset(self._symbols.on_site(html, root, publish))
