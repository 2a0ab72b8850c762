"""A roll as its game file defines it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from sheetpress.dice.span import Span
from sheetpress.formulas.formula import Formula
from sheetpress.games.clause import Clause
from sheetpress.model.views.scale import Scale

ADD, POOL, UNDER = "add", "pool", "under"
"""What a roll does with a trait."""
VALUE = "value"
"""The trait, in a roll's formulas."""


@dataclass(frozen=True, eq=False)
class Difficulty:
    """With no `name`, it goes by its number."""

    name: str
    number: Formula | int


@dataclass(frozen=True, eq=False)
class Roll:
    """`clause` has its `dice`, `bonus`, `untrained`, `label`, `note`, `each` and `when`.

    `traits` are paths to a character's numbers, or to its names with numbers. With difficulties,
    `outcomes` and `success` are of the margin, and otherwise of the total. `samples` are dice
    that stand for its own where there is no character.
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
    samples: tuple[str, ...]

    @cached_property
    def words(self) -> tuple[str, ...]:
        """Its dice as written: what comes before, between and after their `formulas`."""
        return tuple(part.value for part in self.clause.get("dice").tree.parts[::2])

    @cached_property
    def formulas(self) -> tuple[Formula, ...]:
        dice: Formula = self.clause.get("dice")
        return tuple(replace(dice, tree=part) for part in dice.tree.parts[1::2])

    @cached_property
    def may_fail(self) -> bool:
        """Whether it has a formula, so that it must be worked out to be sure that it can be."""
        others = [one for one in self.clause.formulas if one is not self.clause.get("dice")]
        others += (one.number for one in self.difficulties if isinstance(one.number, Formula))
        return bool(self.formulas) or any(one.tree.size > 2 for one in others)

    def total_text(self, total: int) -> str:
        return self.scale.text(total) if self.scale else str(total).replace("-", "−")
