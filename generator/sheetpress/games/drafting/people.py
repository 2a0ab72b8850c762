"""What drafting a party is in any game: people, and a fair share of the library."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import count as counting
from itertools import islice
from random import Random
from typing import Any, TypeVar

from sheetpress.games.drafting import words
from sheetpress.games.drafting.words import Calling, Setting
from sheetpress.model.content.entry import Entry
from sheetpress.model.content.library import Library
from sheetpress.model.text.names import fold

Thing = TypeVar("Thing")


@dataclass(frozen=True)
class Person:
    calling: Calling
    story: dict[str, Any]
    """The fields that any character has: name, campaign, concept, quote and bonds."""


class Drafter:
    """All its choices follow from the seed and the library."""

    def __init__(self, campaign: Entry | None, library: Library, seed: int, system: str) -> None:
        self.random = Random(f"party {seed}")
        self._campaign, self._library, self._seed = campaign, library, seed
        self._system = system
        tags = {fold(tag) for tag in campaign.get("tags", ())} if campaign else set()
        fitting = (
            setting
            for hints in (tags, {fold(str(campaign.get("genre", ""))) if campaign else ""})
            for setting in words.SETTINGS
            if setting.tags & hints
        )
        self.setting: Setting = next(fitting, words.MODERN)

    def shuffled(self, things: Sequence[Thing]) -> list[Thing]:
        return self.random.sample(things, len(things))

    def in_any_order(self, purpose: object, things: Sequence[Thing]) -> list[Thing]:
        """The same order each time that it is asked for the same purpose."""
        return Random(f"{self._seed} {purpose}").sample(things, len(things))

    def stock(self, kind: str, fields: Sequence[str] = ()) -> list[Entry]:
        """The entries of a kind, the most suitable first. Characters hold them in `fields`.

        The project's own come before built-in ones, and those of the setting before the rest. What
        only the game master's characters have comes last, since it would spoil their surprise.
        A secret is never dealt.
        """
        library, system = self._library, self._system
        held: dict[bool, set[str]] = {True: set(), False: set()}
        for character in library.all("character", system):
            if not character.builtin or (self._campaign and self._campaign.builtin):
                for field in fields or [f"{kind}s"]:
                    held[library.is_secret(character)].update(map(fold, character.get(field, ())))
        villainous = held[True] - held[False]

        def unsuitability(entry: Entry) -> tuple[bool, bool, bool, bool, bytes]:
            tags = set(map(fold, entry.get("tags", ())))
            fits = self.setting.tags & tags
            # Built-in entries tagged for no setting were written for one adventure.
            niche = entry.builtin and bool(tags) and not any(tags & s.tags for s in words.SETTINGS)
            # Each draws a lot of its own, so adding one to the library reshuffles nothing else.
            lot = sha256(f"{self._seed} {entry.name}".encode()).digest()
            return fold(entry.name) in villainous, entry.builtin, not fits, niche, lot

        return sorted(
            (e for e in library.all(kind, system) if not library.is_secret(e)), key=unsuitability
        )

    def people(self, count: int, preferred: Sequence[str] = ()) -> list[Person]:
        """No two share a name or a calling. The names that are given go before any made up."""
        names = list(islice(self._names(preferred), count))
        twists, quotes, bonds = map(self.shuffled, (words.TWISTS, words.QUOTES, words.BONDS))
        people = []
        for seat, (name, calling) in enumerate(zip(names, self._callings(), strict=False)):
            story: dict[str, Any] = {
                "name": name,
                "campaign": self._campaign and self._campaign.name,
                "concept": f"{calling.name.capitalize()} {twists[seat % len(twists)]}",
                "quote": quotes[seat % len(quotes)],
            }
            if count > 1:
                story["bonds"] = [bonds[seat % len(bonds)].format(names[(seat + 1) % count])]
            people.append(Person(calling, story))
        return people

    def _callings(self) -> Iterator[Calling]:
        callings = self.shuffled(self.setting.callings)
        yield from callings
        for standing in words.STANDINGS:
            yield from (replace(one, name=f"{standing} {one.name}") for one in callings)

    def _names(self, preferred: Sequence[str]) -> Iterator[str]:
        # A name shared with any entry or page would make a [[link]] to that one ambiguous.
        taken = {fold(entry.name) for entry in self._library.entries}
        taken |= {fold(page.title) for page in self._library.pages}
        for name in preferred:
            if fold(name) not in taken:
                taken.add(fold(name))
                yield name
        given = self.shuffled(self.setting.given_names)
        family = self.shuffled(self.setting.family_names)
        for turn in counting():
            generation = f" {turn // len(family) + 1}" if turn >= len(family) else ""
            for index, first in enumerate(given):
                name = f"{first} {family[(index + turn) % len(family)]}{generation}"
                if fold(name) not in taken:
                    yield name


def dealt_to(seat: int, seats: int, stock: Sequence[Thing]) -> list[Thing]:
    """The whole stock in the order that one seat takes it: its own share, then the others'."""
    own = stock[seat::seats]
    start = seat % len(stock) if stock else 0
    return list(dict.fromkeys((*own, *stock[start:], *stock[:start])))
