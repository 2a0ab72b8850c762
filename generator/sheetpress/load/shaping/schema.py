"""The JSON Schemas as rules that are quick to follow."""

import json
import posixpath
from collections.abc import Hashable, Iterable
from functools import cache, cached_property
from typing import Any

from sheetpress.games.definition import Definition
from sheetpress.load.shaping.shared_choices import shared_choice
from sheetpress.load.words import plain
from sheetpress.model.bundled import SCHEMAS
from sheetpress.model.text.game_words import AS_WRITTEN, GameWords

Schema = dict[str, Any]

# Reading a value settles these; every other keyword is left for jsonschema to judge.
_STRUCTURE = {"type", "properties", "additionalProperties", "items"}
_STRUCTURE |= {"propertyNames", "patternProperties"}
_NOT_JUDGED = _STRUCTURE | {"$schema", "$defs", "title", "description", "examples", "default"}


class Rule:
    """What a schema says of one value. The `x-` keywords are explained in schemas/README.md.

    `path` is the file that its references start from; a game's schemas lie beside common/.
    """

    def __init__(
        self, schema: Schema, path: str = "game/kind.json", words: GameWords = AS_WRITTEN
    ) -> None:
        self._path, self.words = path, words
        while "$ref" in schema:
            target, self._path = _followed(schema["$ref"], self._path)
            schema = target | {key: part for key, part in schema.items() if key != "$ref"}
        types = schema["type"]
        self.schema = schema
        self.types: list[str] = [types] if isinstance(types, str) else types
        self.type = self.types[0]
        self.choices: dict[str, str] = {plain(choice): choice for choice in schema.get("enum", ())}
        self.names = {plain(name): name for name in schema.get("propertyNames", {}).get("enum", ())}
        """The only free keys that it allows, if it says."""
        self.affects_rules: bool = schema.get("x-affects-rules", True)
        self.secret: bool = schema.get("x-secret", False)
        self.one_line: bool = schema.get("x-one-line", False)
        self.keeps_empty: bool = schema.get("x-keep-empty", False)
        self.labels: str = schema.get("x-other-columns", "")
        """The field that takes any other column or key as a labelled value, if there is one."""
        self.raw: bool = schema.get("x-raw", False)
        self.constraints = {
            keyword: value
            for keyword, value in schema.items()
            if keyword not in _NOT_JUDGED and not keyword.startswith("x-")
        }
        self.judged_by_length = self.constraints.keys() <= {"maxLength", "maxItems"}
        self.longest_passed = -1
        self.passed: set[Hashable] = set()

    # Parts are made when they are needed, since a schema may hold itself.
    @cached_property
    def fields(self) -> dict[str, "Rule"]:
        properties = self.schema.get("properties", {})
        return {key: Rule(field, self._path, self.words) for key, field in properties.items()}

    @cached_property
    def field_schemas(self) -> dict[str, Schema]:
        return {key: field.schema for key, field in self.fields.items()}

    @cached_property
    def keys(self) -> dict[str, str]:
        return {plain(key): key for key in self.schema.get("properties", {})}

    @cached_property
    def each(self) -> "Rule | None":
        """The rule for a list's items, or for the values under free keys."""
        each = self.schema.get("items") or self.schema.get("additionalProperties")
        return Rule(each, self._path, self.words) if each else None

    @cached_property
    def ranks(self) -> dict[str, int]:
        """The number of each name on its scale, if it has one."""
        names = enumerate(self.schema.get("x-ranks", ()), self.schema.get("x-lowest-rank", 1))
        return {name: number for number, name in names}

    def field_for(self, key: str) -> str | None:
        return self.keys.get(plain(key))

    def choice_for(self, text: str) -> str:
        return (
            self.choices.get(plain(text))
            or self.synonym(text, self.choices.values())
            or self.choices.get(plain(shared_choice(text, self.words.language)))
            or text
        )

    def name_for(self, key: str) -> str | None:
        return self.names.get(plain(key)) or self.synonym(key, self.names.values())

    def synonym(self, text: str, choices: Iterable[str]) -> str | None:
        """The choice that `text` is, in the project's language."""
        return next((one for one in choices if plain(self.words.value(one)) == plain(text)), None)

    @cached_property
    def all_ranks(self) -> dict[str, int]:
        """With their names in the project's language. An English name keeps its meaning."""
        own = set(map(plain, self.ranks))
        local = {self.words.value(name): number for name, number in self.ranks.items()}
        return self.ranks | {
            name: number for name, number in local.items() if plain(name) not in own
        }


@cache
def rule_for(folder: str, name: str) -> Rule:
    """The rule of schemas/<folder>/<name>.json."""
    path = f"{folder}/{name}.json"
    return Rule(_file(path), path)


def editor_schemas(games: Iterable[Definition]) -> dict[str, str]:
    """The text of each schema that an editor needs for these games, by its path under schemas/."""
    shared = sorted(SCHEMAS.glob("common/*.json"))
    return {f"common/{path.name}": path.read_text(encoding="utf-8") for path in shared} | {
        f"{game.name}/{name}.json": json.dumps(schema, indent=2, ensure_ascii=False) + "\n"
        for game in games
        for name, schema in game.schemas.items()
    }


@cache
def _file(path: str) -> Schema:
    schema: Schema = json.loads((SCHEMAS / path).read_bytes())
    return schema


def _followed(reference: str, path: str) -> tuple[Schema, str]:
    """What a `$ref` in the file `path` points to, and the file that it is in."""
    file, _, pointer = reference.partition("#")
    if file:
        path = posixpath.normpath(posixpath.join(posixpath.dirname(path), file))
    target = _file(path)
    for step in pointer.split("/")[1:]:
        target = target[step]
    return target, path
