"""A character's tracks, as its game's file has them."""

from collections.abc import Iterator

from sheetpress.games.definition import Clause
from sheetpress.games.records import Record
from sheetpress.model.names import slug
from sheetpress.rules.track import Track


def tracks(record: Record, clause: Clause) -> Iterator[Track]:
    """A track with a `max` that has no value is left out; one with no `max` is a plain count."""
    for case in record.cases(clause):
        cap, start, now = (case.value(key) for key in ("max", "start", "now"))
        if cap is None and "max" in clause.settings and record.entry:
            continue
        yield Track(
            clause.name if case.item is None else slug(case.text("key") or case.label),
            case.label,
            max(0, int(start or 0)),
            None if cap is None else max(0, int(cap)),
            case.text("note"),
            None if now is None else int(now),
            clause.get("style", "boxes"),
        )
