"""Derived values that follow a track, as DUDE's winnings follow the white chips."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from sheetpress.games.records import Record
from sheetpress.games.stats import stat
from sheetpress.games.tracks import recording_path, tracks
from sheetpress.model.views.stat import Stat
from sheetpress.model.views.track import MOST_BOXES


def following(record: Record) -> dict[str, tuple[str, list[Stat]]]:
    """Under each such value's name: its track's key, and the value at every count from 0."""
    found: dict[str, list[tuple[str, list[Stat]]]] = {}
    derived = record.kind.derived.items()
    shown = {n: c for n, c in derived if not (c.secret or c.get("hidden") or c.get("each"))}
    for clause in record.kind.tracks.values():
        path = recording_path(record.kind, clause)
        names = [n for n, one in shown.items() if path and f"field {path[0]}" in one.uses]
        names = [name for name in names if record[name] is not None]
        for track in tracks(record, clause) if names and not clause.secret else ():
            top = MOST_BOXES if track.cap is None else min(track.cap, MOST_BOXES)
            each = [_at_count(record, path, count) for count in range(top + 1)]
            failures = len(record.records.failures)
            for name in names:
                stats = [stat(one, name) for one in each]
                if len({one.text for one in stats}) > 1:
                    found.setdefault(name, []).append((track.key, stats))
            # A count that nobody has recorded is no mistake in the content.
            del record.records.failures[failures:]
    return {name: ways[0] for name, ways in found.items() if len(ways) == 1}


def _at_count(record: Record, path: tuple[str, ...], count: int) -> Record:
    assert record.entry
    entry = replace(record.entry, data=_with(record.entry.data, path, count))
    return Record(record.records, record.kind, entry, record.campaign)


def _with(data: Mapping[str, Any], path: tuple[str, ...], count: int) -> dict[str, Any]:
    first, rest = path[0], path[1:]
    return {**data, first: _with(data.get(first, {}), rest, count) if rest else count}
