"""The pictures that public pages show, made small and harmless, and named by their content."""

import base64
import hashlib
from functools import lru_cache
from pathlib import Path
from xml.etree import ElementTree

from sheetpress.model.project import Project
from sheetpress.render.images import fault_of, find_image, is_svg
from sheetpress.render.rasters import shrunk
from sheetpress.render.svg import read_svg, size_of

FULL, THUMBNAIL = 1400, 192


class Pictures:
    """`files` has only what was asked for, so a picture in secret text is never published."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self.files: dict[str, bytes] = {}

    def add(self, written: str, beside: Path, longest: int = FULL) -> str | None:
        """The picture's path in the site, or None if it cannot be shown."""
        file = find_image(written, beside, self._project)
        if file is None:
            return None
        status = file.stat()
        prepared = _prepared(file, longest, status.st_mtime_ns, status.st_ctime_ns)
        if prepared is None:
            return None
        path, self.files[path] = prepared
        return path


@lru_cache(maxsize=1024)
def _prepared(file: Path, longest: int, *version: int) -> tuple[str, bytes] | None:
    if fault_of(file):  # it is outside the PATHs, or it would have been reported
        return None
    if is_svg(file):
        content, suffix = _sealed(*read_svg(file)), "svg"
    else:
        content, suffix = shrunk(file, longest)
    return f"images/{hashlib.sha256(content).hexdigest()[:16]}.{suffix}", content


def _sealed(drawing: bytes, root: ElementTree.Element) -> bytes:
    """The drawing as an image inside one of our own, where it can neither run nor fetch."""
    width, height = size_of(root)
    size = f'width="{width:g}" height="{height:g}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width:g} {height:g}">'
        f'<image {size} href="data:image/svg+xml;base64,{base64.b64encode(drawing).decode()}"/>'
        "</svg>"
    ).encode()
