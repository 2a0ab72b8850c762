"""A roll as its game file defines it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from sheetpress.formulas.formula import Formula
from sheetpress.model.scale import Scale
from sheetpress.rules.span import Span

if TYPE_CHECKING:
    from sheetpress.games.definition import Clause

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
    clause: "Clause"
    use: str
    traits: tuple[tuple[str, ...], ...]
    outcomes: Mapping[str, Span]
    success: Span | None
    difficulties: tuple[Difficulty, ...]
    scale: Scale | None
    opposed: bool
    samples: tuple[str, ...]
