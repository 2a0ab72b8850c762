"""Users' pictures: finding them, checking them and shrinking them."""

import io
import warnings
from contextlib import suppress
from functools import cache
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

from sheetpress.model.bundled import CONTENT
from sheetpress.model.project import Project

MOST_PIXELS = 100_000_000
MOST_BYTES = 100_000_000
MOST_SVG_BYTES = 10_000_000
MOST_SHAPES = 100_000
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "TIFF", "BMP")


def readable_roots(project: Project) -> tuple[Path, ...]:
    """The folders from which content may take files."""
    named = (path if path.is_dir() else path.parent for path in project.paths)
    roots = (project.root, CONTENT, *(() if project.whole else named))
    return tuple(dict.fromkeys(root.resolve() for root in roots))


def find_image(written: str, beside: Path, project: Project) -> Path | None:
    """The file that `written` names in the content file `beside`, if it is in the project."""
    for spelling in (written.replace("\\", "/"), unquote(written)):
        for folder in (beside.parent, project.root / "content", project.root):
            try:
                path = (folder / spelling).resolve()
                if path.is_file() and any(map(path.is_relative_to, readable_roots(project))):
                    return path
            except (OSError, ValueError, RuntimeError):  # no such name is possible, or a link loop
                continue
    return None


def is_svg(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


def fault_of(path: Path) -> str | None:
    """Why a picture cannot be used. It is decoded in full: a cut-off JPEG would print grey."""
    from PIL import Image, UnidentifiedImageError

    too_many = f"has over {MOST_PIXELS:,} pixels; save a smaller copy"
    most_bytes = MOST_SVG_BYTES if is_svg(path) else MOST_BYTES
    try:
        if path.stat().st_size > most_bytes:
            return f"is over {most_bytes // 1_000_000} MB; save a smaller copy"
        if is_svg(path):
            return _svg_fault(ElementTree.parse(path).getroot())
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as image:
            if image.width * image.height > MOST_PIXELS:
                return too_many
            image.draft(None, (256, 256))
            image.load()
    except UnidentifiedImageError:
        return "is not a picture that can be printed; save it as PNG or JPEG"
    except Image.DecompressionBombError:
        return too_many
    except (OSError, ValueError, SyntaxError):
        return "is damaged or cut short; save it again"
    return None


def _svg_fault(root: ElementTree.Element) -> str | None:
    """A few lines of shapes that each repeat the last can stand for billions."""
    by_id = {f"#{element.get('id')}": element for element in root.iter()}

    @cache
    def shapes(element: ElementTree.Element) -> int:
        links = (value for name, value in element.attrib.items() if name.endswith("href"))
        repeated = (by_id[link] for link in links if link in by_id and element.tag.endswith("use"))
        return 1 + sum(map(shapes, (*element, *repeated)))

    if not root.tag.endswith("svg"):
        return "is not an SVG picture"
    with suppress(RecursionError):  # it repeats itself without end
        if shapes(root) <= MOST_SHAPES:
            return None
    return f"has over {MOST_SHAPES:,} shapes; save it as PNG"


def shrunk(content: bytes, longest: int, grey: bool = False) -> tuple[bytes, str]:
    """A raster picture, upright, without its metadata and at most `longest` pixels a side.

    Returns it with its format, `jpeg` or `png`.
    """
    from PIL import Image, ImageOps

    with warnings.catch_warnings(action="ignore"):
        original = Image.open(io.BytesIO(content), formats=_FORMATS)
        original.draft(None, (longest, longest))
        image = ImageOps.exif_transpose(original)
    if image.mode.startswith("I"):  # 16-bit greys would clip to white
        image = image.point(lambda value: value / 256)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((longest, longest))
    if grey:
        image = image.convert("LA" if image.mode == "RGBA" else "L")
    image.info.clear()
    lossy = original.format in ("JPEG", "MPO", "WEBP") and not image.has_transparency_data
    saved = io.BytesIO()
    image.save(saved, "jpeg" if lossy else "png", quality=90)
    return saved.getvalue(), "jpeg" if lossy else "png"
