"""The functions that only a mapping has."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from sheetpress.formulas import limits
from sheetpress.formulas.functions import ArgumentError, Function
from sheetpress.formulas.values import as_text
from sheetpress.load.mappings.groups import Group, Row, as_list, found_at
from sheetpress.load.syntax.json_file import read_json
from sheetpress.model.problem import ProblemsError
from sheetpress.model.source import Source
from sheetpress.model.text.numbers import Number, signed

_PARAGRAPH = re.compile(r"\s*<p\b[^<>]*>")
_STARTS_BLOCK = re.compile(r"[-*+] |[#>|]|\d+[.)] |<(?:p|ul|ol|table|div|section|h\d)\b")


def run_in(lead: str, text: str) -> str:
    """A list, a table or a heading must start its own line."""
    return ("\n\n" if _STARTS_BLOCK.match(text) else " ").join(filter(None, (lead, text)))


def led(name: str, text: str, aside: str = "") -> str:
    """`**Spear.** It stabs.`"""
    if aside:
        start = _PARAGRAPH.match(text)
        at = start.end() if start else 0
        text = text[:at] + run_in(f"{aside}.", text[at:])
    name += "" if name[-1:] in ".:!?" else "."
    name = name.replace("*", "&#42;") if name.count("*") % 2 else name
    if name and (start := _PARAGRAPH.match(text)):
        return f"{start[0]}<b>{name}</b> {text[start.end() :]}"
    return run_in(f"**{name}**" if name else "", text)


def _paragraphs(items: list[Any]) -> str:
    texts = (as_text(item).strip("\n") for item in items if item is not False)
    return "\n\n".join(filter(None, texts)).replace("|\n\n|", "|\n|")


def _replace(text: str, old: str, new: str) -> str:
    if text.count(old) * len(new) > limits.TEXT_CHARACTERS:
        raise ArgumentError(f"makes a text of over {limits.TEXT_CHARACTERS:,} characters")
    return text.replace(old, new)


def _split(text: str, between: str = "") -> list[str]:
    return [part.strip() for part in (text.split(between) if between else text) if part.strip()]


def _first(items: Any) -> Any:
    return items.cell(1) if isinstance(items, Row) else next(iter(as_list(items)), None)


def _last(items: Any) -> Any:
    return items.cell(len(items)) if isinstance(items, Row) else _first(as_list(items)[-1:])


def _bonus(number: Number) -> str:
    return signed(number) if number else "+0"


def _json(group: Group, value: Any) -> Any:
    if not isinstance(value, str):
        return value
    try:
        return next(map(group.value_of, read_json(Source(Path(), value), [])), None)
    except ProblemsError:
        raise ArgumentError("is given a text that is not JSON") from None


def _find(start: Any, path: str) -> Any:
    found = found_at(start, path)
    return found if "*" in path else next(iter(found), None)


def function(example: str, takes: str, run: Callable[..., Any], needs: int = 1) -> Function:
    return Function(example, tuple(takes.split()), None, run, needs)


FUNCTIONS = {
    "led": function("led(name, text)", "words words words", led, 2),
    "paragraphs": function("paragraphs(actions.text)", "list", _paragraphs),
    "bonus": function("bonus(to_hit)", "number", _bonus),
    "upper": function("upper(ability)", "text", str.upper),
    "replace": function('replace(school, "-", " ")', "text text text", _replace, 3),
    "split": function('split(classes, ",")', "text text", _split),
    "first": function("first(parts)", "any", _first),
    "last": function("last(parts)", "any", _last),
    "json": function("json(actions)", "group any", _json),
    "find": function('find(file, "decks.*")', "any text", _find, 2),
}
