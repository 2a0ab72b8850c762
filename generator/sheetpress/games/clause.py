"""One item of a game file, with its formulas."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from typing import Any

from sheetpress.formulas.formula import Formula
from sheetpress.formulas.syntax import parse_each, parse_formula, parse_text
from sheetpress.formulas.tree import FormulaError, Tree
from sheetpress.formulas.typecheck import Scope, typed
from sheetpress.model.problem import Code, ProblemsError
from sheetpress.model.source import Place

CAMPAIGN, SECRET = "campaign", "secret"
"""What a formula may use, besides fields."""
MOST_PROBLEMS = 20  # looking for what was meant takes time
_PARSERS = {"template": parse_text, "text": parse_text, "each": parse_each}


@dataclass(frozen=True, eq=False)
class Clause:
    """One item of a game file, such as a track or a line of a card, as its schema describes it.

    Each of its `settings` is a Formula, a plain value, a Clause, or a tuple of them. It applies
    once, or for `each` item of a list, and only `when` a test holds.
    """

    name: str
    settings: Mapping[str, Any]
    trusted: bool = False
    """Whether it is built in, so that `check` need not work it out just to see that it can be."""

    def get(self, key: str, default: Any = None) -> Any:
        return self.settings.get(key, default)

    @cached_property
    def formulas(self) -> tuple[Formula, ...]:
        return tuple(_formulas_in(tuple(self.settings.values())))

    @cached_property
    def uses(self) -> frozenset[str]:
        return frozenset().union(*(formula.uses for formula in self.formulas))

    @cached_property
    def tests_each(self) -> bool:
        """Whether its `when` is about each item. If not, it is asked once, before the list."""
        each, when = self.get("each"), self.get("when")
        return bool(each and when and when.names_variable(each.tree.value))

    @cached_property
    def is_unconditional(self) -> bool:
        """Whether it applies exactly once."""
        return not (self.get("each") or self.get("when"))

    def having(self, **settings: Any) -> "Clause":
        return Clause(self.name, {**self.settings, **settings}, self.trusted)

    @property
    def always(self) -> "Clause":
        return Clause(self.name, {key: one for key, one in self.settings.items() if key != "when"})

    @property
    def secret(self) -> bool:
        """What is worked out from a secret is one too."""
        return bool(self.get("secret")) or SECRET in self.uses

    def is_like(self, other: "Clause | None") -> bool:
        """Whether whatever reads this derived value could read the other."""
        return other is not None and self._shape == other._shape

    @property
    def _shape(self) -> tuple[object, ...]:
        sort = self.get("formula").type.sort if "formula" in self.settings else "number"
        return sort, "each" in self.settings, self.secret, self.get("hidden", False)


def read_formula(text: str, sort: str, scope: Scope, name: str, at: Place, code: Code) -> Formula:
    """One that is written outside a game's file. Raises ProblemsError."""
    place = partial(at.within, text)
    try:
        return Formula(text, *typed(_parsed(text, sort), scope, text, sort), name, place)
    except FormulaError as error:
        raise ProblemsError(code.at(place(error.offset), error.message)) from None


@lru_cache(1000)  # many entries say +1, or this.worn
def _parsed(text: str, sort: str) -> Tree:
    return _PARSERS.get(sort, parse_formula)(text)


def _formulas_in(value: Any) -> Iterator[Formula]:
    if isinstance(value, tuple):
        for part in value:
            yield from _formulas_in(part)
    elif isinstance(value, Formula | Clause):
        yield from value.formulas if isinstance(value, Clause) else [value]
