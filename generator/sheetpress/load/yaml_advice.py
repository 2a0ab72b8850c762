"""Turns the YAML parser's complaint into the mistake that was made, and its cure."""

import re

import yaml

from sheetpress.load import codes, limits
from sheetpress.load.words import FENCE_MESSAGE, quoted
from sheetpress.load.yaml_tree import CURLY_MESSAGE
from sheetpress.model.problem import Code, Problem
from sheetpress.model.source import Place, Source

Advice = tuple[Code, int, int, str]
"""A code, a line and a column counted from 0, and a message."""

_FIELD = re.compile(r"( *(?:- +)*)(?:(\w[^:#]{0,200}):(?: +|$))?(.*)")
_NO_SPACE = re.compile(r" *(?:- +)?(\w[\w ]{0,40}):[^\s/]")
_WRONG_DASH = re.compile(r"( *)(-[^\W\d]|[–—•]|\* )")
_CLOSED = re.compile(r""""(?>[^"\\]++|\\.)*+"|'(?>[^']++|'')*+'""")
_IN_QUOTES = "put the whole text in quotes"


def explain(error: yaml.YAMLError, source: Source, lines: list[str]) -> Problem:
    """`lines` are those that the parser saw."""
    code, line, column, message = _advice(error, lines)
    return code.at(Place(source, line + 1, column + 1), message)


def _advice(error: yaml.YAMLError, lines: list[str]) -> Advice:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return codes.YAML_SYNTAX, 0, 0, "this file is not YAML"
    problem, context = error.problem or "", error.context or ""
    at, began = error.problem_mark, error.context_mark or error.problem_mark
    line = min(at.line, len(lines) - 1)
    if "depth" in problem:
        return codes.TOO_LARGE, line, at.column, f"this is nested more than {limits.NESTING} deep"
    if "simple key" in context:
        line = began.line
    if tab := re.match(r"[ -]*\t", lines[line]):
        message = "this line is indented with a tab; use spaces, here and on any others like it"
        return codes.TAB_INDENT, line, tab.end() - 1, message
    if lines[line].startswith(("<<<<<<<", "=======", ">>>>>>>")):
        message = "this is a mark left by a merge conflict; keep one version and delete the marks"
        return codes.YAML_SYNTAX, line, 0, message
    if lines[line].startswith("```"):
        return codes.YAML_SYNTAX, line, 0, FENCE_MESSAGE
    if "escape" in problem or "hexdecimal" in problem:
        message = "in double quotes a backslash starts a code; use single quotes, or write \\\\"
        return codes.YAML_SYNTAX, line, at.column, message
    if "quoted scalar" in context:
        return codes.YAML_SYNTAX, began.line, began.column, "this quote is never closed"
    if unclosed := _unclosed_quote(lines, began.line, line):
        return unclosed
    if "flow" in context and (advice := _in_brackets(lines, began.line, line, at.column, context)):
        return advice
    return _in_line(lines, line) or _between_lines(lines, line, at.column, problem, context)


def _unclosed_quote(lines: list[str], first: int, last: int) -> Advice | None:
    """A quote left open runs on to the next, and the parser stumbles only after that."""
    for number in range(last - 1, max(first, last - 200) - 1, -1):
        start, value = _value(lines[number])
        if value[:1] in ('"', "'") and not _CLOSED.match(value):
            closed = _CLOSED.match(" ".join([value, *lines[number + 1 : last]]))
            if not closed:
                return codes.YAML_SYNTAX, number, start, "this quote is not closed on its line"
    return None


def _in_brackets(
    lines: list[str], first: int, line: int, column: int, context: str
) -> Advice | None:
    # After a comma, the parser no longer says where the bracket was.
    after_comma = "node" in context
    for number in range(line, max(line - 20, 0) - 1, -1) if after_comma else [first]:
        start, value = _value(lines[number])
        closing = {"[": "]", "{": "}"}.get(value[:1])
        if closing and value.count(value[0]) > value.count(closing):
            later = lines[number + 1 : line + 20]
            if not any(closing in text and value[0] not in text for text in later):
                cure = f"add the {closing}, or if this is text, {_IN_QUOTES}"
                return codes.YAML_SYNTAX, number, start, f"this {value[0]} is never closed; {cure}"
    message = (
        "a comma or a closing bracket is missing here; inside brackets, text that holds a colon, "
        "a comma, a question mark or a bracket needs quotes"
    )
    return None if after_comma else (codes.YAML_SYNTAX, line, column, message)


def _in_line(lines: list[str], line: int) -> Advice | None:
    text = lines[line]
    start, value = _value(text)
    if dash := _WRONG_DASH.match(text):
        message = 'an item of a list starts with a plain dash and a space: "- "'
        return codes.YAML_SYNTAX, line, dash.end(1), message
    if value[:1] in ("“", "‘", "„", "”"):
        return codes.CURLY_QUOTES, line, start, CURLY_MESSAGE
    if closed := _CLOSED.match(value):
        if value[closed.end() :].strip()[:1] in ("", "#", ":"):
            return None
        message = (
            "the quotes end here but the text goes on; put the other kind of quotes around the "
            "whole text, or write it on the lines after a |"
        )
        return codes.NEEDS_QUOTES, line, start + closed.end() - 1, message
    if re.match(r"[*&!@`%,\]}]|[|>] *[^\s#+\d-]|[-?]( |$)|\[.*\] *[^\s#]|\{.*\} *[^\s#]", value):
        return codes.NEEDS_QUOTES, line, start, f"text cannot start with {value[0]}; {_IN_QUOTES}"
    colon = re.search(r":( |$)", value.partition(" #")[0])
    if colon and value[0] not in "[{\"'":
        message = f'YAML takes the ":" in this text for a new field; {_IN_QUOTES}'
        return codes.NEEDS_QUOTES, line, start + colon.start(), message
    return None


def _between_lines(lines: list[str], line: int, column: int, problem: str, context: str) -> Advice:
    above = next((n for n in range(line - 1, -1, -1) if lines[n].strip()[:1] not in "#"), line)
    runs_on = "mapping values" in problem
    for number in (line, above) if runs_on else (line,):
        if tight := _NO_SPACE.match(lines[number]):
            message = f"put a space after the colon of {quoted(tight[1])}"
            return codes.YAML_SYNTAX, number, tight.end(1), message
    indent = len(lines[line]) - len(lines[line].lstrip(" "))
    if runs_on and _WRONG_DASH.match(lines[above]):
        return _in_line(lines, above) or _no_colon(lines, above)
    if runs_on and ":" not in lines[above] and _indent(lines[above]) == _indent(lines[line]):
        return _no_colon(lines, above)
    if runs_on:
        message = (
            "this line is indented further than the field above it; line them up, or if it "
            f"continues that field's text, {_IN_QUOTES}"
        )
        return codes.YAML_SYNTAX, line, indent, message
    if "simple key" in context:
        return _no_colon(lines, line)
    if "block" in context and column <= indent + 1:
        message = (
            "this line does not line up with those above it; the dashes of a list must be in one "
            "column, and so must the fields of an entry"
        )
        return codes.YAML_SYNTAX, line, indent, message
    message = (
        "the YAML cannot be understood here; check the quotes and brackets on this line and the "
        f"one above, or if this is text, {_IN_QUOTES}"
    )
    return codes.YAML_SYNTAX, line, column, message


def _no_colon(lines: list[str], line: int) -> Advice:
    message = (
        'this line is not a field; write it as "field: value", or if it continues the text '
        "above, indent it further"
    )
    return codes.YAML_SYNTAX, line, _indent(lines[line]), message


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" -"))


def _value(line: str) -> tuple[int, str]:
    """What follows a line's dashes and its key, and where that starts."""
    match = _FIELD.match(line)
    assert match
    return match.start(3), match[3].rstrip()
