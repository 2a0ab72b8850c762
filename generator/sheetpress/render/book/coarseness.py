"""Finds the pictures that a shop would print as a blur, by their size in the finished pages."""

import re
from collections.abc import Iterator
from contextlib import closing
from math import hypot

import pypdfium2

from sheetpress.model.printing.paper import INCH
from sheetpress.model.printing.shops import SHOP_DPI
from sheetpress.model.problem import Problem
from sheetpress.model.source import Place
from sheetpress.render import mistakes
from sheetpress.render.book.manuscript import Book
from sheetpress.render.pictures.images import is_svg, picture_size
from sheetpress.render.places import search

_COARSE = 200


def coarse_pictures(pdf: bytes, book: Book, settings: Place) -> Iterator[Problem]:
    """A coarse picture is embedded as it is, so its pixels tell which file it was."""
    lowest = dict(sorted(_resolutions(pdf), reverse=True))
    sources = [settings.source, *(one.place.source for one in book.sections if one.place)]
    for file in book.pictures:
        width, height = size = picture_size(file)
        if not is_svg(file) and (dpi := lowest.get(size, SHOP_DPI)) < _COARSE:
            yield mistakes.COARSE_PICTURE.at(
                search(re.escape(file.name), sources) or settings,
                f'"{file.name}" is too coarse to print: its {width:.0f} × {height:.0f} pixels come '
                f"to {dpi} dpi in the book; use one of {width * SHOP_DPI / dpi:.0f} × "
                f"{height * SHOP_DPI / dpi:.0f} pixels",
            )


def _resolutions(pdf: bytes) -> Iterator[tuple[tuple[float, float], int]]:
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        for page in document:
            for picture in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
                size, matrix = picture.get_px_size(), picture.get_matrix()
                if width := hypot(matrix.a, matrix.b):
                    yield size, max(1, round(size[0] / width * INCH))
