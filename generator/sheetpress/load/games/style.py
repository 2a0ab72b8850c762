"""Reads how a game asks to look."""

from sheetpress.load.games.clauses import ClauseReader
from sheetpress.load.games.written import Written
from sheetpress.load.words import matching, quoted
from sheetpress.model.printing.colours import ROLES, parse_colour
from sheetpress.model.printing.icons import icon_fault
from sheetpress.model.printing.style import Style, TypeLook, look_names
from sheetpress.model.text.names import cure_among, fold


def read_style(written: Written, builtin: bool, reader: ClauseReader) -> Style:
    look = matching(written.get("look", "plain"), look_names())
    if not look and "look" in written:
        cure = cure_among(written.get("look"), look_names())
        message = f"unknown look {quoted(written.get('look'))}{cure}"
        reader.fault(written["look"].place, message)
    colours = {}
    for role, colour in written.section("colours").items():
        if known := matching(role, ROLES):
            colours[known] = read_colour(colour, reader)
        else:
            cure = cure_among(role, ROLES) + '; cards are coloured under "types"'
            reader.fault(colour.key_place, f"no colour is {quoted(role)}{cure}")
    kinds = written.section("kinds").items()
    cards = {kind: one["card"] for kind, one in kinds if "card" in one}
    types = {
        fold(type): TypeLook(
            read_colour(one["colour"], reader) if "colour" in one else None,
            _icon(one["icon"], reader) if "icon" in one and not builtin else one.get("icon"),
            one["icon"].place if ":" in one.get("icon", "") else None,
        )
        for type, one in (cards | written.section("types")).items()
        if "colour" in one or "icon" in one
    }
    return Style(look or "plain", colours, types)


def read_colour(written: Written, reader: ClauseReader) -> str:
    if colour := parse_colour(written.value):
        return colour
    message = f'{quoted(written.value)} is not a colour; write a name such as teal, or "#0b7285"'
    reader.fault(written.place, message)
    return "#000000"


def _icon(written: Written, reader: ClauseReader) -> str:
    if ":" not in written.value and (fault := icon_fault(written.value)):
        reader.fault(written.place, fault)
    return str(written.value)
