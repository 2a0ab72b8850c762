"""Finds the entries in a file that each mapping knows, and applies the formulas of `map`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from sheetpress.load import mistakes
from sheetpress.load.deck_finding import Trails, records_in
from sheetpress.load.files import built_in_files
from sheetpress.load.mappings.groups import Group, found_at
from sheetpress.load.mappings.making import Maker
from sheetpress.load.mappings.mapping import Mapping, Written, read_mapping, shipped
from sheetpress.load.reading import Options, Reading
from sheetpress.load.syntax.nodes import field_of
from sheetpress.load.syntax.text import read_text
from sheetpress.load.syntax.yaml_file import read_yaml
from sheetpress.load.words import matching, plain
from sheetpress.model.problem import shown_path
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


def is_asked_for(document: Node, source: Source, reading: Reading) -> bool:
    """Whether the user's `map` or mapping is meant for this file, whatever it looks like.

    The project's own files have lists too, so it must name a key of the file, or be given with it.
    """
    options, inline = reading.options, InlineMap(source, reading, document)

    def is_meant(paths: Iterable[str]) -> bool:
        is_named = any(matching(path.partition(".")[0], document.fields) for path in paths)
        return is_named or source.path in options.mapped_files

    if any(is_meant([path]) and inline.entries(path) for path in options.entries_at):
        return True
    for mapping in (read_mapping(Written(*one)) for one in options.mappings):
        paths = [*mapping.at, *(at for one in mapping.recipes for at in one.get("at").items)]
        maker = Maker(mapping, document, source, partial(_entries_of, options))
        if is_meant(one.node.text for one in paths) and any(
            _accepted(maker, records_in(document), inline.trails)
        ):
            return True
    return False


def is_well_known(document: Node, source: Source, options: Options) -> bool:
    """Whether one of the mappings that come with Sheetpress finds entries in it."""
    only_ours = replace(options, mappings=())
    return bool(matches_in(document, records_in(document), Trails(document), source, only_ours))


def matches_in(
    document: Node, records: list[Node], trails: Trails, source: Source, options: Options
) -> list[Match]:
    """In the order of the file. `records` are where entries are if a mapping does not say."""
    own = [read_mapping(Written(*one)) for one in options.mappings]
    found: dict[Node, Match] = {}
    for mapping in (*own, *shipped().values()):
        if mapping.is_ours and any(not one.maker.mapping.is_ours for one in found.values()):
            break  # ours would not hide what the project's does
        maker = Maker(mapping, document, source, partial(_entries_of, options))
        if mapping in own:
            maker.check()
        for recipe, group in _accepted(maker, records, trails):
            match = found.setdefault(group.node, Match(maker, group, []))
            match.recipes.extend([recipe] if match.maker is maker else ())
        if document in found:
            break
    return sorted(found.values(), key=lambda one: (one.group.node.line, one.group.node.column))


def check_passed_over(
    document: Node, records: list[Node], trails: Trails, source: Source, reading: Reading
) -> None:
    """No mapping took these `records`, so what one would have hidden of them would be printed."""
    for mapping in (read_mapping(Written(*one)) for one in reading.options.mappings):
        maker = Maker(mapping, document, source, partial(_entries_of, reading.options))
        groups = (maker.file.down_to(one, trails.to(one)) for one in records if one.fields)
        if hidden := next(filter(maker.would_hide, groups), None):
            message = (
                f"{shown_path(mapping.top.source.path)} would hide some or all of this entry, but "
                'does not take it. Change its "at" or "when" to take it, or its "secret" and '
                '"gm_notes" so that they find nothing here'
            )
            reading.report(mistakes.POSSIBLE_SECRET, hidden.node.place(source), message)
            reading.used_maps |= {part.node for part in (*mapping.secret, *mapping.gm_notes)}


def _accepted(maker: Maker, records: list[Node], trails: Trails) -> Iterator[tuple[Written, Group]]:
    mapping, file = maker.mapping, maker.file
    when = mapping.when
    is_one = file.node.fields and when.node.text and maker.passes(when, file)
    usual = [file] if is_one else [file.down_to(one, trails.to(one)) for one in records]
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


def _entries_of(options: Options, kind: str) -> list[Node]:
    """The project's and the built-in ones. No library exists yet, so they are as written."""
    if not (system := options.system) or kind not in (kinds := options.systems[system].kinds):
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

    def __init__(self, source: Source, reading: Reading, document: Node | None = None) -> None:
        document = document or Node(None)
        self.trails = Trails(document)
        self._used, self._texts = reading.used_maps, reading.options.formulas
        self._top = Written(Node({one: Node(one) for one in self._texts}), Source(Path()))
        self._maker = Maker(Mapping(self._top, self._top), document, source, lambda kind: [])

    def made(self, record: Node) -> list[tuple[str, Node]]:
        """Each field that a formula gives something for."""
        group = self._maker.file.down_to(record, self.trails.to(record))
        made = self._maker.fields(self._top, group).fields if record.fields else {}
        self._used.update(made)
        return [(self._texts[text], node) for text, node in made.items()]

    def entries(self, path: str) -> list[Node]:
        found = groups_at(self._maker.file, path)
        self._used |= {path} if found else set()
        return [one.node for one in found]
