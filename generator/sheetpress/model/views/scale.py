"""A ladder of named steps."""

from dataclasses import dataclass
from functools import cached_property

from sheetpress.model.text.game_words import AS_WRITTEN, GameWords
from sheetpress.model.text.numbers import Number, number_text, signed


@dataclass(frozen=True, eq=False)
class Scale:
    """The first of `names` is the number `lowest`."""

    name: str
    lowest: int
    names: tuple[str, ...]
    help: str = ""
    words: GameWords = AS_WRITTEN

    @cached_property
    def steps(self) -> dict[Number, str]:
        return dict(enumerate(self.names, self.lowest))

    @property
    def highest(self) -> int:
        return self.lowest + len(self.names) - 1

    @property
    def numbers(self) -> range:
        return range(self.lowest, self.highest + 1)

    def figure(self, number: Number) -> str:
        """A scale that runs below zero is one of bonuses, which have signs."""
        return signed(number) if self.lowest < 0 else number_text(number)

    @property
    def labels(self) -> tuple[str, ...]:
        """Its names, as they are printed."""
        return tuple(map(self.words.say, self.names))

    def label(self, number: Number) -> str:
        """Off the ladder, nothing."""
        return self.words.say(self.steps[number]) if number in self.steps else ""

    def text(self, number: Number) -> str:
        """`Good (6)`, `Fair (+2)`; off the ladder, just the number."""
        figure = self.figure(number)
        return f"{self.label(number)} ({figure})" if number in self.steps else figure
