"""The fields that every game has. schemas/common/fields.json says what each may hold."""

from dataclasses import replace

from sheetpress.games.fields import Field
from sheetpress.model.names import in_words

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
    )
}
_OF_ANY_ENTRY = ("description", "tags", "image", "icon", "source", "gm_notes", "secret")
_OF_CARD = ("copies", "accent_colour")
_OF_KIND = {
    "character": ("campaign", "concept", "quote", "hook", "bonds", "notes"),
    "campaign": (),
    "event": ("campaign", "hours", "convention", "date", "table", "gm", "party", "cast"),
}

NAME_FIELD = replace(_FIELDS["name"], required=True)


def shared_fields(kind: str) -> dict[str, Field]:
    """All but its name, which comes before the game's own."""
    names = (*_OF_KIND.get(kind, _OF_CARD), *_OF_ANY_ENTRY, *_OF_A_PICTURE)
    return {name: _FIELDS[name] for name in names}
