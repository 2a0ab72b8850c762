"""Every game that a run can see, applied to one library."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from sheetpress.games.definition import ALWAYS, Definition
from sheetpress.games.game import Game
from sheetpress.model.content.entry import Entry
from sheetpress.model.content.library import Library
from sheetpress.model.problem import Problem, ProblemsError


class Games(Mapping[str, Game]):
    """Each is made when it is first asked for. One whose file has mistakes is not here."""

    def __init__(
        self,
        definitions: Mapping[str, Definition],
        library: Library,
        make: Callable[[Definition, Library], Game],
    ) -> None:
        self.definitions, self.library, self._make = definitions, library, make
        self._made: dict[str, Game] = {}
        self._narrower: list[Games] = []

    def __getitem__(self, name: str) -> Game:
        if name not in self._made:
            try:
                self._made[name] = self._make(self.definitions[name], self.library)
            except ProblemsError:
                raise KeyError(name) from None
        return self._made[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.definitions)

    def __len__(self) -> int:
        return len(self.definitions)

    def view(self, entry: Entry) -> Any:
        return self[entry.system].view(entry)

    def as_written(self, entry: Entry) -> Any:
        return self[entry.system].as_written(entry)

    def in_order(self, entries: Iterable[Entry]) -> list[Entry]:
        """By kind, as their games list them."""
        entries = list(entries)
        games = dict.fromkeys(entry.system for entry in entries)
        kinds = dict.fromkeys(kind for game in games for kind in self.definitions[game].kinds)
        places = {kind: (kind in ALWAYS, place) for place, kind in enumerate(kinds)}
        return sorted(entries, key=lambda entry: places[entry.kind])

    def within(
        self, library: Library, translated: Mapping[str, Definition] | None = None
    ) -> "Games":
        """The same games, or their translations, applied to another view of the library."""
        self._narrower.append(Games(translated or self.definitions, library, self._make))
        return self._narrower[-1]

    @property
    def failures(self) -> list[Problem]:
        """The formulas that have failed so far. Some are run only when a page needs them."""
        own = [problem for game in self._made.values() for problem in game.records.failures]
        return own + [problem for games in self._narrower for problem in games.failures]

    @property
    def kinds_listed(self) -> set[tuple[str, str]]:
        """Each game and kind that a formula has so far listed with `every`."""
        own = {(name, k) for name, game in self._made.items() for k in game.records.kinds_listed}
        return own.union(*(games.kinds_listed for games in self._narrower))
