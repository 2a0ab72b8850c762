"""Finds the entries in a file that each mapping knows, and applies the formulas of `map`."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from sheetpress.load.files import built_in_files
from sheetpress.load.mappings.groups import Group, found_at
from sheetpress.load.mappings.making import Maker
from sheetpress.load.mappings.mapping import Mapping, Written, read_mapping, shipped
from sheetpress.load.reading import Options, Reading
from sheetpress.load.syntax.nodes import field_of
from sheetpress.load.syntax.text import read_text
from sheetpress.load.syntax.yaml_file import read_yaml
from sheetpress.load.words import plain
from sheetpress.model.source import Node, Source


@dataclass(frozen=True)
class Match:
    """A group of the file, and the `recipes` that would make an entry of it, best first."""

    maker: Maker
    group: Group
    recipes: list[Written]

    def recipe_for(self, system: str, options: Options) -> tuple[Written, str] | None:
        """The first that the game can use, with its kind. One with no kind makes plain cards."""
        game, rule = options.systems[system], partial(options.systems.rule, system)
        for recipe in self.recipes:
            kind = recipe.get("kind").node.text or next(iter(game.kinds))
            named = recipe.get("system").node.text
            if kind not in game.kinds or not (recipe.get("kind").node.text or rule(kind).labels):
                continue
            # A game that extends the one that is named has all of its fields.
            if named in ("", system) or all(map(rule(kind).field_for, recipe.get("fields").fields)):
                return recipe, kind
        return None


def matches_in(
    document: Node, records: list[Node], source: Source, options: Options, system: str | None
) -> list[Match]:
    """In the order of the file. `records` are where entries are if a mapping does not say."""
    own = [read_mapping(Written(*one)) for one in options.mappings]
    found: dict[Node, Match] = {}
    for mapping in (*own, *shipped().values()):
        maker = Maker(mapping, document, source, partial(_entries_of, system, options))
        if mapping in own:
            maker.check()
        for recipe, group in _accepted(maker, records):
            match = found.setdefault(group.node, Match(maker, group, []))
            match.recipes.extend([recipe] if match.maker is maker else ())
        if document in found:
            break
    return sorted(found.values(), key=lambda one: (one.group.node.line, one.group.node.column))


def _accepted(maker: Maker, records: list[Node]) -> Iterator[tuple[Written, Group]]:
    mapping, file = maker.mapping, maker.file
    when = mapping.when
    is_one = file.node.fields and when.node.text and maker.passes(when, file)
    usual = [file] if is_one else list(map(file.value_of, records))
    for recipe in mapping.recipes:
        paths = recipe.get("at").items or mapping.at
        at = [one for path in paths for one in groups_at(file, path.node.text)] if paths else usual
        for group in at:
            tests = (when, recipe.get("when"))
            if isinstance(group, Group) and all(maker.passes(test, group) for test in tests):
                yield recipe, group


def groups_at(file: Group, path: str) -> list[Group]:
    """A path that ends at a list means its items."""
    start = file if file.node.fields else file.value_of(file.node)
    found = (
        found_at(one, "*") if isinstance(one, list) else [one] for one in found_at(start, path)
    )
    return [group for some in found for group in some if isinstance(group, Group)]


def _entries_of(system: str | None, options: Options, kind: str) -> list[Node]:
    """The project's and the built-in ones. No library exists yet, so they are as written."""
    if not system or kind not in (kinds := options.systems[system].kinds):
        return []
    plural, documents = kinds[kind].plural, list(options.documents)
    for file in built_in_files(system):
        if file.path.suffix == ".yaml":
            source = read_text(file.path, None, [])
            documents += read_yaml(source, []) if f"\n{plural}:" in source.text else ()
    lists = filter(None, (field_of(document, plain(plural)) for document in documents))
    return [entry for node in lists for entry in node.listed]


class InlineMap:
    """The parts of `map` that are more than a key's new name."""

    def __init__(self, source: Source, reading: Reading) -> None:
        self._used, self._texts = reading.used_maps, reading.options.formulas
        self._top = Written(Node({one: Node(one) for one in self._texts}), Source(Path()))
        self._maker = Maker(Mapping(self._top, self._top), Node(None), source, lambda kind: [])

    def made(self, record: Node) -> list[tuple[str, Node]]:
        """Each field that a formula gives something for."""
        group = self._maker.file.value_of(record)
        made = self._maker.fields(self._top, group).fields if record.fields else {}
        self._used.update(made)
        return [(self._texts[text], node) for text, node in made.items()]

    def entries(self, document: Node, path: str) -> list[Node]:
        found = groups_at(self._maker.file.with_node(document, None, ""), path)
        self._used |= {path} if found else set()
        return [one.node for one in found]
