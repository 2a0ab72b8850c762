"""One card in its layout: what each region holds, and the order in which all is drawn."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import takewhile
from pathlib import Path
from typing import Any

from sheetpress.model.content.entry import Entry
from sheetpress.model.printing.layout import Layout, Length, Region
from sheetpress.model.printing.paper import MM
from sheetpress.model.text.language import say
from sheetpress.render.cards.faces import Fault
from sheetpress.render.cards.layouts.contents import Content, TextPart, is_main, shows
from sheetpress.render.cards.layouts.drawings import Drawing, Painter
from sheetpress.render.cards.layouts.geometry import Box, Canvas, Matrix, upright
from sheetpress.render.cards.layouts.selection import picture_at
from sheetpress.render.cards.layouts.shapes import shape_box, text_box
from sheetpress.render.cards.layouts.style import Palette
from sheetpress.render.cards.layouts.texts import MARGIN, Text, Typesetter
from sheetpress.render.cards.layouts.values import key
from sheetpress.render.context import RenderContext
from sheetpress.render.looks.look import WHITE, Look, mix
from sheetpress.render.mistakes import PictureError
from sheetpress.render.pictures.images import is_picture_name, is_svg
from sheetpress.render.pictures.rasters import mean_colour
from sheetpress.render.press.fingerprint import digest_of
from sheetpress.render.press.jobs import Job

OVERFLOWS, UNSAFE = "overflows", "unsafe"
_PADDING, _RADIUS = 1.5 * MM, 2 * MM
_COUNTER_HEIGHT = 9
_COUNTER = Region((Length(),) * 4, {}, size=7, bold=True, align="right", valign="bottom")


class Design:
    """A layout at one size and in one look, with what all of its cards share."""

    def __init__(
        self, rendering: RenderContext, look: Look, layout: Layout, canvas: Canvas, inputs: str
    ) -> None:
        self.look, self.layout, self.canvas = look, layout, canvas
        self.painter = Painter(rendering, look, canvas, inputs)
        self.typesetter = Typesetter(rendering, look, layout, canvas, inputs)
        self.boxes = [canvas.box(region) for region in layout.regions]
        self.named = {key(region.name): at for at, region in enumerate(layout.regions)}
        self.under = cache(_under)
        self.background, self.frame = (
            picture_at(written, layout.places[part], rendering.project)
            if is_picture_name(written)
            else None
            for part, written in (("background", layout.background), ("frame", layout.frame))
        )
        self.inputs = digest_of(layout, self.background, self.frame, self.typesetter.inputs)


@dataclass(frozen=True)
class Front:
    """`contents` and `files` go by each region's index."""

    design: Design
    entry: Entry
    palette: Palette
    contents: dict[int, Content]
    files: dict[int, Path]

    def main_job(self) -> Job | None:
        if (main := self._main) is None:
            return None
        first, further = (_above_counter(self._inner(main, number)) for number in (1, 2))
        return self.design.typesetter.main(self._text(main, 1), (first, further))

    def drawings(self, number: int, main: Any, faults: set[Fault]) -> Iterator[Drawing]:
        """For card `number` of those that the `main` text takes. Placing them adds to `faults`."""
        design, regions = self.design, self.design.layout.regions
        if design.background and not design.look.ink_saver:
            yield design.painter.sheet(design.background)
        elif colour := self._background_colour:
            yield design.painter.ground(colour)
        taken = self._taken(self._main, number)
        drawn = [at for at in self.contents if at not in taken]
        pictures = (at for at in drawn if shows(regions[at], "image"))
        last_under = max(pictures, default=-1) if design.frame else -1
        under = [at for at in drawn if at <= last_under and not self.contents[at].blocks]
        for at in under:
            yield from self._artwork(at, number)
        if design.frame:
            yield design.painter.sheet(design.frame, stretch=True)
        for at in (at for at in drawn if at not in under):
            yield from self._artwork(at, number)
            if at == self._main:
                yield from self._main_text(at, number, main, faults)
            elif self.contents[at].blocks:
                yield self._label(at, self._text(at, number), self._box(at, number), faults)

    def boxes(self, number: int) -> dict[int, Box]:
        """Where each region that card `number` shows lies, before it is turned."""
        taken = self._taken(self._main, number)
        return {at: self._box(at, number) for at in self.contents if at not in taken}

    @cached_property
    def _main(self) -> int | None:
        return next((at for at in self.contents if is_main(self.design.layout.regions[at])), None)

    def _taken(self, taker: int | None, number: int) -> list[int]:
        """The regions whose room one takes, up to one that stays. The main text displaces them
        from its further cards.
        """
        regions, named = self.design.layout.regions, self.design.named
        wanted = () if taker is None else map(key, regions[taker].takes)
        displaces = number > 1 and taker == self._main
        offered = (named[name] for name in wanted if name in named)
        return list(takewhile(lambda at: displaces or at not in self.contents, offered))

    @property
    def _background_colour(self) -> str | None:
        written = self.design.layout.background
        is_colour = written and not is_picture_name(written) and not self.design.look.ink_saver
        return self.palette.colour(written) if is_colour else None

    def _box(self, at: int, number: int) -> Box:
        region, box = self.design.layout.regions[at], self.design.boxes[at]
        for taken in self._taken(at, number) if region.takes else ():
            box = box.joined(self.design.boxes[taken], self.design.canvas.whole)
        return shape_box(region.shape, upright(box, region.rotate))

    def _inner(self, at: int, number: int) -> Box:
        region = self.design.layout.regions[at]
        is_drawn = self.palette.fill(region) or self.palette.border(region)
        padding = (_PADDING if is_drawn else 0) if region.padding is None else region.padding
        return text_box(region.shape, self._box(at, number), padding * self.design.canvas.scale)

    def _text(self, at: int, number: int, continued: bool = False) -> Text:
        region, box = self.design.layout.regions[at], self._inner(at, number)
        box = _above_counter(box) if continued else box
        colour = self.palette.text(region, self._ground(at))
        return Text(region, self.contents[at].blocks, box, colour, self.entry)

    def _ground(self, at: int) -> str | None:
        """Roughly the colour under a region. Under an SVG picture it is not known."""
        design, regions, box = self.design, self.design.layout.regions, self.design.boxes[at]
        if design.look.ink_saver or regions[at].colour.startswith("#"):
            return WHITE
        whole, frame = design.canvas.whole, design.frame
        ground = design.under(self._background_colour or WHITE, design.background, whole, box)
        for below in (i for i in self.contents if i <= at and design.boxes[i].holds(*box.centre)):
            if frame and not shows(regions[below], "image"):
                ground, frame = design.under(ground, frame, whole, box) or ground, None
            if fill := self.palette.fill(regions[below]):
                ground = mix(ground or fill, fill, regions[below].opacity)
            ground = design.under(ground, self.files.get(below), design.boxes[below], box)
        return ground

    def _artwork(self, at: int, number: int) -> Iterator[Drawing]:
        """A region's shape, and its picture or icon."""
        design, palette = self.design, self.palette
        region, painter, scale = design.layout.regions[at], design.painter, design.canvas.scale
        fill, border, file = palette.fill(region), palette.border(region), self.files.get(at)
        box, turn, shape = self._box(at, number), region.rotate, region.shape
        radius = (
            _RADIUS * (shape == "rounded") if region.radius is None else region.radius
        ) * scale
        fit, focus = region.fit, region.focus
        if file and shows(region, "image"):
            fit, focus = self.entry.get("image_fit", fit), self.entry.get("image_focus", focus)
        bled = box if turn or shape not in ("", "rectangle") else design.canvas.bled(box)
        pen = {"border": border, "pen": region.border_width * scale} if border else {}
        if fill:
            opacity = 1 if design.look.ink_saver else region.opacity
            own = {} if file else pen
            yield painter.shape(bled, turn, shape, radius, fill=fill, opacity=opacity, **own)
        if file:
            whole = box if fit == "contain" else bled
            yield painter.picture(file, whole, turn, fit, focus, shape, radius)
        if border and (file or not fill):
            yield painter.shape(bled, turn, shape, radius, **pen)
        if icon := self.contents[at].icon:
            colour = palette.text(region, self._ground(at))
            yield painter.icon(icon, colour, self._inner(at, number), turn)

    def _label(self, at: int, text: Text, about: Box, faults: set[Fault]) -> Drawing:
        typesetter, canvas = self.design.typesetter, self.design.canvas
        turn = self.design.layout.regions[at].rotate

        def places(laid: Any) -> list[Matrix]:
            left, top = text.box.left - MARGIN, text.box.top + typesetter.drop(text, laid["height"])
            start, end = laid["span"]
            words = Box(left + start, top, end - start, laid["height"]).inset(0, laid["leading"])
            if laid["overflows"]:
                faults.add((OVERFLOWS, at))
            elif not canvas.is_safe(words, turn, about):
                faults.add((UNSAFE, at))
            return [canvas.placing(left, top - MARGIN + typesetter.label_page, turn, about)]

        return Drawing(typesetter.label(text), places)

    def _main_text(self, at: int, number: int, main: Any, faults: set[Fault]) -> Iterator[Drawing]:
        count, leaf, canvas = len(main["leaves"]), main["leaves"][number - 1], self.design.canvas
        text, about = self._text(at, number, count > 1), self._box(at, number)
        words = text.box
        if count == 1:
            height = main["free"][0] - MARGIN
            words = replace(words, top=words.top + self.design.typesetter.drop(text, height))
            words = replace(words, height=height)
        if main["overflows"]:
            faults.add((OVERFLOWS, at))
        elif not canvas.is_safe(words, text.region.rotate, about):
            faults.add((UNSAFE, at))
        corner = words.left - MARGIN, words.top - MARGIN + leaf["size"][1]
        yield Drawing(leaf, lambda _: [canvas.placing(*corner, text.region.rotate, about)])
        if count > 1:
            strip = replace(text.box, top=text.box.bottom, height=_COUNTER_HEIGHT)
            counted = (TextPart(say("{count} of {most}", count=number, most=count)),)
            label = replace(text, region=_COUNTER, blocks=counted, box=strip)
            yield self._label(at, label, about, set())


def _above_counter(box: Box) -> Box:
    """A text that continues leaves room for `1 of 2`."""
    return replace(box, height=max(box.height - _COUNTER_HEIGHT, _COUNTER_HEIGHT))


def _under(ground: str | None, picture: Path | None, spread: Box, box: Box) -> str | None:
    """`ground` with a picture `spread` over it, as seen within `box`."""
    if not picture or is_svg(picture):
        return None if picture else ground
    left, right = ((side - spread.left) / spread.width for side in (box.left, box.right))
    top, bottom = ((side - spread.top) / spread.height for side in (box.top, box.bottom))
    with suppress(PictureError):  # it is reported when it is drawn
        return mix(ground or WHITE, *mean_colour(picture, left, top, right, bottom))
    return None
