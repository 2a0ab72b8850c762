"""Derived values that show their work."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from typing import Any

from sheetpress.model.problem import Problem


@dataclass(frozen=True)
class Term:
    label: str
    value: int | Decimal


@dataclass(frozen=True)
class Stat:
    """A value with the labelled terms that produced it.

    `value` is a number, None, or a mapping of names to further Stats. Any `terms` add up to it;
    `reason` says in words what is not a sum. `shown` is the value as printed, if not just itself.
    """

    label: str
    value: Any
    terms: tuple[Term, ...] = ()
    reason: str = ""
    shown: str = ""

    @classmethod
    def total(cls, label: str, *terms: Term, reason: str = "") -> "Stat":
        return cls(label, sum(term.value for term in terms), terms, reason)

    @property
    def parts(self) -> tuple["Stat", ...]:
        return tuple(self.value.values()) if isinstance(self.value, Mapping) else ()

    @property
    def text(self) -> str:
        """The value, ready to print."""
        if isinstance(self.value, Mapping):
            return ", ".join(f"{part.label} {part.text}" for part in self.parts) or "none"
        return self.shown or ("none" if self.value is None else str(self.value))

    @property
    def working(self) -> str:
        """The sum behind the value: `attributes 16 + archetypes 6`."""
        steps = [
            f"{'−' if term.value < 0 else '+'} {term.label} {str(term.value).lstrip('-')}"
            for term in self.terms
        ]
        return " ".join(steps).removeprefix("+ ")

    @property
    def explanation(self) -> str:
        """One line: `Points 22 = attributes 16 + archetypes 6`. Each of `parts` has its own."""
        line = self.label if self.parts else f"{self.label} {self.text}"
        if self.terms:
            line += f" = {self.working}"
        return f"{line} ({self.reason})" if self.reason else line

    def as_json(self) -> Any:
        """Money and chances become text, which keeps them exact."""
        if isinstance(self.value, Mapping):
            return {name: part.as_json() for name, part in self.value.items()}
        return str(self.value) if isinstance(self.value, Decimal | Fraction) else self.value


@dataclass(frozen=True)
class Derived:
    """What the rules make of an entry.

    `stats` is keyed as `derived` is in `show --format json`. `view` is the game's own account of
    the entry, which only that game's templates read.
    """

    stats: Mapping[str, Stat] = field(default_factory=dict)
    problems: tuple[Problem, ...] = ()
    view: Any = None
