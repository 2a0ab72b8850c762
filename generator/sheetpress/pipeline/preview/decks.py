"""A deck's pages, with the place of each card: all of them, or only the few on screen."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from sheetpress.model.card import Card
from sheetpress.model.entry import Entry
from sheetpress.model.options import CardOptions
from sheetpress.pipeline.preview.documents import Page, Spot
from sheetpress.render.cards.credits import credit_cards
from sheetpress.render.cards.decks import as_printed, credited_choices
from sheetpress.render.cards.faces import Designer, Face
from sheetpress.render.cards.imposition import Slot, plan_paper
from sheetpress.render.cards.paper import print_faces, print_singly
from sheetpress.render.cards.selection import card_entries, copies, copies_of, is_selection
from sheetpress.render.context import RenderContext
from sheetpress.render.press.binder import Binder
from sheetpress.render.press.fingerprint import digest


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
        self._look = rendering.look(deck.system, options.theme)
        self._designer = Designer(rendering, self._look, options.size, self._options.bleed)
        self._plan = plan_paper(self._options)
        self._sides = 2 if self._options.layout == "duplex" else 1

    def all(self, pdf: bytes | None) -> tuple[Page, ...]:
        """`pdf` is the finished deck, if it is written as one."""
        faces = self._faces(self._members)
        return tuple(self._pages(faces, pdf or self._bound(faces)))

    def some(self, wanted: range, parts: Mapping[str, int]) -> dict[int, Page]:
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
        return [face for run in runs for face in run * copies(run[0].card)]

    def _bound(self, faces: Sequence[Face]) -> bytes:
        binder = Binder(self._rendering.press.blob, "", self._rendering.language)
        if self._options.layout == "single":
            print_singly(binder, [face.front for face in faces], self._plan)
        else:
            print_faces(binder, faces, self._plan, self._options, self._look.colours["edge"])
        return binder.finish()

    def _pages(self, faces: Sequence[Face], pdf: bytes) -> Iterator[Page]:
        plan, options = self._plan, self._options
        paper = (
            plan,
            options.layout,
            options.flip,
            options.back_offset,
            self._look.colours["edge"],
        )
        sheets = (faces[start : start + plan.count] for start in range(0, len(faces), plan.count))
        for index, spots in enumerate(side for sheet in sheets for side in self._spots(sheet)):
            drawing = _digest((paper, [(spot.box, spot.drawing) for spot in spots]))
            yield Page(pdf, index, plan.page.width, plan.page.height, drawing, drawing, spots)

    def _spots(self, faces: Sequence[Face]) -> Iterator[tuple[Spot, ...]]:
        """Those on each side of one sheet of paper."""
        plan, options, placed = self._plan, self._options, list(enumerate(faces))
        spots = [self._spot(face, plan.front(at)) for at, face in placed]
        if plan.folds:
            spots += (self._spot(face, plan.folded_back(at), True) for at, face in placed)
        yield tuple(spots)
        if self._sides == 2:
            slots = (plan.duplex_back(at, options.flip, options.back_offset) for at, _ in placed)
            yield tuple(self._spot(f, slot, True) for f, slot in zip(faces, slots, strict=True))

    def _spot(self, face: Face, slot: Slot, is_back: bool = False) -> Spot:
        size, card = self._plan.card, face.card
        top = self._plan.page.height - slot.y - size.height
        box = round(slot.x, 2), round(top, 2), size.width, size.height
        drawing = _digest(face.back if is_back else face.front)
        name = card.name or "Blank card"
        return Spot(
            _key(card.entry, card.owner), name, face.number, face.count, is_back, box, drawing
        )


def _digest(value: object) -> str:
    return digest(ascii(value).encode())
