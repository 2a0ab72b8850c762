"""Reads JSON into nodes with positions."""

import json
import re

from sheetpress.load import limits, mistakes
from sheetpress.load.syntax.text import control_message, tidied
from sheetpress.load.words import FENCE_MESSAGE, quoted
from sheetpress.model.problem import Problem, ProblemsError
from sheetpress.model.source import Node, Place, Source
from sheetpress.model.text.decoding import CONTROL

_TOKEN = re.compile(r'"(?>[^"\\]++|\\.)*+"?|[\[\]{}\n]|[^\s\[\]{},:"]+')
_ADVICE = {
    "Expecting property name": "a field's name in double quotes belongs here; is there a spare "
    "comma before it?",
    "Expecting ','": "a comma or a closing bracket is missing before this",
    "Expecting ':'": "a colon is missing before this",
    "Expecting value": "a value belongs here; text needs straight double quotes, and a list "
    "cannot end with a comma",
    "Illegal trailing comma": "remove this comma",
    "Unterminated string": "this quote is never closed",
    "Invalid control": "text cannot hold a tab or run over the end of a line; close the quote, "
    "or write \\n",
    "Invalid \\": "a backslash starts a code; write \\\\ for the backslash itself",
    "Extra data": "there is more after the last bracket; a JSON file holds one document",
}


def read_json(source: Source, problems: list[Problem]) -> list[Node]:
    if not source.text.strip():
        return []
    # The tokens are walked first, since the standard parser has no limits of its own.
    found: list[Problem] = []
    documents = _nodes(source, found)
    lines = source.text.split("\n")
    is_pack = source.path.suffix.lower() in (".db", ".jsonl") or (
        len(documents) > 1 and all(line.strip()[:1] in "{" for line in lines)
    )
    above = 0
    try:
        for above, text in enumerate(lines if is_pack else [source.text]):  # noqa: B007
            json.loads(text if text.strip() else "0", parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        message = next((v for k, v in _ADVICE.items() if error.msg.startswith(k)), error.msg)
        if error.doc.startswith(("//", "/*", "#"), error.pos):
            message = "JSON has no comments; remove this one"
        elif error.doc.startswith("```", error.pos):
            message = FENCE_MESSAGE
        place = Place(source, above + error.lineno, error.colno)
        raise ProblemsError(mistakes.JSON_SYNTAX.at(place, message)) from None
    problems += found
    return [Node(_latest(documents))] if is_pack else documents


def _latest(lines: list[Node]) -> list[Node]:
    """Foundry changes or deletes an entry of a pack by adding a line with the same `_id`."""
    by_id = {one.fields.get("_id", one).text or one: one for one in lines}
    return [one for one in by_id.values() if not any(key[:2] == "$$" for key in one.fields)]


def _nodes(source: Source, problems: list[Problem]) -> list[Node]:
    """The tree, which means something only if the text proves to be valid JSON."""
    documents: list[Node] = []
    open_values: list[list[Node] | dict[str, Node]] = [documents]
    key: Node | None = None
    line, line_start, values = 1, 0, 0
    for match in _TOKEN.finditer(source.text):
        token = match[0]
        if token == "\n":
            line, line_start = line + 1, match.end()
            continue
        if token in "]}":
            if len(open_values) == 1:
                break
            open_values.pop()
            continue
        node = Node(token, line, match.start() - line_start + 1)
        if token[0] == '"' and "\\" in token:
            node.value = _text(token, node.place(source), problems)
        elif token[0] == '"':
            node.value = token[1:-1]
        elif token in ("[", "{", "null"):
            node.value = [] if token == "[" else {} if token == "{" else None
        parent = open_values[-1]
        if isinstance(parent, list):
            parent.append(node)
        elif key is None:
            key = node
            continue
        else:
            node.key_line, node.key_column = key.line, key.column
            first = parent.setdefault(str(key.value), node)
            if first is not node:
                message = f"{quoted(str(key.value))} is already given on line {first.key_line}"
                problems.append(
                    mistakes.DUPLICATE_KEY.at(key.place(source), f"{message}; keep one")
                )
            key = None
        if isinstance(node.value, list | dict):
            open_values.append(node.value)
        values += 1
        if values > limits.VALUES or len(open_values) > limits.NESTING + 1:
            message = limits.TOO_MANY if values > limits.VALUES else limits.TOO_DEEP
            raise ProblemsError(mistakes.TOO_LARGE.at(node.place(source), message))
    return documents


def _text(token: str, place: Place, problems: list[Problem]) -> str:
    try:
        text = tidied(json.loads(token))
    except ValueError:
        return token
    if control := CONTROL.search(text):
        problems.append(mistakes.CONTROL_CHARACTER.at(place, control_message(control[0])))
    return CONTROL.sub("\ufffd", text)
