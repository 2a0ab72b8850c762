"""Changes what a formula prints, as into another language, but not how it reasons."""

from dataclasses import replace
from typing import Any

from sheetpress.formulas import durations
from sheetpress.formulas.tree import Tree
from sheetpress.formulas.values import Thing
from sheetpress.model.text.game_words import AS_WRITTEN, GameWords
from sheetpress.model.text.language import say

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


def naming_gaps(tree: Tree) -> Tree:
    """Makes its texts say what is left out, in place of each value that is none."""
    parts = tuple(map(naming_gaps, tree.parts))
    if tree.op == "text":
        parts = tuple(part if part.op == "constant" else _or_gap(part) for part in parts)
    return replace(tree, parts=parts)


def _or_gap(part: Tree) -> Tree:
    # With no campaign there is still a record, which is false.
    is_campaign = part.op == "field" and part.value == "campaign"
    return Tree("or" if is_campaign else "given", None, (part, _gap(part)))


def _gap(part: Tree) -> Tree:
    if part.op == "said":
        return _gap(part.parts[0])
    own = Tree("constant", say("(no {thing})", thing=part.label or say("Value")))
    if part.op == "dot" and (subject := part.parts[0]).label:
        return Tree("if", None, (subject, own, _gap(subject)))
    return own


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
