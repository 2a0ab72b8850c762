"""Puts a nested value into words: on one line, or as Markdown."""

import re
import textwrap
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import lru_cache

from sheetpress.load.deck_finding import NAME_KEYS, place_of
from sheetpress.load.mappings.functions import led, run_in
from sheetpress.load.secret_keys import suggests_secret
from sheetpress.load.syntax.nodes import moved
from sheetpress.load.words import plain
from sheetpress.model.content.secret_marks import secrecy_of_setting
from sheetpress.model.source import Node

LONGEST_LABELLED = 90
_LONGEST_CELL = 40
_LONGEST_GROUP = 150
_LONGEST_AMONG_SHORT = 300
_TEXTS = re.compile(r"(?:description|desc|text|rulestext|cardtext|line|entries|detail)\d*")
_IDS = {"id", "uuid", "guid", "pk", "slug", "createdat", "updatedat", "cardid"}
_INITIALS = {"hp", "ac", "xp", "dc", "cr", "mp", "sp", "str", "dex", "con", "int", "wis", "cha"}
_INITIALS |= {"wil", "siz", "app", "pow", "edu", "san", "mov"}
_ID_KEY = re.compile(r".+(?:[_ -]id|[a-z]Id|[a-z]ID)")
_ADDRESS = re.compile(r"(?:https?:/)?/\S*")
_SLUG = re.compile(r"[a-z][a-z0-9_.-]*")
_MARKUP = re.compile(r"\n|</?[a-zA-Z]+[ />]|\*\*|!\[")
_INDENTED_BLOCK = re.compile(r"(?m)^[ \t]+(?=</?(?:p|div|section|[uo]l|li|t[a-z]{1,4}|h[1-6r])\b)")
_NO = ("false", "False", "FALSE")
_YES = ("true", "True", "TRUE")


@dataclass(slots=True, eq=False)
class _Evened(Node):
    """A value whose form was settled by all that stand under its key."""

    is_short: bool = False


@lru_cache(maxsize=10_000)
def label_of(key: str) -> str:
    """`casting_time` and `castingTime` are `Casting time`."""
    spaced = re.sub(r"(?<=[a-z])[A-Z](?=[a-z])", lambda match: f" {match[0].lower()}", key)
    words = " ".join(spaced.replace("_", " ").split())
    if words in _INITIALS:
        return words.upper()
    return words[:1].upper() + words[1:]


def unindented(text: str) -> str:
    """An editor indents its HTML, which Markdown would then print as code."""
    if text.startswith("<") and "<pre" not in text:
        return "\n".join(map(str.lstrip, text.split("\n")))
    return _INDENTED_BLOCK.sub("", text)


def is_description(key: str) -> bool:
    return bool(_TEXTS.fullmatch(plain(key)))


def is_bookkeeping(key: str, node: Node) -> bool:
    """Whether only a program would want it: an id, or an address in its database."""
    word, text = plain(key), node.text
    return (
        word in _IDS
        or (bool(_ID_KEY.fullmatch(key)) and " " not in text and not node.children)
        or (word.endswith(("url", "href", "uri")) and bool(_ADDRESS.fullmatch(text)))
        or (word == "index" and bool(_SLUG.fullmatch(text)))
        or (word == "model" and "." in text and bool(_SLUG.fullmatch(text)))
    )


def is_secret(key: str, node: Node) -> bool:
    return suggests_secret(label_of(key), [line(node)])


def hides(key: str, node: Node) -> bool:
    """Whether it makes a secret of its whole group, as `hidden: true` and `visibility: gm` do."""
    if not node.text or is_secret(key, node):
        return node.text.lower() == "true"
    said = secrecy_of_setting(key, node.text)
    return bool(said and said.stays_out)


def denies(key: str, node: Node) -> bool:
    """Whether it is a no that may reverse what stands beside it, as `has: false` does."""
    is_content = is_description(key) or plain(key) in (*NAME_KEYS, "value", "val")
    return node.text in _NO and not (is_content or hides(key, Node("true")))


def split_secrets(node: Node) -> tuple[Node, list[tuple[str, Node]]]:
    """A value without the nested parts that look like secrets, and those parts."""
    secrets: list[tuple[str, Node]] = []

    def public(part: Node) -> Node:
        value = part.value
        if isinstance(value, dict):
            if mark := next((key for key, child in value.items() if hides(key, child)), None):
                secrets.append((mark, moved(part, markdown(part))))
                return Node(None)
            hidden = {key: child for key, child in value.items() if is_secret(key, child)}
            secrets.extend(item for item in hidden.items() if line(item[1]))
            value = {key: public(child) for key, child in value.items() if key not in hidden}
        elif isinstance(value, list):
            value = list(map(public, value))
        else:
            return part
        return replace(part, value=value)

    return public(node), secrets


def is_short(node: Node) -> bool:
    """Whether it can be a labelled value, which is plain text on a line or two."""
    if isinstance(node, _Evened):
        return node.is_short
    is_one_text = [type(item.value) for item in node.listed] == [str]
    return _is_plain(node, LONGEST_LABELLED if is_one_text else _LONGEST_GROUP)


def _is_plain(node: Node, longest: int) -> bool:
    if _has_text(node):
        return False
    return len(text := line(node)) <= longest and not _MARKUP.search(text)


def evened(records: list[Node]) -> list[Node]:
    """Each key keeps one form throughout a deck: the one that suits most of its values."""
    by_path: dict[tuple[str, ...], list[_Evened]] = defaultdict(list)

    def copy(node: Node, path: tuple[str, ...]) -> Node:
        if not _says(node):
            return node
        new = _Evened(node.value, *place_of(node), is_short(node))
        if node.fields:
            new.value = {key: copy(child, (*path, key)) for key, child in node.fields.items()}
        elif node.children:
            new.value = [copy(item, (*path, "")) for item in node.children]
        by_path[path].append(new)
        return new

    copies = [copy(record, ()) for record in records]
    for nodes in by_path.values():
        are_short = 2 * sum(node.is_short for node in nodes) > len(nodes)
        for node in nodes:
            node.is_short = are_short and (node.is_short or _is_plain(node, _LONGEST_AMONG_SHORT))
    return copies


def line(node: Node, under: str = "", nested: bool = False) -> str:
    """Empty for nothing, and for a no. It does not repeat the label that it stands `under`."""
    if isinstance(node.value, list):
        items = list(filter(None, (_item(item, under) for item in node.value)))
        if all(item.endswith((".", "!", "?")) and item.count(" ") > 1 for item in items[:-1]):
            return " ".join(items)
        return ("; " if any("," in item for item in items) else ", ").join(items)
    if not isinstance(node.value, dict):
        text = unindented((node.value or "").strip())
        return "" if text in _NO else "Yes" if text in _YES else text
    name, text, rest = _parts(node.value)
    value = next((line(rest.pop(key)) for key in ("value", "val") if key in rest), "")
    details = ", ".join(_detail(key, child, under) for key, child in rest.items())
    if details and (name or value):
        details = f"({details})"
    whole = " ".join(filter(None, (f"{name}:" if name and text else name, text, value, details)))
    return f"({whole})" if nested and not (name or value) and len(rest) > 1 else whole


def _item(node: Node, under: str = "") -> str:
    return (
        " · ".join(filter(None, map(line, node.children))) if _is_row(node) else line(node, under)
    )


def markdown(node: Node) -> str:
    if isinstance(node.value, list):
        parts = (_item(item) if _is_row(item) else markdown(item) for item in node.value)
        return "\n\n".join(filter(None, parts)).replace("|\n\n|", "|\n|")
    if not isinstance(node.value, dict):
        return line(node)
    name, text, rest = _parts(node.value)
    short = {key: child for key, child in rest.items() if is_short(child)}
    details = ", ".join(_detail(key, child) for key, child in short.items())
    first = led(name, text) + (f" ({details})" if details and (name or text) else details)
    others = (_within(label_of(key), child) for key, child in rest.items() if key not in short)
    return "\n\n".join(filter(None, (first, *others)))


def _within(label: str, node: Node) -> str:
    """A part of a part is indented, since a heading would seem to head all that follows."""
    if not isinstance(node.value, list):
        return run_in(f"**{label}:**", markdown(node))
    texts = [
        _item(item, label) if is_short(item) or _is_row(item) else markdown(item)
        for item in node.value
    ]
    bullets = ("- " + textwrap.indent(text, "    ")[4:] for text in texts if text)
    between = "\n\n" if any("\n" in text for text in texts) else "\n"
    return f"**{label}:**\n\n{between.join(bullets)}"


def section(label: str, node: Node, headed: bool = False) -> str:
    """A text is led by its label, and a list of named things is headed by it."""
    if headed or (any(item.fields for item in node.listed) and _has_text(node)):
        return f"### {label}\n\n{markdown(node)}"
    if isinstance(node.value, list) and all(is_short(item) for item in node.value):
        return _within(label, node)
    text = markdown(node)
    is_apart = run_in("x", text).startswith("x\n")  # a heading is never left at a card's foot
    return f"### {label}\n\n{text}" if is_apart else run_in(f"**{label}:**", text)


def _parts(fields: dict[str, Node]) -> tuple[str, str, dict[str, Node]]:
    """A group's name, its text, and what else it says."""
    rest = {k: node for k, node in fields.items() if not is_bookkeeping(k, node) and _says(node)}
    if any(node.text not in _YES for node in rest.values()):
        rest = {k: node for k, node in fields.items() if k in rest or denies(k, node)}
    name_key = next((k for word in (*NAME_KEYS, "label") for k in rest if plain(k) == word), None)
    name = line(rest.pop(name_key)) if name_key else ""
    texts = [markdown(rest.pop(key)) for key in list(rest) if is_description(key)]
    return name, "\n\n".join(texts), rest


def _detail(key: str, node: Node, under: str = "") -> str:
    label = label_of(key)
    if node.value in (*_YES, key):
        return label
    if node.value in _NO:
        return f"{label}: no"
    text = line(node, label, nested=True)
    first, _, rest = label.partition(" ")
    if under.lower() in (word := first.lower(), f"{word}s", f"{word[:-1]}ies"):
        label = rest
    return f"{label}{':' if label[-1:].isdigit() else ''} {text}".strip()


def _is_row(node: Node) -> bool:
    """Whether it is a few cells, of which only the last may be long."""
    cells = node.value if isinstance(node.value, list) else []
    is_flat = bool(cells) and not any(cell.children for cell in cells)
    return is_flat and all(_is_plain(cell, _LONGEST_CELL) for cell in cells[:-1])


def _says(node: Node) -> bool:
    if isinstance(node.value, dict):
        return any(_says(one) and not is_bookkeeping(k, one) for k, one in node.value.items())
    return any(map(_says, node.value)) if isinstance(node.value, list) else bool(line(node))


def _has_text(node: Node) -> bool:
    if isinstance(node.value, dict):
        return any(is_description(key) and _says(child) for key, child in node.value.items())
    return isinstance(node.value, list) and any(map(_has_text, node.value))
