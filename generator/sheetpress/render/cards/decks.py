"""Decks of cards as PDFs, and the `cards` target."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, repeat
from typing import TYPE_CHECKING, Any

from sheetpress.model.artifact import Artifact, Batch
from sheetpress.model.card import Card
from sheetpress.model.entry import Entry
from sheetpress.model.language import say
from sheetpress.model.names import counted, listing
from sheetpress.model.options import CardOptions
from sheetpress.render.cards.credits import credit_cards, is_credit
from sheetpress.render.cards.faces import Designer
from sheetpress.render.cards.imposition import plan_paper
from sheetpress.render.cards.selection import Choice, choose, copies, is_selection
from sheetpress.render.context import RenderContext

if TYPE_CHECKING:
    from sheetpress.render.cards.pictures import Back

_MOST_BOUND_BESIDE_WORKERS = 2000  # binding takes about 10 MB for each thousand cards
_LONGEST_NAME = 80


@dataclass(frozen=True)
class Deck:
    """`faces` has, for each physical card, the index of its Card and which of its cards it is."""

    pdf: bytes
    pages: int
    faces: tuple[tuple[int, int], ...]
    notes: tuple[str, ...]


def render_cards(rendering: RenderContext, options: CardOptions) -> Batch:
    if options.calibrate:
        from sheetpress.render.cards.calibration import render_calibration

        return render_calibration(rendering, options)
    artifacts: list[Artifact] = []
    notes: list[str] = []
    choices = credited_choices(rendering, options)
    for choice in choices:
        title = _title(rendering, choice)
        deck = print_deck(rendering, choice.cards, as_printed(options), title)
        notes += deck.notes
        if options.shop:
            from sheetpress.render.cards.shops import for_shop

            files, advice = for_shop(rendering, choice, deck.pdf, deck.faces, options)
            notes += advice
        elif options.format == "pdf":
            files = [(f, choice.cards) for f in _documents(rendering, choice, deck, options, title)]
        else:
            files = _pictures(rendering, choice, deck, as_printed(options))
        artifacts += (
            replace(file, shows=_shown(rendering, cards, choice.owner)) for file, cards in files
        )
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


def deck_within(
    rendering: RenderContext, options: CardOptions, full: Artifact, public: Container[object]
) -> Artifact | None:
    """A game's `full` deck with only the cards of `public` entries, or None if that leaves none."""
    choice = next(one for one in choose(rendering, options) if one.system == full.subject)
    cards = [card for card in choice.cards if card.entry in public]
    if len(cards) == len(choice.cards):
        return full
    if not any(map(copies, cards)):
        return None
    cards += credit_cards(rendering.games[choice.system])
    title = _title(rendering, replace(choice, title=say("for players")))
    pdf = print_deck(rendering, cards, options, title).pdf
    return replace(full, content=pdf, shows=_shown(rendering, cards))


def print_deck(
    rendering: RenderContext,
    cards: Sequence[Card],
    options: CardOptions,
    title: str,
    backs: bool = False,
    filler: Card | None = None,
) -> Deck:
    """One game's cards, each as often as its `copies` says, in `options.layout`.

    With `backs`, the single layout shows their backs instead, and for a shop it shows each back
    before its front. A `filler` takes any room left on the last page.
    Raises ValueError if a card does not fit the paper.
    """
    look = rendering.look(cards[0].system, options.theme)
    designer = Designer(rendering, look, options.size, options.bleed)
    plan = plan_paper(options)
    printed = [index for index, card in enumerate(cards) if copies(card)]

    def make() -> tuple[Any, bytes]:
        from sheetpress.render.cards.paper import print_faces, print_singly
        from sheetpress.render.press.binder import Binder

        wants_backs = backs or bool(options.shop) or options.layout in ("duplex", "fold")
        made = designer.faces([cards[index] for index in printed], wants_backs)
        runs = [run for i, run in zip(printed, made, strict=True) for _ in range(copies(cards[i]))]
        faces = [face for run in runs for face in run]
        if filler and (room := -len(faces) % plan.count):
            faces += designer.faces([filler], wants_backs)[0][:1] * room
        if len(faces) > _MOST_BOUND_BESIDE_WORKERS:
            rendering.press.release_workers()
        binder = Binder(rendering.press.blob, title, rendering.language)
        if options.layout == "single" and options.shop:
            print_singly(binder, [side for face in faces for side in (face.back, face.front)], plan)
        elif options.layout == "single":
            print_singly(binder, [face.back if backs else face.front for face in faces], plan)
        else:
            print_faces(binder, faces, plan, options, look.colours["edge"])
        facts = [(len(run), run[0].faults) for run in made]
        return (binder.page_count, facts), binder.finish()

    seen = [designer.inputs_of(card) for card in (*cards, *filter(None, [filler]))]
    inputs = (designer.inputs, options, title, backs, bool(filler), seen)
    (pages, facts), pdf = rendering.press.remember(f"deck {title} {backs}", inputs, make)
    faces: list[tuple[int, int]] = []
    continued: dict[str, None] = {}
    for index, (count, _) in zip(printed, facts, strict=True):
        card = cards[index]
        faces += [(index, number + 1) for number in range(count)] * copies(card)
        if count > 1:
            name = card.name if len(card.name) <= _LONGEST_NAME else f"{card.name[:_LONGEST_NAME]}…"
            continued[f"{name or 'the blank card'} ({count} cards)"] = None
    rendering.problems += designer.problems((cards[i] for i in printed), (f for _, f in facts))
    note = f"Continued on further cards: {listing(continued, most=len(continued) + 1)}."
    return Deck(pdf, pages, tuple(faces), (*[note] * bool(continued), *designer.notes))


def _shown(
    rendering: RenderContext, cards: Iterable[Card], owner: Entry | None = None
) -> list[Entry]:
    entries = filter(None, (owner, *(card.entry for card in cards if not is_credit(card))))
    return [e for e in rendering.library.shown_with(*entries) if not rendering.library.is_secret(e)]


def _about_secrets(
    rendering: RenderContext, choices: list[Choice], options: CardOptions
) -> Iterator[str]:
    def secrets(among: list[Choice]) -> list[str]:
        entries = (card.entry for choice in among for card in choice.cards if card.entry)
        return list(dict.fromkeys(e.name for e in entries if rendering.library.is_secret(e)))

    if printed := secrets(choices):
        yield f"Secrets are among these cards: {listing(printed)}."
    elif not is_selection(options):
        hidden = filter(rendering.library.is_secret, rendering.library.selected)
        if left_out := {entry.name for entry in hidden if entry.definition.is_card}:
            yield f"{counted(len(left_out), 'secret card')} left out; --secret prints those."


def _card_words(rendering: RenderContext) -> str:
    kinds = (
        kind for name in rendering.library.systems for kind in rendering.games[name].kinds.values()
    )
    words = dict.fromkeys(kind.plural_label for kind in kinds if kind.is_card)
    return listing(words, "or") or "entries that print as cards"


def _title(rendering: RenderContext, choice: Choice) -> str:
    title = say("{game} cards", game=rendering.games[choice.system].title).strip()
    return f"{title}: {choice.title}" if choice.title else title


def _documents(
    rendering: RenderContext, choice: Choice, deck: Deck, options: CardOptions, title: str
) -> list[Artifact]:
    summary = f"{counted(len(deck.faces), 'card')} on {counted(deck.pages, 'page')}"
    if options.layout == "duplex":
        summary += f"; print two-sided, flipping on the {options.flip} edge"
    subject = None if is_selection(options) else choice.system
    documents = [Artifact(f"cards/{choice.name}.pdf", deck.pdf, summary, subject)]
    if options.layout == "single":
        backs = print_deck(rendering, choice.cards, options, title, backs=True).pdf
        documents.append(Artifact(f"cards/{choice.name}.backs.pdf", backs, "their backs, in order"))
    return documents


def as_printed(options: CardOptions) -> CardOptions:
    """Pictures are drawn from a PDF of one card a page."""
    if options.format == "pdf":
        return options
    return replace(options, layout="single", bleed=options.bleed * (options.format == "png"))


def _pictures(
    rendering: RenderContext, choice: Choice, deck: Deck, options: CardOptions
) -> list[tuple[Artifact, Sequence[Card]]]:
    """Each file, with the cards that it shows."""
    from sheetpress.render.cards.pictures import PagePictures, one_a_card
    from sheetpress.render.cards.tabletop import tabletop_files

    fronts = PagePictures(deck.pdf, options.dpi)
    backs = _shared_backs(rendering, choice, deck, options)
    make = one_a_card if options.format == "png" else tabletop_files
    files = make(rendering, choice, fronts, deck.faces, backs)
    singles = [[choice.cards[i]] for i, _ in deck.faces] if options.format == "png" else []
    return list(zip(files, chain(singles, repeat(choice.cards)), strict=False))


def _shared_backs(
    rendering: RenderContext, choice: Choice, deck: Deck, options: CardOptions
) -> "list[Back]":
    """Each face's back. The game's own is a blank's, since it would name the card."""
    from sheetpress.render.cards.pictures import PagePictures, first_of_each_drawing

    def backs_of(cards: Sequence[Card], title: str) -> "list[Back]":
        pdf = print_deck(rendering, cards, options, f"{choice.system} {title}", backs=True).pdf
        pages = PagePictures(pdf, options.dpi)
        return [(pages, number) for number in first_of_each_drawing(pdf)]

    look, blank = (
        rendering.look(choice.system, options.theme),
        rendering.games[choice.system].blank_card,
    )
    assert blank
    designer = Designer(rendering, look, options.size, options.bleed)
    has_own = [designer.has_own_back(choice.cards[index]) for index, _ in deck.faces]
    own = backs_of(choice.cards, "backs") if any(has_own) else []
    usual = [] if all(has_own) else backs_of([blank], "back")
    return [own[at] if is_own else usual[0] for at, is_own in enumerate(has_own)]
