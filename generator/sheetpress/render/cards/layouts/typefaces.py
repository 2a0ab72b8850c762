"""The font that a region names: the look's, a shipped one, a file, or an installed one."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from sheetpress.model.printing.layout import Layout
from sheetpress.model.project import Project
from sheetpress.model.source import Place
from sheetpress.render.cards.layouts.values import key
from sheetpress.render.looks.fonts import (
    Face,
    Fonts,
    family_faces,
    family_name,
    font_file,
    is_file_name,
    shipped_named,
)

_OF_THE_LOOK = ("display", "text")


@dataclass(frozen=True)
class Typeface:
    """`families` is for CSS, `faces` are any files beyond the look's, and `file` is to measure."""

    families: str
    file: Path
    faces: tuple[Face, ...] = ()
    bold: bool = False


def typefaces(layout: Layout, fonts: Fonts, project: Project) -> dict[str, Typeface]:
    named = dict.fromkeys(("text", *(region.font for region in layout.regions)))
    return {font: _typeface(font, f"Layout {at}", fonts, project) for at, font in enumerate(named)}


def installed_fonts(layouts: Iterable[Layout]) -> Iterator[tuple[str, Place]]:
    """Those that the computer must have, and where each is named."""
    for region in (region for layout in layouts for region in layout.regions):
        font = region.font
        if not (is_file_name(font) or shipped_named(font) or key(font) in _OF_THE_LOOK):
            yield font, region.places["font"]


def _typeface(font: str, family: str, fonts: Fonts, project: Project) -> Typeface:
    if key(font) == "display":
        return Typeface(fonts.display, fonts.display_file, bold=True)
    if key(font) == "text":
        return Typeface(fonts.text, fonts.text_file)
    if not (file := font_file(font, project)):
        return Typeface(f'"{family_name(font)}", {fonts.text}', fonts.text_file)
    measured = file if file.suffix.lower() in (".ttf", ".otf") else fonts.text_file
    return Typeface(f'"{family}", {fonts.text}', measured, tuple(family_faces(family, file)))
