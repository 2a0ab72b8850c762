"""Turns the YAML parser's complaint into the mistake that was made, and its cure."""

import re
from typing import Literal, NamedTuple

import yaml

from sheetpress.load import limits
from sheetpress.load.mistakes import CURLY_QUOTES, NEEDS_QUOTES, TAB_INDENT, TOO_LARGE, YAML_SYNTAX
from sheetpress.load.syntax.yaml_tree import CURLY_MESSAGE
from sheetpress.load.words import FENCE_MESSAGE
from sheetpress.model.problem import Code, Problem
from sheetpress.model.source import Place, Source


class _Mistake(NamedTuple):
    """It was made if the parser's words have `complaint`, and `pattern` matches that `line`.

    The pattern's first group gives the column, and its groups fill the message.
    """

    message: str
    pattern: str = ""
    complaint: str = ""
    line: Literal["here", "above", "opening", "quoted"] = "here"
    code: Code = YAML_SYNTAX


_VALUE = r"(?> *(?:- +)*(?:\w[^:#]{0,200}:(?: +|$))?)"
_QUOTED = r"""(?:"(?>[^"\\]++|\\.)*+|'(?>[^']++|'')*+)"""
_OPEN_QUOTE = rf"{_VALUE}({_QUOTED})\\?$"
_NO_SPACE = r" *(?:- +)?\w[\w ]{0,40}(:)[^\s/]"
_WRONG_DASH = r" *(-[^\s\d-]|[–—•]|\* )"
_INDENT = r" *(.)"
_LOOK_BACK = 200  # lines

_IN_QUOTES = "put the whole text in quotes"
_UNCLOSED = f"this {{}} is never closed; close it, or if this is text, {_IN_QUOTES}"
_SPACE = "put a space after this colon"
_DASH = 'an item of a list starts with a plain dash and a space: "- "'
_NO_FIELD = (
    'this line is not a field; write it as "field: value", or if it continues the text above, '
    "indent it further"
)

_MISTAKES = (
    _Mistake(limits.TOO_DEEP, complaint="depth", code=TOO_LARGE),
    _Mistake(
        "this line is indented with a tab; use spaces, here and on any others like it",
        r"[ -]*(\t)",
        code=TAB_INDENT,
    ),
    _Mistake(
        "this is a mark left by a merge conflict; keep one version and delete the marks",
        "(<{7}|={7}|>{7})",
    ),
    _Mistake(FENCE_MESSAGE, "(```)"),
    _Mistake(
        "in double quotes a backslash starts a code; use single quotes, or write \\\\",
        complaint="escape|hexdecimal",
    ),
    _Mistake("this quote is never closed", "", "quoted scalar", "opening"),
    _Mistake("this quote is not closed on its line", _OPEN_QUOTE, line="quoted"),
    _Mistake(_UNCLOSED, _VALUE + r"(\[(?!.*\])|\{(?!.*\}))", "flow node", "above"),
    _Mistake(_UNCLOSED, _VALUE + r"([\[{]).*[^,\]}]$", "flow", "above"),
    _Mistake(
        "a comma or a closing bracket is missing here; inside brackets, text that holds a colon, "
        "a comma, a question mark or a bracket needs quotes",
        complaint="flow (mapping|sequence)",
    ),
    _Mistake(_DASH, _WRONG_DASH),
    _Mistake(CURLY_MESSAGE, f"{_VALUE}([“‘„”])", code=CURLY_QUOTES),
    _Mistake(
        "the quotes end here but the text goes on; put the other kind of quotes around the whole "
        "text, or write it on the lines after a |",
        rf"{_VALUE}{_QUOTED}(.) *+[^#:]",
        code=NEEDS_QUOTES,
    ),
    _Mistake(
        f"text cannot start with {{}}; {_IN_QUOTES}",
        _VALUE + r"(?=[*&!@`%,\]}]|[|>] *+[^#+\d-]|[-?](?: |$)|\[.*\] *+[^#]|\{.*\} *+[^#])(.)",
        code=NEEDS_QUOTES,
    ),
    _Mistake(
        f'YAML takes the ":" in this text for a new field; {_IN_QUOTES}',
        _VALUE + r"""[^\[{"'](?:(?! #).)*?(:)(?: |$)""",
        code=NEEDS_QUOTES,
    ),
    _Mistake(_SPACE, _NO_SPACE),
    _Mistake(_SPACE, _NO_SPACE, "mapping values", "above"),
    _Mistake(_DASH, _WRONG_DASH, "mapping values", "above"),
    _Mistake(_NO_FIELD, r"[ -]*+([^:]+)$", "mapping values", "above"),
    _Mistake(
        "this line is indented further than the field above it; line them up, or if it continues "
        f"that field's text, {_IN_QUOTES}",
        _INDENT,
        "mapping values",
    ),
    _Mistake(_NO_FIELD, _INDENT, "simple key"),
    _Mistake(
        "this line does not line up with those above it; the dashes of a list must be in one "
        "column, and so must the fields of an entry",
        _INDENT,
        "block (mapping|collection)",
    ),
)
_ANY_OTHER = (
    "the YAML cannot be understood here; check the quotes and brackets on this line and the one "
    f"above, or if this is text, {_IN_QUOTES}"
)


def explain(error: yaml.YAMLError, source: Source, lines: list[str]) -> Problem:
    """`lines` are those that the parser saw."""
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return YAML_SYNTAX.at(Place(source), "this file is not YAML")
    said, opening = f"{error.context} {error.problem}", error.context_mark or error.problem_mark
    mark = opening if "simple key" in said else error.problem_mark
    here = min(mark.line, len(lines) - 1)
    nearby = range(mark.line - 1, -1, -1)[:_LOOK_BACK]
    earlier = [n for n in nearby if lines[n].strip()[:1] not in "#"]
    # A quote left open runs on to the next, and the parser stumbles only after that.
    quotes = (n for n in earlier if re.match(_OPEN_QUOTE, lines[n]))
    unclosed = (n for n in quotes if re.match(_OPEN_QUOTE, " ".join(lines[n:here])))
    places = {
        "here": (here, mark.column),
        "above": (next(iter(earlier), here), 0),
        "opening": (min(opening.line, here), opening.column),
        "quoted": (next(unclosed, here), 0),
    }
    for mistake in _MISTAKES:
        line, column = places[mistake.line]
        found = re.match(mistake.pattern, lines[line].rstrip(" "))
        if found and re.search(mistake.complaint, said):
            place = Place(source, line + 1, (found.start(1) if found.groups() else column) + 1)
            return mistake.code.at(place, mistake.message.format(*found.groups()))
    return YAML_SYNTAX.at(Place(source, here + 1, mark.column + 1), _ANY_OTHER)
