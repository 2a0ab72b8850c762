"""Holds an entry to its game's checks."""

from collections.abc import Iterable, Iterator
from typing import Any

from sheetpress.formulas.values import identity
from sheetpress.games.cases import Case
from sheetpress.games.definition import Check
from sheetpress.games.records import Record
from sheetpress.games.values import Item
from sheetpress.model.content.entry import Entry
from sheetpress.model.problem import Problem
from sheetpress.model.source import Place


def broken_checks(record: Record, checks: Iterable[Check]) -> Iterator[Problem]:
    assert record.entry
    for check in checks:
        for variables, item in record.applied(check.clause, {}):
            if record.value(check.test, variables):
                case = Case(record, check.clause, variables, item)
                usual = f"{record.entry.name} breaks the rule {check.code.name}"
                message = case.text("message", usual, none="none")
                yield check.code.at(_place(record.entry, case), message)


def _place(entry: Entry, case: Case) -> Place:
    """`at` is a field, or the item of `each`: `t`, `t.name`, `t.start` or `t.advance`."""
    first, *rest = case.clause.get("at", "name").split(".")
    if first not in case.variables:
        return field_place(entry, (first, *rest), case.item)
    if isinstance(item := case.item, Item) and item.path:
        path = (rest == ["advance"] and item.advance_path) or item.path
        return entry.place(*path, key=rest == ["name"])
    source = case.clause.get("each").tree.parts[0]
    return field_place(entry, (source.value if source.op == "field" else "name",), case.item)


def field_place(entry: Entry, path: tuple[str, ...], item: Any = None) -> Place:
    """Where a field is written, or in a list, where `item` is."""
    written: Any = entry.data
    for step in path:
        written = written.get(step) if isinstance(written, dict) else None
    if not isinstance(written, list | dict):
        return entry.place(*path)
    if item is None:
        return entry.place(*path, key=True)
    steps = enumerate(written) if isinstance(written, list) else ((key, key) for key in written)
    for at, name in steps:
        if identity(name.get("name") if isinstance(name, dict) else name) == identity(item):
            return entry.place(*path, at)
    return entry.place()
