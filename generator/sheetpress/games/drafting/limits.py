"""What a game's checks ask of a draft: which are budgets, and how far it is from each."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import Any

from sheetpress.formulas.formula import Formula
from sheetpress.games.cases import Case, cases_of
from sheetpress.games.definition import Check, KindDefinition
from sheetpress.games.records import Record

_ORDERINGS = ("<", "<=", ">", ">=")


def fields_read(kind: KindDefinition, settings: Iterable[Any]) -> set[str]:
    """By those of the settings that are formulas, and by way of any derived values."""
    names = {*kind.reads(one for one in settings if isinstance(one, Formula))}
    names |= {*kind.advancing} if names & {"start", "traits"} else set()
    return (names | {*kind.numbers} if "unmodified" in names else names) & {*kind.fields}


def sides_read(kind: KindDefinition, check: Check) -> list[set[str]]:
    """The fields on each side of a test such as `spent > points`; nothing for any other."""
    is_limit = check.test.tree.op in _ORDERINGS and "each" not in check.clause.settings
    return [fields_read(kind, [side]) for side in _parts(check.test)] if is_limit else []


def room(record: Record, budget: Check) -> float | None:
    """How much is left before its test fires, if there is a limit."""
    case, op = next(cases_of(record, budget.clause), None), budget.test.tree.op
    gap = _gap(budget.test, case) if case else None
    return None if gap is None else max(0, (gap if "<" in op else -gap) - ("=" in op))


def distance(test: Formula, case: Case) -> float:
    """How far a test is from having the other truth value: 1 or more."""
    op, truth = test.tree.op, bool(case.record.value(test, case.variables))
    if op in (*_ORDERINGS, "==", "!="):
        return 1 + abs(_gap(test, case) or 0)
    parts = _parts(test) if op in ("and", "or", "not", "truth") else ()
    to_blame = (
        p for p in parts if op == "not" or bool(case.record.value(p, case.variables)) == truth
    )
    return sum(distance(part, case) for part in to_blame) or 1


def _gap(test: Formula, case: Case) -> float | None:
    left, right = (case.record.value(side, case.variables) for side in _parts(test))
    are_numbers = isinstance(left, int | Fraction) and isinstance(right, int | Fraction)
    return float(left) - float(right) if are_numbers else None


@lru_cache(1000)  # so that each is compiled once
def _parts(formula: Formula) -> list[Formula]:
    return [replace(formula, tree=part) for part in formula.tree.parts]
