"""A roll as its game file defines it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from sheetpress.dice.span import Span
from sheetpress.formulas.formula import Formula
from sheetpress.games.clause import Clause
from sheetpress.games.rolls.reading import BONUS, DIFFICULTY, VALUE, Reading
from sheetpress.model.views.scale import Scale

ADD, POOL, UNDER = "add", "pool", "under"
"""What a roll does with a trait."""
EDGES = ("advantage", "disadvantage")
"""The tests by which its dice are rolled twice. They see the name of what is rolled as TRAIT."""
TRAIT = "trait"


@dataclass(frozen=True, eq=False)
class Difficulty:
    """With no `name`, it goes by its number."""

    name: str
    number: Formula | int


@dataclass(frozen=True, eq=False)
class Part:
    """Dice as they are written. `are_texts` says which of their formulas give text."""

    dice: Formula
    are_texts: tuple[bool, ...]
    samples: tuple[str, ...]
    """Dice that stand for these where there is no character."""

    @cached_property
    def words(self) -> tuple[str, ...]:
        """What comes before, between and after the `formulas`."""
        return tuple(part.value for part in self.dice.tree.parts[::2])

    @cached_property
    def formulas(self) -> tuple[Formula, ...]:
        return tuple(replace(self.dice, tree=part) for part in self.dice.tree.parts[1::2])


@dataclass(frozen=True, eq=False)
class Roll:
    """`clause` has its `dice`, `bonus`, `untrained`, `label`, `note`, `each` and `when`.

    `traits` are paths to a character's numbers, or to its names with numbers. With difficulties,
    `outcomes` and `success` are of the margin, and otherwise of the total. One with a
    `reading` has neither, and only it may have several `parts`.
    """

    name: str
    clause: Clause
    use: str
    traits: tuple[tuple[str, ...], ...]
    outcomes: Mapping[str, Span]
    success: Span | None
    difficulties: tuple[Difficulty, ...]
    scale: Scale | None
    opposed: bool
    parts: tuple[Part, ...]
    reading: Reading | None

    @cached_property
    def formulas(self) -> tuple[Formula, ...]:
        """Those in its dice."""
        return tuple(one for part in self.parts for one in part.formulas)

    @cached_property
    def samples(self) -> tuple[tuple[str, ...], ...]:
        """Each has dice for every part."""
        each = [part.samples for part in self.parts]
        rows = range(max(map(len, each)) if all(each) else 0)
        return tuple(tuple(one[min(row, len(one) - 1)] for one in each) for row in rows)

    @cached_property
    def bonus_goes_to(self) -> str:
        """With a reading: BONUS, VALUE or nothing. It never changes the sides of a die."""
        if not self.reading or self.reading.names(BONUS):
            return BONUS
        pairs = (pair for one in self.parts for pair in zip(one.words, one.formulas, strict=False))
        are_sides = [text.lower().endswith("d") for text, one in pairs if one.names_variable(VALUE)]
        return VALUE if (are_sides or self.reading.names(VALUE)) and not any(are_sides) else ""

    @property
    def has_edges(self) -> bool:
        return any(key in self.clause.settings for key in EDGES)

    @property
    def bonus_is_dice(self) -> bool:
        return self.use == POOL and self.bonus_goes_to == VALUE

    @cached_property
    def sees(self) -> tuple[str, ...]:
        """What its reading takes from the trait, and from what is chosen at the table."""
        names = (VALUE, BONUS, *[DIFFICULTY] * bool(self.difficulties))
        return tuple(name for name in names if self.reading and self.reading.names(name))

    @cached_property
    def may_fail(self) -> bool:
        """Whether it has a formula, so that it must be worked out to be sure that it can be."""
        formulas = () if self.clause.trusted else self.clause.formulas
        others = [one for one in formulas if one not in self.clause.get("dice")]
        others += (one.number for one in self.difficulties if isinstance(one.number, Formula))
        explodes = any("!" in text for part in self.parts for text in part.words)
        return bool(self.formulas or self.reading or explodes) or any(
            one.tree.size > 2 for one in others
        )

    def total_text(self, total: int) -> str:
        return self.scale.text(total) if self.scale else str(total).replace("-", "−")
