"""Keeps from players the picks that only a secret lets a character make."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Mapping
from functools import cache

from sheetpress.formulas.values import identity
from sheetpress.games.choices import field_choices
from sheetpress.games.definition import Definition
from sheetpress.games.records import Record, Records
from sheetpress.model.content.entry import Entry
from sheetpress.model.content.library import Library
from sheetpress.model.content.players import Path, for_players
from sheetpress.model.content.watching import watching


@watching()  # as in for_players
def players_library(
    library: Library, games: Mapping[str, Definition], asked_for: Container[Entry] = ()
) -> Library:
    """`for_players`, less those picks. One that goes may have offered others, which go in turn."""
    known = for_players(library, asked_for)
    if known is library or library.whole:
        return known
    changed = set(library.entries).difference(known.entries)
    records = cache(lambda system: Records(games[system], library))
    shown = (
        one for one in library.entries if one in asked_for or not library.is_marked_secret(one)
    )
    theirs = (one for one in shown if one.system in games)
    counted = (one for one in theirs if games[one.system].kinds[one.kind].counted_fields)
    holders = (records(one.system).of(one) for one in counted)
    choosers = [one for one in holders if changed & _drawn_on(one)]
    withheld: dict[Entry, set[Path]] = defaultdict(set)
    while found := [
        (whole.entry, path)
        for whole in choosers
        if whole.entry
        for path in _unfit(whole, known, withheld[whole.entry])
    ]:
        for entry, path in found:
            withheld[entry].add(path)
        known = for_players(library, asked_for, withheld)
    return known


def _drawn_on(record: Record) -> set[Entry | None]:
    return {record.entry, *(named.one.entry for _, named in record.holdings)}


def _unfit(whole: Record, known: Library, gone: Container[Path]) -> Iterator[Path]:
    """The picks that fit an offer for the game master, but none for players."""
    assert whole.entry
    seen = Records(whole.records.game, known).of(known.get(*whole.entry.key))
    for ours, theirs in zip(field_choices(whole), field_choices(seen), strict=True):
        if ours.is_counted and not whole.kind.limits[ours.field].secret:
            wrong = {one.path for one in ours.unfit}
            fit = [one for one in ours.picks if one.path not in wrong and one.path not in gone]
            lost = Counter(identity(one.one) for one in theirs.unfit)
            lost.subtract(identity(one.one) for one in ours.unfit)
            for pick in reversed(fit):
                if lost[identity(pick.one)] > 0:
                    lost[identity(pick.one)] -= 1
                    yield pick.path
