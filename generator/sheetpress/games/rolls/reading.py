"""Outcomes that are formulas of the faces that a roll's parts show."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from sheetpress.formulas.formula import Formula
from sheetpress.formulas.tree import Tree

VALUE, BONUS, DIFFICULTY = "value", "bonus", "difficulty"
"""The trait, the roll's bonus and the difficulty that is chosen, in its formulas."""


@dataclass(frozen=True, eq=False)
class Reading:
    """The first of the `tests` that holds is the outcome.

    Whatever they ask of the character is `known` before the throw, and stands in them as a
    variable. So the odds and the site's roller need no character.
    """

    parts: tuple[str, ...]
    tests: Mapping[str, Formula]
    known: Mapping[str, Formula]
    successes: tuple[str, ...]
    total: Formula | None
    """What the outcomes that are ranges go by, if there are any."""

    @classmethod
    def of(
        cls,
        parts: tuple[str, ...],
        tests: Mapping[str, Formula],
        successes: tuple[str, ...],
        total: Formula | None,
        chosen: Collection[str],
    ) -> "Reading":
        known: dict[str, Formula] = {}

        def lifted(formula: Formula, tree: Tree, unknown: set[str]) -> Tree:
            if not (free := free_variables(tree)) & unknown:
                if not (free or any(one.op == "field" for one in tree.walk())):
                    return tree
                name = " ".join(formula.text[tree.start : tree.end].split()) + "?"
                known[name] = replace(formula, tree=tree)
                return Tree("variable", name, (), tree.start, tree.end)
            inner = unknown | {tree.value} if tree.op == "for" else unknown
            return replace(tree, parts=tuple(lifted(formula, one, inner) for one in tree.parts))

        thrown = {*parts, VALUE, *chosen}
        tests = {key: replace(f, tree=lifted(f, f.tree, thrown)) for key, f in tests.items()}
        return cls(parts, tests, known, successes, total)

    def names(self, variable: str) -> bool:
        return any(test.names_variable(variable) for test in self.tests.values())


def free_variables(tree: Tree) -> set[str]:
    """Those that it names, but for the variables of its own `for`s."""
    if tree.op == "variable":
        return {tree.value}
    each = list(map(free_variables, tree.parts))
    own: Collection[str] = (tree.value,) if tree.op == "for" else ()
    return set().union(*each[:1], *(names.difference(own) for names in each[1:]))
