"""What lets a hosted site go on the home screen, and work with no signal."""

import hashlib
import io
import json
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from pathlib import Path

from sheetpress.model.output.artifact import Artifact
from sheetpress.render.site.catalogue import Catalogue

_ICON_SIZES = (192, 512)
_FOR_ANY_VISITOR = 8_000_000
"""The bytes that a browser fetches unasked. On the home screen, it fetches the rest too."""
_NOT_KEPT = ("sitemap.xml", "assets/preview-")


def offline_files(catalogue: Catalogue, others: Sequence[Artifact]) -> list[Artifact]:
    """`others` are all the rest of the site."""
    files = list(_home_screen_files(catalogue))
    listed = {one.path.removeprefix("site/"): one for one in (*others, *files)}
    contents = {
        path: file.read() for path, file in listed.items() if not path.startswith(_NOT_KEPT)
    }
    paths = sorted(contents, key=lambda path: _urgency(path, len(contents[path])))
    versions = {path: hashlib.sha256(contents[path]).hexdigest()[:8] for path in paths}
    sizes = accumulate(len(contents[path]) for path in paths if not path.startswith("downloads/"))
    first = sum(size <= _FOR_ANY_VISITOR for size in sizes)
    edition = hashlib.sha256(json.dumps(versions).encode()).hexdigest()[:12]
    published = {"edition": edition, "first": first, "files": list(versions.items())}
    worker = catalogue.templates.render(
        "site/service-worker.js.j2", published=json.dumps(published, separators=(",", ":"))
    )
    named = catalogue.rendering.library.shown_with(*catalogue.contents.entries)
    return [*files, Artifact("site/service-worker.js", worker.encode(), shows=named)]


def _urgency(path: str, size: int) -> tuple[bool, int, int, str]:
    """What every page needs, then what is needed at the table, other pages, and downloads last.

    Of each sort the small come first, so that one large file keeps no others out.
    """
    is_page = path.endswith(".html")
    is_shared = path.endswith((".css", ".js", ".woff", ".woff2", "/icon.svg"))
    is_for_play = is_page and (path.count("/") < 2 or "/characters/" in path or "/rules/" in path)
    sort = 0 if is_shared else 1 if is_for_play else 2 if is_page else 3
    return path.startswith("downloads/"), sort, size, path


def _home_screen_files(catalogue: Catalogue) -> Iterator[Artifact]:
    colours, fonts = catalogue.front.palettes["light"], catalogue.front.look.fonts
    # Our display fonts end at Latin-1; a bare ring is better than a box.
    initial = next((c for c in catalogue.title.upper() if c.isalnum() and c <= "\xff"), "")
    icons = {f"assets/icon-{size}.png": size for size in _ICON_SIZES}
    for path, size in icons.items():
        icon = _icon(size, initial, fonts.display_file, colours["band"], colours["band-title"])
        yield Artifact(f"site/{path}", icon)
    manifest = {
        "name": catalogue.title,
        "lang": catalogue.rendering.language,
        **({"dir": "rtl"} if catalogue.rendering.direction == "rtl" else {}),
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "theme_color": colours["band"],
        "background_color": colours["band"],
        "icons": [
            {"src": path, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
            for path, size in icons.items()
        ],
    }
    yield Artifact("site/manifest.webmanifest", json.dumps(manifest, indent=1).encode())


@lru_cache(maxsize=16)
def _icon(size: int, initial: str, font_file: Path, ground: str, ink: str) -> bytes:
    """All within the middle four fifths, since a phone may cut it to a circle."""
    from PIL import Image, ImageDraw, ImageFont

    large = 2 * size
    picture = Image.new("RGB", (large, large), ground)
    pen = ImageDraw.Draw(picture)
    pen.ellipse((large * 0.14,) * 2 + (large * 0.86,) * 2, outline=ink, width=large // 36)
    font = ImageFont.truetype(font_file, large * 2 // 5)
    left, top, right, bottom = pen.textbbox((0, 0), initial, font)
    pen.text(((large - left - right) / 2, (large - top - bottom) / 2), initial, ink, font)
    saved = io.BytesIO()
    picture.reduce(2).save(saved, "png")
    return saved.getvalue()
