"""The pictures that public pages show, small and harmless, and the files that they link to."""

import base64
import hashlib
import io
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path, PurePosixPath
from xml.etree import ElementTree

from PIL import Image

from sheetpress.model.content.links import PICTURE_FILE
from sheetpress.model.project import Project
from sheetpress.render.checks.files import picture_stamp
from sheetpress.render.pictures.images import fault_of, find_image, is_svg
from sheetpress.render.pictures.rasters import shrunk
from sheetpress.render.pictures.svg import read_svg, size_of
from sheetpress.render.press.jobs import Press
from sheetpress.render.text.files import Files

FULL, THUMBNAIL, _FULL_SIZE = 1400, 192, 1_000_000


class Pictures:
    """`files` has only what was asked for, so a picture in secret text is never published."""

    def __init__(self, project: Project, files: Files, press: Press) -> None:
        self._project, self._found, self._press = project, files, press
        self.files: dict[str, bytes] = {}
        self.linked: dict[str, Callable[[], bytes]] = {}
        self._published: dict[Path, str] = {}
        self._made: dict[tuple[Path, int], tuple[bytes, str] | None] = {}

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

    def publish(self, file: Path) -> str:
        """The path of a linked file. A picture keeps its size, and loses its metadata."""
        if file not in self._published:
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
            self._published[file], self.linked[str(path)] = str(path), read
        return self._published[file]

    def _current(self, file: Path, longest: int) -> tuple[bytes, str] | None:
        if (file, longest) not in self._made:
            stamp = picture_stamp(file, self._project)

            def make() -> tuple[str, bytes]:
                content, suffix = _prepared(file, longest, self._project.encoding, stamp) or (
                    b"",
                    "",
                )
                return suffix, content

            suffix, content = self._press.remember(f"{longest} {file.as_uri()}", stamp, make)
            if suffix:
                self._press.keep(stamp)  # which spares the next check from decoding it
            self._made[file, longest] = (content, suffix) if suffix else None
        return self._made[file, longest]


@lru_cache(maxsize=1024)
def _prepared(
    file: Path, longest: int, encoding: str | None, stamp: bytes
) -> tuple[bytes, str] | None:
    if fault_of(file, encoding):  # it is outside the PATHs, or it would have been reported
        return None
    if is_svg(file):
        return _sealed(*read_svg(file, encoding)), "svg"
    content, suffix = shrunk(file, longest)
    # The style sheet puts paper behind a picture, unless its name says that it is drawn in white.
    is_pale = suffix == "png" and longest <= FULL and _is_pale_on_clear(content)
    return content, "pale.png" if is_pale else suffix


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
