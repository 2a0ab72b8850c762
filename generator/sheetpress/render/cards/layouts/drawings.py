"""The leaves that hold no words: shapes, icons and pictures, each with where it goes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any

from sheetpress.model.printing.focus import crop
from sheetpress.model.printing.paper import Size
from sheetpress.render.cards.layouts.geometry import SHOP_BLEED, Box, Canvas, Matrix, followed_by
from sheetpress.render.cards.layouts.shapes import outline, pdf_clip, svg_path
from sheetpress.render.context import RenderContext
from sheetpress.render.looks.look import Look
from sheetpress.render.pictures.images import paper_address, picture_size
from sheetpress.render.press.jobs import Job

_ICON_SIDE = 100
_SAME_SHAPE = 0.01
_OVERLAP = 0.2  # hides the seam between a picture and its mirror image


@dataclass(frozen=True)
class Drawing:
    """`places` gives, from the job's result, where its leaf is drawn: once, or several times.

    In place of a job it may have a leaf that is already made.
    """

    job: Job | dict[str, Any]
    places: Callable[[Any], list[Matrix]]


class Painter:
    def __init__(self, rendering: RenderContext, look: Look, canvas: Canvas, inputs: str) -> None:
        self._rendering, self._look, self._canvas, self._inputs = rendering, look, canvas, inputs

    def shape(
        self, box: Box, turn: float, shape: str = "", radius: float = 0, **paint: Any
    ) -> Drawing:
        """`paint` has a `fill` with its `opacity`, and a `border` with its `pen`."""
        margin = 2 * paint.get("pen", 0)
        page = box.inset(-margin, -margin)
        path = svg_path(outline(shape, box.width, box.height, radius))
        paint = {"fill": None, "border": None, "opacity": 1, "pen": 0} | paint
        job = self._job(page, path=path, margin=margin, **paint)
        return Drawing(job, lambda _: [self._canvas.placing(page.left, page.bottom, turn, box)])

    def icon(self, name: str, colour: str, box: Box, turn: float) -> Drawing:
        side = min(box.width, box.height)
        square, scale = box.resized(side, side), side / _ICON_SIDE
        placing = self._canvas.placing(square.left, square.bottom, turn, box)
        job = self._job(Box(0, 0, _ICON_SIDE, _ICON_SIDE), icon_name=name, colour=colour)
        return Drawing(job, lambda _: [followed_by((scale, 0, 0, scale, 0, 0), placing)])

    def picture(
        self,
        file: Path,
        box: Box,
        turn: float = 0,
        fit: str = "cover",
        focus: str = "",
        shape: str = "",
        radius: float = 0,
    ) -> Drawing:
        clip = pdf_clip(outline(shape, box.width, box.height, radius), box.height)
        address = paper_address(file, self._look.ink_saver)
        job = self._job(box, clip, address=address, at=fitted(file, box, fit, focus))
        return Drawing(job, lambda _: [self._canvas.placing(box.left, box.bottom, turn, box)])

    def ground(self, colour: str) -> Drawing:
        return self.shape(self._canvas.bled(self._canvas.whole), 0, fill=colour)

    def sheet(self, file: Path, stretch: bool = False) -> Drawing:
        """A picture of the whole card. It stays put, and fills any further bleed by mirroring."""
        box, matches = sheet_box(file, self._canvas)
        once = self.picture(file, box, 0, "stretch" if stretch or matches else "cover", "centre")
        if min(-box.left, -box.top) >= self._canvas.bleed - 0.01:
            return once
        return Drawing(once.job, lambda result: list(_mirrored(box, once.places(result)[0])))

    def _job(self, page: Box, clip: str = "", **context: Any) -> Job:
        size = round(page.width, 3), round(page.height, 3)

        def arguments() -> dict[str, Any]:
            name = "common/card-layout-drawing.html.j2"
            html = self._rendering.render(name, self._look, size=size, **context)
            return {"css": "", "html": html, "clip": clip}

        return Job("leaf", (self._inputs, size, clip, context), arguments)


def fitted(file: Path, box: Box, fit: str, focus: str = "") -> Box:
    """Where the whole picture lies, from the box's own corner."""
    window = Box(0, 0, box.width, box.height)
    if fit == "stretch":
        return window
    width, height = size = picture_size(file)
    scale = (max if fit == "cover" else min)(box.width / width, box.height / height)
    width, height = width * scale, height * scale
    across, down = crop(size, (box.width, box.height), focus) if fit == "cover" else (0.5, 0.5)
    sides = (box.width - width) * across, (box.height - height) * down, width, height
    return Box(*(round(side, 3) for side in sides))


def back_canvas(file: Path | None, card: Size, bleed: float = 0) -> Canvas:
    """The card, lying the same way as any picture for its back."""
    width, height = picture_size(file) if file else (1, 1)
    is_across = (width - height) * (card.width - card.height) < 0
    return Canvas(card.turned() if is_across else card, card, bleed, is_back=True)


def sheet_box(file: Path, canvas: Canvas) -> tuple[Box, bool]:
    """What a picture of the whole card covers, and whether it was made in that shape.

    One in the shape of the card with a print shop's bleed is taken to have that bleed.
    """
    width, height = picture_size(file)
    bare, bled = (
        abs(width / height * size.height / size.width - 1)
        for size in (canvas.design, canvas.design.grown(SHOP_BLEED))
    )
    if bled < min(bare, _SAME_SHAPE):
        return canvas.whole.inset(-SHOP_BLEED * canvas.across, -SHOP_BLEED * canvas.down), True
    return canvas.whole, bare < _SAME_SHAPE


def _mirrored(box: Box, placing: Matrix) -> Iterator[Matrix]:
    """Its reflection in each side and corner, and last of all itself."""
    across, down = (
        ((-1, _OVERLAP), (-1, 2 * side - _OVERLAP), (1, 0)) for side in (box.width, box.height)
    )
    for (a, x), (d, y) in product(across, down):
        yield followed_by((a, 0, 0, d, x, y), placing)
