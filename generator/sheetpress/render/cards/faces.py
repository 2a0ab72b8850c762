"""The fronts and backs of cards, each a stack of leaves, and what any maker of them can do."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from sheetpress.model.printing.paper import MM
from sheetpress.model.problem import Problem
from sheetpress.model.views.card import Card

BACK_OVERRUN = 2 * MM
"""The least that a back is drawn past its cut, so that a printer's drift leaves no white edge."""


@dataclass(frozen=True)
class Layer:
    """A leaf with its lower left corner at (x, y) from that of the card."""

    leaf: dict[str, Any]
    x: float = 0
    y: float = 0
    scale: float = 1
    axes: tuple[float, float, float, float] = (1, 0, 0, 1)
    """Turns or mirrors it about that corner, as the start of a PDF matrix does."""


Stack = tuple[Layer, ...]

Fault = tuple[str, int]
"""What is wrong with some text, and in a layout, the index of its region."""


@dataclass(frozen=True)
class Face:
    """One physical card: the `number`th of the `count` that its text takes."""

    card: Card
    number: int
    count: int
    front: Stack = ()
    back: Stack = ()


@dataclass(frozen=True)
class Fronts:
    """Those that one card's text takes."""

    stacks: Sequence[Stack]
    faults: Sequence[Fault]


class Maker(Protocol):
    """Draws one game's cards at one size. It is given only those that it says that it makes."""

    def makes_front(self, card: Card) -> bool: ...

    def makes_back(self, card: Card) -> bool: ...

    def inputs_of(self, card: Card) -> str:
        """What settles its part of any card, besides the files that the press reads."""

    def fronts(self, cards: Sequence[Card]) -> list[Fronts]: ...

    def backs(self, cards: Sequence[Card]) -> list[Stack]: ...

    def problems(self, faults: Sequence[tuple[Card, Fault]]) -> Iterable[Problem]: ...

    def notes(self) -> Iterable[str]: ...
