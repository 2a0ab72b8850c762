"""WeasyPrint, set up to read only the project's files and to say what it ignored."""

import logging
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import weasyprint
from weasyprint.text.fonts import FontConfiguration

from sheetpress.render.pictures.svg import endless_paths
from sheetpress.render.press import internals, lines
from sheetpress.render.press.direction import has_directions, set_directions
from sheetpress.render.press.fetcher import DPI, Fetcher
from sheetpress.render.press.fingerprint import digest, file_digest
from sheetpress.render.press.internals import element_of
from sheetpress.render.press.subset import subset_font

# WeasyPrint's own needs a system library that many computers lack, and is slow without it.
internals.subset_fonts_with(subset_font)
internals.keep_turned_pictures_sharp()
lines.install()

_FONT_RULES = re.compile(r"(?:@font-face \{.*\}\n)+")
_MORE_FONTS = re.compile("@font-face|@import", re.IGNORECASE)


@dataclass
class Trace:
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

    text: str
    css: Any
    fonts: Any
    record: Trace
    memo: dict[Any, Any] = field(default_factory=dict)


class Engine(logging.Handler):
    def __init__(self, roots: list[Path], base_url: str, encoding: str | None = None) -> None:
        super().__init__(logging.WARNING)
        self.record = Trace()
        self._base_url = base_url
        self._fetcher = Fetcher(roots, self._note_file, encoding)
        self._stylesheets: dict[str, Stylesheet] = {}
        logger = logging.getLogger("weasyprint")
        logger.handlers, logger.propagate = [self], False

    def emit(self, record: logging.LogRecord) -> None:
        if (message := record.getMessage()) not in self.record.log:
            self.record.log.append(message)

    def _note_file(self, name: str, version: str) -> None:
        self.record.files[name] = version

    def is_current(self) -> bool:
        """Whether the files behind the parsed style sheets, fonts above all, are unchanged."""
        files = {
            item for sheet in self._stylesheets.values() for item in sheet.record.files.items()
        }
        return all(file_digest(path) == known for path, known in files)

    def stylesheet(self, css: str) -> Stylesheet:
        job = self.record
        if css not in self._stylesheets:
            self.record = Trace()
            fonts, rest = self._fonts_for(css)
            parsed = weasyprint.CSS(
                string=rest, font_config=fonts, url_fetcher=self._fetcher, base_url=self._base_url
            )
            self._stylesheets[css], self.record = Stylesheet(css, parsed, fonts, self.record), job
        sheet = self._stylesheets[css]
        job.files |= sheet.record.files
        job.log += sheet.record.log
        return sheet

    def _fonts_for(self, css: str) -> tuple[Any, str]:
        """Sheets that start with the same fonts share them. The rest keeps its line numbers."""
        start = _FONT_RULES.match(css)
        rest = css[start.end() :] if start else ""
        if not (start and rest) or _MORE_FONTS.search(rest):
            return FontConfiguration(), css
        return self.stylesheet(start[0]).fonts, "\n" * start[0].count("\n") + rest

    def parse(self, html: str) -> Any:
        page = weasyprint.HTML(string=html, url_fetcher=self._fetcher, base_url=self._base_url)
        for path, fault in endless_paths(element_of(page)) if "<svg" in html else ():
            path.set("d", "")
            self.record.log.append(fault)
        if has_directions(html):
            set_directions(element_of(page))
        return page

    def lay_out(self, page: Any, sheet: Stylesheet, **options: Any) -> Any:
        return page.render(sheet.fonts, stylesheets=[sheet.css], dpi=DPI, **options)
