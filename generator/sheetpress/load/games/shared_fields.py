"""The fields that every game has. schemas/common/fields.json says what each may hold."""

from collections.abc import Iterable
from dataclasses import replace

from sheetpress.games.fields import Field
from sheetpress.load.words import plain
from sheetpress.model.text.names import in_words


def _parts(*fields: Field, **types: str) -> dict[str, Field]:
    every = (*(Field(name, type) for name, type in types.items()), *fields)
    return {one.name: replace(one, label=in_words(one.name)) for one in every}


_HANDOUT = _parts(
    *(Field(name, "text") for name in ("style", "tiles", "width", "heading", "from", "to", "date")),
    Field("for", "text", many=True),
    name="text",
    image="text",
    text="markdown",
    copies="integer",
    gm_notes="markdown",
)
_SCENE = _parts(
    Field("cast", "text", many=True),
    Field("handouts", "text", many=True),
    Field("clues", "markdown", many=True),
    Field("clocks", "integer", keys=Field("", "text")),
    name="text",
    minutes="integer",
    read_aloud="markdown",
    gm_notes="markdown",
)
_SITTING = _parts(date="text", starts="text", table="text", gm="text")
_ROLE = _parts(
    Field("bonds", "markdown", many=True),
    hook="markdown",
    player_secret="markdown",
    gm_notes="markdown",
)
_PACKED = _parts(name="text", count="text", why="text", used_up="boolean")
_SOURCE = {name: Field(name, "text", in_words(name)) for name in ("author", "url", "licence")}
_LINES = ("name", "image", "icon", "concept", "quote", "convention", "date", "table", "gm")
_OF_A_PICTURE = ("image_fit", "image_focus")
_FIELDS = {
    field.name: replace(field, label=in_words(field.name), shared=True)
    for field in (
        *(Field(name, "text") for name in _LINES),
        *(Field(name, "text") for name in _OF_A_PICTURE),
        *(Field(name, "markdown") for name in ("description", "hook", "notes")),
        Field("gm_notes", "markdown", secret=True),
        Field("secret", "boolean", secret=True),
        Field("bonds", "markdown", many=True),
        Field("tags", "text", many=True),
        Field("source", "group", fields=_SOURCE),
        Field("copies", "integer"),
        Field("accent_colour", "text"),
        Field("hours", "number"),
        Field("campaign", "entry", kind="campaign"),
        Field("party", "entry", kind="character", many=True),
        Field("cast", "entry", kind="character", many=True, secret=True),
        Field("pronouns", "text"),
        Field("count", "integer"),
        Field("player_secret", "markdown", secret=True),
        Field("starts", "text"),
        Field("sittings", "group", fields=_SITTING, many=True),
        Field("roles", "group", fields=_ROLE, keys=Field("", "text"), secret=True),
        Field("scenes", "group", fields=_SCENE, many=True, secret=True),
        Field("handouts", "group", fields=_HANDOUT, many=True, secret=True),
        Field("packing", "group", fields=_PACKED, many=True, secret=True),
        Field("portraits", "text", many=True, secret=True),
        Field("roll_tables", "text", many=True, secret=True),
        Field("dice", "text"),
        Field("rows", "markdown", keys=Field("", "text"), required=True),
    )
}
_OF_ANY_ENTRY = ("description", "tags", "image", "icon", "source", "gm_notes", "secret")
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

NAME_FIELD = replace(_FIELDS["name"], required=True)
COUNT = _FIELDS["count"]
ROLL_TABLE_FIELDS = {name: _FIELDS[name] for name in ("dice", "rows")}


def shared_fields(kind: str, games_names: Iterable[str]) -> dict[str, Field]:
    """All but its name, which comes before the game's own."""
    taken = set(map(plain, games_names))
    free = (name for name in _UNLESS_TAKEN.get(kind, ()) if plain(name) not in taken)
    names = (*_OF_KIND.get(kind, _OF_CARD), *free, *_OF_ANY_ENTRY, *_OF_A_PICTURE)
    return {name: _FIELDS[name] for name in names}
