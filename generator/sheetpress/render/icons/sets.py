"""A project's own icons: Iconify's JSON files, and folders of SVG files."""

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from sheetpress.model.text.names import slug
from sheetpress.render.mistakes import PictureError
from sheetpress.render.pictures.images import is_svg

_MOST_BYTES = 100_000_000
_LONGEST_CHAIN = 20
_INFO = "info.json"
_NOT_ICONIFY = 'is not an Iconify set, which is JSON with a "prefix" and "icons"'
# Its licence asks for credit, and its icons.json does not say so.
_KNOWN_CREDITS = {"game-icons": "game-icons.net, CC BY 3.0"}


@dataclass(frozen=True)
class IconSet:
    """`drawings` gives each icon as an SVG file, or raises PictureError."""

    prefix: str
    credit: str
    drawings: Mapping[str, Callable[[], bytes]]


def files_of(path: Path) -> list[Path]:
    """All that is read for the set at `path`."""
    if not path.is_dir():
        return [path, path.with_name(_INFO)]
    found = (file for file in path.rglob("*") if is_svg(file) and file.is_file())
    return sorted(file for file in found if file.resolve().is_relative_to(path))


def read_icon_set(path: Path, encoding: str | None) -> IconSet:
    """Raises PictureError."""
    try:
        if path.is_dir():
            return _folder(path, encoding)
        if path.stat().st_size > _MOST_BYTES:
            raise PictureError(f"is over {_MOST_BYTES // 1_000_000} MB")
        stats = (file.stat() for file in files_of(path) if file.exists())
        return _iconify(path, *((stat.st_mtime_ns, stat.st_ctime_ns) for stat in stats))
    except OSError as error:
        raise PictureError(f"cannot be read: {error.strerror}") from error


def _folder(path: Path, encoding: str | None) -> IconSet:
    from sheetpress.render.pictures.svg import read_svg

    def drawing(file: Path) -> bytes:
        return read_svg(file, encoding)[0]

    files = {slug(file.stem): file for file in reversed(files_of(path))}
    if not files:
        raise PictureError("holds no SVG files")
    prefix, drawings = slug(path.name), {name: partial(drawing, f) for name, f in files.items()}
    return IconSet(prefix, _KNOWN_CREDITS.get(prefix, ""), drawings)


@lru_cache(maxsize=16)
def _iconify(path: Path, *version: object) -> IconSet:
    whole = _group(_json(path))
    prefix, icons = whole.get("prefix"), _group(whole.get("icons"))
    if not (isinstance(prefix, str) and slug(prefix) and icons):
        raise PictureError(_NOT_ICONIFY)
    info, beside = _group(whole.get("info")), path.with_name(_INFO)
    if not info and beside.is_file() and not beside.is_symlink():
        info = _group(_json(beside))
        info = info if info.get("prefix") == prefix else {}
    named = _group(whole.get("aliases")) | icons
    drawings = {slug(name): partial(_drawing, whole, named, name) for name in named}
    return IconSet(slug(prefix), _KNOWN_CREDITS.get(prefix) or _credit(info), drawings)


def _json(path: Path) -> Any:
    try:
        return json.loads(path.read_bytes())
    except (ValueError, RecursionError):
        return None


def _group(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _credit(info: Mapping[str, Any]) -> str:
    name, author = info.get("name"), _group(info.get("author")).get("name")
    source = f"{name} by {author}" if name and author and name != author else name or author
    return ", ".join(map(str, filter(None, (source, _group(info.get("license")).get("title")))))


def _drawing(whole: Mapping[str, Any], named: Mapping[str, Any], name: str) -> bytes:
    """An alias's measures replace its parent's, while its turns and flips add to them."""
    chain = list(_ancestry(named, name))
    icon = {key: value for one in (whole, *reversed(chain)) for key, value in one.items()}
    try:
        left, top = (float(icon.get(side, 0)) for side in ("left", "top"))
        width, height = (float(icon.get(side, 16)) for side in ("width", "height"))
        turns, across, down = (
            sum(int(one.get(key, 0)) for one in (whole, *chain))
            for key in ("rotate", "hFlip", "vFlip")
        )
        body = "" + icon["body"]
    except (KeyError, TypeError, ValueError, OverflowError) as error:
        raise PictureError("is damaged in its set") from error
    x, y = left + width / 2, top + height / 2
    if turns % 4 or across % 2 or down % 2:
        change = f"rotate({turns % 4 * 90}) scale({(-1) ** (across % 2)} {(-1) ** (down % 2)})"
        moves = f"translate({x:g} {y:g}) {change} translate({-x:g} {-y:g})"
        body = f'<g transform="{moves}">{body}</g>'
    if turns % 2:
        width, height = height, width
    view = f"{x - width / 2:g} {y - height / 2:g} {width:g} {height:g}"
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {spaces} viewBox="{view}">{body}</svg>'.encode(errors="replace")


def _ancestry(named: Mapping[str, Any], name: str) -> Iterator[dict[str, Any]]:
    for _ in range(_LONGEST_CHAIN):
        yield (icon := _group(named.get(name)))
        if "parent" not in icon:
            return
        name = str(icon["parent"])
