"""Finds the little that a reading asks of its dice, such as their highest face or their sum.

Twenty dice fall in millions of ways, but with only a few highest faces. Throws that agree in
every measure have the same outcome, so only one of each kind need be read.
"""

import operator
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import Any

from sheetpress.formulas.tree import Tree
from sheetpress.games.rolls.reading import free_variables


def _unless_none(choose: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    return lambda one, other: other if one is None else one if other is None else choose(one, other)


_JOINS: dict[str, Callable[[Any, Any], Any]] = {
    "sum": operator.add,
    "count": operator.add,
    "max": _unless_none(max),
    "min": _unless_none(min),
    "any": operator.or_,
    "all": operator.and_,
    "in": operator.or_,
    "distinct": lambda one, other: tuple(sorted({*one, *other})),
}


@dataclass(frozen=True)
class Measure:
    """`join` gives its value for some dice from its values for two halves of them.

    If it is `of_matches`, dice that show the same face must be in the same half.
    """

    tree: Tree
    join: Callable[[Any, Any], Any]
    of_matches: bool = False


def measures(
    tree: Tree, parts: Collection[str], alike: Collection[str], loops: Collection[str] = ()
) -> Iterator[Measure]:
    """`alike` are the parts whose dice can be taken face by face."""
    free = free_variables(tree)
    if tree.op == "variable" and tree.value in parts:
        yield Measure(tree, lambda one, other: tuple(sorted(one + other)))
    if tree.op == "variable" or free.isdisjoint(parts):
        return
    name = tree.value[0] if tree.op == "call" else tree.op
    if name in _JOINS and free.isdisjoint(loops):
        *others, source = tree.parts
        # The order of what is distinct can be seen, and is that of the faces only for one part.
        is_ordered = name != "distinct" or source.op == "variable"
        is_fixed = all(free_variables(one).isdisjoint(parts) for one in others)
        if is_ordered and is_fixed and _is_die_by_die(source, parts):
            yield Measure(tree, _JOINS[name])
            return
        if is_ordered and is_fixed and _is_face_by_face(source, parts, alike):
            yield Measure(tree, _JOINS[name], of_matches=True)
            return
    inner = (*loops, tree.value) if tree.op == "for" else loops
    for part in tree.parts:
        yield from measures(part, parts, alike, inner)


def _is_die_by_die(source: Tree, parts: Collection[str]) -> bool:
    """Whether each item of this list comes from one die alone."""
    if source.op == "for":
        listed, *rest = source.parts
        is_alone = all(free_variables(one).isdisjoint(parts) for one in rest)
        return is_alone and _is_die_by_die(listed, parts)
    if source.op == "list":
        return all(_is_die_by_die(one, parts) for one in source.parts)
    return source.op == "variable" and source.value in parts


def _is_face_by_face(source: Tree, parts: Collection[str], alike: Collection[str]) -> bool:
    """As in `count(e for e in pool if e = d) for d in pool`, which looks only at matching dice."""
    if source.op != "for":
        return False
    listed, *rest = source.parts
    is_distinct = listed.op == "call" and listed.value[0] == "distinct"
    part = listed.parts[0] if is_distinct else listed
    face = Tree("variable", source.value)

    def sees_only_matches(tree: Tree) -> bool:
        if tree.op == "for" and tree.value == source.value:
            return False
        if tree.op == "for" and tree.parts[0] == part:
            pair = (Tree("variable", tree.value), face)
            is_match = tree.parts[1] in (Tree("==", None, pair), Tree("==", None, pair[::-1]))
            return is_match and sees_only_matches(tree.parts[2])
        is_part = tree.op == "variable" and tree.value in parts
        return not is_part and all(map(sees_only_matches, tree.parts))

    return part.op == "variable" and part.value in alike and all(map(sees_only_matches, rest))
