"""Reads dice with formulas in them: `{grit + 1}d6`, `(grit + 1)d6`, `d{die}` or `2d6 + grit`."""

import re
from collections.abc import Iterator

from sheetpress.formulas import limits
from sheetpress.formulas.syntax import parse_formula
from sheetpress.formulas.tokens import NAME, token_at
from sheetpress.formulas.tree import FormulaError, Tree

_CLOSERS = {"{": "}", "(": ")"}
_DICE_WORD = r"(?i:d(?:[0-9]|f(?:[kd][hl]?[0-9]*)?\b|\b)|(?:k[hl]?|d[hl])[0-9]*\b)"
_START = re.compile(rf"[{{(]|(?<![\w%)}}])(?!{_DICE_WORD}){NAME.pattern}(?:\.{NAME.pattern})*")


def parse_dice(text: str) -> Tree:
    """A text whose parts are words, formulas, words and so on, each with its place."""
    if len(text) > limits.FORMULA_CHARACTERS:
        message = f"this is over {limits.FORMULA_CHARACTERS:,} characters long"
        raise FormulaError(0, message, too_large=True)
    parts, position = [], 0
    for start, end in formula_spans(text):
        inset = text[start] in _CLOSERS
        formula = parse_formula(" " * (start + inset) + text[start + inset : end - inset])
        parts += [Tree("constant", text[position:start], (), position, start), formula]
        position = end
    parts.append(Tree("constant", text[position:], (), position, len(text)))
    return Tree("text", None, tuple(parts), 0, len(text))


def formula_spans(text: str) -> Iterator[tuple[int, int]]:
    """Where each formula starts and ends, with any brackets around it. Raises FormulaError."""
    position = 0
    while match := _START.search(text, position):
        position = _closed(text, match.start()) if match[0] in _CLOSERS else match.end()
        yield match.start(), position


def _closed(text: str, start: int) -> int:
    opener, depth, position = text[start], 1, start + 1
    while depth:
        token = token_at(text, position, len(text))
        if token.sort == "end":
            raise FormulaError(start, f"this {opener} is never closed")
        depth += (token.text == opener) - (token.text == _CLOSERS[opener])
        position = token.end
    return position
