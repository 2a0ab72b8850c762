"""Which fields a formula depends on, and so which checks are budgets."""

from collections.abc import Iterable
from dataclasses import replace

from sheetpress.formulas.formula import Formula
from sheetpress.games.definition import Check, KindDefinition
from sheetpress.games.fields import Field

ORDERINGS = ("<", "<=", ">", ">=")


def fields_read(kind: KindDefinition, formulas: Iterable[Formula]) -> set[str]:
    """By way of any derived values."""
    names: set[str] = set()
    waiting = list(formulas)
    while waiting:
        found = {tree.value for tree in waiting.pop().tree.walk() if tree.op == "field"} - names
        names |= found | set(kind.advancing if found & {"start", "traits"} else ())
        waiting += (one for name in found & {*kind.derived} for one in kind.derived[name].formulas)
    return names & {*kind.fields}


def tests_of(check: Check) -> list[Formula]:
    return [check.test, *filter(None, map(check.clause.get, ("when", "each")))]


def budgets(
    kind: KindDefinition,
    checks: Iterable[Check],
    changeable: Iterable[tuple[tuple[str, ...], Field, bool]],
) -> dict[Check, set[str]]:
    """Each with the fields that it pays for. `changeable` has paths, and whether each is spare.

    A budget compares a list, or several scores, with a limit that no chosen score can raise. One
    that is only a part of another is a cap.
    """
    scores, lists, chosen = [], set(), set()
    for paths, field, is_spare in changeable:
        names = [path.split(".")[0] for path in paths]
        if field.is_single and field.is_score and (field.default is not None or not is_spare):
            scores += names
        elif not (field.is_single or is_spare):
            lists.update(names)
        chosen.update(names if field.is_score and not is_spare else ())
    found = {}
    for check in checks:
        if check.test.tree.op in ORDERINGS and "each" not in check.clause.settings:
            sides = [
                fields_read(kind, [replace(check.test, tree=t)]) for t in check.test.tree.parts
            ]
            for spent, limit in (sides, sides[::-1]):
                is_spread = spent & lists or sum(name in spent for name in scores) > 1
                if is_spread and not (limit - spent) & chosen:
                    found.setdefault(check, spent & {*lists, *scores})
    return {one: paid for one, paid in found.items() if not any(paid < p for p in found.values())}
