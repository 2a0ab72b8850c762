"""A mapping's file, as far as it can be checked with no data."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cache

from sheetpress.load import mistakes
from sheetpress.load.syntax.yaml_file import read_yaml
from sheetpress.load.words import plain, quoted
from sheetpress.model.bundled import MAPPINGS
from sheetpress.model.problem import Code, ProblemsError
from sheetpress.model.source import Node, Source
from sheetpress.model.text.names import cure_among, listing

_FOR_EVERY_RECIPE = ("secret", "gm_notes", "ignore", "omit", "rest")
_KEYS = ("mapping", "extends", "when", "at", "values", "marks", "entries", *_FOR_EVERY_RECIPE)
_RESTS = ("all", "prose", "none")
_RECIPE_KEYS = ("at", "when", "system", "kind", "fields", "rest")


@dataclass(frozen=True)
class Written:
    """A part of a mapping, with the file that it stands in."""

    node: Node
    source: Source

    def get(self, key: str) -> "Written":
        missing = Node(None, self.node.line, self.node.column)
        return Written(self.node.fields.get(key, missing), self.source)

    @property
    def fields(self) -> "dict[str, Written]":
        return {key: Written(node, self.source) for key, node in self.node.fields.items()}

    @property
    def items(self) -> "list[Written]":
        return [Written(node, self.source) for node in self.node.listed if node.value is not None]

    def error(self, code: Code, message: str) -> ProblemsError:
        return ProblemsError(code.at(self.node.place(self.source), message))

    def allow_only(self, keys: Collection[str]) -> None:
        for key, node in self.node.fields.items():
            if key not in keys and not key.startswith("x-"):
                message = f"unknown field {quoted(key)}{cure_among(key, keys)}"
                place = node.place(self.source, key=True)
                raise ProblemsError(mistakes.UNKNOWN_FIELD.at(place, message))


@dataclass
class Mapping:
    """Each of its `recipes` makes entries of one sort."""

    top: Written
    when: Written
    at: list[Written] = field(default_factory=list)
    recipes: list[Written] = field(default_factory=list)
    values: dict[str, Written] = field(default_factory=dict)
    marks: dict[str, Written] = field(default_factory=dict)
    secret: list[Written] = field(default_factory=list)
    gm_notes: list[Written] = field(default_factory=list)
    ignore: tuple[str, ...] = ()
    omit: tuple[str, ...] = ()
    """These four hold for every recipe, and add to those of what it extends."""
    rest: str = ""

    @property
    def is_ours(self) -> bool:
        return self.top.source.path.parent == MAPPINGS


def read_mapping(top: Written) -> Mapping:
    """With all that it extends, whose parts come after its own. Raises ProblemsError."""
    top.allow_only(_KEYS)
    for recipe in top.get("entries").items:
        recipe.allow_only(_RECIPE_KEYS)
        if not recipe.get("fields").fields:
            message = 'this needs "fields", as in fields: {name: "{title}"}'
            raise recipe.error(mistakes.WRONG_TYPE, message)
    for rest in (one.get("rest") for one in (top, *top.get("entries").items)):
        if rest.node.value is not None and rest.node.text not in _RESTS:
            raise rest.error(mistakes.BAD_VALUE, f'"rest" must be {listing(_RESTS, "or")}')
    parts = (top.get("entries").items, top.get("values").fields, top.get("marks").fields)
    mapping = Mapping(top, top.get("when"), top.get("at").items, *parts)
    mapping.secret, mapping.gm_notes = top.get("secret").items, top.get("gm_notes").items
    in_recipes = (part for one in mapping.recipes for part in notes_of(one.get("fields")))
    for notes in (*mapping.gm_notes, *in_recipes):
        if (text := notes.node.text) and "{" not in text:
            message = f'this hides nothing of an entry; put a key in braces, as in "{{{text}}}"'
            raise notes.error(mistakes.BAD_VALUE, message)
    mapping.ignore = tuple(one.node.text for one in top.get("ignore").items)
    mapping.omit = tuple(one.node.text for one in top.get("omit").items)
    mapping.rest = top.get("rest").node.text
    for one in top.get("extends").items:
        if (name := one.node.text) not in _shipped_files():
            message = f"no mapping is called {quoted(name)}{cure_among(name, _shipped_files())}"
            raise one.error(mistakes.BAD_VALUE, message)
        base = read_mapping(_shipped_files()[name])
        mapping.when = mapping.when if mapping.when.node.text else base.when
        mapping.at = mapping.at or base.at
        mapping.recipes += base.recipes
        mapping.ignore += base.ignore
        mapping.omit += base.omit
        mapping.rest = mapping.rest or base.rest
        mapping.secret += base.secret
        mapping.gm_notes += base.gm_notes
        mapping.values = base.values | mapping.values
        mapping.marks |= {key: mark for key, mark in base.marks.items() if key not in mapping.marks}
    return mapping


def is_new(hiding: Written) -> bool:
    """Whether this `secret` or `gm_notes` is the user's own, and not copied or inherited."""
    ours = (part for one in shipped().values() for part in (*one.secret, *one.gm_notes))
    return all(hiding.node.text != part.node.text for part in ours)


def notes_of(fields: Written) -> list[Written]:
    """The `gm_notes` among a recipe's fields."""
    found = (part for key, part in fields.fields.items() if plain(key) == "gmnotes")
    return [item for part in found for item in part.items]


@cache
def shipped() -> dict[str, Mapping]:
    """In the order in which they are tried: foundry-dnd5e.yaml comes before foundry.yaml."""
    return {name: read_mapping(top) for name, top in _shipped_files().items()}


@cache
def _shipped_files() -> dict[str, Written]:
    return {top.source.path.stem: top for top in _read_shipped()}


def _read_shipped() -> Iterator[Written]:
    for path in sorted(MAPPINGS.glob("*.yaml")):
        source = Source(path, path.read_text(encoding="utf-8"))
        yield Written(read_yaml(source, [])[0], source)
