"""The JSON Schemas, with their references inlined, as rules that are quick to follow."""

import json
import posixpath
from collections.abc import Hashable
from functools import cache
from typing import Any

from sheetpress.load.words import plain
from sheetpress.model.bundled import SCHEMAS

Schema = dict[str, Any]

# Reading a value settles these; every other keyword is left for jsonschema to judge.
_STRUCTURE = {"type", "properties", "additionalProperties", "items"}
_ANNOTATIONS = {"$schema", "$defs", "title", "description", "examples", "default"}


class Rule:
    """What a schema says of one value. The `x-` keywords are explained in docs/content.md."""

    def __init__(self, schema: Schema) -> None:
        types = schema["type"]
        self.schema = schema
        self.types: list[str] = [types] if isinstance(types, str) else types
        self.type = self.types[0]
        self.fields = {key: Rule(field) for key, field in schema.get("properties", {}).items()}
        self.keys = {plain(key): key for key in self.fields}
        self.choices: dict[str, str] = {plain(choice): choice for choice in schema.get("enum", ())}
        each = schema.get("items") or schema.get("additionalProperties")
        self.each = Rule(each) if each else None
        """The rule for a list's items, or for the values under free keys."""
        self.affects_rules: bool = schema.get("x-affects-rules", True)
        self.secret: bool = schema.get("x-secret", False)
        self.one_line: bool = schema.get("x-one-line", False)
        self.constraints = {
            keyword: value
            for keyword, value in schema.items()
            if keyword not in _STRUCTURE | _ANNOTATIONS and not keyword.startswith("x-")
        }
        self.judged_by_length = self.constraints.keys() <= {"maxLength", "maxItems"}
        self.longest_passed = -1
        self.passed: set[Hashable] = set()

    def field_for(self, key: str) -> str | None:
        return self.keys.get(plain(key))

    def choice_for(self, text: str) -> str:
        return self.choices.get(plain(text), text)


@cache
def rule_for(folder: str, name: str) -> Rule:
    """The rule of schemas/<folder>/<name>.json."""
    path = f"{folder}/{name}.json"
    return Rule(_inlined(_file(path), path))


def editor_schemas() -> dict[str, str]:
    """The text of each schema that an editor needs, by its path under schemas/."""
    return {
        path.relative_to(SCHEMAS).as_posix(): path.read_text(encoding="utf-8")
        for path in sorted(SCHEMAS.glob("*/*.json"))
    }


@cache
def _file(path: str) -> Schema:
    schema: Schema = json.loads((SCHEMAS / path).read_bytes())
    return schema


def _inlined(schema: Any, path: str) -> Any:
    if not isinstance(schema, dict):
        return schema
    own = {key: _inlined(part, path) for key, part in schema.items() if key != "$defs"}
    if "$ref" not in own:
        return own
    file, _, pointer = own.pop("$ref").partition("#")
    if file:
        path = posixpath.normpath(posixpath.join(posixpath.dirname(path), file))
    target = _file(path)
    for step in pointer.split("/")[1:]:
        target = target[step]
    return _inlined(target, path) | own
