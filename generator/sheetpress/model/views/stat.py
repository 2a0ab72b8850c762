"""Derived values that show their work."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Any

from sheetpress.model.text.language import say
from sheetpress.model.text.numbers import Number, number_text, tidy


@dataclass(frozen=True)
class Term:
    label: str
    value: Number | Decimal


@dataclass(frozen=True)
class Stat:
    """A value with the labelled terms that produced it.

    `value` is a number, a text, a list, None, or a mapping of names to further Stats. Any `terms`
    add up to it; `reason` says in words what is not a sum, and failing that, `formula` is shown.
    `shown` is the value as printed, if not just itself.
    """

    label: str
    value: Any
    terms: tuple[Term, ...] = ()
    reason: str = ""
    shown: str = ""
    formula: str = ""
    is_chance: bool = False

    @property
    def parts(self) -> tuple["Stat", ...]:
        return tuple(self.value.values()) if isinstance(self.value, Mapping) else ()

    @property
    def text(self) -> str:
        """The value, ready to print."""
        if isinstance(self.value, Mapping):
            return ", ".join(f"{part.label} {part.text}" for part in self.parts) or say("none")
        is_nothing = self.value is None or isinstance(self.value, list)
        if isinstance(self.value, Decimal) and not self.shown:
            return number_text(self.value)
        return self.shown or (say("none") if is_nothing else str(self.value))

    @property
    def working(self) -> str:
        """The sum behind the value: `attributes 16 + archetypes 6`."""
        steps = [
            ("−" if term.value < 0 else "+", term.label, number_text(term.value).lstrip("-"))
            for term in self.terms
        ]
        return " ".join(word for step in steps for word in step if word).removeprefix("+ ")

    @property
    def explanation(self) -> str:
        """One line: `Points 22 = attributes 16 + archetypes 6`. Each of `parts` has its own."""
        line = self.label if self.parts else f"{self.label} {self.text}"
        if self.terms or self.formula:
            line += f" = {self.working or self.formula}"
        return f"{line} ({self.reason})" if self.reason else line

    def as_json(self) -> Any:
        """Money and chances become text, which keeps them exact."""
        if isinstance(self.value, Mapping):
            return {name: part.as_json() for name, part in self.value.items()}
        return str(self.value) if self.is_chance else _as_json(self.value)


def _as_json(value: Any) -> Any:
    if isinstance(value, Fraction):
        return float(value) if value.denominator > 1 else tidy(value)
    if isinstance(value, list):
        return [_as_json(item) for item in value]
    return str(value) if isinstance(value, Decimal) else value
