"""Draws the fronts and backs that a project's layouts and settings ask for."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

from sheetpress.model.content.entry import Key
from sheetpress.model.printing.layout import Layout
from sheetpress.model.printing.paper import Size
from sheetpress.model.problem import Problem
from sheetpress.model.text.names import counted, listing
from sheetpress.model.views.card import Card
from sheetpress.render import mistakes
from sheetpress.render.cards.credits import icon_credits
from sheetpress.render.cards.faces import BACK_OVERRUN, Fault, Fronts, Layer, Stack
from sheetpress.render.cards.layouts.contents import Filler, colour_values, shows
from sheetpress.render.cards.layouts.drawings import Drawing, Painter, back_canvas
from sheetpress.render.cards.layouts.front import OVERFLOWS, Design, Front
from sheetpress.render.cards.layouts.geometry import Canvas
from sheetpress.render.cards.layouts.selection import (
    GameLayouts,
    is_shipped,
    picture_at,
)
from sheetpress.render.cards.layouts.style import Palette
from sheetpress.render.cards.layouts.values import Values
from sheetpress.render.cards.selection import card_entries, copies_of
from sheetpress.render.context import RenderContext
from sheetpress.render.looks.look import Look
from sheetpress.render.pictures.images import is_picture_name
from sheetpress.render.places import file_and_line


class LayoutMaker:
    def __init__(
        self,
        rendering: RenderContext,
        look: Look,
        layouts: GameLayouts,
        size: Size,
        bleed: float,
        inputs: str,
    ) -> None:
        self._rendering, self._look, self._size, self._bleed = rendering, look, size, bleed
        self._layouts, self._inputs = layouts, inputs
        self._designs: dict[int, Design] = {}
        self._fronts: dict[int, tuple[Card, Front | None]] = {}
        self._left_off: dict[str, dict[str, None]] = defaultdict(dict)
        """By where a layout of the project's is written."""

    def makes_front(self, card: Card) -> bool:
        return self.front(card) is not None

    def makes_back(self, card: Card) -> bool:
        return not self._layouts.back_word(card)

    def inputs_of(self, card: Card) -> str:
        back = self._layouts.back_of(card)
        file = back and picture_at(back.written, back.place, self._rendering.project)
        own = (back and back.written, file)
        if not (front := self.front(card)):
            return repr(own)
        texts = (block.prose for one in front.contents.values() for block in one.blocks)
        borrowed = [self._rendering.borrowed_by(front.entry, text) for text in texts if text]
        return repr(
            (own, front.design.inputs, borrowed, front.contents, front.files, front.palette.values)
        )

    def fronts(self, cards: Sequence[Card]) -> list[Fronts]:
        fronts = [front for card in cards if (front := self.front(card))]
        mains = self._rendering.press.fill_in(
            [one.main_job() for one in fronts], "Laying out cards"
        )
        faults: list[set[Fault]] = [set() for _ in fronts]
        plans = [
            [
                list(front.drawings(number, main, found))
                for number in range(1, len(main["leaves"]) + 1 if main else 2)
            ]
            for front, main, found in zip(fronts, mains, faults, strict=True)
        ]
        stacks = iter(self._stacks([side for plan in plans for side in plan], "Drawing regions"))
        return [
            Fronts([next(stacks) for _ in plan], sorted(found))
            for plan, found in zip(plans, faults, strict=True)
        ]

    def backs(self, cards: Sequence[Card]) -> list[Stack]:
        return self._stacks([[self._back(card)] for card in cards], "Drawing backs")

    def problems(self, faults: Sequence[tuple[Card, Fault]]) -> Iterator[Problem]:
        """Text too near the edge is the layout's doing, so that is said once for a region."""
        unsafe = defaultdict(list)
        for card, (fault, at) in faults:
            front = self.front(card)
            assert front
            layout = front.design.layout
            region, place = layout.regions[at], layout.regions[at].places["box"]
            where = f"the {layout.name} layout" if is_shipped(place) else file_and_line(place)
            what = f'the region "{region.name or region.text}" (see {where})'
            if fault == OVERFLOWS:
                message = (
                    f'the text of "{card.name}" does not fit {what}; shorten it, or give the '
                    'region a larger box or a lower "smallest"'
                )
                yield mistakes.TEXT_OVERFLOW.at(front.entry.place("name"), message)
            else:
                unsafe[what].append(front.entry)
        for what, entries in unsafe.items():
            others = f" and {counted(len(entries) - 1, 'more card')}" if entries[1:] else ""
            message = (
                f'on "{entries[0].name}"{others}, the text of {what} is outside the safe zone '
                "and may be cut off; keep it 3 mm from the edge"
            )
            yield mistakes.UNSAFE_TEXT.at(entries[0].place("name"), message)

    def notes(self) -> Iterator[str]:
        for design in self._designs.values():
            layout, canvas = design.layout, design.canvas
            is_scaled = max(abs(canvas.across - 1), abs(canvas.down - 1)) > 0.02
            if layout.size and is_scaled and not is_shipped(layout.places["size"]):
                yield (
                    f"A layout made for {layout.size.name} cards was scaled to {self._size.name}. "
                    f"For its own size, use --size {layout.size.name}."
                )
        for where, names in self._left_off.items():
            if values := [f'"{name}"' for name in names if name != "credits"]:
                listed = listing(values, "or", most=8)
                yield f"The layout at {where} has no region for {listed}, which its cards have."
            if "credits" in names:
                yield (
                    f"The layout at {where} does not credit its icons. Give it a region with "
                    '"show: credits", or credit them in your rules.'
                )

    def _stacks(self, sides: list[list[Drawing]], doing: str) -> list[Stack]:
        jobs = [drawing.job for side in sides for drawing in side]
        results = iter(self._rendering.press.fill_in(jobs, doing))

        def layers(drawing: Drawing) -> Iterator[Layer]:
            result = next(results)
            for a, b, c, d, x, y in drawing.places(result):
                yield Layer(result.get("leaf", result), x, y, axes=(a, b, c, d))

        return [tuple(layer for drawing in side for layer in layers(drawing)) for side in sides]

    def _back(self, card: Card) -> Drawing:
        back = self._layouts.back_of(card)
        assert back
        file = picture_at(back.written, back.place, self._rendering.project)
        file = file if is_picture_name(back.written) else None
        canvas = back_canvas(file, self._size, max(self._bleed, BACK_OVERRUN))
        painter = Painter(self._rendering, self._look, canvas, self._inputs)
        if file:
            return painter.sheet(file)
        palette = Palette(self._look, self._look.card_style(card), {})
        return painter.ground(palette.colour(back.written) or "#ffffff")

    def _design(self, layout: Layout) -> Design:
        if id(layout) not in self._designs:
            canvas = Canvas.of(layout, self._size, self._bleed)
            design = Design(self._rendering, self._look, layout, canvas, self._inputs)
            self._designs[id(layout)] = design
        return self._designs[id(layout)]

    def front(self, card: Card) -> Front | None:
        if id(card) not in self._fronts:  # the card is kept too, so that its id stays its own
            self._fronts[id(card)] = card, self._make_front(card)
        return self._fronts[id(card)][1]

    def _make_front(self, card: Card) -> Front | None:
        layout, entry, rendering = self._layouts.of(card), card.entry, self._rendering
        if not (layout and layout.has_front and entry):
            return None
        style = self._look.card_style(card)
        extras = {"credits": icon_credits(rendering, card, style.icon, layout)}
        if number := self._numbers.get(entry.key):
            extras |= {"number": str(number), "total": str(len(self._numbers))}
        filler = Filler(values := Values(card, extras), rendering.symbols, style.icon)
        contents = filler.contents(layout)
        for name in filler.left_off(layout):
            self._left_off[file_and_line(layout.places[""])][name] = None
        files = {}
        for at, content in contents.items():
            region = layout.regions[at]
            if content.picture:
                place = entry.place("image") if shows(region, "image") else region.places["picture"]
                files[at] = picture_at(content.picture, place, rendering.project)
        found = {at: file for at, file in files.items() if file}
        palette = Palette(self._look, style, {n: values.text(n) for n in colour_values(layout)})
        return Front(self._design(layout), entry, palette, contents, found)

    @cached_property
    def _numbers(self) -> dict[Key, int]:
        """Each card's place in the players' deck, whichever cards are being printed."""
        entries = card_entries(self._rendering.players).get(self._look.system, ())
        return {entry.key: number for number, entry in enumerate(filter(copies_of, entries), 1)}
