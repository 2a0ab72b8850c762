"""Reads dice with formulas in them: `{grit + 1}d6`, `(grit + 1)d6`, `d{die}` or `2d6 + grit`."""

import re
from collections.abc import Iterator

from sheetpress.formulas import limits
from sheetpress.formulas.syntax import parse_formula
from sheetpress.formulas.tokens import NAME
from sheetpress.formulas.tree import FormulaError, Tree

_CLOSERS = {"{": "}", "(": ")"}
_DICE_WORD = (
    r"(?:d[A-Z]|(?i:d(?:[0-9]|f(?:(?:[kd][hl]?|ro?)[0-9]*)?\b|\b)|(?:k[hl]?|d[hl])[0-9]*\b))"
)
_START = re.compile(
    rf"(?P<call>(?<!\w)(?i:max|min)\s*)?\(|\{{"
    rf"|(?<![\w%)}}!])(?!{_DICE_WORD}|x ?[0-9]){NAME.pattern}(?:\.{NAME.pattern})*"
)
_QUOTED = re.compile(r""""[^"]*"|'[^']*'""")
_HAS_DICE = re.compile(r"(?<![^\W\d])(?<![_.])(?:[0-9)}]d\w|d(?:[0-9]+(?![0-9_])|[%{(A-Z]))")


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
        start, position = match.span()
        if match[0][-1] in _CLOSERS:
            end = _closed(text, position - 1)
            if _holds_dice(match, end):
                continue
            position = end
        yield start, position


def _holds_dice(opening: re.Match[str], end: int) -> bool:
    """Whether these brackets are the dice's own, as in `(1d6 + grit) * 2` or `max(d8, d6)`."""
    text = opening.string
    is_number = text[end : end + 1] in ("d", "D") or text[: opening.start()].endswith(("d", "D"))
    inside = _QUOTED.sub("", text[opening.end() : end])
    return opening[0] != "{" and not is_number and bool(opening["call"] or _HAS_DICE.search(inside))


def _closed(text: str, start: int) -> int:
    opener, depth = text[start], 0
    for at, sign in enumerate(_QUOTED.sub(lambda one: " " * len(one[0]), text[start:]), start):
        if not (depth := depth + (sign == opener) - (sign == _CLOSERS[opener])):
            return at + 1
    raise FormulaError(start, f"this {opener} is never closed")


def parse_amount(text: str) -> Tree:
    """Dice if it has any, and else a formula."""
    return (parse_dice if _HAS_DICE.search(_QUOTED.sub("", text)) else parse_formula)(text)
