"""What a game file's `draft` says of how to draft a character."""

from dataclasses import dataclass
from typing import Any

from sheetpress.formulas.formula import Formula
from sheetpress.model.source import Place

Choices = Formula | tuple[Any, ...] | None
"""A formula that gives a list, or a list as it is written. None leaves it to the field."""
STORY = ("name", "pronouns", "concept", "quote", "description", "hook", "bonds", "notes")
"""The fields of every game's characters that can be drafted."""


@dataclass(frozen=True, eq=False)
class Hint:
    """For each of `fields`: its `values` and `names`, and how many of them.

    `deal` is used up, one to each of the fields, or of the names.
    """

    fields: tuple[str, ...]
    values: Choices = None
    names: Choices = None
    deal: Choices = None
    fewest: Formula | None = None
    most: Formula | None = None
    usual: Formula | None = None
    made_up: str = ""
    """Which of the words in words.py it takes."""
    roll: str = ""
    """Dice, or a table's name."""
    place: Place | None = None
    """That of its `roll`."""
    is_english: bool = False
    """Whether its texts are a built-in game's, which no translation has."""
    prefer: Choices = None
    """For a field with `choose`, what to take first, in this order."""
