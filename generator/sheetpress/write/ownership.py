"""Which files in an output folder are ours to replace or remove."""

import hashlib
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from sheetpress.model.output.manifest import Manifest
from sheetpress.write.moves import CACHE

MANIFEST = ".manifest.json"
JOURNAL = f"{CACHE}/journal.json"
"""The manifest as it is to be, written before any file moves, in case the build is killed."""
FOLDERS = ("cards", "sheets", "kits", "books", "site")
SITE = "site/"
_OUR_PAGE = re.compile(rb'assets/site\.css">\s*<script src="[^"]*assets/site\.js">')
_OUR_NAMES = re.compile(r"site/(?:images/[0-9a-f]{16}\.[\w.]+|[^/]+/builder-data\.js)")


class Ownership:
    """`recorded` is what the manifest says, and `records` has the journal's word too."""

    def __init__(self, output: Path) -> None:
        manifest = _read(output / MANIFEST)
        self.output, self.recorded, self.secrets = output, manifest.files, manifest.secrets
        self.records = self.recorded | {
            path: record
            for path, record in _read(output / JOURNAL).files.items()
            if record != self.recorded.get(path) and digest_of(output / path) == record.digest
        }

    def is_ours(self, path: str) -> bool:
        """Whether it is in one of our folders, and nobody has changed it since it was written."""
        is_recorded = path in self.records and self.is_inside(path)
        return is_recorded and digest_of(self.output / path) == self.records[path].digest

    def is_inside(self, path: str) -> bool:
        top, target = path.split("/")[0], self.output / path
        return top in FOLDERS and target.resolve().is_relative_to((self.output / top).resolve())

    def looks_ours(self, path: str) -> bool:
        """For a file of which there is no record. Someone may have changed it all the same."""
        file = self.output / path
        if path.endswith(".html"):
            with suppress(OSError):
                return bool(_OUR_PAGE.search(file.read_bytes()[:8000]))
        if path.endswith(".pdf") and not path.startswith("site/files/"):
            return _is_our_pdf(file)
        return bool(_OUR_NAMES.fullmatch(path)) or (path.startswith(SITE) and self._is_site_lost)

    def strays(self) -> Iterator[str]:
        """Files in the site that seem to be from a build of which there is no record."""
        for file in sorted((self.output / SITE).glob("*/**/*.*")):
            path = file.relative_to(self.output).as_posix()
            if path in self.records or not file.is_file():
                continue
            is_ours_to_name = path.endswith(".html") or _OUR_NAMES.fullmatch(path)
            is_copy = path.startswith(("site/downloads/", "site/files/"))
            if (is_ours_to_name or is_copy) and self.looks_ours(path) and self.is_inside(path):
                yield path

    @cached_property
    def _is_site_lost(self) -> bool:
        front = f"{SITE}index.html"
        return front not in self.records and self.looks_ours(front)


def digest_of(path: Path) -> str | None:
    try:
        return hashlib.sha256(path.read_bytes()).hexdigest()
    except OSError:
        return None


def _is_our_pdf(file: Path) -> bool:
    import pikepdf

    with suppress(OSError, pikepdf.PdfError, pikepdf.PasswordError), pikepdf.open(file) as pdf:
        return any(
            str(value).startswith(("Sheetpress ", "WeasyPrint ")) for value in pdf.docinfo.values()
        )
    return False


def _read(manifest: Path) -> Manifest:
    try:
        return Manifest.parse(manifest.read_bytes())
    except OSError:
        return Manifest()
