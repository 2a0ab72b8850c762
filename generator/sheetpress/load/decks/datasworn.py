"""Reads the oracles of a Datasworn file as tables to roll on."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from sheetpress.load.entries import read_entry
from sheetpress.load.reading import Reading
from sheetpress.load.roll_tables import by_range
from sheetpress.load.syntax.nodes import moved
from sheetpress.model.content.roll_calls import ROLL_TABLE
from sheetpress.model.problem import Problem, shown_path
from sheetpress.model.source import Node, Source
from sheetpress.model.text.names import fold

_LINK = re.compile(r"\[([^\[\]]*)\]\((?:id|datasworn):([^()\s]*)\)")
_TEMPLATE = re.compile(r"\{\{\w+[:>]([^{}]*)\}\}")
_MOST_ROLLS = 20
_NOTHING = Node(None)


@dataclass(frozen=True)
class _Oracle:
    """`titles` are those of its collections and then its own; `source` is the nearest one given."""

    id: str
    titles: tuple[str, ...]
    node: Node
    source: Node


def read_oracles(document: Node, source: Source, reading: Reading) -> None:
    place = document.place(source)
    cure = 'give --system generic or your game, or add "system:" to sheetpress.yaml'
    system = reading.system_named(None, place, cure)
    if isinstance(system, Problem):
        reading.give_up(source.text, system)
        return
    kind = reading.options.systems[system].kinds.get(ROLL_TABLE)
    if not (kind and kind.is_roll_table):
        reading.notes.append(f"Passed over {shown_path(source.path)}: {system} has no roll tables.")
        return
    reading.headings["oracles"] = place
    package = _Oracle(_at(document, "_id").text, (), document, document)
    oracles = list(_within(package, _at(document, "oracles")))
    names = _unique_names(oracles, _at(document, "type").text == "expansion")
    for oracle in oracles:
        read_entry(_entry(oracle, names), system, ROLL_TABLE, source, reading)
    reading.notes.append(f"Only the oracles of {shown_path(source.path)} are read.")


def _at(node: Node, *keys: str) -> Node:
    for key in keys:
        node = node.fields.get(key, _NOTHING)
    return node


def _within(parent: _Oracle, members: Node) -> Iterator[_Oracle]:
    for key, node in members.fields.items():
        title = re.sub(r"[{}]| Oracles$", "", _at(node, "name").text or key)
        source = node.fields.get("_source", parent.source)
        one = _Oracle(f"{parent.id}/{key}", (*parent.titles, title), node, source)
        yield from [one] if _at(node, "rows").children else ()
        for group in ("contents", "collections"):
            yield from _within(one, _at(node, group))


def _unique_names(oracles: list[_Oracle], is_expansion: bool) -> dict[str, str]:
    """Many are called Feature, so a name takes as many of its collections' as it needs.

    An expansion's always take one, since they join the names of another file.
    """

    def names(one: _Oracle) -> list[str]:
        fewest = 2 if is_expansion or len(one.titles) > 2 else 1
        return [": ".join(one.titles[-count:]) for count in range(fewest, len(one.titles) + 2)]

    uses = Counter(name for one in oracles for name in set(map(fold, names(one))))
    return {one.id: min(names(one), key=lambda name: uses[fold(name)] > 1) for one in oracles}


def _bare(id: str) -> str:
    """Versions of the format spell an id differently."""
    return id.rpartition(":")[2].replace("/oracles/", "/", 1)


def _entry(oracle: _Oracle, names: Mapping[str, str]) -> Node:
    node, rows = oracle.node, list[tuple[str, Node]]()
    for row in _at(node, "rows").children:
        low, high = (_at(row.fields.get("roll", row), end).text for end in ("min", "max"))
        if low and high:  # the others are only headings
            text = _row_text(row, names[oracle.id], names)
            rows.append((low if low == high else f"{low}-{high}", Node(text, row.line, row.column)))
    authors = (_at(one, "name").text for one in _at(oracle.source, "authors").children)
    credit = {
        "author": moved(node, ", ".join(authors)),
        "url": _at(oracle.source, "url"),
        "licence": _at(oracle.source, "license"),
    }
    fields = {
        "name": names[oracle.id],
        "dice": _at(node, "dice").text or "1d100",
        "tags": oracle.titles[0],
        "description": _LINK.sub(r"\1", _at(node, "summary").text),
    }
    groups = {"rows": moved(node, by_range(rows)), "source": moved(node, credit)}
    return moved(node, {key: moved(node, text) for key, text in fields.items()} | groups)


def _row_text(row: Node, own: str, names: Mapping[str, str]) -> str:
    """The rolls that Datasworn makes automatic are calls. A link is its words."""
    template = _at(row, "template", "text").text
    if template and all(_bare(id) in names for id in _TEMPLATE.findall(template)):
        return _TEMPLATE.sub(lambda found: f"{{roll: {names[_bare(found[1])]}}}", template)
    wanted = list(_automatic(row, own, names))

    def link(found: re.Match[str]) -> str:
        if (name := names.get(_bare(found[2]), "")) not in wanted:
            return found[1]
        wanted.remove(name)
        return f"{{roll: {name}}}"

    cells = (_at(row, key).text for key in ("text", "text2", "text3"))
    text = _LINK.sub(link, " — ".join(filter(None, cells)))
    calls = " + ".join(f"{{roll: {name}}}" for name in wanted)
    return f"{text}{':' * text[-1:].isalnum()} {calls}".strip() if calls else text


def _automatic(row: Node, own: str, names: Mapping[str, str]) -> Iterator[str]:
    for roll in _at(row, "oracle_rolls").children:
        id, times = _at(roll, "oracle").text, _at(roll, "number_of_rolls").text[:3]
        name = names.get(_bare(id)) if id else own
        if name and _at(roll, "auto").text == "true" and not _at(roll, "dice").text:
            yield from [name] * min(int(times) if times.isdecimal() else 1, _MOST_ROLLS)
