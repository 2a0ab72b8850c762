"""Turns a checked tree into a function that works out its value."""

import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from sheetpress.formulas import limits
from sheetpress.formulas.budget import Frame, bounded, bounded_sum, paid_for, short, weight
from sheetpress.formulas.functions import ArgumentError
from sheetpress.formulas.joining import joined
from sheetpress.formulas.printing import said
from sheetpress.formulas.searching import position
from sheetpress.formulas.tree import EvaluationError, Tree
from sheetpress.formulas.values import Thing, as_text, identity

_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul}
_ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_PLAIN = {int, str, bool}
_COSTLY = {"nearest": 200}


Run = Callable[[Frame], Any]


def compiled(tree: Tree) -> Run:
    return MAKERS[tree.op](tree, *map(compiled, tree.parts))


def loop(tree: Tree, source: Run, test: Run, result: Run) -> Run:
    """The `result` for each item of a `for` that passes its test."""
    name, cost = tree.value, tree.size

    def run(frame: Frame) -> list[Any]:
        items, variables = source(frame) or (), frame.variables
        frame.budget.spend(len(items) * cost, tree.at)
        outer, results = variables.get(name), []
        for item in items:
            variables[name] = item
            if test(frame):
                results.append(result(frame))
        variables[name] = outer
        return _flat(results, frame, tree.at)

    return run


def _arithmetic(tree: Tree, left: Run, right: Run) -> Run:
    combine, at, most = _ARITHMETIC.get(tree.op, Fraction), tree.at, limits.NUMBER

    def run(frame: Frame) -> Any:
        one, other = left(frame), right(frame)
        if one is None or other is None:
            return None
        try:
            result = combine(one, other)
        except ZeroDivisionError:
            raise EvaluationError(at, "divides by zero") from None
        small = type(result) is int and -most <= result <= most
        return result if small else bounded(result, frame, at)

    return run


def _ordering(tree: Tree, left: Run, right: Run) -> Run:
    compare = _ORDERINGS[tree.op]

    def run(frame: Frame) -> Any:
        one, other = left(frame), right(frame)
        return None if one is None or other is None else compare(one, other)

    return run


def _equality(tree: Tree, left: Run, right: Run) -> Run:
    wanted = tree.op == "=="

    def run(frame: Frame) -> bool:
        one, other = left(frame), right(frame)
        if type(one) is type(other) and type(one) in _PLAIN:
            return (one == other) is wanted
        if isinstance(one, list) and isinstance(other, list):
            frame.budget.spend(weight(one) + weight(other), tree.at)
            one, other = [*map(identity, one)], [*map(identity, other)]
        elif isinstance(one, Thing) or isinstance(other, Thing):
            frame.budget.spend(weight([one, other]), tree.at)
            one, other = (identity(v) or (id(v) if v else None) for v in (one, other))
        return bool(one == other) is wanted

    return run


def _in(tree: Tree, left: Run, right: Run) -> Run:
    def run(frame: Frame) -> bool | None:
        wanted, source = left(frame), right(frame)
        if source is None:
            return None
        if isinstance(source, str):
            return None if wanted is None else wanted in short(source, frame, tree.at)
        return position(wanted, source, frame, tree.at) is not None

    return run


def _not(tree: Tree, operand: Run) -> Run:
    # "Not in" a list that is not there is as unknown as "in" it.
    if tree.parts[0].op == "in":
        return lambda frame: None if (found := operand(frame)) is None else not found
    return lambda frame: not operand(frame)


def _flat(values: list[Any], frame: Frame, at: int) -> list[Any]:
    if list not in map(type, values):
        return values
    frame.budget.spend(sum(len(value) for value in values if type(value) is list), at)
    return [item for value in values for item in (value if type(value) is list else (value,))]


def _each(tree: Tree, source: Run) -> Run:
    name = tree.value

    def run(frame: Frame) -> list[Any] | None:
        if not (items := source(frame)):
            return None if items is None else []
        frame.budget.spend(len(items), tree.at)
        return _flat([item[name] for item in items if item is not None], frame, tree.at)

    return run


def _named(tree: Tree, source: Run, key: Run) -> Run:
    def run(frame: Frame) -> Any:
        items = source(frame) or []
        place = position(key(frame), items, frame, tree.at)
        return items[place]["value"] if place is not None and items[place] else None

    return run


def _nth(tree: Tree, source: Run, key: Run) -> Run:
    def run(frame: Frame) -> Any:
        items, place = source(frame) or [], key(frame)
        return items[place - 1] if isinstance(place, int) and 1 <= place <= len(items) else None

    return run


def _member(tree: Tree, source: Run, key: Run) -> Run:
    def run(frame: Frame) -> Any:
        group, name = source(frame), tree.value.get(identity(key(frame)))
        return None if group is None or name is None else group[name]

    return run


def _row(tree: Tree, source: Run, key: Run) -> Run:
    def run(frame: Frame) -> Any:
        table, wanted = source(frame), key(frame)
        if isinstance(wanted, str | Thing):
            frame.budget.spend(weight([wanted]), tree.at)
        return table and table.row(wanted)

    return run


def _call(tree: Tree, *arguments: Run) -> Run:
    (name, function), at = tree.value, tree.at
    sorts, cost = list(zip(function.takes, arguments, strict=False)), _COSTLY.get(name, 1)

    def run(frame: Frame) -> Any:
        values = []
        for sort, argument in sorts:
            value = argument(frame)
            if sort == "numbers":
                value = [item for item in value or () if item is not None]
                frame.budget.spend(len(value), at)
                if Fraction in map(type, value):
                    bounded_sum(value, frame, at)
            elif sort == "list":
                value = [item for item in value or () if item is not None]
                frame.budget.spend(weight(value) * cost, at)
            elif value is None:
                return None
            values.append(short(value, frame, at) if sort == "text" else value)
        try:
            result = function.run(*values)
        except ZeroDivisionError:
            raise EvaluationError(at, "divides by zero") from None
        except ArgumentError as error:
            raise EvaluationError(at, str(error), too_large=True) from None
        if type(result) in (int, Fraction):
            return bounded(result, frame, at)
        return short(result, frame, at) if type(result) is str else result

    return run


def _text(tree: Tree, *parts: Run) -> Run:
    def run(frame: Frame) -> str:
        values = [paid_for(part(frame), frame, tree.at) for part in parts]
        texts = (as_text(value, frame.none) for value in values)
        return short(joined(tree.parts, texts), frame, tree.at)

    return run


def _concatenate(tree: Tree, left: Run, right: Run) -> Run:
    def run(frame: Frame) -> str | None:
        one, other = left(frame), right(frame)
        if one is None or other is None:
            return None
        return short(joined(tree.parts, (one, other)), frame, tree.at)

    return run


def _unless_none(change: Callable[[Any], Any], operand: Run) -> Run:
    return lambda frame: None if (value := operand(frame)) is None else change(value)


def _constant(value: Any) -> Run:
    return lambda frame: value


def _field(tree: Tree) -> Run:
    name = tree.value
    return lambda frame: frame.entry[name]


def _variable(tree: Tree) -> Run:
    name = tree.value
    return lambda frame: frame.variables[name]


def _dot(tree: Tree, subject: Run) -> Run:
    name, (before,) = tree.value, tree.parts
    if before.op == "variable":  # most of what a loop does, so it is spared a call
        key = before.value
        return lambda frame: None if (value := frame.variables[key]) is None else value[name]
    return lambda frame: None if (value := subject(frame)) is None else value[name]


MAKERS: dict[str, Callable[..., Run]] = {
    "constant": lambda tree: _constant(tree.value),
    "table": lambda tree: _constant(tree.value[1]),
    "field": _field,
    "variable": _variable,
    "dot": _dot,
    "rows": lambda tree, table: _unless_none(operator.attrgetter("items"), table),
    "negate": lambda tree, operand: _unless_none(operator.neg, operand),
    "truth": lambda tree, operand: _unless_none(bool, operand),
    "not": _not,
    "and": lambda tree, left, right: lambda frame: left(frame) and right(frame),
    "or": lambda tree, left, right: lambda frame: left(frame) or right(frame),
    "if": lambda tree, test, yes, no: lambda frame: yes(frame) if test(frame) else no(frame),
    "given": lambda tree, left, right: (
        lambda frame: right(frame) if (value := left(frame)) is None else value
    ),
    "list": lambda tree, *items: (
        lambda frame: _flat([item(frame) for item in items], frame, tree.at)
    ),
    "each": _each,
    "for": loop,
    "named": _named,
    "nth": _nth,
    "row": _row,
    "member": _member,
    "call": _call,
    "text": _text,
    "said": lambda tree, subject: lambda frame: said(subject(frame), tree.value),
    "concatenate": _concatenate,
    "in": _in,
    **dict.fromkeys("+-*/", _arithmetic),
    **dict.fromkeys(_ORDERINGS, _ordering),
    **dict.fromkeys(("==", "!="), _equality),
}
