"""Writes entries as YAML that a person would be glad to edit, and that loads back the same."""

import json
import re
import textwrap
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from sheetpress.model.entry import Entry

_WIDTH = 88
_SAFE = re.compile(r"[\w(](?:[^:#\s]|:(?=\S)| (?![ #]))*")
_NOT_TEXT_TO_OTHERS = re.compile(
    r"(?i)y|n|yes|no|on|off|true|false|null|[\d_.:e+-]+|0[xob]\w+|\d{4}-\d\d?-\d\d?[t ].*"
)
_ODD_SPACE = re.compile(r"[^\S \n]| \n")


def tidy_yaml(entries: Iterable[Entry]) -> str:
    """One document a game, with the entries of each kind in their order."""
    games: dict[str, list[Entry]] = {}
    for entry in entries:
        games.setdefault(entry.system, []).append(entry)
    return "---\n".join(_document(system, members) for system, members in games.items())


def _document(system: str, entries: list[Entry]) -> str:
    keeps_lines = any(entry.source.keeps_lines and _has_lines(entry.data) for entry in entries)
    parts = [f"system: {system}\n" + "line_breaks: true\n" * keeps_lines]
    for kind in dict.fromkeys(entry.definition for entry in entries):
        items = (_item(entry) for entry in entries if entry.definition is kind)
        parts.append(f"{_scalar(kind.plural)}:\n" + "\n".join(items))
    return "\n".join(parts)


def _has_lines(data: Mapping[str, Any]) -> bool:
    return any(isinstance(text, str) and re.search(r".\n.", text) for text in data.values())


def _item(entry: Entry) -> str:
    last = {key: entry.data[key] for key in ("description", "gm_notes") if key in entry.data}
    first = {key: value for key, value in entry.data.items() if key not in last}
    lines = "\n".join(_fields({"name": entry.name, **first, **last}, "    "))
    return f"  - {lines.lstrip()}\n"


def _fields(data: Mapping[str, Any], indent: str) -> Iterator[str]:
    for key, value in data.items():
        start, inner = f"{indent}{_scalar(key)}:", indent + "  "
        if isinstance(value, dict):
            yield start
            yield from _fields(value, inner)
        elif isinstance(value, list) and isinstance(value[0], dict):
            yield start
            for group in value:
                first, *rest = _fields(group, f"{inner}  ")
                yield from (f"{inner}- {first.lstrip()}", *rest)
        elif isinstance(value, list):
            inline = f"{start} [{', '.join(_scalar(item, ',[]{}?:') for item in value)}]"
            if len(inline) <= _WIDTH:
                yield inline
            else:
                yield from (start, *(f"{inner}- {_scalar(item)}" for item in value))
        elif not isinstance(value, str) or _ODD_SPACE.search(value):
            yield f"{start} {_scalar(value)}"
        elif "\n" in value:
            yield from (f"{start} |", *(line and inner + line for line in value.split("\n")))
        elif len(start) + len(value) >= _WIDTH and "  " not in value:
            width = _WIDTH - len(inner)
            lines = textwrap.wrap(value, width, break_long_words=False, break_on_hyphens=False)
            yield from (f"{start} >-", *(inner + line for line in lines))
        else:
            yield f"{start} {_scalar(value)}"


def _scalar(value: object, unsafe: str = "") -> str:
    if not isinstance(value, str):
        return json.dumps(value)
    plain = _SAFE.fullmatch(value) and not _NOT_TEXT_TO_OTHERS.fullmatch(value)
    if plain and not any(mark in value for mark in unsafe):
        return value
    return json.dumps(value, ensure_ascii=False)
