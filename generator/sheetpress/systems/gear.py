"""The ordinary things that a character of either designed game carries."""

from sheetpress.games.records import Record
from sheetpress.games.stats import field_text, single_text


def gear(character: Record) -> tuple[str, ...]:
    """A game that extends one of them may have made the field into something else."""
    field = character.kind.fields.get("gear")
    if not field or field.secret or not (held := character["gear"]):
        return ()
    if field.many and not field.fields:
        return tuple(single_text(field, one) for one in held if one is not None)
    return (field_text(field, held),)
