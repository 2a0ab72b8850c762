"""Checks the pictures, icons and fonts that content and settings name."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from sheetpress.model.colours import parse_colour
from sheetpress.model.names import did_you_mean
from sheetpress.model.problem import Problem
from sheetpress.model.project import Project
from sheetpress.model.source import Place
from sheetpress.render import codes
from sheetpress.render.fonts import is_file_name
from sheetpress.render.icons import Icons
from sheetpress.render.images import fault_of, find_image
from sheetpress.render.symbols import BRACED, Symbols


class FileCheck:
    def __init__(self, project: Project) -> None:
        self._project, self._icons = project, Icons(project)
        self.symbols = Symbols(project, self._icons)
        self.fault_of, self._icon_fault = cache(fault_of), cache(self._icons.fault)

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
                yield codes.BAD_SYMBOL.at(place, message)

    def icon(self, name: str, place: Place) -> Iterator[Problem]:
        # A set that cannot be read is reported once, and not at each of its icons.
        if not (self._icons.problems and ":" in name) and (fault := self._icon_fault(name)):
            yield codes.UNKNOWN_ICON.at(place, fault)

    def font(self, written: str, place: Place) -> Iterator[Problem]:
        if is_file_name(written) and (fault := _font_fault(self._project.root, written)):
            yield codes.BAD_FONT.at(place, f'"{written}" {fault}')

    def image(self, written: str, place: Place, found: Path | None = None) -> Iterator[Problem]:
        """`found` is its file, if that has been found some other way than by its path."""
        beside = place.source.path
        if path := found or find_image(written, beside, self._project):
            if fault := self.fault_of(path):
                yield codes.BROKEN_IMAGE.at(place, f'"{written}" {fault}')
            return
        if "://" in written or written.startswith(("//", "data:")):
            fault = "is not a file; save the picture in the project and give its path"
        elif Path(written).is_absolute() or exists(beside.parent / written):
            fault = "is not a file inside the project; copy the picture into content/"
        else:
            fault = f"does not exist{did_you_mean(written, nearby_files(beside.parent))}"
        yield codes.MISSING_IMAGE.at(place, f'the picture "{written}" {fault}')


def check_colour(written: str, place: Place) -> Iterator[Problem]:
    if not parse_colour(written):
        message = f'"{written}" is not a colour; write a name such as teal, or "#0b7285"'
        yield codes.BAD_COLOUR.at(place, message)


def exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return False


def nearby_files(folder: Path) -> Iterator[str]:
    for pattern in ("*.*", "*/*.*"):
        yield from (path.relative_to(folder).as_posix() for path in folder.glob(pattern))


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
