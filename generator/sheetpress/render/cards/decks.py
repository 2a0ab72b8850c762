"""The `cards` target: each chosen deck, in the form that is asked for."""

from collections.abc import Iterator
from dataclasses import replace

from sheetpress.model.output.artifact import Artifact, Batch
from sheetpress.model.printing.options import CardOptions
from sheetpress.model.text.names import counted, listing
from sheetpress.render.cards.credits import credit_cards
from sheetpress.render.cards.printing import Printing, print_deck
from sheetpress.render.cards.selection import Choice, choose, is_selection, secret_cards
from sheetpress.render.context import RenderContext


def render_cards(rendering: RenderContext, options: CardOptions) -> Batch:
    if options.calibrate:
        from sheetpress.render.cards.calibration import render_calibration

        return render_calibration(rendering, options)
    artifacts: list[Artifact] = []
    notes: list[str] = []
    choices = credited_choices(rendering, options)
    for choice in choices:
        printing = Printing(rendering, choice, options)
        files, advice = _files(printing)
        artifacts += files
        notes += (*printing.deck.notes, *advice)
    notes += _about_secrets(rendering, choices, options)
    if not choices and not notes:
        notes.append(f"No cards to print: the content has no {_card_words(rendering)}.")
    form = options.shop or options.format
    group = "cards" if form == "pdf" else f"cards {form}"
    if is_selection(options):
        group += " selection"
    return Batch(group, tuple(artifacts), not is_selection(options), notes=tuple(notes))


def credited_choices(rendering: RenderContext, options: CardOptions) -> list[Choice]:
    """Each ends with its game's credit, unless it has nothing but blanks."""
    return [
        replace(one, cards=(*one.cards, *credit_cards(rendering.games[one.system])))
        if any(card.entry for card in one.cards)
        else one
        for one in choose(rendering, options)
    ]


def _about_secrets(
    rendering: RenderContext, choices: list[Choice], options: CardOptions
) -> Iterator[str]:
    def secrets(among: list[Choice]) -> list[str]:
        entries = (card.entry for choice in among for card in choice.cards if card.entry)
        return list(dict.fromkeys(e.name for e in entries if rendering.library.is_secret(e)))

    if printed := secrets(choices):
        yield f"Secrets are among these cards: {listing(printed)}."
    elif not is_selection(options) and (left_out := secret_cards(rendering)):
        yield f"{counted(len(left_out), 'secret card')} left out; --secret prints those."


def _card_words(rendering: RenderContext) -> str:
    games = (rendering.games[name].definition for name in rendering.library.systems)
    words = dict.fromkeys(kind.plural_label for game in games for kind in game.card_kinds)
    return listing(words, "or") or "entries that print as cards"


def _files(printing: Printing) -> tuple[list[Artifact], list[str]]:
    """With any advice on them. The forms that need pictures are slow to import."""
    if printing.options.shop:
        from sheetpress.render.cards.shops import for_shop

        return for_shop(printing)
    if printing.options.format == "pdf":
        return list(_documents(printing)), []
    from sheetpress.render.cards.pictures import one_a_card
    from sheetpress.render.cards.tabletop import tabletop_files

    return list((one_a_card if printing.options.format == "png" else tabletop_files)(printing)), []


def _documents(printing: Printing) -> Iterator[Artifact]:
    choice, deck, options = printing.choice, printing.deck, printing.options
    summary = f"{counted(len(deck.faces), 'card')} on {counted(deck.pages, 'page')}"
    if options.layout == "duplex":
        summary += f"; print two-sided, flipping on the {options.flip} edge"
    subject = None if is_selection(options) else choice.system
    yield replace(printing.file(".pdf", deck.pdf, summary), subject=subject)
    if options.layout == "single":
        backs = print_deck(printing.rendering, choice.cards, options, printing.title, backs=True)
        yield printing.file(".backs.pdf", backs.pdf, "their backs, in order")
