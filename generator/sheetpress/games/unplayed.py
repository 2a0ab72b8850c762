"""Keeps what is switched in play from making an entry illegal. unplayed.js does the same."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, cached_property
from operator import attrgetter
from typing import Any

from sheetpress.games.fields import LAST_PLAYED, Field
from sheetpress.games.records import Record, Records
from sheetpress.games.states import played_parts, played_paths
from sheetpress.games.tracks import recording_path
from sheetpress.model.content.entry import Entry
from sheetpress.model.problem import Problem

_mark = attrgetter("code", "file", "line", "column")


class _Unplayed(Records):
    """Entries with no conditions. Those that a live sheet has sent back lose their counts too,
    and their items have their usual state, or with `ticked`, a tick in every box."""

    def __init__(self, records: Records, ticked: bool) -> None:
        super().__init__(records.game, records.library)
        self._ticked, self.carried = ticked, records.carried
        self._data = cache(self._without_play)

    @cached_property
    def is_needed(self) -> bool:
        """Whether any entry has been played. Until then, it would be judged just the same."""
        paths = {kind: played_paths(kind) for kind in self.game.kinds.values()}
        if not any(kind.is_holder or own for kind, own in paths.items()):
            return False
        marks = {LAST_PLAYED}.union(*paths.values())
        return not all(marks.isdisjoint(entry.data) for entry in self.library.entries)

    def data_of(self, entry: Entry) -> Mapping[str, Any]:
        return self._data(entry)

    def _without_play(self, entry: Entry) -> Mapping[str, Any]:
        kind, is_sent = self.game.kinds[entry.kind], LAST_PLAYED in entry.data
        gone = played_paths(kind)
        if is_sent and kind.is_holder:
            gone += ("counts", *(".".join(recording_path(kind, t)) for t in kind.tracks.values()))
        data = {name: value for name, value in entry.data.items() if name not in gone}
        for field in kind.own_fields if is_sent else ():
            if played_parts(field) and (held := data.get(field.name)):
                items = [self._item(field, one) for one in (held if field.many else [held])]
                data[field.name] = items if field.many else items[0]
        return data

    def _item(self, field: Field, written: Any) -> dict[str, Any]:
        item = written if isinstance(written, dict) else {"name": written}
        return item | {
            one.name: (self._ticked and one.type == "boolean") or one.default
            for one in played_parts(field)
        }


def whatever_is_played(
    record: Record, judge: Callable[[Record], Iterable[Problem]]
) -> list[Problem]:
    """Its problems, less each error that it would not have if play were undone."""
    problems, records = list(judge(record)), record.records
    for ticked in (False, True) if problems else ():
        if any(one.severity == "error" for one in problems) and not records.exhausted:
            other = records.unplayed.get(ticked)
            if not isinstance(other, _Unplayed) or other.exhausted:
                other = records.unplayed[ticked] = _Unplayed(records, ticked)
            if not other.is_needed:
                break
            found = judge(other.of(record.entry, record.campaign.entry))
            still = set(map(_mark, found))
            if not other.exhausted:
                problems = [p for p in problems if p.severity != "error" or _mark(p) in still]
    return problems
