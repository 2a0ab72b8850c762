"""What an event is in any game: a party and a cast under one campaign."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Generic, Self, TypeVar

from sheetpress.model.card import Fact
from sheetpress.model.entry import Entry
from sheetpress.model.library import Library
from sheetpress.model.names import fold, listing
from sheetpress.model.problem import Code, Problem
from sheetpress.model.source import Place
from sheetpress.model.table import Table
from sheetpress.model.views import CharacterView
from sheetpress.systems.codes import BREAKS_CAMPAIGN, UNEVEN_PARTY
from sheetpress.systems.members import campaign_of, event_campaign, listed

Member = TypeVar("Member", bound=CharacterView)

PACKING_COLUMNS = ("Bring", "How many", "Why")
_DETAILS = {"convention": "Convention", "date": "Date", "table": "Table", "gm": "Game master"}


def hours_text(hours: float) -> str:
    return f"{Decimal(str(hours)).normalize():f} hour{'' if hours == 1 else 's'}"


@dataclass(frozen=True, eq=False)
class BaseEvent(ABC, Generic[Member]):
    """With a game's own tables, this makes an EventView."""

    entry: Entry
    campaign: Entry | None
    party: tuple[Member, ...]
    cast: tuple[Member, ...]
    library: Library

    @classmethod
    def of(cls, entry: Entry, library: Library) -> Self:
        party, cast = (
            tuple(
                cls._seat(character, library, entry)
                for character in listed(entry, field, "character", library)
            )
            for field in ("party", "cast")
        )
        return cls(entry, event_campaign(entry, library), party, cast, library)

    @staticmethod
    @abstractmethod
    def _seat(character: Entry, library: Library, event: Entry) -> Member:
        """The character as played at this event."""

    @abstractmethod
    def _limit_problems(self, member: Member) -> Iterable[Problem]:
        """How the member stands against the event's campaign."""

    @abstractmethod
    def _game_problems(self) -> Iterable[Problem]: ...

    @staticmethod
    @abstractmethod
    def _side_by_side(title: str, characters: Sequence[Member]) -> Table: ...

    @property
    def name(self) -> str:
        return self.entry.name

    @property
    def facts(self) -> tuple[Fact, ...]:
        entry = self.entry
        values = {label: entry.get(key) for key, label in _DETAILS.items()}
        values["Length"] = entry.get("hours") and hours_text(entry.get("hours"))
        values["Seats"] = len(self.party)
        values["Campaign"] = self.campaign and self.campaign.name
        return tuple(Fact(label, str(value)) for label, value in values.items() if value)

    @property
    def party_table(self) -> Table:
        return self._side_by_side("The party", self.party)

    @property
    def cast_table(self) -> Table:
        return self._side_by_side("The cast", self.cast)

    def problems(self) -> Iterator[Problem]:
        if self.entry.get("campaign"):
            for member in self.party:
                yield from self._seat_problems(member)
        yield from self._game_problems()

    def _seat_place(self, member: Member) -> Place:
        names = [fold(name) for name in self.entry.get("party")]
        return self.entry.place("party", names.index(fold(member.name)))

    def _seat_problems(self, member: Member) -> Iterator[Problem]:
        place = self._seat_place(member)
        problems = list(self._limit_problems(member))
        if campaign_of(member.entry, self.library) is self.campaign:
            # The character reports them all; one is enough to show that the event cannot run.
            problems = [problem for problem in problems if problem.severity == "error"][:1]
        for problem in problems:
            broken = problem.severity == "error"
            code = BREAKS_CAMPAIGN if broken else Code(problem.code, problem.severity, "")
            yield code.at(place, f"in {self.name}, {problem.message}")

    def _uneven(self, strengths: Mapping[str, int], unit: str, cure: str) -> Iterator[Problem]:
        """A warning unless all the named strengths are the same. `unit` has a `{}` for one."""
        names = defaultdict(list)
        for name, strength in strengths.items():
            names[strength].append(name)
        if len(names) > 1:
            weakest, strongest = (
                f"{listing(names[end], most=3)} {'has' if len(names[end]) == 1 else 'have'} "
                + unit.format(end)
                for end in (min(names), max(names))
            )
            yield UNEVEN_PARTY.at(
                self.entry.place("party", key=True),
                f"the party of {self.name} is uneven: {strongest}, but {weakest}; {cure}",
            )
