"""Cards in their game's own design.

Only a card's text is laid out for that card alone. Its frame, badge and emblem are drawn once
and shared by every card that has the same.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from sheetpress.model.printing.paper import Size
from sheetpress.model.problem import Problem, ProblemsError
from sheetpress.model.views.card import Card, Fact
from sheetpress.render import mistakes
from sheetpress.render.cards.credits import icon_credits
from sheetpress.render.cards.faces import Fault, Fronts, Layer, Stack
from sheetpress.render.cards.layouts.selection import PLAIN, GameLayouts
from sheetpress.render.cards.measures import Measures, direction
from sheetpress.render.cards.parts import Part, Parts
from sheetpress.render.context import RenderContext
from sheetpress.render.looks.look import Look
from sheetpress.render.press.fingerprint import digest_of
from sheetpress.render.press.jobs import Job


class DefaultMaker:
    def __init__(
        self,
        rendering: RenderContext,
        look: Look,
        layouts: GameLayouts,
        size: Size,
        bleed: float,
        inputs: str,
    ) -> None:
        self._rendering, self._look, self._layouts, self._inputs = rendering, look, layouts, inputs
        self._measures = Measures(size, look)
        self._parts = Parts(look, self._measures, bleed)
        self._described: dict[int, tuple[Card, str]] = {}

    def makes_front(self, card: Card) -> bool:
        return True

    makes_back = makes_front

    def inputs_of(self, card: Card) -> str:
        """A digest of all that a card's templates can see of it."""
        if id(card) not in self._described:  # the card is kept so that no other takes its id
            seen: list[object] = [card]
            if entry := card.entry:
                seen += entry.data, entry.source.keeps_lines, self._rendering.picture(entry)
                seen += self._rendering.borrowed_by(entry, card.text)
            self._described[id(card)] = card, digest_of(seen)
        return self._described[id(card)][1]

    def fronts(self, cards: Sequence[Card]) -> list[Fronts]:
        jobs = [self._text_job(card) for card in cards]
        texts = self._rendering.press.run(jobs, "Laying out cards")
        plans = []
        for card, text in zip(cards, texts, strict=True):
            count, icon = len(text["leaves"]), self._parts.style(card).icon
            credit = icon_credits(self._rendering, card, icon)
            numbers = range(1, count + 1)
            plans.append([self._parts.front(card, n, count, text["free"], credit) for n in numbers])
        layers = self._draw(part for plan in plans for front in plan for part in front)
        return [
            Fronts(
                [
                    (Layer(leaf), *(layers[part] for part in front))
                    for leaf, front in zip(text["leaves"], plan, strict=True)
                ],
                (("overflows", 0),) if text["overflows"] else (),
            )
            for text, plan in zip(texts, plans, strict=True)
        ]

    def backs(self, cards: Sequence[Card]) -> list[Stack]:
        """A plain back is a blank's, which tells nothing of the card."""
        blank, word = self._rendering.games[self._look.system].blank_card, self._layouts.back_word
        plans = [self._parts.back(blank if blank and word(one) == PLAIN else one) for one in cards]
        layers = self._draw(part for plan in plans for part in plan)
        return [tuple(layers[part] for part in plan) for plan in plans]

    def problems(self, faults: Sequence[tuple[Card, Fault]]) -> Iterator[Problem]:
        for entry in (card.entry for card, _ in faults if card.entry):
            message = f'some text of "{entry.name}" runs off its card; use a larger --size'
            yield mistakes.TEXT_OVERFLOW.at(entry.place("name"), message)

    def notes(self) -> Iterable[str]:
        return ()

    def _html(self, card: Card, probe: bool = False) -> str:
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
        text = self._rendering.prose(self._look, entry, description) if entry and not probe else ""
        art = self._rendering.picture(entry, grey=grey) if entry else None
        write = partial(
            self._render,
            card=card,
            style=self._parts.style(card) if not probe else self._look.type_style(""),
            name=measures.name("x" if probe else card.name),
            fact_rows=rows,
            art=art,
            type_icon=self._parts.has_type_icon(card),
            text=text,
            direction="ltr" if probe else direction(f"{description} {card.name}"),
        )
        try:
            return write("card")
        except ProblemsError:
            if entry:
                raise
            # Kits and picture decks add blanks unasked, to templates that expect an entry.
            return write("card", builtin=True)

    @cached_property
    def _css(self) -> str:
        name = f"{self._look.system}/card.css.j2"
        return self._rendering.stylesheet(name, self._look, m=self._measures)

    def _render(self, template: str, builtin: bool = False, **context: Any) -> str:
        name = f"{'builtin/' * builtin}{self._look.system}/{template}.html.j2"
        if template in ("card-label", "card-icon"):
            name = f"common/{template}.html.j2"
        return self._rendering.render(name, self._look, m=self._measures, **context)

    def _text_job(self, card: Card) -> Job:
        def arguments() -> dict[str, Any]:
            return {
                "css": self._css,
                "html": self._html(card),
                "probe": self._html(card, probe=True),
                "extra": self._measures.name(card.name).extra,
                "sizes": self._measures.text_sizes(card),
                "font": str(self._look.fonts.text_file),
                "centre": bool(card.text),
            }

        place = card.entry.place() if card.entry else None
        return Job("fit_card", self._inputs + self.inputs_of(card), arguments, place=place)

    def _draw(self, parts: Iterable[Part]) -> dict[Part, Layer]:
        placed = dict.fromkeys(parts)
        drawings = {(part.template, part.context): part for part in placed}
        jobs = [
            Job("leaf", (self._inputs, drawing), partial(self._leaf_arguments, part))
            for drawing, part in drawings.items()
        ]
        leaves = dict(zip(drawings, self._rendering.press.run(jobs, "Drawing frames"), strict=True))
        return {p: Layer(leaves[p.template, p.context], p.x, p.y, p.scale) for p in placed}

    def _leaf_arguments(self, part: Part) -> dict[str, Any]:
        return {"css": self._css, "html": self._render(part.template, **dict(part.context))}
