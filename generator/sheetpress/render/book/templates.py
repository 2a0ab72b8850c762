"""One book's templates, with what they all see."""

from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from sheetpress.render.book.manuscript import Book
from sheetpress.render.book.page import BookPage
from sheetpress.render.context import RenderContext
from sheetpress.render.looks.fonts import with_reading_face


@dataclass(frozen=True)
class BookTemplates:
    rendering: RenderContext
    book: Book
    page: BookPage

    @property
    def right_to_left(self) -> bool:
        return self.rendering.direction == "rtl"

    def render(self, name: str, /, **context: Any) -> str:
        look = self.page.look
        shared = {"book": self.book, "page": self.page, "right_to_left": self.right_to_left}
        return self.rendering.render(f"{look.system}/{name}", look, **shared, **context)

    def piece(self, kind: str, **context: Any) -> str:
        return self.render("book-piece.html.j2", kind=kind, **context).strip()

    def label(self, kind: str) -> str:
        return Markup(self.piece(kind)).unescape()

    def stylesheet(self, name: str) -> str:
        fonts = with_reading_face(self.rendering.project, self.page.look.fonts)
        return fonts.css + self.render(name, reading_font=fonts.text)
