"""Derived values that show their work."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from sheetpress.model.problem import Problem


@dataclass(frozen=True)
class Term:
    label: str
    value: int | Decimal


@dataclass(frozen=True)
class Stat:
    """A value with the labelled terms that produced it."""

    label: str
    value: Any
    terms: tuple[Term, ...] = ()


@dataclass(frozen=True)
class Derived:
    """What the rules make of an entry.

    `stats` is keyed as `derived` is in `show --format json`. `view` is the game's own account of
    the entry, which only that game's templates read.
    """

    stats: Mapping[str, Stat] = field(default_factory=dict)
    problems: tuple[Problem, ...] = ()
    view: Any = None
