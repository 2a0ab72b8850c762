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
        self._templates = Templates(project, "colour", {})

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
            pages=_sizes(pdf) if pdf else [],
            message=f"There is nothing at {shown}." if shown else "There is nothing to print yet.",
        )


def picture(pdf: Path, number: int) -> bytes | None:
    """A page, counted from 1, as a JPEG: that is far quicker to make as a PNG."""
    with _pdfium, pypdfium2.PdfDocument(pdf.read_bytes()) as document:
        if not 1 <= number <= len(document):
            return None
        image = (
            document[number - 1].render(scale=_SCREEN_SCALE * _SHARPNESS).to_pil().convert("RGB")
        )
    content = io.BytesIO()
    image.save(content, "jpeg", quality=92, subsampling=0)
    return content.getvalue()


def _sizes(pdf: Path) -> list[tuple[int, int]]:
    """Each page's width and height on screen."""
    with _pdfium, pypdfium2.PdfDocument(pdf.read_bytes()) as document:
        sizes = [document.get_page_size(number) for number in range(len(document))]
    return [(round(w * _SCREEN_SCALE), round(h * _SCREEN_SCALE)) for w, h in sizes]
