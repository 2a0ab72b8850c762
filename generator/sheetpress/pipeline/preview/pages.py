"""The preview's own pages: each PDF shown as pictures of its pages."""

import io
import threading
from collections import defaultdict
from pathlib import Path

import pypdfium2

from sheetpress.model.project import Project
from sheetpress.render.templates import BUILTIN, Templates

_SCREEN_SCALE = 96 / 72
_SHARPNESS = 1.5
_pdfium = threading.Lock()  # it is not safe across threads


class Pages:
    def __init__(self, project: Project) -> None:
        self._templates = Templates(project, "colour")

    def document(self, pdf: Path | None, shown: str, listed: list[str], built: str) -> str:
        """The page for the PDF at the address `shown`, with links to the `listed` ones."""
        documents = defaultdict(list)
        for path in listed:
            folder, _, name = path.rpartition("/")
            documents[folder].append((path, name.removesuffix(".pdf")))
        return self._templates.render(
            f"{BUILTIN}preview/page.html.j2",
            shown=shown,
            documents=documents,
            built=built,
            pages=_describe(pdf) if pdf else [],
            message=f"There is nothing at {shown}." if shown else "There is nothing to print yet.",
        )


def picture(pdf: Path, number: int) -> bytes | None:
    """A PNG of a page, counted from 1."""
    with _pdfium, pypdfium2.PdfDocument(pdf.read_bytes()) as document:
        if not 1 <= number <= len(document):
            return None
        image = document[number - 1].render(scale=_SCREEN_SCALE * _SHARPNESS).to_pil().copy()
    content = io.BytesIO()
    image.save(content, "png", compress_level=1)
    return content.getvalue()


def _describe(pdf: Path) -> list[tuple[int, int, str]]:
    """Each page's width and height on screen, and its words."""
    with _pdfium, pypdfium2.PdfDocument(pdf.read_bytes()) as document:
        return [
            (
                round(page.get_width() * _SCREEN_SCALE),
                round(page.get_height() * _SCREEN_SCALE),
                " ".join(page.get_textpage().get_text_range().split()),
            )
            for page in document
        ]
