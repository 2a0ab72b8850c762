"""What the rest of the program knows of a game."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from sheetpress.model.card import Card
from sheetpress.model.entry import Entry, Reference
from sheetpress.model.library import Library
from sheetpress.model.question import Bookmaker
from sheetpress.model.rulebook import Rulebook
from sheetpress.model.stat import Derived


@dataclass(frozen=True)
class Kind:
    """One kind of entry in one game. Its schema is schemas/<system>/<kind>.json."""

    references: Callable[[Entry], Iterable[Reference]] = lambda entry: ()
    derive: Callable[[Entry, Library], Derived] = lambda entry, library: Derived()


class Hand(Protocol):
    def __call__(
        self, character: Entry, library: Library, event: Entry | None = None, /
    ) -> tuple[Card, ...]: ...


@dataclass(frozen=True)
class GameSystem:
    name: str
    title: str
    credit: str
    """Who wrote the game, as a sentence; empty for no game."""
    url: str
    kinds: Mapping[str, Kind]
    card: Callable[[Entry], Card]
    """A power's or a drawback's card."""
    hand: Hand
    """A character's cards, powers then drawbacks, with their owner, ranks and use boxes.

    Given an event, they follow its campaign.
    """
    blank_card: Card
    rulebook: Callable[[Entry | None], Rulebook] = lambda campaign: Rulebook()
    """The rules under a campaign, or under none."""
    blank_sheet: Any = None
    """The view for a character sheet with nothing filled in."""
    bookmaker: Bookmaker | None = None
    """Answers questions about chances."""
    draft_party: Callable[[Entry, Library, int, int], list[dict[str, Any]]] = (
        lambda campaign, library, count, seed: []
    )
    """Legal characters, as a content file lists them. Raises ProblemsError if it cannot."""
