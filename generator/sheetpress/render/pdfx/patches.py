"""Opaque pictures of the parts of a page that have effects."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

import pikepdf
import pypdfium2
from PIL import Image, ImageChops

from sheetpress.model.printing.paper import INCH
from sheetpress.render.pdfx.layers import Layers, Mark
from sheetpress.render.press.binder import draw_on, written

_DPI = 300
_CELL = 8  # pixels; a patch is made of whole cells
_VISIBLE = 24  # of 255; the edges of letters differ by less, with the order of drawing


@dataclass(frozen=True)
class Patch:
    pixels: Image.Image
    matrix: str


def find_patches(
    content: bytes, numbers: Sequence[int]
) -> Iterator[tuple[list[Patch], list[Patch]]]:
    """For each of these pages, what goes between its shapes and its text, and what over both.

    The first are where effects change the ground. The second are where something covers text.
    """
    proofs, corners = _proofs(content, numbers)
    document = pypdfium2.PdfDocument(proofs)
    for index, corner in enumerate(corners):
        original, shapes, ground, lettered = (_draw(document, 4 * index + n) for n in range(4))
        size = document.get_page_size(4 * index)
        yield (
            _patches(ground, shapes, 0, corner, size),
            _patches(original, lettered, _VISIBLE, corner, size),
        )


def _proofs(content: bytes, numbers: Sequence[int]) -> tuple[bytes, list[tuple[float, float]]]:
    """Four pages for each: itself, its shapes, its ground, and its text laid over that ground."""
    with pikepdf.open(io.BytesIO(content)) as pdf:
        kinds = (~Mark(0), Mark.SHAPE, ~Mark.TEXT, Mark.TEXT)
        layers = [Layers(pdf, keep) for keep in kinds]
        pages, corners = list(pdf.pages), []
        for page in (pages[number] for number in numbers):
            original, shapes, ground, text = (one.of(page).form for one in layers)
            for stack in ([original], [shapes], [ground], [ground, text]):
                proof = pdf.add_blank_page().obj
                proof.MediaBox = page.MediaBox
                draw_on(pdf, proof, ((form, "") for form in stack))
            corners.append((float(page.MediaBox[0]), float(page.MediaBox[1])))
        del pdf.pages[: len(pages)]
        as_they_are = pikepdf.StreamDecodeLevel.none
        return written(pdf, compress_streams=False, stream_decode_level=as_they_are), corners


def _draw(document: pypdfium2.PdfDocument, number: int) -> Image.Image:
    page = document[number]
    # PDFium rounds sizes up, so aim a hair under.
    picture: Image.Image = page.render(scale=_DPI / INCH * 0.99999).to_pil().convert("RGB")
    page.close()
    return picture


def _patches(
    wanted: Image.Image,
    drawn: Image.Image,
    tolerance: int,
    corner: tuple[float, float],
    size: tuple[float, float],
) -> list[Patch]:
    """The parts of `wanted` that differ from `drawn`, on a page of this `size` in points."""
    beyond = [255 * (value > tolerance) for value in range(256)]
    red, green, blue = ImageChops.difference(wanted, drawn).split()
    differs = ImageChops.lighter(red, ImageChops.lighter(green, blue)).point(beyond)
    across, down = size[0] / wanted.width, size[1] / wanted.height
    patches = []
    for top, bottom in _spans(differs.getprojection()[1]):
        for left, right in _spans(differs.crop((0, top, wanted.width, bottom)).getprojection()[0]):
            pixels = wanted.crop((left, top, right, bottom))
            x, y = corner[0] + left * across, corner[1] + size[1] - bottom * down
            scale = f"{pixels.width * across:.4f} 0 0 {pixels.height * down:.4f}"
            patches.append(Patch(pixels, f"{scale} {x:.4f} {y:.4f}"))
    return patches


def _spans(flags: Sequence[int]) -> Iterator[tuple[int, int]]:
    """The start and end of each run of cells with a flag in or beside them."""
    starts = range(0, len(flags), _CELL)
    for flagged, run in groupby(starts, lambda at: any(flags[max(at - 1, 0) : at + _CELL + 1])):
        if flagged:
            cells = list(run)
            yield cells[0], min(cells[-1] + _CELL, len(flags))
