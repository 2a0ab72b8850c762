"""What WeasyPrint may read. Its own fetcher takes any file on the computer, and any address."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from pathlib import Path, PurePath
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname
from xml.etree.ElementTree import ParseError, fromstring

from weasyprint.urls import URLFetcher, URLFetcherResponse

from sheetpress.render.pictures.images import is_svg
from sheetpress.render.pictures.rasters import UnknownFormatError, shrunk
from sheetpress.render.pictures.svg import check_paths, read_svg
from sheetpress.render.press.fingerprint import file_digest
from sheetpress.render.press.internals import OfflineFetcher

DPI = 300
_LONGEST = 11 * DPI
_FONTS = (".ttf", ".otf", ".woff", ".woff2")
_OUTSIDE = "only files in the project can be used"


class Fetcher(OfflineFetcher):
    """`note` is told the name and the digest of each file that is asked for."""

    def __init__(
        self, roots: list[Path], note: Callable[[str, str], None], encoding: str | None = None
    ) -> None:
        super().__init__()
        self._roots, self._note, self._encoding = roots, note, encoding

    def fetch(self, url: str, headers: object = None) -> Any:
        if urlsplit(url).scheme == "data":
            return _embedded(url)
        named = file_name(url, self._roots)
        path = Path(named).resolve()
        if not any(map(path.is_relative_to, self._roots)):
            raise ValueError(_OUTSIDE)
        self._note(named, version := file_digest(path))
        if is_svg(path):
            return _response(url, read_svg(path, self._encoding)[0], "image/svg+xml")
        if path.suffix.lower() in _FONTS:  # Pillow would load every decoder to turn it down
            return _response(url, path.read_bytes(), "application/octet-stream")
        # A picture is known by what it holds: browsers save JPEGs as .jfif, or with no ending.
        with suppress(UnknownFormatError):
            content, kind = _shrunk(path, version, grey=urlsplit(url).query == "grey")
            # Given a file's address, WeasyPrint embeds that file instead of this content.
            return _response("about:blank", content, f"image/{kind}")
        kind = "text/css" if path.suffix.lower() == ".css" else "application/octet-stream"
        return _response(url, path.read_bytes(), kind)


def file_name(url: str, roots: Sequence[PurePath]) -> str:
    """A file: address as a path. It may name a network share only if the project is on it.

    That is settled from the name alone, since Windows signs in to a share to look at it.
    """
    parts = urlsplit(url)
    if parts.scheme != "file":
        raise ValueError(_OUTSIDE)
    named = url2pathname(f"//{parts.netloc}{parts.path}" if parts.netloc else parts.path)
    if parts.netloc or named.startswith("\\\\"):
        drive = type(roots[0])(named).drive.casefold()
        if not drive or drive not in (root.drive.casefold() for root in roots):
            raise ValueError(_OUTSIDE)
    return named


def _embedded(url: str) -> Any:
    response = URLFetcher(allowed_protocols=["data"]).fetch(url)
    content, kind = response.read(), response.content_type
    with suppress(UnknownFormatError):
        content, kind = shrunk(BytesIO(content), _LONGEST)
        kind = f"image/{kind}"
    with suppress(ParseError):
        check_paths(fromstring(content))
    return _response(url, content, kind)


def _response(url: str, content: bytes, kind: str) -> Any:
    return URLFetcherResponse(url, content, {"Content-Type": kind})


@lru_cache(maxsize=4)
def _shrunk(path: Path, version: str, grey: bool) -> tuple[bytes, str]:
    return shrunk(path, _LONGEST, grey)
