"""Whom a card must credit for its icons."""

from sheetpress.model.card import Card
from sheetpress.model.layout import Layout
from sheetpress.render.context import RenderContext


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
