"""Runs a game's sort of formula on values whose types are learnt only as it runs."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any, cast

from sheetpress.formulas import limits
from sheetpress.formulas.budget import Frame
from sheetpress.formulas.evaluate import MAKERS, Run, loop
from sheetpress.formulas.functions import FUNCTIONS, OTHER_NAMES, Function, function_cure
from sheetpress.formulas.tree import FormulaError, Tree
from sheetpress.formulas.values import as_text
from sheetpress.load.mappings.functions import led
from sheetpress.load.mappings.groups import Group, Row, as_list
from sheetpress.model.source import Node
from sheetpress.model.text.names import did_you_mean, fold
from sheetpress.model.text.numbers import tidy

_TAKES = {
    **dict.fromkeys(("-", "*", "/", "negate"), "number"),
    **dict.fromkeys(("<", "<=", ">", ">="), "amount"),
    **dict.fromkeys(("==", "!="), "compared"),
    **dict.fromkeys(("list", "text", "&"), "item"),
}
"""The sort of value that each operation is given."""
_WRITTEN_NUMBER = re.compile(
    r"[-+]?(?:[1-9][0-9]{0,2}(?:,[0-9]{3}){1,4}|[0-9]{1,15})(?:\.[0-9]{1,12}|/[1-9][0-9]{0,5})?"
)
_TESTS = {("if", 0), ("and", 0), ("for", 1)}
"""Each is an operation, and the place of the part that it only tests."""
_VAGUE = ("<", "<=", ">", ">=", "!=", "not", "call")
"""A yes from one of these does not tell what the value was."""
_READS_A_STEP = 50


def is_nothing(value: Any) -> bool:
    if isinstance(value, list):
        return all(map(is_nothing, value))
    return value is None or value is False or value == ""


def _number(value: Any) -> Any:
    """A file may have one as a text, such as `+4`, `1/4` or `1,500`."""
    if isinstance(value, str) and _WRITTEN_NUMBER.fullmatch(text := value.replace("−", "-")):
        return tidy(Fraction(text.replace(",", "")))
    return value if isinstance(value, int | Fraction) else None


def _item(value: Any) -> Any:
    """The engine opens and counts only its own lists, so it is given no `Row`."""
    return list(value) if isinstance(value, Row) else value


def _compared(value: Any) -> Any:
    if not isinstance(value, str):
        return _item(value)
    return fold(value) if (number := _number(value)) is None else number


def _sentences(value: Any) -> Any:
    """A list of whole sentences takes no commas between them."""
    items = _item(value) if isinstance(value, list) else ()
    are_whole = all(type(one) is str and " " in one and one[-1] in ".!?" for one in items)
    return " ".join(items) if items and are_whole else value


_AS: dict[str, Callable[[Any], Any]] = {
    "number": _number,
    "amount": lambda value: _number(value.partition(" ")[0] if type(value) is str else value),
    "compared": _compared,
    "numbers": lambda value: list(map(_number, as_list(value))),
    "text": lambda value: None if value is None else as_text(value),
    "words": lambda value: "" if value is False else as_text(_sentences(value)),
    "list": as_list,
    "item": _item,
    "any": lambda value: value,
}


def runnable(
    tree: Tree,
    more: Mapping[str, Function],
    variables: tuple[str, ...] = (),
    is_opened: bool = False,
) -> Run:
    """Raises FormulaError. A value of the wrong sort counts as none.

    One of the `more` functions that takes a `group` is given the one that is being read.
    What `is_opened`, as `damage` is in `damage.dice`, stays unread if it is only a plain value.
    """
    inner = (*variables, tree.value) if tree.op == "for" else variables
    if len(inner) > limits.LOOPS + 1:
        raise FormulaError(tree.at, f"more than {limits.LOOPS} lists are nested here", True)
    scopes = (variables, inner, inner) if tree.op == "for" else [variables] * len(tree.parts)
    opens = tree.op == "dot" and tree.value != "value"
    parts = [
        using(runnable(one, more, scopes[place], opens), one.op, (tree.op, place) in _TESTS)
        for place, one in enumerate(tree.parts)
    ]
    if tree.op == "name" and tree.value in variables:
        return MAKERS["variable"](tree)
    if tree.op == "name":
        field: Run = MAKERS["field"](tree)
        return lambda at: None if is_opened and _is_plain(at.entry, tree.value) else field(at)
    if tree.op == "dot":
        return _dot(tree, parts[0], is_opened)
    if tree.op in ("call", "^"):
        return _call(replace(tree, value=tree.value or "power"), parts, more)
    if tree.op == "-" and [part.op for part in tree.parts] == ["dot", "name"]:
        return _minus_or_hyphen(tree, parts, more, variables)
    if tree.op in _TAKES:
        parts = [_as(_TAKES[tree.op], part) for part in parts]
    elif tree.op == "for":
        parts = [_as("list", parts[0]), *(_as("item", part) for part in parts[1:])]
    return (_OWN.get(tree.op) or MAKERS[tree.op])(tree, *parts)


def using(run: Run, op: str, is_test: bool) -> Run:
    """What is read for no result is not used, nor for a test, unless its yes tells the value."""

    def noted(frame: Frame) -> Any:
        start = len(used := _used(frame))
        value = run(frame)
        frame.budget.spend((len(used) - start) // _READS_A_STEP, 0)
        is_idle = op in _VAGUE if value is True else is_test or value is None or value is False
        if is_idle:
            del used[start:]
        return value

    return noted


def _used(frame: Frame) -> list[Node]:
    return cast(Group, frame.entry).reads.used


def _minus_or_hyphen(
    tree: Tree, parts: list[Run], more: Mapping[str, Function], variables: tuple[str, ...]
) -> Run:
    """`name.en-US` is the key `en-US`, where the group has one."""
    dot, last = tree.parts
    whole = runnable(replace(dot, value=f"{dot.value}-{last.value}"), more, variables)
    minus = MAKERS["-"](tree, *(_as("number", part) for part in parts))
    return lambda frame: minus(frame) if is_nothing(value := whole(frame)) else value


def _is_plain(group: Any, name: str) -> bool:
    """Whether the file has a plain value under that key. To ask is not to read it."""
    return name in group.node.fields and bool(group.node.fields[name].text)


def _as(sort: str, run: Run) -> Run:
    change = _AS[sort]
    return lambda frame: change(run(frame))


def _call(tree: Tree, parts: list[Run], more: Mapping[str, Function]) -> Run:
    name = OTHER_NAMES.get(tree.value, tree.value)
    if name == "given" and len(parts) == 2:
        return MAKERS["given"](tree, *parts)
    if not (function := more.get(name) or FUNCTIONS.get(name)):
        cure = did_you_mean(name, more) or function_cure(name)
        raise FormulaError(tree.at, f'unknown function "{name}"{cure}')
    if name == "every" and [part.op for part in tree.parts] == ["name"]:
        parts = [MAKERS["constant"](tree.parts[0])]
    if function.gathers and len(parts) > 1:
        parts = [MAKERS["list"](tree, *parts)]
    takes = [sort for sort in function.takes if sort != "group"]
    if not function.needs <= len(parts) <= len(takes):
        raise FormulaError(tree.at, f"{name} is written as in {function.example}")
    parts = [_as(sort, part) for sort, part in zip(takes, parts, strict=False)]
    parts = [using(part, "call", True) for part in parts] if name == "count" else parts
    own = [lambda frame: frame.entry] * function.takes.count("group")
    if name == "led" and tree.parts[0].op == "constant":  # a label alone says nothing
        function = replace(function, run=lambda *words: led(*words) if any(words[1:]) else None)
    return MAKERS["call"](replace(tree, value=(name, function)), *own, *parts)


def _on_values(tree: Tree, op: str, frame: Frame, values: list[Any]) -> Any:
    """The engine's own `op`, with its limits, on values that are worked out already."""
    return MAKERS[op](tree, *(lambda _, value=value: value for value in values))(frame)


def _text(tree: Tree, *parts: Run) -> Run:
    """A text whose formulas all give nothing is none, and so takes its own words with it."""
    is_formula = [one.op != "constant" for one in tree.parts]

    def run(frame: Frame) -> Any:
        values = [None if (value := part(frame)) is False else _sentences(value) for part in parts]
        given = [value for value, counts in zip(values, is_formula, strict=True) if counts]
        return None if given and is_nothing(given) else _on_values(tree, "text", frame, values)

    return run


def _plus(tree: Tree, left: Run, right: Run) -> Run:
    def run(frame: Frame) -> Any:
        values = [left(frame), right(frame)]
        if any(isinstance(value, list) for value in values):
            return _on_values(tree, "list", frame, list(map(as_list, values)))
        if all(isinstance(value, str) for value in values) and None in map(_number, values):
            return _on_values(tree, "concatenate", frame, values)
        return _on_values(tree, "+", frame, list(map(_number, values)))

    return run


def _in(tree: Tree, left: Run, right: Run) -> Run:
    """Of all that is searched, only what was wanted is used."""

    def run(frame: Frame) -> Any:
        wanted, start = left(frame), len(used := _used(frame))
        source = right(frame)
        values = [_AS["text"](wanted), source] if type(source) is str else [wanted, as_list(source)]
        found = _on_values(tree, "in", frame, values)
        used[start:] = (one for one in used[start:] if one.text in (as_text(wanted), "true"))
        return found

    return run


def _for(tree: Tree, source: Run, test: Run, result: Run) -> Run:
    """An item that gives no result is not used."""

    def run(frame: Frame) -> Any:
        start, items = len(used := _used(frame)), source(frame)
        end, idle = len(used), {as_text(one) for one in items if not isinstance(one, dict | list)}

        def giving(frame: Frame) -> Any:
            item, value = frame.variables[tree.value], result(frame)
            if not (is_nothing(value) or isinstance(item, dict | list)):
                idle.discard(as_text(item))
            return value

        results = loop(tree, lambda _: items, test, giving)(frame)
        used[start:end] = (one for one in used[start:end] if one.text not in idle)
        return results

    return run


def _dot(tree: Tree, subject: Run, is_opened: bool) -> Run:
    def member(value: Any, frame: Frame) -> Any:
        if isinstance(value, list):
            frame.budget.spend(len(value), tree.at)
            items = value if is_value else value[:]  # a copy, which marks no plain cell as read
            members = [_item(member(one, frame)) for one in items]
            return as_list(_on_values(tree, "list", frame, members))
        if isinstance(value, Group):
            return None if is_opened and _is_plain(value, tree.value) else value[tree.value]
        # Versions of one format differ in whether a number stands alone or under `value`.
        return value if is_value else None

    is_value = tree.value == "value"
    return lambda frame: member(subject(frame), frame)


def _index(tree: Tree, subject: Run, key: Run) -> Run:
    def run(frame: Frame) -> Any:
        value, name = subject(frame), key(frame)
        if isinstance(value, Group):
            return value.written(as_text(name))
        if isinstance(value, Row):
            return value.cell(name)
        return _on_values(tree, "nth", frame, [as_list(value), name])

    return run


_OWN: dict[str, Callable[..., Run]] = {
    "text": _text,
    "&": _text,
    "+": _plus,
    "in": _in,
    "for": _for,
    "index": _index,
}
