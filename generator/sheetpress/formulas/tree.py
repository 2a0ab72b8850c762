"""A formula's shape, and its two ways to fail."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from sheetpress.model.problem import TextError


class FormulaError(TextError):
    """The text is no formula."""


class EvaluationError(TextError):
    """A sound formula has no value for this entry. The message follows "the formula"."""


@dataclass(frozen=True)
class Tree:
    """An operation on `parts`, written from `start` to `end`, with its own sign or name `at`.

    | `op` | `value` | `parts` |
    |---|---|---|
    | constant | A number, a text, a boolean or None | |
    | text | | What to join: the words and the formulas in braces |
    | name | The name; the type check makes it a `field`, `variable` or `table` | |
    | dot | The name after it; on a list, the type check makes it `each` | What is before it |
    | index | The type check makes it `row`, `named`, `member` or `nth` | The subject and the key |
    | call | The function's name | Its arguments |
    | list | | The items |
    | for | The variable | The list, its test, and what to give, which may be another `for` |
    | said | The game's words, in a game that is translated | What is printed |
    | if | | The test and both results |
    | negate, not, and, or, in, + - * / ^ &, == != < <= > >= | | The operands |

    `label` is what to call it in a sum, if it has a name. A text that is compared with entries
    `names` their kinds.
    """

    op: str
    value: Any = None
    parts: tuple["Tree", ...] = ()
    start: int = field(default=0, compare=False)
    end: int = field(default=0, compare=False)
    at: int = field(default=0, compare=False)
    label: str = field(default="", compare=False)
    names: frozenset[str] = field(default=frozenset(), compare=False)

    @cached_property
    def depth(self) -> int:
        return 1 + max((part.depth for part in self.parts), default=0)

    @cached_property
    def size(self) -> int:
        return 1 + sum(part.size for part in self.parts)

    def walk(self) -> Iterator["Tree"]:
        waiting = [self]
        while waiting:
            yield (tree := waiting.pop())
            waiting += tree.parts
