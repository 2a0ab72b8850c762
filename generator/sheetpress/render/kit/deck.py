"""A kit's cards: each player's hand, then blanks to the end of the page."""

from dataclasses import replace

from sheetpress.games.event import AnyEvent
from sheetpress.model.options import CardOptions, KitOptions
from sheetpress.model.problem import UsageError
from sheetpress.render.cards.credits import credit_cards
from sheetpress.render.cards.imposition import plan_paper
from sheetpress.render.cards.printing import Deck, print_deck
from sheetpress.render.cards.selection import copies
from sheetpress.render.context import RenderContext


def deck_for(
    rendering: RenderContext, event: AnyEvent, kit: KitOptions, defaults: CardOptions
) -> Deck | None:
    if not (blank := event.game.blank_card):
        return None
    options = replace(
        defaults,
        paper=kit.paper,
        theme=kit.theme,
        layout="duplex",
        format="pdf",
        shop=None,
        # Among upright pages of text, the paper can only turn as a book's does.
        flip=defaults.flip if kit.part else "long",
    )
    try:
        a_page = plan_paper(options).count
    except UsageError as error:
        raise UsageError(f"the kit's cards: {error}") from None
    hands = [card for member in event.party for card in member.cards if copies(card)]
    cards = [*hands, *credit_cards(event.game)] if hands else [blank] * a_page
    return print_deck(rendering, cards, options, f"{event.entry.name}: kit", filler=blank)
