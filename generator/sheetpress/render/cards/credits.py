"""Whom a deck must credit for its game, and a card for its icons."""

import re

from sheetpress.games.rules import Rules
from sheetpress.model.content.entry import Entry
from sheetpress.model.printing.layout import Layout
from sheetpress.model.source import Node
from sheetpress.model.text.language import say
from sheetpress.model.views.card import Card
from sheetpress.render.context import RenderContext

_NO_KIND = ""


def credit_cards(game: Rules) -> list[Card]:
    """The card that ends each of the game's decks, if it has one."""
    kind = next(iter(game.definition.card_kinds), None)
    if not (kind and game.credit and game.definition.credit_card):
        return []
    place, data = game.definition.place, {"name": game.title, "icon": "info"}
    node = Node(None, place.line, place.column)
    entry = Entry(game.name, _NO_KIND, game.title, data, place.source, node, kind)
    text = re.sub(r"[\\`*_\[{]", r"\\\g<0>", game.credit).replace("<", "&lt;")  # it is no Markdown
    return [Card(game.name, _NO_KIND, entry, say("Credits"), text=text)]


def is_credit(card: Card) -> bool:
    return card.kind == _NO_KIND


def icon_credits(
    rendering: RenderContext, card: Card, usual_icon: str, layout: Layout | None = None
) -> str:
    """Those of the sets that its icon, its symbols and its layout's come from."""
    if not (card.entry and rendering.icons.credits):
        return ""
    regions = layout.regions if layout else ()
    facts = (*filter(None, [card.cost]), *card.effects, *card.facts)
    texts = (card.name, card.type, card.text, *(f.value for f in facts), *(r.text for r in regions))
    icons = [symbol.source for symbol in rendering.symbols.used_in(" ".join(texts))]
    icons += (card.entry.get("icon", usual_icon), *(region.icon for region in regions))
    return "; ".join(dict.fromkeys(filter(None, map(rendering.icons.credit, icons))))
