"""Gives each side of each card to its maker: the card's layout, or else its game's own design."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from sheetpress.model.printing.paper import Size
from sheetpress.model.problem import Problem
from sheetpress.model.views.card import Card
from sheetpress.render.cards.default import DefaultMaker
from sheetpress.render.cards.faces import Face, Fault, Fronts, Maker, Stack
from sheetpress.render.cards.layouts.selection import GameLayouts
from sheetpress.render.context import RenderContext
from sheetpress.render.looks.look import Look
from sheetpress.render.press.fingerprint import digest_of

_Made = TypeVar("_Made")


class Designer:
    """Makes the faces of one game's cards, at one size."""

    def __init__(self, rendering: RenderContext, look: Look, size: Size, bleed: float) -> None:
        game = rendering.games[look.system]
        layouts = GameLayouts(rendering.project, game, look.ink_saver)
        style = look.system, game.definition.text, look.theme, look.fonts.faces
        self.inputs = digest_of(style, size.width, size.height)
        given = rendering, look, layouts, size, bleed, self.inputs
        self._makers: list[Maker] = [DefaultMaker(*given)]
        if layouts.all or layouts.usual_back:
            from sheetpress.render.cards.layouts.maker import LayoutMaker  # slow to import

            self._makers.insert(0, LayoutMaker(*given))

    def maker_of_front(self, card: Card) -> Maker:
        return next(maker for maker in self._makers if maker.makes_front(card))

    def maker_of_back(self, card: Card) -> Maker:
        return next(maker for maker in self._makers if maker.makes_back(card))

    def inputs_of(self, card: Card) -> list[str]:
        """All that settles a card's faces."""
        return [maker.inputs_of(card) for maker in self._makers]

    def faces(
        self, cards: Sequence[Card], backs: bool
    ) -> Iterator[tuple[list[Face], Sequence[Fault]]]:
        """For each card, its faces (several, if its text is continued) and its text's faults."""
        fronts: list[Fronts] = _shared_out(cards, self.maker_of_front, lambda one: one.fronts)
        behind: list[Stack] = [()] * len(cards)
        if backs:
            behind = _shared_out(cards, self.maker_of_back, lambda one: one.backs)
        for card, own, back in zip(cards, fronts, behind, strict=True):
            stacks = enumerate(own.stacks, 1)
            yield [Face(card, n, len(own.stacks), front, back) for n, front in stacks], own.faults

    def problems(self, faults: Sequence[tuple[Card, Fault]]) -> Iterator[Problem]:
        for maker in self._makers:
            yield from maker.problems([f for f in faults if self.maker_of_front(f[0]) is maker])

    def notes(self) -> list[str]:
        return [note for maker in self._makers for note in maker.notes()]


def _shared_out(
    cards: Sequence[Card],
    maker_of: Callable[[Card], Maker],
    method: Callable[[Maker], Callable[[Sequence[Card]], list[_Made]]],
) -> list[_Made]:
    """Each maker gets all its cards at once, so that the workers are kept busy."""
    makers, shares = list(map(maker_of, cards)), dict[Maker, list[Card]]()
    for card, maker in zip(cards, makers, strict=True):
        shares.setdefault(maker, []).append(card)
    made = {maker: iter(method(maker)(share)) for maker, share in shares.items()}
    return [next(made[maker]) for maker in makers]
