"""Settings of a game file that may be a formula, a list, or names with values."""

from dataclasses import replace

from sheetpress.formulas.formula import Formula
from sheetpress.formulas.typecheck import Scope
from sheetpress.load.games.clauses import ClauseReader
from sheetpress.load.games.written import Written
from sheetpress.load.shaping.schema import Rule
from sheetpress.model.source import Node


def opened(written: Written, node: Node) -> Written:
    """A part of a raw value. Its own `value` is a text, or nodes still."""
    return replace(written, value=node.value, node=node)


def items_of(written: Written) -> list[tuple[str, Written]]:
    """Each with its name, if it has one. A single value is a list of one."""
    node: Node = written.value
    if isinstance(node.value, dict):
        return [(" ".join(key.split()), opened(written, one)) for key, one in node.value.items()]
    nodes = node.value if isinstance(node.value, list) else [node]
    return [("", opened(written, one)) for one in nodes]


def raw_formula(
    written: Written, sort: str, scope: Scope, title: str, clauses: ClauseReader
) -> Formula | None:
    if not isinstance(written.value, str):
        clauses.fault(written.place, "write a number or a formula here")
        return None
    rule = Rule({"type": "string", "x-formula": sort})
    return clauses.formula(replace(written, value=written.value.strip(), rule=rule), scope, title)
