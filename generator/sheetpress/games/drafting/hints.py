"""What a game file's `draft` says of how to draft a character."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sheetpress.formulas.formula import Formula
from sheetpress.formulas.values import as_text
from sheetpress.games.fields import Field
from sheetpress.games.roll_tables.table import calls_in
from sheetpress.model.content.entry import Entry
from sheetpress.model.source import Place

Choices = Formula | tuple[Any, ...] | None
"""A formula that gives a list, or a list as it is written. None leaves it to the field."""
Found = tuple[str, Place | None]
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
    """That of its `roll`, or else of it all."""
    is_english: bool = False
    """Whether its texts are a built-in game's, which no translation has."""
    prefer: Choices = None
    """For a field with `choose`, what to take first, in this order."""
    roll_from: Formula | None = None
    """If `roll` is a field of what has been chosen, such as `background.past`, this reads it."""

    def rolls(self, entries: Sequence[Entry], fields: Mapping[str, Field]) -> Iterator[Found]:
        """The dice and tables that it may roll, each with its place if an entry names it."""
        if self.roll:
            yield from _offered(self.roll_from or (self.roll,), entries, fields)
        for text, place in _offered(self.values, entries, fields):
            yield from ((name, place) for name in calls_in(text))


def _offered(
    choices: Choices, entries: Sequence[Entry], fields: Mapping[str, Field]
) -> Iterator[Found]:
    """The texts that a formula may give are those of the fields and tables that it reads."""
    if not isinstance(choices, Formula):
        yield from ((one, None) for one in choices or () if isinstance(one, str))
        return
    trees = list(choices.tree.walk())
    rows = (row for tree in trees if tree.op == "table" for row in tree.value[1].rows.values())
    yield from ((as_text(row), None) for row in rows)
    for tree in (tree for tree in trees if tree.op in ("dot", "each")):
        name, owner = tree.value, tree.parts[0]
        kind = fields[owner.value].kind if owner.op == "field" and owner.value in fields else ""
        owners = [e for e in entries if (e.kind == kind if kind else e.kind != "character")]
        for entry in (one for one in owners if name in one.data):
            held = entry.data[name]
            texts = held if isinstance(held, list | tuple) else [held]
            yield from ((one, entry.place(name)) for one in texts if isinstance(one, str))
