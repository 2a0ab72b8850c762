"""A page's front matter. Other tools keep their own fields there, and those are passed over."""

import re
from collections.abc import Iterator
from textwrap import dedent
from typing import Any

from sheetpress.load import mistakes
from sheetpress.load.reading import Reading
from sheetpress.load.shaping.schema import rule_for
from sheetpress.load.shaping.shape import Shaper
from sheetpress.load.syntax.nodes import moved
from sheetpress.load.syntax.yaml_file import read_yaml
from sheetpress.load.words import plain, quoted
from sheetpress.model.content.secret_marks import (
    Secrecy,
    is_unknown_audience,
    may_hold_mark,
    secrecy_of_setting,
)
from sheetpress.model.problem import Problem, ProblemsError
from sheetpress.model.source import Node, Place, Source

_OPENING = re.compile(r"(---|\+\+\+|;;;|```(?=metadata))(?:yaml|toml|json|metadata)?|\{")
_FIRST_FIELD = re.compile(r"""[\s{]*(["']?\w[\w .-]{0,40}["']? ?[:=]|---|# |\[\w+\]$|(?<=\{)$)""")
_KEY = re.compile(r"""["']?([^\s#:"'-][^:"']*)["']?:(?: |$)""")
_TOML_OR_JSON_KEY = re.compile(r'^([\w.-]+(?= *=)|"[^"]*") *[=:] *(.*?),?\s*$')
_SETTING = re.compile(
    r"""(?m)(?:^|[{,\[])[ \t]*+(?:[-*>] )?["']?(?P<key>\w[\w .-]{0,40}?)["']? *"""
    r"(?:::|[:=])(?=\s*+(?:- )?(?P<value>[^,}#\n]{0,60}))"
)
_BARE_FIELDS = re.compile(
    r"\s*(?:(?:\{|- )?[\w\" -]{1,40}(?::| =).*(?:\n[ \t]+.*)*(?:\n|$))+(?=\n|$)"
)
_LISTS = {"tags": "tags", "tag": "tags", "aliases": "aliases", "alias": "aliases"}
_HIDING = ("secret", "private", "hidden", "draft", "publish")
# Under another field, such as `cover` or `sidebar`, these are about that alone.
_OF_A_PART = ("hidden", "visible")


def read_front_matter(
    source: Source, reading: Reading
) -> tuple[dict[str, Any], Node, int, dict[Secrecy, str]]:
    """Our fields, their places, the number of lines that it takes up, and its marks as written."""
    lines = source.lines
    first = next((n for n, line in enumerate(lines) if line.strip()), 0)
    following = next((line for line in lines[first + 1 :] if line.strip()), "")
    opening = _OPENING.fullmatch(lines[first].rstrip())
    if not (opening and _FIRST_FIELD.match(following)):
        # MkDocs and Logseq need no marks around it. It is printed, unless it hides its page.
        bare = _BARE_FIELDS.match(source.text)
        marks = {said: _written(one) for one, said in _settings(bare[0] if bare else "")}
        return {}, Node(None), 0, marks
    closer = opening[1] or "}"
    ends = (n for n in range(first + 1, len(lines)) if lines[n].rstrip() in (closer, "..."))
    end = next(ends, None)
    if end is None:
        message = f'the front matter is never closed; put a line of "{closer}" after its last field'
        raise ProblemsError(mistakes.YAML_SYNTAX.at(Place(source, first + 1), message))
    is_yaml = opening[0] in ("---", "```metadata")
    text = "\n" * (first + 1) + _as_yaml(lines[first + 1 : end], is_yaml=is_yaml)
    front, node = _fields(source, "\n".join(_our_lines(source, text, reading.problems)), reading)
    return front, node, end + 1, dict(_marks(text, source, reading.problems))


def stray_settings(prose: str) -> Iterator[tuple[int, str]]:
    """Lines of a page's text that would have hidden it, had they been in its front matter."""
    for setting, said in _settings(prose) if may_hold_mark(prose) or "raft" in prose else ():
        if said.stays_out:
            yield setting.start("key"), _written(setting)


def _written(setting: re.Match[str]) -> str:
    return f"{setting['key']}: {setting['value'].strip(' []')}"


def _settings(text: str) -> Iterator[tuple[re.Match[str], Secrecy]]:
    for setting in _SETTING.finditer(text):
        if said := secrecy_of_setting(setting["key"], setting["value"]):
            yield setting, said


def _marks(text: str, source: Source, problems: list[Problem]) -> Iterator[tuple[Secrecy, str]]:
    for setting in _SETTING.finditer(text):
        key, value = setting["key"].rpartition(".")[2], setting["value"]
        said = secrecy_of_setting(key, value)
        is_empty = text[setting.end() : setting.start("value")].rstrip(" \t").endswith("\n")
        if not (said or is_empty) and is_unknown_audience(key, value):
            said = Secrecy.SUSPECTED
        before = text[: setting.start("key")].split("\n")
        is_nested = key != setting["key"] or not re.match(r"""["']?$|\{""", before[-1])
        if said and not (is_nested and (plain(key) in _OF_A_PART or not said.stays_out)):
            yield said, _written(setting)
        for name in () if said else (name for name in _HIDING if _is_slip(plain(key), name)):
            if (meant := secrecy_of_setting(name, value)) and meant.stays_out:
                message = f'{quoted(key)} hides nothing; write "{name}", or another word altogether'
                problems.append(mistakes.POSSIBLE_SECRET.at(Place(source, len(before)), message))


def _as_yaml(lines: list[str], is_yaml: bool) -> str:
    """TOML's and JSON's plain fields differ from YAML's only in their marks."""
    lines = dedent("\n".join("" if line.strip() in "{}" else line for line in lines)).split("\n")
    if is_yaml and not lines[0].startswith('"'):
        return "\n".join(lines)
    table = next((n for n, line in enumerate(lines) if line.startswith("[")), len(lines))
    fields = (_TOML_OR_JSON_KEY.sub(r"\1: \2", re.sub(r"^([\]}]),", r"\1", line)) for line in lines)
    return "\n".join(
        "table:" if n == table else f" {line}" if n > table else line
        for n, line in enumerate(fields)
    )


def _our_lines(source: Source, text: str, problems: list[Problem]) -> Iterator[str]:
    """Others' fields become blank lines, since a template's `{{date}}` need not even be YAML."""
    rule, is_ours = rule_for("common", "page"), True
    for number, line in enumerate(text.split("\n"), 1):
        if key := _KEY.match(line):
            is_ours = bool(rule.field_for(key[1])) or plain(key[1]) in _LISTS
            meant = (name for name in rule.fields if _is_slip(plain(key[1]), name))
            meant = (name for name in meant if name not in _HIDING)  # those are errors
            if not is_ours and (name := next(meant, None)):
                message = f'{quoted(key[1])} is ignored; did you mean "{name}"?'
                problems.append(mistakes.IGNORED_FIELD.at(Place(source, number), message))
        yield line if is_ours else ""


def _fields(source: Source, text: str, reading: Reading) -> tuple[dict[str, Any], Node]:
    documents = read_yaml(Source(source.path, text), reading.problems)
    if not documents or documents[0].value is None:
        return {}, Node(None)
    node, rule = documents[0], rule_for("common", "page")
    lists: dict[str, tuple[str, ...]] = {}
    if isinstance(written := node.value, dict):
        for key, child in written.items():
            if name := _LISTS.get(plain(key)):
                lists[name] = tuple(dict.fromkeys((*lists.get(name, ()), *_names(child, name))))
        ours = (key for key in written if rule.field_for(key) and plain(key) not in _LISTS)
        node = moved(node, {key: written[key] for key in ours})
    shaper = Shaper(source, reading.file.builtin and not reading.file.selected, reading.problems)
    front, node = shaper.mapping(node, rule, "the front matter")
    return (front or {}) | lists, node


def _names(node: Node, field: str) -> list[str]:
    """A list of them, or several on one line."""
    is_spaced = field == "tags" and "," not in node.text
    found = node.text.split(None if is_spaced else ",")
    found += (item.text for item in node.listed if item is not node)
    marks = " #" if field == "tags" else " "
    return [name for one in found if (name := " ".join(one.split()).lstrip(marks))]


def _is_slip(word: str, name: str) -> bool:
    """One letter more, fewer or wrong, or two swapped. `craft` and `border` are other words."""
    at = next((n for n, (a, b) in enumerate(zip(word, name, strict=False)) if a != b), None)
    if at is None:
        return abs(len(word) - len(name)) == 1
    word, name = word[at:], name[at:]
    is_swap = word[1::-1] + word[2:] == name
    return is_swap or (at > 0 and (word[1:] in (name, name[1:]) or word == name[1:]))
