"""A place at the table, which decides what a character is dealt. seat.js does the same."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import floor
from typing import Any

from sheetpress.games.drafting import words

Chance = Callable[[], float]
"""Gives numbers from 0 up to 1."""
_USUAL_SEATS = 6


def shuffled(things: Sequence[Any], random: Chance) -> list[Any]:
    return sorted(things, key=lambda _: random())


@dataclass(frozen=True)
class Seat:
    """`lots` gives the chance by which the things of each purpose are shuffled."""

    number: int
    of: int
    lots: Callable[[str], Chance]

    @staticmethod
    def anywhere(random: Chance) -> "Seat":
        """At a table of its own."""
        return Seat(floor(random() * _USUAL_SEATS), _USUAL_SEATS, lambda _: random)

    def in_turn(self, purpose: str, *piles: Sequence[Any]) -> list[Any]:
        """All of them, the first pile on top, as this seat takes them: its own share first."""
        rounds, start = divmod(self.number, sum(map(len, piles)) or 1)
        random = self.lots(f"{purpose} {rounds}")
        stock = [one for pile in piles for one in shuffled(pile, random)]
        places = (*range(start, len(stock), self.of), *range(start, len(stock)), *range(start))
        return [stock[place] for place in dict.fromkeys(places)]

    def made_up(self, style: words.Style) -> dict[str, Sequence[str]]:
        """What each sort of `made_up` offers it. `favours` are the scores that suit its calling."""
        first, *_ = self.in_turn("given", style.given_names)
        callings = self.in_turn("callings", style.callings)
        return {
            "names": [f"{first} {last}" for last in self.in_turn("family", style.family_names)],
            "concepts": [
                f"{callings[0].name.capitalize()} {one}"
                for one in self.in_turn("twists", words.TWISTS)
            ],
            "quotes": self.in_turn("quotes", words.QUOTES),
            "callings": [one.name for one in callings],
            "specialities": [one.speciality for one in callings],
            "favours": callings[0].favours,
        }
