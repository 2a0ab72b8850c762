"""Users' pictures: finding them and checking them."""

import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote

from sheetpress.model.bundled import CONTENT
from sheetpress.model.project import Project
from sheetpress.render.mistakes import PictureError

MOST_BYTES = 100_000_000
_PATH = re.compile(r"^[^(]*[/\\]|\.[a-zA-Z]\w{1,4}$")


def readable_roots(project: Project) -> tuple[Path, ...]:
    """The folders from which content may take files."""
    named = (path if path.is_dir() else path.parent for path in project.paths)
    roots = (project.root, CONTENT, *(() if project.whole else named))
    return tuple(dict.fromkeys(root.resolve() for root in roots))


def find_image(written: str, beside: Path, project: Project) -> Path | None:
    """The file that `written` names in the content file `beside`, if it is in the project."""
    for spelling in (written.replace("\\", "/"), unquote(written)):
        if spelling.replace("\\", "/").startswith("//"):  # Windows would sign in to that computer
            continue
        for folder in (beside.parent, project.root / "content", project.root):
            try:
                path = (folder / spelling).resolve()
                if path.is_file() and any(map(path.is_relative_to, readable_roots(project))):
                    return path
            except (OSError, ValueError, RuntimeError):  # no such name is possible, or a link loop
                continue
    return None


def paper_address(file: Path, grey: bool) -> str:
    """A picture's address as the press takes it."""
    return file.as_uri() + ("?grey" if grey else "")


def is_picture_name(written: str) -> bool:
    """Whether this is a path, in a place that may also hold a colour or an icon."""
    return bool(_PATH.search(written))


def is_svg(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


def picture_size(path: Path) -> tuple[float, float]:
    """The width and height in pixels. One with a fault is reported elsewhere, and is square."""
    status = path.stat()
    return _picture_size(path, status.st_mtime_ns, status.st_ctime_ns)


@lru_cache(maxsize=4096)
def _picture_size(path: Path, *version: int) -> tuple[float, float]:
    from sheetpress.render.pictures import rasters, svg

    try:
        if is_svg(path):
            return svg.size_of(svg.svg_as_written(path, "latin-1"))  # its words do not matter
        return rasters.pixel_size(path)
    except Exception:  # decoders raise all sorts at a damaged file
        return 1, 1


def fault_of(path: Path, encoding: str | None = None) -> str | None:
    """Why a picture cannot be used."""
    # Imported here, as most checks meet no picture.
    from sheetpress.render.pictures import rasters, svg

    try:
        if is_svg(path):
            for embedded in svg.embedded_pictures(svg.svg_as_written(path, encoding)):
                with suppress(rasters.UnknownFormatError):
                    rasters.verify(embedded)
        elif path.stat().st_size > MOST_BYTES:
            return f"is over {MOST_BYTES // 1_000_000} MB; save a smaller copy"
        else:
            rasters.verify(path)
    except PictureError as error:
        return str(error)
    except OSError as error:
        return f"cannot be read: {error.strerror}"
    return None


def svg_layers(path: Path, encoding: str | None) -> tuple[bool, list[str]]:
    """Whether a sound picture has hidden parts, and its visible layers that are named as secret."""
    if not is_svg(path):
        return False, []
    from sheetpress.render.pictures import svg, svg_hidden

    root = svg.svg_as_written(path, encoding)
    return bool(list(svg_hidden.hidden_parts(root))), list(svg_hidden.secret_layers(root))
