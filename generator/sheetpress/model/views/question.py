"""Questions about chances, which each game puts in its own terms."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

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
