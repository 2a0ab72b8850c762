"""Finds fields that are indented so far that they became part of another field."""

import re
from collections.abc import Iterator
from functools import lru_cache, partial
from typing import Any

from sheetpress.load import mistakes
from sheetpress.load.shaping.scalars import UnfitError, typed
from sheetpress.load.shaping.schema import Rule
from sheetpress.load.words import intended, quoted
from sheetpress.model.content.entry import Entry
from sheetpress.model.problem import Code, Problem
from sheetpress.model.source import Node, Place
from sheetpress.model.text.spans import only_prose

_FIELD_LINE = re.compile(r"""(\s*+(?:- +)?)["']?([^\W\d][\w -]{0,40}?)["']? ?:(?!//)(.*)""")
_YAML = (".yaml", ".yml")

Line = tuple[str, Place]


def swallowed_fields(entry: Entry, rule: Rule) -> Iterator[Problem]:
    for field, value in entry.data.items():
        if ":" not in str(value):
            continue
        part, node = rule.fields[field], entry.node.fields[field]
        if isinstance(value, dict):
            # The names under modifiers or offers are their holder's fields, and print as no label.
            if part.each and not (entry.source.grid or part.schema.get("x-groups")):
                yield from _among_labels(entry, rule, field)
        elif _is_text(value):
            yield from _in_text(entry, rule, field, _lines(entry, node, value))
        yield from _secrets_in(entry, value, node, field, (part, rule))


def _secrets_in(
    entry: Entry, value: Any, node: Node, host: str, rules: tuple[Rule, ...]
) -> Iterator[Problem]:
    """In its texts at any depth. `rules` are the value's own, then those of what it is within."""
    rule = rules[0]
    if _is_text(value) and ":" in str(value):
        # Items between brackets have no lines of their own.
        items = zip(value, node.listed, strict=False) if isinstance(value, list) else ()
        lines = [(str(one), at.place(entry.source)) for one, at in items]
        found = {
            place.line: _problem(mistakes.SWALLOWED_SECRET, _at(match, place), match[2], host)
            for line, place in (*lines, *_lines(entry, node, value))
            if (match := _FIELD_LINE.match(line)) and _would_leak(match, host, rules)
        }
        yield from found.values()
    elif isinstance(value, dict):
        for key, child in node.fields.items():
            if ":" in str(value.get(key)) and (part := rule.fields.get(key, rule.each)):
                yield from _secrets_in(entry, value[key], child, key, (part, *rules))
    elif isinstance(value, list) and rule.each and not _is_text(value):
        for one, child in zip(value, node.listed, strict=False):
            yield from _secrets_in(entry, one, child, host, (rule.each, *rules))


def _would_leak(line: re.Match[str], host: str, rules: tuple[Rule, ...]) -> bool:
    """A secret text is safe within another, unless that one is printed for a player."""
    for depth, rule in enumerate(rules):
        if (field := rule.field_for(line[2])) and _hides(part := rule.fields[field]):
            is_hidden = any(one.secret for one in rules[:depth])
            is_safe = is_hidden and (host != "player_secret" or field == host)
            return _fits(line[3], part) and (part.type == "boolean" or not is_safe)
    return False


def _is_text(value: Any) -> bool:
    return isinstance(value, str | list) and bool(value) and not isinstance(value[0], dict)


def _at(line: re.Match[str], place: Place) -> Place:
    is_typed = place.column == 1 and place.source.path.suffix.lower() in _YAML
    return Place(place.source, place.line, len(line[1]) + 1) if is_typed else place


def _among_labels(entry: Entry, rule: Rule, host: str) -> Iterator[Problem]:
    """`Type` and `Source` are fair labels, so most fields count only as the manual spells them."""
    secret_texts = _secret_texts(rule)
    for label, value in entry.data[host].items():
        if _is_plain_label(label, rule):
            continue
        place, field = partial(entry.place, host, label, key=True), rule.field_for(label)
        if field and rule.fields[field].secret and _fits(str(value), rule.fields[field]):
            yield _problem(mistakes.SWALLOWED_SECRET, place(), label, host)
        elif (label == field or field == "description") and field not in entry.data:
            yield _problem(mistakes.SWALLOWED_FIELD, place(), label, host)
        elif label.lower() not in ("note", "notes") and (meant := intended(label, secret_texts)):
            message = f'{quoted(label)} will print as a label; did you mean the field "{meant}"?'
            yield mistakes.POSSIBLE_SECRET.at(place(), message)


@lru_cache(maxsize=4096)
def _is_plain_label(label: str, rule: Rule) -> bool:
    """Whether it is like no field, as nearly all are."""
    return not (rule.field_for(label) or intended(label, _secret_texts(rule)))


def _in_text(entry: Entry, rule: Rule, host: str, lines: list[Line]) -> Iterator[Problem]:
    """Prose has colons too, so a line counts only if the rest of the text reads as fields."""
    is_yaml = entry.source.path.suffix.lower() in _YAML
    at = entry.place(host, key=True)
    capitals = is_yaml and entry.source.lines[at.line - 1][at.column - 1 :][:1].isupper()
    matches = [_FIELD_LINE.match(text) for text, _ in lines]
    prose_indent = None  # the least, further down; a field's own value is indented under it
    for match, (text, place) in zip(reversed(matches), reversed(lines), strict=True):
        field = match and rule.field_for(match[2])
        if not match or not field:
            if not (match and match[2].islower() and " " not in match[2]):
                indent = len(text) - len(text.lstrip(" -"))
                prose_indent = indent if prose_indent is None else min(prose_indent, indent)
            continue
        part, indent = rule.fields[field], len(match[1])
        if (
            _fits(match[3], part)
            and not _hides(part)
            and is_yaml
            and (match[2].islower() or capitals)
            and (prose_indent is None or prose_indent > indent)
            and (field not in entry.data or (field == "name" and "-" in match[1]))
        ):
            code = mistakes.SWALLOWED_SECRET if part.secret else mistakes.SWALLOWED_FIELD
            yield _problem(code, _at(match, place), match[2], host)


def _lines(entry: Entry, node: Node, value: str | list[str]) -> list[Line]:
    """A value's lines as typed, but for blank ones and code. Folded YAML has lost its breaks."""
    source, first = entry.source, node.key_line
    text = value if isinstance(value, str) else "\n".join(map(str, value))
    if source.path.suffix.lower() not in _YAML or not first:  # or a mapping made it
        return [(line, node.place(source)) for line in only_prose(text).splitlines()]
    margin = node.key_column - 1
    if node.line < first:  # an alias, whose text stands at its anchor
        first, anchored = node.line, source.lines[node.line - 1]
        margin = len(anchored) - len(anchored.lstrip(" -"))
    lines, fenced = [], False
    for index in range(first, len(source.lines)):
        line = source.lines[index]
        is_item = isinstance(value, list) and line.startswith(f"{' ' * margin}- ")
        if line[: margin + 1].strip() and not is_item:
            break
        fenced ^= line.lstrip().startswith(("```", "~~~"))
        if line.strip() and not fenced:
            lines.append((line, Place(source, index + 1)))
    # Between braces, the entry's next fields may be indented further, and are not in the text.
    letters = "".join(text.split())
    return [
        (line, place)
        for line, place in lines
        if not (match := _FIELD_LINE.match(line)) or match[2].replace(" ", "") in letters
    ]


@lru_cache(maxsize=64)
def _secret_texts(rule: Rule) -> tuple[str, ...]:
    return tuple(name for name, part in rule.fields.items() if _is_secret_text(part))


def _is_secret_text(rule: Rule) -> bool:
    return rule.secret and rule.type == "string"


def _hides(rule: Rule) -> bool:
    return rule.secret and rule.type in ("string", "boolean")


def _fits(text: str, rule: Rule) -> bool:
    """Whether this could be the field's value: "secret: the door is trapped" is only prose."""
    if rule.each and rule.each.type == "object":
        return text.strip()[:2] in ("", "[{")
    if rule.type in ("boolean", "integer", "number"):
        try:
            typed(text.partition(" #")[0].strip(" \"'"), rule)
        except UnfitError:
            return False
    return True


def _problem(code: Code, place: Place, key: str, host: str) -> Problem:
    is_yaml = place.source.path.suffix.lower() in _YAML
    result = "keeps no secret" if code is mistakes.SWALLOWED_SECRET else "would print as text"
    cure = f'line it up with "{host}"' if is_yaml else "make it a field of its own"
    return code.at(place, f'{quoted(key)} is part of "{host}" here, so it {result}; {cure}')
