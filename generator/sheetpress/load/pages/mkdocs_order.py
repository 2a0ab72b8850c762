"""The order of pages that the `nav` of a MkDocs site gives."""

import re
from dataclasses import replace
from pathlib import Path

from sheetpress.model.content.entry import UNORDERED, Page

_SETTINGS_FILES = ("mkdocs.yml", "mkdocs.yaml")
# The rest of the file may have Python's tags, which no safe YAML reader takes.
_NAV = re.compile(r"^nav:.*\n(?:[ \t#-].*\n?|\n)*", re.MULTILINE)
_FILE = re.compile(r"""^ *- +(?:.*: +)?["']?([^"'\n]+\.md)["']? *(?:#.*)?$""", re.MULTILINE)


def in_mkdocs_order(pages: list[Page], top: Path) -> list[Page]:
    """The listed pages come just before the others that give no `order`. All are under `top`."""
    files = (folder / name for folder in (top, top.parent) for name in _SETTINGS_FILES)
    try:
        text = next((file.read_text("utf-8", "replace") for file in files if file.is_file()), "")
    except OSError:
        return pages
    listed = _FILE.findall(nav[0]) if (nav := _NAV.search(text)) else []
    orders = {
        folder / name: UNORDERED - 1 + place / len(listed)
        for place, name in enumerate(listed)
        for folder in (top, top / "docs")
    }
    return [
        replace(page, order=orders.get(page.file, UNORDERED)) if page.order == UNORDERED else page
        for page in pages
    ]
