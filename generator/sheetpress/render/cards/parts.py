"""The shared drawings that go over a card's text, and on its back, and where each lies."""

from dataclasses import dataclass
from typing import Any

from sheetpress.model.text.language import say
from sheetpress.model.views.card import Card
from sheetpress.render.cards.faces import BACK_OVERRUN
from sheetpress.render.cards.measures import Measures
from sheetpress.render.looks.look import Look, TypeStyle

_ICON_SIDE = 100
_SMALLEST_EMBLEM, _LARGEST_EMBLEM = 30, 96


@dataclass(frozen=True)
class Part:
    """A layer before layout: a template with its context, and where it goes."""

    template: str
    context: tuple[tuple[str, Any], ...]
    x: float = 0
    y: float = 0
    scale: float = 1


def _part(template: str, x: float = 0, y: float = 0, scale: float = 1, /, **context: Any) -> Part:
    return Part(template, tuple(context.items()), x, y, scale)


class Parts:
    def __init__(self, look: Look, measures: Measures, bleed: float) -> None:
        self._look, self._measures, self._bleed = look, measures, bleed
        self._styles: dict[tuple[str, ...], TypeStyle] = {}

    def style(self, card: Card) -> TypeStyle:
        if (key := (card.type, card.kind, card.accent_colour)) not in self._styles:
            self._styles[key] = self._look.card_style(card)
        return self._styles[key]

    def has_type_icon(self, card: Card) -> bool:
        """Whether its type has a small icon: not if the badge beside it is the same."""
        usual = self.style(card).icon
        return bool(card.cost or (card.entry and card.entry.get("icon", usual) != usual))

    def front(
        self, card: Card, number: int, count: int, free: list[float], credit: str = ""
    ) -> list[Part]:
        """For card `number` of `count`. `free` is the top and bottom of the last one's room."""
        m, style = self._measures, self.style(card)
        first, (top, bottom) = number == 1, free
        cost = card.cost if first else None
        parts = [
            _part(
                "card-frame",
                -self._bleed,
                -self._bleed,
                bleed=self._bleed,
                style=style,
                kind=card.kind,
                drawback=card.drawback,
                cost=cost,
                type_icon=self.has_type_icon(card),
                rank=card.rank,
                continued=not first,
                numbered=count > 1,
                blank=None if card.entry else (top, bottom),
            )
        ]
        if not card.entry:
            return parts
        has_foot_badge = bool(cost and (card.entry.get("icon") or not card.drawback))
        if has_foot_badge:
            side = m.small + 4
            parts.append(self._icon(card, "badge", m.edge + side / 2 + 1, m.foot_y + 0.5, side))
        elif first and not cost:
            parts.append(self._icon(card, "badge", m.token_x, m.token_y, m.token))
        side = min((bottom - top) * 0.8 - 4, _LARGEST_EMBLEM * m.scale)
        if not (card.text or card.drawback) and number == count and side >= _SMALLEST_EMBLEM:
            parts.append(self._icon(card, "emblem", m.width / 2, (top + bottom) / 2, side))
        if count > 1 or card.owner or credit:
            parts.append(
                _part(
                    "card-label",
                    style=style,
                    kind=card.kind,
                    drawback=card.drawback,
                    name="" if first else card.name,
                    owner=card.owner or credit,
                    count=say("{count} of {most}", count=number, most=count) if count > 1 else "",
                    after_badge=has_foot_badge,
                    back=False,
                )
            )
        return parts

    def back(self, card: Card) -> list[Part]:
        m, style, bleed = self._measures, self.style(card), max(self._bleed, BACK_OVERRUN)
        context = {"style": style, "kind": card.kind, "drawback": card.drawback}
        parts = [_part("card-back", -bleed, -bleed, bleed=bleed, named=bool(card.entry), **context)]
        if card.entry:
            parts.append(self._icon(card, "badge", m.width / 2, m.back_token_y, m.back_token * 0.6))
            parts.append(
                _part("card-label", name=card.name, owner=card.owner, back=True, **context)
            )
        return parts

    def _icon(self, card: Card, role: str, x: float, y: float, side: float) -> Part:
        """The card's own icon or its type's, centred on (x, y) from the top left."""
        style = self.style(card)
        name = card.entry.get("icon", style.icon) if card.entry else style.icon
        corner = round(x - side / 2, 2), round(self._measures.height - y - side / 2, 2)
        scale = round(side / _ICON_SIDE, 4)
        return _part("card-icon", *corner, scale, role=role, style=style, name=name)
