"""WeasyPrint, set up to read only the project's files and to say what it ignored."""

import logging
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

import weasyprint
from weasyprint.pdf.fonts import Font
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from sheetpress.render.images import shrunk
from sheetpress.render.press.fingerprint import digest, file_digest
from sheetpress.render.press.subset import subset_font

PX = 0.75
"""Points in a CSS pixel."""
_DPI = 300
_MOST_PIXELS = 11 * _DPI
_TYPES = {".css": "text/css", ".svg": "image/svg+xml"}
_RASTERS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".tif", ".tiff", ".bmp")


def _subset(font: Any, glyphs: dict[int, str], hinting: bool) -> None:
    if glyphs:
        font.file_content = subset_font(font.file_content, font.index, glyphs)


# WeasyPrint's own needs a system library that many computers lack, and is slow without it.
Font.subset = _subset


@dataclass
class Record:
    """What a job did besides its result: the files it read, what was logged, the bytes it made."""

    files: dict[str, str] = field(default_factory=dict)
    log: list[str] = field(default_factory=list)
    blobs: dict[str, bytes] = field(default_factory=dict)

    def keep(self, content: bytes) -> str:
        name = digest(content)
        self.blobs[name] = content
        return name


@dataclass(eq=False)
class Stylesheet:
    """Parsed once a worker, with its fonts. `memo` holds what tasks learn about it."""

    css: Any
    fonts: Any
    record: Record
    memo: dict[Any, Any] = field(default_factory=dict)


class Engine(logging.Handler):
    def __init__(self, roots: list[str], base_url: str) -> None:
        super().__init__(logging.WARNING)
        self.record = Record()
        self._base_url = base_url
        self._fetcher = _Fetcher(self, [Path(root) for root in roots])
        self._stylesheets: dict[str, Stylesheet] = {}
        logger = logging.getLogger("weasyprint")
        logger.handlers, logger.propagate = [self], False

    def emit(self, record: logging.LogRecord) -> None:
        if (message := record.getMessage()) not in self.record.log:
            self.record.log.append(message)

    def is_current(self) -> bool:
        """Whether the files behind the parsed style sheets, fonts above all, are unchanged."""
        files = {
            item for sheet in self._stylesheets.values() for item in sheet.record.files.items()
        }
        return all(file_digest(path) == known for path, known in files)

    def stylesheet(self, css: str) -> Stylesheet:
        job = self.record
        if css not in self._stylesheets:
            self.record, fonts = Record(), FontConfiguration()
            parsed = weasyprint.CSS(
                string=css, font_config=fonts, url_fetcher=self._fetcher, base_url=self._base_url
            )
            self._stylesheets[css], self.record = Stylesheet(parsed, fonts, self.record), job
        sheet = self._stylesheets[css]
        job.files |= sheet.record.files
        job.log += sheet.record.log
        return sheet

    def parse(self, html: str) -> Any:
        return weasyprint.HTML(string=html, url_fetcher=self._fetcher, base_url=self._base_url)

    def lay_out(self, page: Any, sheet: Stylesheet, **options: Any) -> Any:
        return page.render(sheet.fonts, stylesheets=[sheet.css], dpi=_DPI, **options)


class _Fetcher(URLFetcher):  # type: ignore[misc]
    """WeasyPrint's own would read any file on the computer, and any web address."""

    def __init__(self, engine: Engine, roots: list[Path]) -> None:
        self._engine, self._roots, self._fail_on_errors = engine, roots, False

    def fetch(self, url: str, headers: object = None) -> Any:
        parts = urlsplit(url)
        if parts.scheme == "data":
            return URLFetcher(allowed_protocols=["data"]).fetch(url)
        if parts.scheme != "file" or parts.netloc:
            raise ValueError("only files in the project can be used")
        named = url2pathname(parts.path)
        path = Path(named).resolve()
        if not any(map(path.is_relative_to, self._roots)):
            raise ValueError("only files in the project can be used")
        self._engine.record.files[named] = ""
        content = path.read_bytes()
        self._engine.record.files[named] = digest(content)
        if path.suffix.lower() in _RASTERS:
            content, kind = _shrunk(content, _MOST_PIXELS, grey=parts.query == "grey")
            # Given a file's address, WeasyPrint embeds that file instead of this content.
            return URLFetcherResponse("about:blank", content, {"Content-Type": f"image/{kind}"})
        kind = _TYPES.get(path.suffix.lower(), "application/octet-stream")
        return URLFetcherResponse(url, content, {"Content-Type": kind})


_shrunk = lru_cache(maxsize=4)(shrunk)
