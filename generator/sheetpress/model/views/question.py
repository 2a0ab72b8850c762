"""Questions about chances, which each game puts in its own terms."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from sheetpress.model.views.table import Table

Question = Mapping[str, str]
"""The options that were given, by name, as typed. A switch has an empty value."""


@dataclass(frozen=True)
class OddsOption:
    """With no `metavar` it is a switch."""

    name: str
    metavar: str
    help: str
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True)
class Answer:
    """A sentence with the exact chances in it; or tables, if the question left something open."""

    line: str = ""
    chances: Mapping[str, Fraction] = field(default_factory=dict)
    tables: tuple[Table, ...] = ()


@dataclass(frozen=True)
class Odds:
    """`answer` takes the game too. It raises UsageError at a question that makes no sense."""

    answer: Callable[[Any, Question], Answer]
