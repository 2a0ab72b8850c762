"""Makes a formula print the game's words in another language, and still reason with its own."""

from dataclasses import replace
from typing import Any

from sheetpress.formulas import durations
from sheetpress.formulas.tree import Tree
from sheetpress.formulas.values import Thing
from sheetpress.model.text.game_words import AS_WRITTEN, GameWords

# The parts whose value may become the result.
_RESULTS = {"if": (1, 2), "for": (2,), "and": (1,), "or": (0, 1), "given": (0, 1)}
_GATHERING = ("text", "list", "concatenate")
_OF_TEXTS = ("capital", "lower", "join", "first", "distinct", "plural")
_GIVING_WORDS = ("nearest", "period")
_VALUES = ("field", "variable", "dot", "each", "row", "rows", "named", "nth", "member")


def translating(tree: Tree, words: GameWords, printed: bool) -> Tree:
    """Puts `said` round each value that is `printed`, or that goes into a text."""
    op, called = tree.op, tree.value[0] if tree.op == "call" else ""
    printed = printed or op == "text" or called in ("join", "plural")
    if op in _RESULTS or op in _GATHERING or called in _OF_TEXTS:
        results = _RESULTS.get(op, range(1 if called == "join" else len(tree.parts)))
        parts = (
            translating(part, words, printed) if place in results else part
            for place, part in enumerate(tree.parts)
        )
        return replace(tree, parts=tuple(parts))
    if not printed or not (op in _VALUES or called in _GIVING_WORDS):
        return tree
    if tree.value == "name" and op == "field":
        return tree
    subject = tree.parts[0] if tree.value == "name" and op in ("dot", "each") else tree
    return replace(tree, op="said", value=words, parts=(subject,))


def said(value: Any, words: GameWords) -> Any:
    """A value as it is printed. An entry's name is never taken for one of the game's words."""
    if words is AS_WRITTEN:
        return value
    if isinstance(value, list):
        return [said(item, words) for item in value]
    if isinstance(value, Thing):
        return value.entry_name or said(value["name"], words)
    if not isinstance(value, str):
        return value
    return words.values.get(value) or durations.period_text(value)
