"""Following the names in an entry to the entries that they stand for."""

from collections.abc import Iterator

from sheetpress.model.entry import Entry, Reference
from sheetpress.model.library import Library


def list_references(entry: Entry, field: str, kind: str) -> Iterator[Reference]:
    for index, name in enumerate(entry.get(field, ())):
        yield Reference(kind, name, (field, index))


def campaign_references(entry: Entry) -> Iterator[Reference]:
    if name := entry.get("campaign"):
        yield Reference("campaign", name, ("campaign",))


def event_references(event: Entry) -> Iterator[Reference]:
    yield from campaign_references(event)
    yield from list_references(event, "party", "character")
    yield from list_references(event, "cast", "character")


def listed(entry: Entry, field: str, kind: str, library: Library) -> list[Entry]:
    return [library.get(entry.system, kind, name) for name in entry.get(field, ())]


def campaign_of(entry: Entry, library: Library) -> Entry | None:
    name = entry.get("campaign")
    return library.get(entry.system, "campaign", name) if name else None


def event_campaign(event: Entry, library: Library) -> Entry | None:
    """The campaign that an event names, else the one that its whole party shares."""
    if named := campaign_of(event, library):
        return named
    theirs = {campaign_of(one, library) for one in listed(event, "party", "character", library)}
    return theirs.pop() if len(theirs) == 1 else None


def campaign_in_play(character: Entry, event: Entry | None, library: Library) -> Entry | None:
    """The event's campaign comes before the character's own."""
    return (event and event_campaign(event, library)) or campaign_of(character, library)
