"""Checked formulas as JSON values, for templates/site/scripts/builder/decode.js."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from sheetpress.formulas.formula import Formula
from sheetpress.formulas.functions import FUNCTIONS
from sheetpress.formulas.tree import Tree
from sheetpress.formulas.values import Lookup
from sheetpress.games.clause import Clause
from sheetpress.model.views.scale import Scale

_NOT_NEEDED = ("help", "place")


class Encoder:
    """What JSON lacks becomes an object whose first key says what it is.

    `tables` gathers those that the formulas use, so that no other is published.
    """

    def __init__(self) -> None:
        self.tables: dict[str, Any] = {}

    def value(self, value: Any) -> Any:
        match value:
            case None | bool() | str():
                return value
            case int() | Fraction() | float():
                return {"number": str(Fraction(str(value)))}
            case Formula():
                return {"formula": self._tree(value.tree), "text": value.text}
            case Clause():
                kept = {k: v for k, v in value.settings.items() if k not in _NOT_NEEDED}
                settings = {key: self.value(one) for key, one in kept.items()}
                return {"clause": value.name, "settings": settings, "testsEach": value.tests_each}
            case Scale():
                return {"scale": value.name}
            case Lookup():
                rows = [self.value(pair) for pair in value.rows.items()]
                ranges = [(span.low, span.high) for span in (value.ranges or {}).values()]
                return {"lookup": rows, **({"ranges": self.value(ranges)} if ranges else {})}
            case Mapping():
                return {"thing": [self.value(pair) for pair in value.items()]}
        return [self.value(item) for item in value]

    def _tree(self, tree: Tree) -> list[Any]:
        """The fields of a Tree, in order."""
        op, value = tree.op, tree.value
        if op == "table":
            value, table = value
            if value not in self.tables:
                self.tables[value] = self.value(table)
        elif op == "call":
            value, function = value
            op = "call" if function is FUNCTIONS.get(value) else "step"
        elif op == "said":
            value = None
        elif op == "member":
            value = list(value.values())
        parts = [self._tree(part) for part in tree.parts]
        return [op, self.value(value), parts, tree.start, tree.end, tree.label]
