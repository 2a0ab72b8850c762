"""Users' Markdown as HTML for the site, with its links and pictures given addresses."""

from collections.abc import Callable
from pathlib import Path
from urllib.parse import quote

from markupsafe import Markup, escape

from sheetpress.model.content.entry import Page
from sheetpress.model.content.links import Target
from sheetpress.model.text.language import say_as
from sheetpress.render.site.contents import Contents
from sheetpress.render.site.pictures import Pictures
from sheetpress.render.text.directives import Directive
from sheetpress.render.text.links import Destination
from sheetpress.render.text.words import summary as summary
from sheetpress.render.text.writer import TextWriter

_TABLE = '<div class="scroll" tabindex="0" role="group" aria-label="{}"><table>'


class Prose:
    """`root` is a page's way to the top of the site."""

    def __init__(self, contents: Contents, pictures: Pictures) -> None:
        self._contents, self._pictures = contents, pictures

    def html(self, owner: Target, text: str, root: str = "../../", heading: int = 2) -> Markup:
        return Markup(_with_scrolling(self.writer(root).text(owner, text, heading)))

    def page(self, page: Page, root: str, fill: Callable[[Directive], str]) -> Markup:
        return Markup(_with_scrolling(self.writer(root, fill).page(page)))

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

        return TextWriter(self._contents.links, address, picture, fill)


def _with_scrolling(body: str) -> str:
    """A directive's table has a class, and scrolls already."""
    first, *tables = body.split("<table>")
    opening = _TABLE.format(escape(say_as("of rows and columns", "Table"))) if tables else ""
    return opening.join([first, *(one.replace("</table>", "</table></div>", 1) for one in tables)])
