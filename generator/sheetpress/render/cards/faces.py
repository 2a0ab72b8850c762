"""The fronts and backs of cards, each a stack of leaves.

Only a card's text is laid out for that card alone. Its frame, badge and emblem are drawn once
and shared by every card that has the same.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

from markupsafe import Markup

from sheetpress.model.card import Card, Fact
from sheetpress.model.paper import Size
from sheetpress.render.cards.measures import Measures, direction
from sheetpress.render.images import images_in
from sheetpress.render.look import Look, TypeStyle
from sheetpress.render.press.jobs import Job
from sheetpress.render.studio import Studio

_ICON_SIDE = 100
_SMALLEST_EMBLEM, _LARGEST_EMBLEM = 30, 96
_SHORT_TEXT = 220  # characters, beside which a picture may be taller


@dataclass(frozen=True)
class Layer:
    """A leaf with its lower left corner at (x, y) from that of the card."""

    leaf: dict[str, Any]
    x: float = 0
    y: float = 0
    scale: float = 1


@dataclass(frozen=True)
class Face:
    """One physical card: the `number`th of the `count` that its text takes."""

    card: Card
    number: int
    count: int
    overflows: bool
    front: tuple[Layer, ...]
    back: tuple[Layer, ...]


@dataclass(frozen=True)
class _Part:
    """A layer before layout: a template with its context, and where it goes."""

    template: str
    context: tuple[tuple[str, Any], ...]
    x: float = 0
    y: float = 0
    scale: float = 1


def _part(template: str, x: float = 0, y: float = 0, scale: float = 1, /, **context: Any) -> _Part:
    return _Part(template, tuple(context.items()), x, y, scale)


class Designer:
    """Makes the faces of one game's cards, at one size."""

    def __init__(self, studio: Studio, look: Look, size: Size, bleed: float) -> None:
        self._studio, self._look, self._bleed = studio, look, bleed
        self._measures = Measures(size, look)
        self._styles: dict[tuple[str, str], TypeStyle] = {}
        self.inputs = repr((look.system, look.theme, look.fonts.faces, size.width, size.height))

    def inputs_of(self, card: Card) -> str:
        """All that a card's templates can see of it."""
        if not (entry := card.entry):
            return repr(card)
        pictures = (entry.get("image", ""), *images_in(entry.get("description", "")))
        return repr((card, entry.data, [self._studio.picture(entry, path) for path in pictures]))

    def faces(self, cards: Sequence[Card], backs: bool) -> list[list[Face]]:
        """For each card, its faces: more than one if its text is continued."""
        texts = self._studio.press.run([self._text_job(card) for card in cards], "Laying out cards")
        plans = [
            [
                (self._front(card, text, number), self._back(card) if backs else [])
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
        description = entry.get("description", "") if entry else ""
        rows = measures.fact_rows(card.facts)
        if probe:
            rows = [[(Fact("x", "x"), round(0.99 / len(row), 2)) for _ in row] for row in rows]
            card = replace(card, type="x", effects=(Fact("x", "x"),) if card.effects else ())
        art = self._studio.picture(entry) if entry else None
        return self._render(
            "card",
            card=card,
            style=self._style(card) if not probe else self._look.type_style(""),
            name=measures.name("x" if probe else card.name),
            fact_rows=rows,
            art=art,
            art_height=round(measures.height * (0.38 if len(description) < _SHORT_TEXT else 0.26)),
            text=self._studio.prose(entry, description) if entry and not probe else Markup(),
            direction="ltr" if probe else direction(f"{description} {card.name}"),
        )

    @cached_property
    def css(self) -> str:
        name = f"{self._look.system}/card.css.j2"
        return self._studio.stylesheet(name, self._look, m=self._measures)

    def _render(self, template: str, **context: Any) -> str:
        name = f"{self._look.system}/{template}.html.j2"
        if template in ("card-label", "card-icon"):
            name = f"common/{template}.html.j2"
        return self._studio.render(name, self._look, m=self._measures, **context)

    def _style(self, card: Card) -> TypeStyle:
        if (card.type, card.kind) not in self._styles:
            self._styles[card.type, card.kind] = self._look.type_style(card.type, card.kind)
        return self._styles[card.type, card.kind]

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

    def _front(self, card: Card, text: dict[str, Any], number: int) -> list[_Part]:
        m, style, count = self._measures, self._style(card), len(text["leaves"])
        first, (top, bottom) = number == 1, text["free"]
        cost = card.cost if first else None
        parts = [
            _part(
                "card-frame",
                -self._bleed,
                -self._bleed,
                bleed=self._bleed,
                style=style,
                kind=card.kind,
                cost=cost,
                rank=card.rank,
                continued=not first,
                numbered=count > 1,
                blank=None if card.entry else (top, bottom),
            )
        ]
        if not card.entry:
            return parts
        if cost:
            side = m.small + 4
            parts.append(self._icon(card, "badge", m.edge + side / 2 + 1, m.foot_y + 0.5, side))
        elif first:
            parts.append(self._icon(card, "badge", m.token_x, m.token_y, m.token))
        side = min((bottom - top) * 0.8 - 4, _LARGEST_EMBLEM * m.scale)
        if number == count and side >= _SMALLEST_EMBLEM:
            parts.append(self._icon(card, "emblem", m.width / 2, (top + bottom) / 2, side))
        if count > 1 or card.owner:
            parts.append(
                _part(
                    "card-label",
                    style=style,
                    kind=card.kind,
                    name="" if first else card.name,
                    owner=card.owner,
                    count=f"{number} of {count}" if count > 1 else "",
                    after_badge=bool(cost),
                    back=False,
                )
            )
        return parts

    def _back(self, card: Card) -> list[_Part]:
        m, style, bleed = self._measures, self._style(card), self._bleed
        context = {"style": style, "kind": card.kind}
        parts = [_part("card-back", -bleed, -bleed, bleed=bleed, named=bool(card.entry), **context)]
        if card.entry:
            parts.append(self._icon(card, "badge", m.width / 2, m.back_token_y, m.back_token * 0.6))
            parts.append(
                _part("card-label", name=card.name, owner=card.owner, back=True, **context)
            )
        return parts

    def _icon(self, card: Card, role: str, x: float, y: float, side: float) -> _Part:
        """The card's own icon or its type's, centred on (x, y) from the top left."""
        style = self._style(card)
        name = card.entry.get("icon", style.icon) if card.entry else style.icon
        corner = round(x - side / 2, 2), round(self._measures.height - y - side / 2, 2)
        scale = round(side / _ICON_SIDE, 4)
        return _part("card-icon", *corner, scale, role=role, style=style, name=name)

    def _draw(self, parts: Iterable[_Part]) -> dict[_Part, Layer]:
        placed = dict.fromkeys(parts)
        drawings = list(dict.fromkeys((part.template, part.context) for part in placed))
        jobs = [Job("leaf", (self.inputs, d), partial(self._arguments, *d)) for d in drawings]
        leaves = dict(zip(drawings, self._studio.press.run(jobs, "Drawing frames"), strict=True))
        return {p: Layer(leaves[p.template, p.context], p.x, p.y, p.scale) for p in placed}

    def _arguments(self, template: str, context: tuple[tuple[str, Any], ...]) -> dict[str, Any]:
        return {"css": self.css, "html": self._render(template, **dict(context))}
