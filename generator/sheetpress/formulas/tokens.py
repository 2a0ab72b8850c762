"""Cuts a formula into numbers, names, texts and signs."""

import re
from typing import NamedTuple

from sheetpress.formulas.tree import FormulaError

WORDS = frozenset({"and", "or", "not", "in", "if", "else", "for", "none", "true", "false"})
"""No field may be called one of these."""
NAME = re.compile(r"[^\W\d]\w*")

_TOKEN = re.compile(
    rf"""\s*(?:
      (?P<number>[0-9]+\.?[0-9]*|\.[0-9]+)
    | (?P<name>{NAME.pattern})
    | (?P<text>"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|“[^”]*”|‘[^’]*’)
    | (?P<sign>\*\*|//|<>|=>|=<|&&|\|\||[=!<>]=|\S)
    )""",
    re.VERBOSE | re.DOTALL,
)
_MARK = re.compile(r"""\\.|\{\{|["'{}]""", re.DOTALL)
_SIGNS = frozenset({*"+-*/^&()[],.<>}", "==", "!=", "<=", ">="})
_OTHER_SPELLINGS = {"×": "*", "÷": "/", "−": "-", "–": "-", "≤": "<=", "≥": ">=", "≠": "!="}
_OTHER_SPELLINGS |= {"=": "==", "<>": "!="}
# What a spreadsheet or a programming language has taught people to write.
_CURES = {
    "=>": "write >=",
    "=<": "write <=",
    "&&": 'write "and"',
    "||": 'write "or"',
    "!": 'write "not"',
    "**": "write ^, as in level ^ 2",
    "//": "write floor(a / b)",
    "%": "write mod(a, b) for a remainder, or 0.1 for 10%",
    ";": "put commas between values",
    "?": 'write "a if test else b"',
    "{": "a name needs no braces here",
    **dict.fromkeys("$@", "a name needs no sign before it"),
}


class Token(NamedTuple):
    """`sort` is number, name, text, sign (which includes the WORDS) or end."""

    sort: str
    text: str
    start: int
    end: int


def token_at(text: str, position: int, limit: int) -> Token:
    match = _TOKEN.match(text, position, limit)
    if not match or not match.lastgroup:
        return Token("end", "", position, position)
    sort = match.lastgroup
    written, start = match[sort], match.start(sort)
    if sort == "text" and "{" in written and written[0] in "\"'":
        return Token(sort, written, start, _end_of_text(text, start, limit) or match.end())
    if sort == "name" and written.lower() in WORDS:
        sort, written = "sign", written.lower()
    elif sort == "sign":
        written = _OTHER_SPELLINGS.get(written, written)
        if written in "\"'“‘":
            raise FormulaError(start, "this quotation mark is never closed")
        if written not in _SIGNS:
            cure = f"; {_CURES[written]}" if written in _CURES else ""
            raise FormulaError(start, f'a formula cannot hold "{written}"{cure}')
    return Token(sort, written, start, match.end())


def _end_of_text(text: str, start: int, limit: int) -> int | None:
    """A formula in braces may hold texts of its own, in the same quotation marks."""
    open_marks: list[str] = []
    for mark in _MARK.finditer(text, start, limit):
        inside = open_marks[-1] if open_marks else "{"
        if mark[0] == ("}" if inside == "{" else inside):
            open_marks.pop()
        elif mark[0] in (("'", '"') if inside == "{" else ("{",)):
            open_marks.append(mark[0])
        if not open_marks:
            return mark.end()
    return None
