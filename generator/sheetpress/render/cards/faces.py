"""The fronts and backs of cards, each a stack of leaves.

Only a card's text is laid out for that card alone. Its frame, badge and emblem are drawn once
and shared by every card that has the same.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

from sheetpress.model.card import Card, Fact
from sheetpress.model.paper import Size
from sheetpress.render.cards.measures import Measures, direction
from sheetpress.render.cards.parts import Part, Parts
from sheetpress.render.context import RenderContext
from sheetpress.render.look import Look
from sheetpress.render.markdown import images_in
from sheetpress.render.press.fingerprint import digest
from sheetpress.render.press.jobs import Job


@dataclass(frozen=True)
class Layer:
    """A leaf with its lower left corner at (x, y) from that of the card."""

    leaf: dict[str, Any]
    x: float = 0
    y: float = 0
    scale: float = 1
    axes: tuple[float, float, float, float] = (1, 0, 0, 1)
    """Turns or mirrors it about that corner, as the start of a PDF matrix does."""


@dataclass(frozen=True)
class Face:
    """One physical card: the `number`th of the `count` that its text takes."""

    card: Card
    number: int
    count: int
    overflows: bool
    front: tuple[Layer, ...]
    back: tuple[Layer, ...]


class Designer:
    """Makes the faces of one game's cards, at one size."""

    def __init__(self, rendering: RenderContext, look: Look, size: Size, bleed: float) -> None:
        self._rendering, self._look = rendering, look
        self._measures = Measures(size, look)
        self.parts = Parts(look, self._measures, bleed)
        game = digest(rendering.games[look.system].definition.text.encode(errors="replace"))
        self.inputs = repr(
            (look.system, game, look.theme, look.fonts.faces, size.width, size.height)
        )

    def inputs_of(self, card: Card) -> str:
        """All that a card's templates can see of it."""
        if not (entry := card.entry):
            return repr(card)
        pictures = (entry.get("image", ""), *images_in(card.text))
        return repr((card, entry.data, [self._rendering.picture(entry, path) for path in pictures]))

    def faces(self, cards: Sequence[Card], backs: bool) -> list[list[Face]]:
        """For each card, its faces: more than one if its text is continued."""
        texts = self._rendering.press.run(
            [self._text_job(card) for card in cards], "Laying out cards"
        )
        plans = [
            [
                (
                    self.parts.front(card, number, len(text["leaves"]), text["free"]),
                    self.parts.back(card) if backs else [],
                )
                for number in range(1, len(text["leaves"]) + 1)
            ]
            for card, text in zip(cards, texts, strict=True)
        ]
        layers = self._draw(p for plan in plans for front, back in plan for p in (*front, *back))
        return [
            [
                Face(
                    card,
                    number,
                    len(plan),
                    text["overflows"],
                    (Layer(text["leaves"][number - 1]), *(layers[part] for part in front)),
                    tuple(layers[part] for part in back),
                )
                for number, (front, back) in enumerate(plan, 1)
            ]
            for card, text, plan in zip(cards, texts, plans, strict=True)
        ]

    def write_text(self, card: Card, probe: bool = False) -> str:
        """A card's text layer as HTML. A probe has its shape but no words of its own."""
        measures, entry = self._measures, card.entry
        description = card.text
        rows = measures.fact_rows(card.facts)
        if not entry:
            rows = rows[: measures.blank_rows]
        if probe:
            rows = [[(Fact("x", "x"), round(0.99 / len(row), 2)) for _ in row] for row in rows]
            card = replace(card, type="x", effects=(Fact("x", "x"),) if card.effects else ())
        grey = self._look.ink_saver
        text = self._rendering.prose(entry, description, grey=grey) if entry and not probe else ""
        art = self._rendering.picture(entry, grey=grey) if entry else None
        return self._render(
            "card",
            card=card,
            style=self.parts.style(card) if not probe else self._look.type_style(""),
            name=measures.name("x" if probe else card.name),
            fact_rows=rows,
            art=art,
            text=text,
            direction="ltr" if probe else direction(f"{description} {card.name}"),
        )

    def write_part(self, part: Part) -> str:
        return self._render(part.template, **dict(part.context))

    @cached_property
    def css(self) -> str:
        name = f"{self._look.system}/card.css.j2"
        return self._rendering.stylesheet(name, self._look, m=self._measures)

    def _render(self, template: str, **context: Any) -> str:
        name = f"{self._look.system}/{template}.html.j2"
        if template in ("card-label", "card-icon"):
            name = f"common/{template}.html.j2"
        return self._rendering.render(name, self._look, m=self._measures, **context)

    def _text_job(self, card: Card) -> Job:
        def arguments() -> dict[str, Any]:
            return {
                "css": self.css,
                "html": self.write_text(card),
                "probe": self.write_text(card, probe=True),
                "extra": self._measures.name(card.name).extra,
                "sizes": self._measures.sizes,
                "font": str(self._look.fonts.text_file),
            }

        place = card.entry.place() if card.entry else None
        return Job("fit_card", self.inputs + self.inputs_of(card), arguments, place=place)

    def _draw(self, parts: Iterable[Part]) -> dict[Part, Layer]:
        placed = dict.fromkeys(parts)
        drawings = {(part.template, part.context): part for part in placed}
        jobs = [
            Job("leaf", (self.inputs, drawing), partial(self._leaf_arguments, part))
            for drawing, part in drawings.items()
        ]
        leaves = dict(zip(drawings, self._rendering.press.run(jobs, "Drawing frames"), strict=True))
        return {p: Layer(leaves[p.template, p.context], p.x, p.y, p.scale) for p in placed}

    def _leaf_arguments(self, part: Part) -> dict[str, Any]:
        return {"css": self.css, "html": self.write_part(part)}
