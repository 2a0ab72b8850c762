"""The fronts and backs of cards, each a stack of leaves.

Only a card's text is laid out for that card alone. Its frame, badge and emblem are drawn once
and shared by every card that has the same.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from sheetpress.model.card import Card, Fact
from sheetpress.model.paper import Size
from sheetpress.model.problem import Problem, ProblemsError
from sheetpress.render import codes
from sheetpress.render.cards.credits import icon_credits
from sheetpress.render.cards.measures import Measures, direction
from sheetpress.render.cards.parts import Part, Parts
from sheetpress.render.context import RenderContext
from sheetpress.render.look import Look
from sheetpress.render.press.fingerprint import digest
from sheetpress.render.press.jobs import Job

if TYPE_CHECKING:
    from sheetpress.render.cards.layouts.designer import LayoutDesigner
    from sheetpress.render.cards.layouts.front import Front


@dataclass(frozen=True)
class Layer:
    """A leaf with its lower left corner at (x, y) from that of the card."""

    leaf: dict[str, Any]
    x: float = 0
    y: float = 0
    scale: float = 1
    axes: tuple[float, float, float, float] = (1, 0, 0, 1)
    """Turns or mirrors it about that corner, as the start of a PDF matrix does."""


Fault = tuple[str, int]
"""What is wrong with some text, and in a layout, the index of its region."""


@dataclass(frozen=True)
class Sides:
    """The fronts that one card's text takes."""

    stacks: Sequence[tuple[Layer, ...]]
    faults: tuple[Fault, ...]


@dataclass(frozen=True)
class Face:
    """One physical card: the `number`th of the `count` that its text takes."""

    card: Card
    number: int
    count: int
    faults: tuple[Fault, ...]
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
        self._described: dict[int, tuple[Card, str]] = {}
        self._layouts: LayoutDesigner | None = None
        if rendering.library.layouts or "back" in rendering.project.settings.get("cards", {}):
            from sheetpress.render.cards.layouts import designer

            self._layouts = designer.LayoutDesigner(rendering, look, size, bleed, self.inputs)

    def inputs_of(self, card: Card) -> str:
        """All that settles a card's faces."""
        return self._seen(card) + (self._layouts.inputs_of(card) if self._layouts else "")

    def faces(self, cards: Sequence[Card], backs: bool) -> list[list[Face]]:
        """For each card, its faces: more than one if its text is continued."""
        fronts = self._fronts(cards)
        return [
            [
                Face(card, number, len(sides.stacks), sides.faults, front, back)
                for number, front in enumerate(sides.stacks, 1)
            ]
            for card, sides, back in zip(
                cards, fronts, self._backs(cards) if backs else [()] * len(cards), strict=True
            )
        ]

    def problems(self, cards: Iterable[Card], faults: Iterable[Sequence[Fault]]) -> list[Problem]:
        """From the `faults` of each card's faces."""
        faulty = [(card, found) for card, found in zip(cards, faults, strict=True) if found]
        laid = [pair for pair in faulty if self._has_layout(pair[0])]
        problems = list(self._layouts.problems(laid)) if self._layouts else []
        for card, _ in faulty:
            if card.entry and not self._has_layout(card):
                message = f'some text of "{card.name}" runs off its card; use a larger --size'
                problems.append(codes.TEXT_OVERFLOW.at(card.entry.place("name"), message))
        return problems

    @property
    def notes(self) -> list[str]:
        return list(self._layouts.notes()) if self._layouts else []

    def has_own_back(self, card: Card) -> bool:
        """Whether it is a picture or a colour, rather than the game's."""
        return bool(self._layouts and not self._layouts.own_back(card))

    def laid_out(self, card: Card) -> "Front | None":
        """The card in its layout, if it has one."""
        return self._layouts.front(card) if self._layouts else None

    def _has_layout(self, card: Card) -> bool:
        return bool(self._layouts and self._layouts.has_front(card))

    def _fronts(self, cards: Sequence[Card]) -> list[Sides]:
        own = iter(self._own_fronts([card for card in cards if not self._has_layout(card)]))
        laid = iter(self._layouts.fronts(cards) if self._layouts else ())
        return [next(laid if self._has_layout(card) else own) for card in cards]

    def _own_fronts(self, cards: Sequence[Card]) -> list[Sides]:
        jobs = [self._text_job(card) for card in cards]
        texts = self._rendering.press.run(jobs, "Laying out cards")
        plans = []
        for card, text in zip(cards, texts, strict=True):
            count, icon = len(text["leaves"]), self.parts.style(card).icon
            credit = icon_credits(self._rendering, card, icon)
            numbers = range(1, count + 1)
            plans.append([self.parts.front(card, n, count, text["free"], credit) for n in numbers])
        layers = self._draw(part for plan in plans for front in plan for part in front)
        return [
            Sides(
                [
                    (Layer(leaf), *(layers[part] for part in front))
                    for leaf, front in zip(text["leaves"], plan, strict=True)
                ],
                (("overflows", 0),) if text["overflows"] else (),
            )
            for text, plan in zip(texts, plans, strict=True)
        ]

    def _backs(self, cards: Sequence[Card]) -> list[tuple[Layer, ...]]:
        """A plain back is a blank's, which tells nothing of the card."""
        blank, layouts = self._rendering.games[self._look.system].blank_card, self._layouts
        sorts = [layouts.own_back(card) if layouts else "named" for card in cards]
        plans = [
            self.parts.back(blank if blank and sort == "plain" else card) if sort else []
            for card, sort in zip(cards, sorts, strict=True)
        ]
        layers = self._draw(part for plan in plans for part in plan)
        drawn = iter(layouts.backs(cards) if layouts else ())
        return [tuple(layers[part] for part in plan) if plan else next(drawn) for plan in plans]

    def _seen(self, card: Card) -> str:
        """A digest of all that a card's templates can see of it."""
        if id(card) not in self._described:  # the card is kept so that no other takes its id
            text = self._describe(card).encode(errors="backslashreplace")
            self._described[id(card)] = card, digest(text)
        return self._described[id(card)][1]

    def _describe(self, card: Card) -> str:
        if not (entry := card.entry):
            return repr(card)
        files = self._rendering.picture(entry), self._rendering.borrowed_by(entry, card.text)
        return repr((card, entry.data, entry.source.keeps_lines, files))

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
        text = self._rendering.prose(self._look, entry, description) if entry and not probe else ""
        art = self._rendering.picture(entry, grey=grey) if entry else None
        write = partial(
            self._render,
            card=card,
            style=self.parts.style(card) if not probe else self._look.type_style(""),
            name=measures.name("x" if probe else card.name),
            fact_rows=rows,
            art=art,
            type_icon=self.parts.has_type_icon(card),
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

    def write_part(self, part: Part) -> str:
        return self._render(part.template, **dict(part.context))

    @cached_property
    def css(self) -> str:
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
                "css": self.css,
                "html": self.write_text(card),
                "probe": self.write_text(card, probe=True),
                "extra": self._measures.name(card.name).extra,
                "sizes": self._measures.text_sizes(card),
                "font": str(self._look.fonts.text_file),
                "centre": bool(card.text),
            }

        place = card.entry.place() if card.entry else None
        return Job("fit_card", self.inputs + self._seen(card), arguments, place=place)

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
