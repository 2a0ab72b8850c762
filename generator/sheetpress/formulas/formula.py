"""A formula that has passed its checks."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from sheetpress.formulas.budget import Frame
from sheetpress.formulas.evaluate import Run, compiled, loop
from sheetpress.formulas.tree import Tree
from sheetpress.formulas.types import Type
from sheetpress.formulas.values import Thing, as_text
from sheetpress.model.source import Place
from sheetpress.model.text.numbers import Number

Terms = Iterator[tuple[str, Number]]
_STEPS_TO_START = 10


@dataclass(frozen=True, eq=False)
class Formula:
    """`name` is what it is the formula of, and `place` gives that of a character in `text`.

    `uses` gathers those of every member that it names.
    """

    text: str
    tree: Tree = field(repr=False)
    type: Type = field(repr=False)
    uses: frozenset[str]
    name: str
    place: Callable[[int], Place] = field(repr=False)

    @cached_property
    def run(self) -> Run:
        """Raises EvaluationError."""
        return compiled(self.tree)

    @cached_property
    def steps(self) -> int:
        """What it costs to run, besides its lists."""
        return self.tree.size + _STEPS_TO_START

    @cached_property
    def names(self) -> tuple[str, ...]:
        """The fields and derived values that it names."""
        return tuple(dict.fromkeys(tree.value for tree in self.tree.walk() if tree.op == "field"))

    def names_variable(self, name: str) -> bool:
        return any(tree.op == "variable" and tree.value == name for tree in self.tree.walk())

    def terms(self, frame: Frame) -> list[tuple[str, Number]]:
        """The labelled numbers that add up to its value; none if it is no sum."""
        tree = _branch(self.tree, frame)
        is_sum = tree.op in ("+", "-", "field") or _is_total(tree)
        return list(self._terms(tree, frame, 1)) if is_sum else []

    def as_term(self) -> str:
        """What to call its whole value, in a sum."""
        return self._label(self.tree)

    def _terms(self, tree: Tree, frame: Frame, sign: int) -> Terms:
        tree = _branch(tree, frame)
        if tree.op in ("+", "-"):
            yield from self._terms(tree.parts[0], frame, sign)
            yield from self._terms(tree.parts[1], frame, -sign if tree.op == "-" else sign)
        elif tree.op == "negate":
            yield from self._terms(tree.parts[0], frame, -sign)
        elif _is_total(tree):
            for label, number in self._items(tree.parts[0], frame, ""):
                if number:
                    yield label, sign * number
        elif (value := compiled(tree)(frame)) is not None:
            yield self._label(tree), sign * value

    def _items(self, tree: Tree, frame: Frame, label: str) -> Terms:
        """The numbers in a list, each under the name of the item that it came from."""
        if tree.op == "list":
            for part in tree.parts:
                yield from self._items(part, frame, self._label(part))
        elif tree.op == "for":
            source, test, result = tree.parts

            def terms_of_item(frame: Frame) -> list[tuple[str, Number]]:
                return list(self._items(result, frame, _name(frame.variables[tree.value]) or label))

            yield from loop(tree, compiled(source), compiled(test), terms_of_item)(frame)
        elif tree.op == "each":
            for item in filter(None, compiled(tree.parts[0])(frame) or ()):
                yield from _numbers(item[tree.value], _name(item) or tree.label)
        else:
            yield from _numbers(compiled(tree)(frame), label or tree.label)

    def _label(self, tree: Tree) -> str:
        written = " ".join(self.text[tree.start : tree.end].split())
        if tree.label or tree.op == "constant":
            return tree.label
        return f"({written})" if tree.op in "*/" and not written.endswith(")") else written


def _branch(tree: Tree, frame: Frame) -> Tree:
    while tree.op == "if":
        tree = tree.parts[1 if compiled(tree.parts[0])(frame) else 2]
    return tree


def _is_total(tree: Tree) -> bool:
    return tree.op == "call" and tree.value[0] == "sum"


def _name(item: object) -> str:
    return as_text(item) if isinstance(item, Thing | str) else ""


def _numbers(value: object, label: str) -> Terms:
    for number in value if isinstance(value, list) else [value]:
        if isinstance(number, int | Fraction):
            yield label, number
