"""Checks the pictures, icons and fonts that content and settings name."""

from collections.abc import Iterator
from contextlib import closing, suppress
from functools import cache, partial
from pathlib import Path

from sheetpress.model.content.library import Library
from sheetpress.model.printing.colours import parse_colour
from sheetpress.model.problem import Problem, shown_path
from sheetpress.model.project import Project
from sheetpress.model.source import Place
from sheetpress.model.text.names import did_you_mean, listing
from sheetpress.model.version import VERSION
from sheetpress.render import mistakes
from sheetpress.render.checks.secrets import giveaway
from sheetpress.render.icons.drawing import Icons
from sheetpress.render.icons.symbols import BRACED, Symbols
from sheetpress.render.looks.fonts import is_file_name
from sheetpress.render.pictures.images import fault_of, find_image, is_svg, svg_layers

_NOT_FETCHED = 'is a Git LFS pointer, and not the picture; fetch that with "git lfs pull"'


class FileCheck:
    def __init__(
        self, project: Project, library: Library, cache_folder: Path | None = None
    ) -> None:
        self._cache_folder = cache_folder
        self._project, self._library, self._icons = project, library, Icons(project)
        self._layers = cache(partial(svg_layers, encoding=project.encoding))
        self._trimmed: dict[str, None] = {}
        self.symbols = Symbols(project, self._icons)
        self.fault_of = cache(self._fault_of)
        self._icon_fault = cache(self._icons.fault)

    def settings(self) -> Iterator[Problem]:
        """The icon sets and the symbols."""
        yield from self._icons.problems
        for symbol in self.symbols.declared.values():
            place = self._project.place("symbols", symbol.name, "source")
            yield from (self.image if symbol.is_picture else self.icon)(symbol.source, place)
            if colour := self._project.settings["symbols"][symbol.name].get("colour"):
                yield from check_colour(
                    colour, self._project.place("symbols", symbol.name, "colour")
                )
            if not BRACED.fullmatch(f"{{{symbol.name}}}"):
                message = "a symbol's name is written without { }, < or >, as in fire: flame"
                place = self._project.place("symbols", symbol.name, key=True)
                yield mistakes.BAD_SYMBOL.at(place, message)

    def icon(self, name: str, place: Place) -> Iterator[Problem]:
        # A set that cannot be read is reported once, and not at each of its icons.
        if not (self._icons.problems and ":" in name) and (fault := self._icon_fault(name)):
            yield mistakes.UNKNOWN_ICON.at(place, fault)

    def font(self, written: str, place: Place) -> Iterator[Problem]:
        if is_file_name(written) and (fault := _font_fault(self._project.root, written)):
            yield mistakes.BAD_FONT.at(place, f'"{written}" {fault}')

    def find(self, written: str, beside: Path) -> Path | None:
        return find_image(written, beside, self._project)

    def image(self, written: str, place: Place, found: Path | None = None) -> Iterator[Problem]:
        """`found` is its file, if that has been found some other way than by its path."""
        beside = place.source.path
        if path := found or self.find(written, beside):
            if fault := self.fault_of(path):
                yield mistakes.BROKEN_IMAGE.at(place, f'"{written}" {fault}')
            elif self._layers(path)[0]:
                self._trimmed[shown_path(path)] = None
            return
        if "://" in written or written.startswith(("//", "data:")):
            fault = "is not a file; save the picture in the project and give its path"
        elif Path(written).is_absolute() or exists(beside.parent / written):
            fault = "is not a file inside the project; copy the picture into content/"
        else:
            fault = f"does not exist{did_you_mean(written, nearby_files(beside.parent))}"
        yield mistakes.MISSING_IMAGE.at(place, f'the picture "{written}" {fault}')

    def _fault_of(self, path: Path) -> str | None:
        """Decoding takes long, so a picture that a site has been made with is taken on trust."""
        from sheetpress.render.press.cache import Cache
        from sheetpress.render.press.fingerprint import digest

        if self._cache_folder:
            with suppress(OSError), closing(Cache(self._cache_folder)) as kept:
                if kept.get(digest(picture_stamp(path, self._project))):
                    return None
        fault = fault_of(path, self._project.encoding)
        return _NOT_FETCHED if fault and _is_lfs_pointer(path) else fault

    def in_public(self, file: Path, place: Place) -> Iterator[Problem]:
        """For a picture or another file that players get."""
        library = self._library
        if library.is_hidden_file(file):
            yield from giveaway(place, "this has", f'file "{shown_path(file)}"', library)
        for layer in self._layers(file)[1] if is_svg(file) and not self.fault_of(file) else ():
            message = f'the layer "{layer}" of this picture is showing, and players would see it'
            yield mistakes.SECRET_LINK.at(place, f"{message}; hide the layer, or rename it")

    def notes(self) -> Iterator[str]:
        if self._trimmed:
            yield f"Withheld from players: the hidden layers of {listing(self._trimmed, most=6)}."


def picture_stamp(path: Path, project: Project) -> bytes:
    """Changes whenever the picture may have."""
    status = path.stat()
    times = status.st_mtime_ns, status.st_ctime_ns
    return ascii((VERSION, str(path), project.encoding, status.st_size, times)).encode()


def check_colour(written: str, place: Place) -> Iterator[Problem]:
    if not parse_colour(written):
        message = f'"{written}" is not a colour; write a name such as teal, or "#0b7285"'
        yield mistakes.BAD_COLOUR.at(place, message)


def exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return False


def nearby_files(folder: Path) -> Iterator[str]:
    for pattern in ("*.*", "*/*.*"):
        yield from (path.relative_to(folder).as_posix() for path in folder.glob(pattern))


def _is_lfs_pointer(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return file.read(64).startswith(b"version https://git-lfs.")
    return False


def _font_fault(root: Path, written: str) -> str | None:
    from fontTools.ttLib import TTFont

    path = (root / written).resolve()
    if not exists(path) or not path.is_relative_to(root.resolve()):
        return "is not a file inside the project; its path starts from sheetpress.yaml's folder"
    try:
        with TTFont(path, fontNumber=0) as font:
            for table in font.reader.keys():  # noqa: SIM118
                font.reader[table]
            font.getBestCmap()
    except Exception:  # fontTools has no one error for a damaged file
        return "is damaged, or is not a font"
    return None
