"""Prints some cards as one PDF, from which every form of a deck is made."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from importlib import import_module
from typing import Any

from sheetpress.model.output.artifact import Artifact
from sheetpress.model.output.exposure import public_marks
from sheetpress.model.printing.options import CardOptions
from sheetpress.model.printing.shops import CARD_SHOPS, refuse_unsold
from sheetpress.model.text.language import say
from sheetpress.model.text.names import listing
from sheetpress.model.views.card import Card
from sheetpress.render.cards.credits import is_credit
from sheetpress.render.cards.designer import Designer
from sheetpress.render.cards.faces import Face
from sheetpress.render.cards.imposition import plan_paper
from sheetpress.render.cards.selection import Choice, copies
from sheetpress.render.context import RenderContext

_MOST_BOUND_BESIDE_WORKERS = 2000  # binding takes about 10 MB for each thousand cards
_LONGEST_NAME = 80


@dataclass(frozen=True)
class Deck:
    """Its `faces` are the physical cards in order, without their drawings."""

    pdf: bytes
    pages: int
    faces: Sequence[Face]
    notes: tuple[str, ...]


class Printing:
    """One choice of cards, printed as a `deck`."""

    def __init__(self, rendering: RenderContext, choice: Choice, options: CardOptions) -> None:
        self.rendering, self.choice, self.options = rendering, choice, as_printed(options)
        if options.shop:
            refuse_unsold(CARD_SHOPS[options.shop], options.size)
        title = say("{game} cards", game=rendering.games[choice.system].title).strip()
        title = (options.shop and rendering.project.settings.get("title")) or title
        self.title = f"{title}: {choice.title}" if choice.title else title
        self.deck = print_deck(rendering, choice.cards, self.options, self.title)

    def file(
        self,
        ending: str,
        content: bytes | Callable[[], bytes],
        summary: str = "",
        cards: Iterable[Card] = (),
    ) -> Artifact:
        """`ending` follows the choice's name in its path. It shows these `cards`, or else all."""
        choice, library = self.choice, self.rendering.library
        entries = (card.entry for card in cards or choice.cards if not is_credit(card))
        shown = library.shown_with(*filter(None, (choice.owner, *entries)))
        public = [entry for entry in shown if not library.is_secret(entry)]
        return Artifact(f"cards/{choice.name}{ending}", content, summary, shows=public)


def _get_ready(cards: Sequence[Card]) -> None:
    """What binding and writing will need, done while the workers lay out."""
    for library in ("pikepdf", "filelock"):
        import_module(library)
    public_marks(tuple(card.entry for card in cards if card.entry))


def as_printed(options: CardOptions) -> CardOptions:
    """Pictures are drawn from a PDF of one card a page."""
    if options.format == "pdf":
        return options
    return replace(options, layout="single", bleed=options.bleed * (options.format == "png"))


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
    """
    look = rendering.look(cards[0].system, options.theme)
    designer = Designer(rendering, look, options.size, options.bleed)
    plan, printed = plan_paper(options), list(filter(copies, cards))

    def make() -> tuple[Any, bytes]:
        rendering.press.chores.append(partial(_get_ready, cards))
        wants_backs = backs or bool(options.shop) or options.layout in ("duplex", "fold")
        made = list(designer.faces(printed, wants_backs))
        faces = [face for run, _ in made for face in run * copies(run[0].card)]
        if filler and (room := -len(faces) % plan.count):
            faces += next(designer.faces([filler], wants_backs))[0][:1] * room
        from sheetpress.render.cards.paper import print_faces, print_singly

        if len(faces) > _MOST_BOUND_BESIDE_WORKERS:
            rendering.press.release_workers()
        if options.layout == "single" and wants_backs:
            pairs = ((face.back, face.front) if options.shop else (face.back,) for face in faces)
            sides = [side for pair in pairs for side in pair]
            pages, pdf = len(sides), print_singly(rendering, title, sides, plan)
        else:
            pages, pdf = print_faces(rendering, title, faces, options)
        return (pages, [(len(run), faults) for run, faults in made]), pdf

    seen = [designer.inputs_of(card) for card in (*cards, *filter(None, [filler]))]
    inputs = (designer.inputs, options, title, backs, bool(filler), seen)
    (pages, facts), pdf = rendering.press.remember(f"deck {title} {backs}", inputs, make)
    faces, faults, continued = list[Face](), [], dict[str, None]()
    for card, (count, found) in zip(printed, facts, strict=True):
        faces += [Face(card, number + 1, count) for number in range(count)] * copies(card)
        faults += [(card, fault) for fault in found]
        if count > 1:
            name = card.name if len(card.name) <= _LONGEST_NAME else f"{card.name[:_LONGEST_NAME]}…"
            continued[f"{name or 'the blank card'} ({count} cards)"] = None
    rendering.problems += designer.problems(faults)
    note = f"Continued on further cards: {listing(continued, most=6)}."
    return Deck(pdf, pages, faces, (*[note] * bool(continued), *designer.notes()))
