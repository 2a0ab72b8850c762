"""Finds the little that a reading asks of its dice, such as their highest face or their sum.

Twenty dice fall in millions of ways, but with only a few highest faces. Throws that agree in
every measure have the same outcome, so only one of each kind need be read.
"""

import operator
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from sheetpress.dice.terms import Dice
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
_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")


@dataclass(frozen=True)
class Measure:
    """`join` gives its value for some dice from its values for two halves of them.

    If it is `of_matches`, dice that show the same face must be in the same half.
    """

    tree: Tree
    join: Callable[[Any, Any], Any] = field(compare=False)
    of_matches: bool = False
    bar: Any = None
    """The number that it is compared with, if it does not matter how far past that it is."""

    def against(self, bar: Any) -> "Measure":
        def join(one: Any, other: Any) -> Any:
            both = self.join(one, other)
            return both if both is None else max(min(both, bar + 1), lowest)

        lowest = bar - 1 if self.tree.value[0] in ("max", "min") else 0
        return replace(self, join=join, bar=bar)


def measures(
    tree: Tree, parts: Mapping[str, Dice], loops: Collection[str] = ()
) -> Iterator[Measure]:
    """`loops` are the variables of the `for`s that it is in."""
    free = free_variables(tree)
    if free.isdisjoint(parts):
        return
    if tree.op == "variable":
        yield Measure(tree, lambda one, other: tuple(sorted(one + other)))
    elif free.isdisjoint(loops) and (whole := _measure(tree, parts)):
        yield whole
    else:
        inner = (*loops, tree.value) if tree.op == "for" else loops
        bars = [t.value for t in tree.parts if t.op == "constant" and type(t.value) is int]
        for part in tree.parts:
            for one in measures(part, parts, inner):
                is_compared = tree.op in _COMPARISONS and bars and one.tree is part
                yield one.against(bars[0]) if is_compared and _never_turns(part, parts) else one


def _measure(tree: Tree, parts: Mapping[str, Dice]) -> Measure | None:
    if (name := tree.value[0] if tree.op == "call" else tree.op) not in _JOINS:
        return None
    *others, source = tree.parts
    # The order of what is distinct can be seen, and is that of the faces only for one part.
    if (name == "distinct" and source.op != "variable") or _see_dice(others, parts):
        return None
    if _is_die_by_die(source, parts):
        return Measure(tree, _JOINS[name])
    return Measure(tree, _JOINS[name], of_matches=True) if _is_face_by_face(source, parts) else None


def _never_turns(tree: Tree, parts: Mapping[str, Dice]) -> bool:
    """Whether more dice can move it only one way."""
    name = tree.value[0] if tree.op == "call" else ""
    if name == "sum" and tree.parts[0].op == "variable":
        return all(min(one.die.faces) >= 0 for one in parts[tree.parts[0].value].handfuls)
    return name in ("count", "max", "min")


def _see_dice(trees: Iterable[Tree], parts: Collection[str]) -> bool:
    return not all(free_variables(one).isdisjoint(parts) for one in trees)


def _is_die_by_die(source: Tree, parts: Collection[str]) -> bool:
    """Whether each item of this list comes from one die alone."""
    if source.op == "for":
        listed, *rest = source.parts
        return not _see_dice(rest, parts) and _is_die_by_die(listed, parts)
    if source.op == "list":
        return all(_is_die_by_die(one, parts) for one in source.parts)
    return source.op == "variable" and source.value in parts


def _is_face_by_face(source: Tree, parts: Mapping[str, Dice]) -> bool:
    """As in `count(e for e in pool if e = d) for d in pool`, which looks only at matching dice."""
    listed, *rest = source.parts if source.op == "for" else (source,)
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

    is_part = part.op == "variable" and part.value in parts
    return is_part and _is_alike(parts[part.value]) and all(map(sees_only_matches, rest))


def _is_alike(part: Dice) -> bool:
    """Whether it is dice of one sort, each of which gives one face."""
    return len(part.handfuls) == 1 and not any(
        one.die.words or (one.explodes and one.successes) for one in part.handfuls
    )
