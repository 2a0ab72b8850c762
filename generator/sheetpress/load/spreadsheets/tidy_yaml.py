"""Writes entries as YAML that a person would be glad to edit, and that loads back the same."""

import re
from collections.abc import Mapping, Sequence
from textwrap import indent
from typing import Any

import yaml

from sheetpress.model.content.entry import Entry

_WIDTH = 80
_TAG = "tag:yaml.org,2002:"
_PLAIN = re.compile(r"[\w(][^#]*")
_NOT_TEXT_TO_OTHERS = re.compile(r"(?i)y|n|yes|no|on|off|true|false|null|[\d_.:e+-]+|0[xob]\w+")
_ODD_SPACE = re.compile(r"[^\S \n]| \n")
_Quick = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


def tidy_yaml(entries: Sequence[Entry]) -> str:
    """One document a game, with the entries of each kind in their order."""
    games = dict.fromkeys(entry.system for entry in entries)
    return "---\n".join(_document(game, [e for e in entries if e.system == game]) for game in games)


def _document(system: str, entries: list[Entry]) -> str:
    keeps_lines = any(entry.source.keeps_lines and _has_lines(entry.data) for entry in entries)
    parts = [f"system: {system}\n" + "line_breaks: true\n" * keeps_lines]
    for kind in dict.fromkeys(entry.definition for entry in entries):
        items = (_item(entry) for entry in entries if entry.definition is kind)
        parts.append(f"{kind.plural}:\n" + "\n".join(items))
    return "\n".join(parts)


def _has_lines(data: Mapping[str, Any]) -> bool:
    return any(isinstance(text, str) and re.search(r".\n.", text) for text in data.values())


def _item(entry: Entry) -> str:
    last = {key: entry.data[key] for key in ("description", "gm_notes") if key in entry.data}
    first = {key: value for key, value in entry.data.items() if key not in last}
    fields = {"name": entry.name, **first, **last}
    # The quick one would write an emoji as its code.
    dumper = yaml.SafeDumper if re.search("[^\0-\uffff]", str(fields)) else _Quick
    text = yaml.serialize(_node([fields]), Dumper=dumper, allow_unicode=True, width=_WIDTH)
    return indent(text, "  ")


def _node(value: object) -> yaml.Node:
    if isinstance(value, dict):
        return yaml.MappingNode(f"{_TAG}map", [(_node(k), _node(v)) for k, v in value.items()])
    if isinstance(value, list):
        # In brackets, a comma between longer items could seem to part a sentence.
        are_words = all(str(item).isalpha() for item in value)
        return yaml.SequenceNode(f"{_TAG}seq", list(map(_node, value)), flow_style=are_words)
    if isinstance(value, str):
        return yaml.ScalarNode(f"{_TAG}str", value, style=_style(value))
    return yaml.representer.SafeRepresenter().represent_data(value)


def _style(text: str) -> str | None:
    if _ODD_SPACE.search(text):
        return '"'
    if "\n" in text:
        return "|"
    if len(text) > _WIDTH - len("  description: "):
        return ">"
    return None if _PLAIN.fullmatch(text) and not _NOT_TEXT_TO_OTHERS.fullmatch(text) else '"'
