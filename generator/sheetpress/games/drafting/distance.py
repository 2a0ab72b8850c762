"""How far a character is from passing each check, which tells a search whether it is warmer."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Any

from sheetpress.formulas.formula import Formula
from sheetpress.formulas.tree import Tree
from sheetpress.games.definition import Check
from sheetpress.games.records import Case, Record

_ORDERINGS = ("<", "<=", ">", ">=")


class Measure:
    """Works out the parts of a check's test."""

    def __init__(self) -> None:
        self._parts: dict[int, Formula] = {}

    def broken(self, record: Record) -> Iterator[tuple[Check, float]]:
        """Each time that a check fires, with a distance of 1 or more."""
        for check in record.kind.checks:
            for case in record.cases(check.clause):
                if record.value(check.test, case.variables):
                    yield check, 1 + self._distance(check.test.tree, False, check, case)

    def room(self, record: Record, check: Check) -> float | None:
        """How much is left before a test such as `spent > points` fires; None for any other."""
        tree = check.test.tree
        if tree.op not in _ORDERINGS or "each" in check.clause.settings:
            return None
        case = next(record.cases(check.clause), None)
        gap = self._gap(tree, check, case) if case else None
        if gap is None:
            return None
        return (gap if "<" in tree.op else -gap) - ("=" in tree.op)

    def _distance(self, tree: Tree, wanted: bool, check: Check, case: Case) -> float:
        if bool(self._value(tree, check, case)) == wanted:
            return 0
        if tree.op in ("not", "truth"):
            return self._distance(tree.parts[0], wanted != (tree.op == "not"), check, case)
        if tree.op in ("and", "or"):
            parts = [self._distance(part, wanted, check, case) for part in tree.parts]
            return sum(parts) if wanted == (tree.op == "and") else min(parts)
        if tree.op == "if":
            branch = tree.parts[1 if self._value(tree.parts[0], check, case) else 2]
            return self._distance(branch, wanted, check, case)
        if tree.op in (*_ORDERINGS, "==", "!="):
            gap = self._gap(tree, check, case)
            return 1 if gap is None else abs(gap)
        if tree.op == "call" and tree.value[0] in ("any", "all"):
            items = self._value(tree.parts[0], check, case) or ()
            return sum(bool(item) != wanted for item in items if item is not None)
        return 1

    def _gap(self, tree: Tree, check: Check, case: Case) -> float | None:
        left, right = (self._value(part, check, case) for part in tree.parts)
        numbers = isinstance(left, int | Fraction) and isinstance(right, int | Fraction)
        return float(left - right) if numbers else None

    def _value(self, tree: Tree, check: Check, case: Case) -> Any:
        if id(tree) not in self._parts:
            self._parts[id(tree)] = replace(check.test, tree=tree)
        return case.record.value(self._parts[id(tree)], case.variables)
