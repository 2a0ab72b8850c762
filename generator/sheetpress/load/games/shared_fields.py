"""The fields that every game has, as schemas/common/fields.json describes them."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from sheetpress.games.fields import Field
from sheetpress.load.shaping.schema import Rule
from sheetpress.load.words import plain
from sheetpress.model.text.names import in_words

_KINDS_NAMED = {"campaign": "campaign", "party": "character", "cast": "character"}
_TYPES = {"string": "text", "object": "group"}

_OF_ANY_ENTRY = ("description", "tags", "image", "icon", "source", "gm_notes", "secret")
_OF_A_PICTURE = ("image_fit", "image_focus")
_OF_CARD = ("copies", "accent_colour")
_OF_KIND = {
    "character": ("campaign", "concept", "quote", "hook", "bonds", "notes"),
    "campaign": (),
    "event": ("campaign", "hours", "convention", "date", "table", "gm", "party", "cast"),
}
# A game that has another use for one of these names keeps it.
_UNLESS_TAKEN = {
    "character": ("pronouns", "count", "player_secret"),
    "event": (
        *("starts", "sittings", "roles", "scenes", "handouts"),
        *("portraits", "packing", "roll_tables"),
    ),
}


def _field(name: str, rule: Rule) -> Field:
    one = rule.each or rule
    return Field(
        name,
        "markdown" if one.schema.get("x-markdown") else _TYPES.get(one.type, one.type),
        in_words(name),
        fields={key: _field(key, part) for key, part in one.fields.items()},
        many=rule.type == "array",
        keys=Field("", "text") if rule.type == "object" and rule.each else None,
    )


@cache
def _shared(name: str) -> Field:
    rule = Rule({"$ref": f"../common/fields.json#/$defs/{name}"})
    field = replace(_field(name, rule), secret=rule.secret, shared=True)
    return replace(field, type="entry", kind=_KINDS_NAMED[name]) if name in _KINDS_NAMED else field


NAME_FIELD = replace(_shared("name"), required=True)
COUNT = _shared("count")
ROLL_TABLE_FIELDS = {"dice": _shared("dice"), "rows": replace(_shared("rows"), required=True)}


def shared_fields(kind: str, games_names: Iterable[str]) -> dict[str, Field]:
    """All but its name, which comes before the game's own."""
    taken = set(map(plain, games_names))
    free = (name for name in _UNLESS_TAKEN.get(kind, ()) if plain(name) not in taken)
    names = (*_OF_KIND.get(kind, _OF_CARD), *free, *_OF_ANY_ENTRY, *_OF_A_PICTURE)
    return {name: _shared(name) for name in names}
