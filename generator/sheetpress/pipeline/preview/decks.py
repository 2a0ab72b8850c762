"""A deck's pages, with the place of each card: all of them, or only the few on screen."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from sheetpress.model.content.entry import Entry
from sheetpress.model.printing.options import CardOptions
from sheetpress.model.views.card import Card
from sheetpress.pipeline.preview.documents import ShownPage, Spot
from sheetpress.render.cards.credits import credit_cards
from sheetpress.render.cards.decks import credited_choices
from sheetpress.render.cards.designer import Designer
from sheetpress.render.cards.faces import Face
from sheetpress.render.cards.imposition import Slot, plan_paper
from sheetpress.render.cards.paper import print_faces
from sheetpress.render.cards.printing import as_printed
from sheetpress.render.cards.selection import card_entries, copies, copies_of, is_selection
from sheetpress.render.context import RenderContext
from sheetpress.render.press.fingerprint import digest_of


@dataclass(frozen=True)
class Member:
    """A card of a deck, not made until it is wanted. Its `key` lasts from save to save."""

    key: str
    copies: int
    card: Callable[[], Card]


@dataclass(frozen=True)
class Deck:
    """`name` and `title` are as a Choice's."""

    system: str
    name: str
    title: str
    members: Sequence[Member]

    @property
    def path(self) -> str:
        return f"cards/{self.name}.pdf"


def decks_of(rendering: RenderContext, options: CardOptions) -> list[Deck]:
    """Those that `choose` gives, without making every card of a whole deck."""
    if options.calibrate:
        return []
    if is_selection(options):
        choices = credited_choices(rendering, options)
        return [Deck(c.system, c.name, c.title, list(_members(c.cards))) for c in choices]
    decks = []
    for system, entries in card_entries(rendering.players).items():
        make = rendering.players.games[system].card
        members = (Member(_key(entry), copies_of(entry), partial(make, entry)) for entry in entries)
        if printed := [member for member in members if member.copies]:
            printed += _members(credit_cards(rendering.games[system]))
            decks.append(Deck(system, system, "", printed))
    return decks


def _members(cards: Sequence[Card]) -> Iterator[Member]:
    for card in filter(copies, cards):
        yield Member(_key(card.entry, card.owner), copies(card), partial(replace, card))


def _key(entry: Entry | None, owner: str = "") -> str:
    return "/".join(filter(None, (entry.kind, entry.name, owner))) if entry else "blank"


class DeckPages:
    def __init__(self, rendering: RenderContext, deck: Deck, options: CardOptions) -> None:
        self._rendering, self._options = rendering, as_printed(options)
        self._members = deck.members
        look = rendering.look(deck.system, options.theme)
        self._designer = Designer(rendering, look, options.size, self._options.bleed)
        self._plan = plan_paper(self._options)
        self._sides = 2 if self._options.layout == "duplex" else 1

    def all(self, pdf: bytes | None) -> tuple[ShownPage, ...]:
        """`pdf` is the finished deck, if it is written as one."""
        faces = self._faces(self._members)
        return tuple(self._pages(faces, pdf or self._bound(faces)))

    def some(self, wanted: range, parts: Mapping[str, int]) -> dict[int, ShownPage]:
        """The `wanted` pages, by index, with no other card laid out.

        Those before them are taken to be continued over as many `parts` as they last were.
        """
        count = self._plan.count
        first, last = wanted[0] // self._sides, wanted[-1] // self._sides
        skip, needed, start = first * count, (last - first + 1) * count, 0
        for member in self._members:
            if (taken := parts.get(member.key, 1) * member.copies) > skip:
                break
            skip, start = skip - taken, start + 1
        faces = self._faces(self._members[start : start + needed + 1])[skip : skip + needed]
        pages = self._pages(faces, self._bound(faces)) if faces else ()
        return dict(enumerate(pages, first * self._sides))

    def _faces(self, members: Sequence[Member]) -> list[Face]:
        cards = [member.card() for member in members]
        runs = self._designer.faces(cards, self._options.layout in ("duplex", "fold"))
        return [face for run, _ in runs for face in run * copies(run[0].card)]

    def _bound(self, faces: Sequence[Face]) -> bytes:
        return print_faces(self._rendering, "", faces, self._options)[1]

    def _pages(self, faces: Sequence[Face], pdf: bytes) -> Iterator[ShownPage]:
        plan, options = self._plan, self._options
        paper = plan, options.layout, options.flip, options.back_offset
        for index, slots in enumerate(plan.pages(len(faces), options)):
            spots = tuple(self._spot(faces[at], slot) for at, slot in slots)
            drawing = digest_of(paper, [(spot.box, spot.drawing) for spot in spots])
            yield ShownPage(pdf, index, plan.page.width, plan.page.height, drawing, drawing, spots)

    def _spot(self, face: Face, slot: Slot) -> Spot:
        size, card = self._plan.card, face.card
        top = self._plan.page.height - slot.y - size.height
        box = round(slot.x, 2), round(top, 2), size.width, size.height
        drawing = digest_of(face.back if slot.is_back else face.front)
        key, name = _key(card.entry, card.owner), card.name or "Blank card"
        return Spot(key, name, face.number, face.count, slot.is_back, box, drawing)
