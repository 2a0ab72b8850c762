"""Writes the JSON Schemas of a game's content, from its fields."""

from collections.abc import Container, Iterable, Mapping
from typing import Any

from sheetpress.games.fields import RULES, TEXTS, Field
from sheetpress.load.games.shared_fields import NAME_FIELD
from sheetpress.load.shaping.schema import Schema
from sheetpress.load.words import matching
from sheetpress.model.printing.pdf_form import PDF_FORMS
from sheetpress.model.views.scale import Scale

_DRAFT = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
_SHARED, _VALUES = "../common/fields.json#/$defs/", "../common/values.json#/$defs/"
_RULES = "../common/game.json#/$defs/"
_MOST_ITEMS = 500
_NOT_CONTENT = {"description": "Not content: a place for anchors and for your own notes."}


def layouts_key(plurals: Iterable[str]) -> str:
    """The list that holds a file's card layouts. A game's own kind has first call on the name."""
    return "card_layouts" if matching("layouts", plurals) else "layouts"


def file_schema(game: str, title: str, plurals: Mapping[str, str]) -> Schema:
    lists = {
        plural: {
            "description": f"A list of {plural}.",
            "type": ["array", "null"],
            "items": {"$ref": f"{kind}.json"},
        }
        for kind, plural in plurals.items()
    }
    lists[layouts_key(plurals.values())] = {
        "description": "Designs for this game's cards.",
        "type": ["array", "null"],
        "items": {"$ref": "../common/layout.json"},
    }
    lists[PDF_FORMS] = {
        "description": "Fillable PDFs to print this game's characters on.",
        "type": ["array", "null"],
        "items": {"$ref": "../common/pdf-form.json"},
    }
    system = {"description": "The game that this file is for.", "type": "string", "enum": [game]}
    return {
        **_DRAFT,
        "title": f"{title} content",
        "description": "A whole content file.",
        "type": "object",
        "additionalProperties": False,
        "patternProperties": {"^(x-|[_.$])": _NOT_CONTENT},
        "properties": {
            "system": system,
            **{key: {"$ref": f"{_SHARED}{key}"} for key in ("format", "line_breaks")},
            **lists,
        },
    }


def kind_schema(
    title: str, meaning: str, fields: Mapping[str, Field], used: Container[str]
) -> Schema:
    """`used` are the names of the fields that formulas read."""
    schema = {**_DRAFT, "title": title, "description": meaning, **_group(fields)}
    for name, field in fields.items():
        if field.settings.get("other_columns"):
            schema["x-other-columns"] = name
        is_wording = name not in used or field.is_generated
        # Nor does the stand-in for a secret keep its rules, which would show in its holder's sums.
        is_rule = field.type in RULES and field.type != "formula"
        if is_rule or (not field.shared and _is_text(field) and is_wording):
            schema["properties"][name]["x-affects-rules"] = False
    return schema


def scale_schema(scale: Scale, title: str) -> Schema:
    example = scale.text((scale.lowest + scale.highest) // 2)
    usual = f"A step: a number from {scale.lowest} to {scale.highest}, its name, or both, as in"
    return {
        **_DRAFT,
        "title": f"{title} {scale.name}",
        "description": scale.help or f"{usual} {example}.",
        **_scale(scale),
    }


def field_schema(field: Field) -> Schema:
    if field.shared:
        return {"$ref": f"{_SHARED}{field.name}"}
    schema, settings = _one_value(field), field.settings
    if field.many or field.keys:
        each = {"description": f"One value of {field.label}.", **schema}
        schema = _named(field, field.keys, each) if field.keys else _list(field, each)
    schema = {"description": settings.get("help", f"{field.label}."), **schema}
    if "examples" in settings:
        schema["examples"] = settings["examples"]
    if field.default is not None:
        schema["default"] = field.default
    return schema | ({"x-secret": True} if field.secret else {})


def _one_value(field: Field) -> Schema:
    settings = field.settings
    bounds = {f"{end}imum": settings[end] for end in ("min", "max") if end in settings}
    match field.type:
        case "entry" if field.state:
            group = _group({"name": NAME_FIELD, **field.state})
            types = ["object", "string", "number", "boolean"]
            return group | {"type": types, "x-short": "name", "x-state": True}
        case "modifiers" | "offers":
            return {"$ref": f"{_RULES}{field.type}"}
        case "requirement" | "formula" | "template":
            return {"$ref": f"{_VALUES}line"}
        case "text" | "markdown" | "entry":
            sort = {"text": "line", "markdown": "prose", "entry": "name"}[field.type]
            return {"$ref": f"{_VALUES}{sort}"}
        case "choice":
            return {"type": "string", "enum": list(field.choices)}
        case "group":
            return _group(field.fields)
        case "scale" if field.scale:
            return _scale(field.scale) | bounds
    if "units" in settings:
        return {"type": [field.type, "string"], **bounds, "x-units": settings["units"]}
    return {"type": field.type, **bounds}


def _scale(scale: Scale) -> Schema:
    return {
        "type": ["integer", "string"],
        "minimum": scale.lowest,
        "maximum": scale.highest,
        "x-ranks": list(scale.names),
        "x-lowest-rank": scale.lowest,
        "examples": list(scale.names),
    }


def _group(fields: Mapping[str, Field]) -> Schema:
    required = [name for name, field in fields.items() if field.required]
    return {
        "type": "object",
        "additionalProperties": False,
        **({"required": required} if required else {}),
        "properties": {name: field_schema(field) for name, field in fields.items()},
    }


def _list(field: Field, each: Schema) -> Schema:
    # A sentence may have commas, and a colon that makes YAML take it for a mapping.
    others = ["object"] if field.fields else ["string", "object"] if _is_text(field) else ["string"]
    commas = {} if field.fields or field.kind or _is_text(field) else {"x-commas": True}
    return {"type": ["array", *others], **_length(field, "Items"), "items": each, **commas}


def _named(field: Field, keys: Field, each: Schema) -> Schema:
    names: dict[str, Any] = {"propertyNames": {"enum": list(keys.choices)}} if keys.choices else {}
    return {"type": "object", **_length(field, "Properties"), **names, "additionalProperties": each}


def _length(field: Field, unit: str) -> Schema:
    fewest = {f"min{unit}": field.settings["fewest"]} if field.settings.get("fewest") else {}
    return fewest | {f"max{unit}": field.settings.get("most", _MOST_ITEMS)}


def _is_text(field: Field) -> bool:
    inner = field.fields.values()
    return not field.names_entries and (all(map(_is_text, inner)) if inner else field.type in TEXTS)
