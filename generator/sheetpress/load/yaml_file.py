"""Reads YAML text, going on past a broken entry so that one run finds every problem."""

import re

import yaml

from sheetpress.load import codes
from sheetpress.load.yaml_advice import explain
from sheetpress.load.yaml_tree import TreeBuilder
from sheetpress.model.problem import Problem, ProblemsError
from sheetpress.model.source import Node, Source

# Text pasted from a web page is indented with no-break spaces.
_NO_BREAK_LAYOUT = re.compile(r"^[ \xa0]*+(?:-[ \xa0]++(?:\w+:[ \xa0]*)?|\w+:[ \xa0]*)", re.M)
_ITEM = re.compile(r"( *)-( |$)")
_MOST_RETRIES = 30
_MOST_CHARACTERS_RETRIED = 4_000_000


def read_yaml(
    source: Source, problems: list[Problem]
) -> tuple[list[Node], list[tuple[str, Problem]]]:
    """The documents, and the text of each entry that had to be left out, with its problem.

    Raises ProblemsError when nothing can be read.
    """
    text = source.text
    if "\xa0" in text:
        text = _NO_BREAK_LAYOUT.sub(lambda match: match[0].replace("\xa0", " "), text)
    retries = min(_MOST_RETRIES, _MOST_CHARACTERS_RETRIED // (len(text) + 1))
    left_out: list[tuple[str, Problem]] = []
    while True:
        builder = TreeBuilder(source, text)
        try:
            documents = builder.documents()
        except yaml.YAMLError as error:
            lines = text.split("\n")
            problem = explain(error, source, lines)
        else:
            problems += [*builder.problems, *(problem for _, problem in left_out)]
            return documents, left_out
        entry = _entry_around(lines, problem.line - 1)
        skipped = "\n".join(lines[entry.start : entry.stop])
        # Going on would only repeat a complaint about tabs, or orphan an anchor's aliases.
        hopeless = problem.code == codes.TAB_INDENT.name or re.search(r"[:-] &\w", skipped)
        if not entry or hopeless or len(left_out) >= retries:
            raise ProblemsError(*(problem for _, problem in left_out), problem)
        left_out.append((skipped, problem))
        lines[entry.start : entry.stop] = [""] * len(entry)
        text = "\n".join(lines)


def _entry_around(lines: list[str], line: int) -> range:
    """The lines of the item of a top-level list that `line` is in; none if it is in no item."""

    def is_top_level(number: int) -> bool:
        return bool(re.match(r"\w+:( |$)|---|\.\.\.", lines[number]))

    heading = next((n for n in range(line, -1, -1) if is_top_level(n)), line)
    end = next((n for n in range(line + 1, len(lines)) if is_top_level(n)), len(lines))
    items = [(n, len(item[1])) for n in range(heading + 1, end) if (item := _ITEM.match(lines[n]))]
    # In a game's file a list may lie deep under its heading, and its items are no entries.
    above = lines[heading + 1 : items[0][0]] if items else ()
    if not items or items[0][0] > line or any(re.match(r" +\w+:( |$)", one) for one in above):
        return range(0)
    starts = [number for number, indent in items if indent <= items[0][1] + 1]
    after = next((number for number in starts if number > line), end)
    return range(max(number for number in starts if number <= line), after)
