"""Reads YAML text into nodes, or says why it cannot be read."""

import re

import yaml

from sheetpress.load.syntax.yaml_advice import explain
from sheetpress.load.syntax.yaml_tree import TreeBuilder
from sheetpress.model.problem import Problem, ProblemsError
from sheetpress.model.source import Node, Source

# Text pasted from a web page is indented with no-break spaces.
_NO_BREAK_LAYOUT = re.compile(r"^[ \xa0]*+(?:-[ \xa0]++(?:\w+:[ \xa0]*)?|\w+:[ \xa0]*)", re.M)


def read_yaml(source: Source, problems: list[Problem]) -> list[Node]:
    """The documents. Raises ProblemsError at the first mistake that the parser cannot pass."""
    text = source.text
    if "\xa0" in text:
        text = _NO_BREAK_LAYOUT.sub(lambda match: match[0].replace("\xa0", " "), text)
    builder = TreeBuilder(source, text)
    try:
        documents = builder.documents()
    except yaml.YAMLError as error:
        raise ProblemsError(explain(error, source, text.split("\n"))) from None
    problems += builder.problems
    return documents
