"""The leaves that hold words: the main text, which may continue, and all other text."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from sheetpress.model.content.entry import Entry
from sheetpress.model.printing.layout import Layout, Region
from sheetpress.model.printing.paper import Size
from sheetpress.render.cards.layouts.contents import TextPart
from sheetpress.render.cards.layouts.geometry import Box, Canvas
from sheetpress.render.cards.layouts.style import Lettering, lettering
from sheetpress.render.cards.layouts.typefaces import typefaces
from sheetpress.render.cards.measures import Measures, direction
from sheetpress.render.context import RenderContext
from sheetpress.render.looks.fonts import font_rules
from sheetpress.render.looks.look import Look
from sheetpress.render.press.fingerprint import digest_of
from sheetpress.render.press.jobs import Job
from sheetpress.render.text.typography import typeset

MARGIN = 12
"""Around a leaf's text, so that nothing that overhangs is cut off."""
_SHARES = {"top": 0, "middle": 0.5, "bottom": 1}


@dataclass(frozen=True)
class Text:
    """`box` is the room for its words, before the region is turned."""

    region: Region
    blocks: tuple[TextPart, ...]
    box: Box
    colour: str
    entry: Entry


class Typesetter:
    def __init__(
        self, rendering: RenderContext, look: Look, layout: Layout, canvas: Canvas, inputs: str
    ) -> None:
        self._rendering, self._look, self._canvas = rendering, look, canvas
        self._faces = typefaces(layout, look.fonts, rendering.project)
        self.inputs = repr((inputs, self._faces, canvas.whole))
        self._styles: dict[tuple[int, Box], tuple[Lettering, str]] = {}
        self._sheets: dict[tuple[Box, Box] | None, str] = {}
        self.label_page = 3 * max(canvas.whole.width, canvas.whole.height)
        """The side of a label's leaf. Words that overrun their box are still printed."""

    def label(self, text: Text) -> Job:
        def arguments() -> dict[str, Any]:
            html, room = (
                self._html(text, text.blocks, label=True),
                (text.box.width, text.box.height),
            )
            return {"css": self._css(None), "html": html, "room": room}

        return self._job("fit_label", text, None, arguments)

    def main(self, text: Text, continued: tuple[Box, Box]) -> Job:
        """`continued` is its room on the first card and on the others, if it takes several."""

        def arguments() -> dict[str, Any]:
            return {
                "css": self._css((text.box, continued[1])),
                "continued_css": self._css(continued),
                "html": self._html(text, text.blocks, label=False),
                "probe": self._html(text, (), label=False),
                "extra": 0,
            }

        return self._job("fit_card", text, continued, arguments)

    def drop(self, text: Text, height: float) -> float:
        """How far below the top of its box some text of this height starts."""
        spare = text.box.height - height
        return spare * _SHARES[self._lettering(text).valign]

    def _job(
        self,
        task: str,
        text: Text,
        continued: tuple[Box, Box] | None,
        arguments: Callable[[], dict[str, Any]],
    ) -> Job:
        borrowed = [self._rendering.borrowed_by(text.entry, block.prose) for block in text.blocks]
        own = text.blocks, text.colour, continued, borrowed
        style, inputs = self._style(text)
        type = {"sizes": style.sizes, "font": str(style.face.file)}
        return Job(task, (inputs, own), lambda: arguments() | type, place=text.entry.place())

    def _lettering(self, text: Text) -> Lettering:
        return self._style(text)[0]

    def _style(self, text: Text) -> tuple[Lettering, str]:
        """With all that settles how the region's words are set."""
        region, box = text.region, text.box
        if (key := (id(region), box)) not in self._styles:
            made = lettering(region, box, self._faces[region.font], self._look, self._canvas.scale)
            self._styles[key] = made, digest_of(self.inputs, region, box, made)
        return self._styles[key]

    def _html(self, text: Text, blocks: tuple[TextPart, ...], label: bool) -> str:
        rendering, look = self._rendering, self._look
        html = rendering.templates(look.theme).render(
            "common/card-layout-text.html.j2",
            language=rendering.language,
            label=label,
            region=text.region,
            lettering=self._lettering(text),
            width=round(text.box.width, 2),
            colour=text.colour,
            blocks=blocks,
            direction=direction(" ".join(block.words + block.prose for block in blocks)),
            prose=partial(rendering.prose, look, text.entry),
        )
        return typeset(rendering.symbols.on_paper(html, text.colour, look.ink_saver, disc=False))

    def _css(self, boxes: tuple[Box, Box] | None) -> str:
        if boxes not in self._sheets:
            faces = (face for one in self._faces.values() for face in one.faces)
            self._sheets[boxes] = font_rules(faces) + self._rendering.stylesheet(
                "common/card-layout.css.j2",
                self._look,
                m=self._measures,
                margin=MARGIN,
                label_page=self.label_page,
                boxes=boxes,
            )
        return self._sheets[boxes]

    @cached_property
    def _measures(self) -> Measures:
        return Measures(Size(self._canvas.whole.width, self._canvas.whole.height), self._look)
