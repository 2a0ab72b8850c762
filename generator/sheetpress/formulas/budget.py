"""Keeps a running formula within the limits. Each check raises EvaluationError."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from sheetpress.formulas import limits
from sheetpress.formulas.tree import EvaluationError
from sheetpress.formulas.values import Thing
from sheetpress.model.text.numbers import tidy

_CHARACTERS_A_STEP = 50

Searched = dict[int, tuple[Sequence[Any], int, list[Any]]]
"""Under its `id`, each list that was lately searched, with its weight and its items' identities."""


@dataclass(slots=True, eq=False)
class Budget:
    """The steps that one entry's formulas may still take."""

    steps: int = limits.STEPS

    def spend(self, steps: int, at: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            message = f"takes more than {limits.STEPS:,} steps; nest fewer lists, or shorter ones"
            raise EvaluationError(at, message, too_large=True)


@dataclass(slots=True, eq=False)
class Frame:
    """What a formula sees. `none` is how a text prints no value."""

    entry: Thing
    variables: dict[str, Any]
    budget: Budget
    none: str
    searched: Searched


def paid_for(value: Any, frame: Frame, at: int) -> Any:
    """A list may hold one long text many times over, which costs nothing until it is printed."""
    if type(value) is list:
        frame.budget.spend(weight(value), at)
    elif type(value) is str:
        frame.budget.spend(len(value) // _CHARACTERS_A_STEP, at)
    return value


def bounded(number: Any, frame: Frame, at: int) -> Any:
    if type(number) is Fraction:
        bits = number.denominator.bit_length()
        frame.budget.spend(4 + bits // 16, at)
        if bits > limits.DENOMINATOR_BITS:
            raise EvaluationError(at, "makes too fine a fraction; round it", too_large=True)
        number = tidy(number)
    if not -limits.NUMBER <= number <= limits.NUMBER:
        raise EvaluationError(at, f"makes a number past {limits.NUMBER:,}", too_large=True)
    return number


def short(text: str, frame: Frame, at: int) -> str:
    frame.budget.spend(len(text) // _CHARACTERS_A_STEP, at)
    if len(text) > limits.TEXT_CHARACTERS:
        message = f"makes a text of over {limits.TEXT_CHARACTERS:,} characters"
        raise EvaluationError(at, message, too_large=True)
    return text


def weight(items: Sequence[Any]) -> int:
    """What it costs to compare or to print each of them."""
    characters = 0
    for item in items:
        if isinstance(text := item["name"] if isinstance(item, Thing) else item, str):
            characters += len(text)
    return len(items) + characters // _CHARACTERS_A_STEP


def bounded_sum(numbers: list[Any], frame: Frame, at: int) -> None:
    """Adding many different fractions makes a vast one, long before the sum is done."""
    total = 0
    for number in numbers:
        total = bounded((total + number) % 1, frame, at)
