"""The parts of a kit that are cut out as cards are: its pocket sheets, and its deck."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sheetpress.games.event import AnyEvent
from sheetpress.model.printing.options import CardOptions, KitOptions, SheetOptions
from sheetpress.model.problem import UsageError
from sheetpress.model.text.language import say
from sheetpress.render.cards.credits import credit_cards
from sheetpress.render.cards.imposition import plan_paper
from sheetpress.render.cards.printing import Deck, print_deck
from sheetpress.render.cards.selection import copies
from sheetpress.render.context import RenderContext
from sheetpress.render.kit.bundles import Bundle
from sheetpress.render.sheets.pocket import pocket_sheets


def cut_outs(
    rendering: RenderContext, event: AnyEvent, options: KitOptions, cards: CardOptions
) -> Iterator[tuple[Bundle, Sequence[str]]]:
    """The pocket sheets and the cards, each with notes for whoever prints them."""
    part = options.part
    if options.lean and part in (None, "players") and event.party:
        pocket = SheetOptions(options.paper, options.theme, back_offset=cards.back_offset)
        file, notes = pocket_sheets(rendering, "", [*event.party, *event.companions], pocket)
        yield Bundle(say("Players"), (), pdf=file.read()), notes
    has_cards = part == "cards" or not (part or options.lean)
    if has_cards and (deck := _deck(rendering, event, options, cards)):
        yield Bundle(say("Cards"), (), pdf=deck.pdf), deck.notes


def _deck(
    rendering: RenderContext, event: AnyEvent, kit: KitOptions, defaults: CardOptions
) -> Deck | None:
    """Each player's hand, then blanks to the end of the page."""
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
    holders = (*event.party, *event.companions)
    hands = [card for member in holders for card in member.cards if copies(card)]
    cards = [*hands, *credit_cards(event.game)] if hands else [blank] * a_page
    return print_deck(rendering, cards, options, f"{event.entry.name}: kit", filler=blank)
