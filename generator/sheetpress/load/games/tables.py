"""Reads a game's tables. Each column takes the sort of value that all of its cells have."""

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from typing import Any

from sheetpress.dice.span import Span, read_span
from sheetpress.formulas import limits
from sheetpress.formulas.tokens import NAME
from sheetpress.formulas.types import BOOLEAN, NUMBER, TEXT, UNKNOWN, Member, Type, list_of, thing
from sheetpress.formulas.values import Lookup, Thing, identity
from sheetpress.load import mistakes
from sheetpress.load.words import quoted
from sheetpress.model.problem import ProblemsError
from sheetpress.model.source import Node, Source
from sheetpress.model.text.numbers import Number, tidy

_NUMBER = re.compile(r"[-+−]?(?:[0-9]{1,19}(?:\.[0-9]{1,19})?(?:/[1-9][0-9]{0,8})?|\.[0-9]{1,19})")
_MOST_COLUMNS = 50
_GAP = ("-", "–", "none")


def read_table(node: Node, source: Source) -> tuple[Any, Type]:
    """Raises ProblemsError."""
    [value], type = _Reader(source).column([node])
    return value, type


def _number(text: str) -> Number | None:
    if not _NUMBER.fullmatch(text := text.strip()):
        return None
    top, _, bottom = text.replace("−", "-").partition("/")
    number = tidy(Fraction(top) / int(bottom or 1))
    return number if -limits.NUMBER <= number <= limits.NUMBER else None


def _first(span: Span) -> int:
    return (span.high or 0) if span.low is None else span.low


class _Reader:
    def __init__(self, source: Source) -> None:
        self._source = source

    def column(self, nodes: list[Node]) -> tuple[list[Any], Type]:
        filled = [node for node in nodes if node.value is not None]
        if not filled:
            return [None] * len(nodes), UNKNOWN
        for node in filled:
            if type(node.value) is not type(filled[0].value):
                message = f"this must be written as its fellow on line {filled[0].line} is"
                raise ProblemsError(mistakes.WRONG_TYPE.at(node.place(self._source), message))
        written: list[Any] = [node.value for node in filled]
        if isinstance(written[0], str):
            values, sort = self._scalars(written)
        else:
            values, sort = (self._lists if isinstance(written[0], list) else self._mappings)(
                written
            )
        remaining = iter(values)
        return [None if node.value is None else next(remaining) for node in nodes], sort

    def _scalars(self, texts: list[str]) -> tuple[list[Any], Type]:
        numbers = list(map(_number, texts))
        if all(n is not None or text in _GAP for n, text in zip(numbers, texts, strict=True)):
            return numbers, NUMBER
        if all(text.lower() in ("true", "false") for text in texts):
            return [text.lower() == "true" for text in texts], BOOLEAN
        return [text.strip() for text in texts], TEXT

    def _lists(self, lists: list[list[Node]]) -> tuple[list[Any], Type]:
        nodes = [node for items in lists for node in items]
        if inner := next((node for node in nodes if isinstance(node.value, list)), None):
            message = "a list cannot hold lists; give each row a key, as in {1: [a, b]}"
            raise ProblemsError(mistakes.WRONG_TYPE.at(inner.place(self._source), message))
        values, sort = self._rows(nodes)
        remaining = iter(values)
        return [[next(remaining) for _ in items] for items in lists], list_of(sort)

    def _mappings(self, tables: list[dict[str, Node]]) -> tuple[list[Any], Type]:
        values, sort = self._rows([node for table in tables for node in table.values()])
        numbered = all(_number(key) is not None for table in tables for key in table)
        remaining, lookups = iter(values), []
        if not numbered and all(read_span(key) for table in tables for key in table):
            return [self._ranged(table, remaining) for table in tables], Type("table", sort, NUMBER)
        for table in tables:
            keys: dict[Any, Any] = {}
            for written, node in table.items():
                key = _number(written) if numbered else written
                if identity(key) in keys:
                    message = f"{quoted(written)} is already a key of this table; keep one"
                    place = node.place(self._source, key=True)
                    raise ProblemsError(mistakes.DUPLICATE_KEY.at(place, message))
                keys[identity(key)] = key
            lookups.append(Lookup({key: next(remaining) for key in keys.values()}))
        return lookups, Type("table", sort, NUMBER if numbered else TEXT)

    def _ranged(self, table: dict[str, Node], values: Iterator[Any]) -> Lookup:
        """Its keys are written as a roll's outcomes are: `3-5`, `10+`."""
        spans = {written: span for written in table if (span := read_span(written))}
        in_order = sorted(spans, key=lambda written: _first(spans[written]))
        for before, written in pairwise(in_order):
            if (shared := spans[before].shared_with(spans[written])) is not None:
                message = f"{quoted(written)} overlaps {quoted(before)}: {shared} is in both"
                place = table[written].place(self._source, key=True)
                raise ProblemsError(mistakes.DUPLICATE_KEY.at(place, message))
        ranges = {_first(span): span for span in spans.values()}
        return Lookup({key: next(values) for key in ranges}, ranges)

    def _rows(self, nodes: list[Node]) -> tuple[list[Any], Type]:
        """Rows whose keys could all be fields' names have columns; any others are tables."""
        rows = [node.value for node in nodes if isinstance(node.value, dict)]
        names = dict.fromkeys(key for row in rows for key in row)
        has_columns = len(names) <= _MOST_COLUMNS and all(map(NAME.fullmatch, names))
        if len(rows) < len(nodes) or not rows or not has_columns:
            return self.column(nodes)
        things, members = [Thing() for _ in rows], {}
        for name in names:
            holders = [(one, row) for one, row in zip(things, rows, strict=True) if name in row]
            values, sort = self.column([row[name] for _, row in holders])
            members[name] = Member(sort, name.replace("_", " "))
            for (one, _), value in zip(holders, values, strict=True):
                one[name] = value
        return things, thing("row", members)
