"""The pictures that public pages show, small and harmless, and the files that they link to."""

import base64
import hashlib
import io
from collections.abc import Callable
from functools import cache, lru_cache, partial
from pathlib import Path, PurePosixPath
from xml.etree import ElementTree

from PIL import Image

from sheetpress.model.content.links import PICTURE_FILE
from sheetpress.model.project import Project
from sheetpress.render.checks.files import picture_stamp
from sheetpress.render.pictures.images import fault_of, find_image, is_svg
from sheetpress.render.pictures.rasters import ON_SCREEN, shrunk
from sheetpress.render.pictures.svg import read_svg, size_of
from sheetpress.render.press.jobs import Press
from sheetpress.render.text.files import Files

FULL, THUMBNAIL, _FULL_SIZE = ON_SCREEN, 192, 1_000_000


class Pictures:
    """`files` has only what was asked for, so a picture in secret text is never published."""

    def __init__(self, project: Project, files: Files, press: Press) -> None:
        self._project, self._found, self._press = project, files, press
        self.files: dict[str, bytes] = {}
        self.linked: dict[str, Callable[[], bytes]] = {}
        self.publish, self._current = cache(self._publish), cache(self._remembered)

    def add(self, written: str, beside: Path, longest: int = FULL) -> str | None:
        """The picture's path in the site, or None if it cannot be shown."""
        file = find_image(written, beside, self._project)
        return self.show(file, longest) if file else None

    def show(self, file: Path, longest: int = FULL) -> str | None:
        if prepared := self._current(file, longest):
            content, suffix = prepared
            path = f"images/{hashlib.sha256(content).hexdigest()[:16]}.{suffix}"
            self.files[path] = content
            return path
        return None

    def _publish(self, file: Path) -> str:
        """The path of a linked file. A picture keeps its size, and loses its metadata."""
        steps = self._found.path_in_project(file).parts
        path = PurePosixPath("files", *steps[steps[0] == "content" :])
        read: Callable[[], bytes] = file.read_bytes
        if PICTURE_FILE.fullmatch(file.name) and (prepared := self._current(file, _FULL_SIZE)):
            content, kind = prepared[0], prepared[1].rpartition(".")[2]
            if path.suffix.lower().replace("jpg", "jpeg") != f".{kind}":
                path = path.with_name(f"{path.name}.{kind}")
            read = lambda: content  # noqa: E731
        while str(path) in self.linked:
            path = path.with_stem(f"{path.stem}-2")
        self.linked[str(path)] = read
        return str(path)

    def _remembered(self, file: Path, longest: int) -> tuple[bytes, str] | None:
        stamp = picture_stamp(file, self._project)
        make = partial(_prepared, file, longest, self._project.encoding, stamp)
        suffix, content = self._press.remember(f"{longest} {file.as_uri()}", stamp, make)
        if not suffix:
            return None
        self._press.keep(stamp)  # which spares the next check from decoding it
        return content, suffix


@lru_cache(maxsize=1024)
def _prepared(file: Path, longest: int, encoding: str | None, stamp: bytes) -> tuple[str, bytes]:
    """Its suffix and its content."""
    if fault_of(file, encoding):  # it is outside the PATHs, or it would have been reported
        return "", b""
    if is_svg(file):
        return "svg", _sealed(*read_svg(file, encoding))
    content, suffix = shrunk(file, longest)
    # The style sheet puts paper behind a picture, unless its name says that it is drawn in white.
    is_pale = suffix == "png" and longest <= FULL and _is_pale_on_clear(content)
    return "pale.png" if is_pale else suffix, content


def _is_pale_on_clear(content: bytes) -> bool:
    with Image.open(io.BytesIO(content)) as picture:
        if picture.mode != "RGBA":
            return False
        drawn = picture.getchannel("A").point(lambda alpha: 255 * (alpha > 64))
        greys = picture.convert("L").histogram(drawn)
        return sum(greys[200:]) > 0.95 * sum(greys)


def _sealed(drawing: bytes, root: ElementTree.Element) -> bytes:
    """The drawing as an image inside one of our own, where it can neither run nor fetch."""
    width, height = size_of(root)
    size = f'width="{width:g}" height="{height:g}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width:g} {height:g}">'
        f'<image {size} href="data:image/svg+xml;base64,{base64.b64encode(drawing).decode()}"/>'
        "</svg>"
    ).encode()
