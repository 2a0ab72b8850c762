"""How far a character is from passing each check, and from using up each budget."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import Any

from sheetpress.formulas.formula import Formula
from sheetpress.games.definition import Check
from sheetpress.games.drafting.dependence import ORDERINGS
from sheetpress.games.records import Case, Record


def broken(record: Record, checks: Iterable[Check]) -> Iterator[tuple[Check, float]]:
    """Each time that a check fires, with a distance of 1 or more."""
    for check in checks:
        for case in record.cases(check.clause):
            if record.value(check.test, case.variables):
                yield check, 1 + _distance(check.test, case)


def room(record: Record, budget: Check) -> float | None:
    """How much is left before a test such as `spent > points` fires, if there is a limit."""
    case, op = next(record.cases(budget.clause), None), budget.test.tree.op
    gap = _gap(budget.test, case) if case else None
    return None if gap is None else max(0, (gap if "<" in op else -gap) - ("=" in op))


def _distance(test: Formula, case: Case) -> float:
    """From having the other truth value."""
    tree, parts, truth = test.tree, _parts(test), bool(_value(test, case))
    if tree.op in ("not", "truth"):
        return _distance(parts[0], case)
    if tree.op in ("and", "or"):
        return sum(_distance(one, case) for one in parts if bool(_value(one, case)) == truth)
    if tree.op == "if":
        return _distance(parts[1 if _value(parts[0], case) else 2], case)
    return 1 + abs(_gap(test, case) or 0) if tree.op in (*ORDERINGS, "==", "!=") else 1


def _gap(test: Formula, case: Case) -> float | None:
    left, right = (_value(side, case) for side in _parts(test))
    are_numbers = isinstance(left, int | Fraction) and isinstance(right, int | Fraction)
    return float(left) - float(right) if are_numbers else None


def _value(formula: Formula, case: Case) -> Any:
    return case.record.value(formula, case.variables)


@lru_cache(1000)  # so that each is compiled once
def _parts(formula: Formula) -> list[Formula]:
    return [replace(formula, tree=part) for part in formula.tree.parts]
