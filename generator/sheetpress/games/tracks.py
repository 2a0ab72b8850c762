"""An entry's tracks, as its game's file has them."""

import json
from collections.abc import Iterator
from dataclasses import replace

from sheetpress.dice.notation import read_dice
from sheetpress.dice.terms import DiceError
from sheetpress.dice.throwing import dice_data
from sheetpress.games.cases import Case, cases_of
from sheetpress.games.clause import Clause
from sheetpress.games.definition import KindDefinition
from sheetpress.games.ledger import ledger
from sheetpress.games.records import Record
from sheetpress.model.text.names import fold, slug
from sheetpress.model.views.track import ALL, Refills, Track


def tracks(record: Record, clause: Clause) -> Iterator[Track]:
    """A count is recorded as its player sees it. What was spent stays so if a secret adds to it."""
    for track in _tracks(record, clause):
        is_theirs = track.recorded is not None and not clause.secret and record.public is not record
        theirs = _tracks(record.public, clause) if is_theirs else ()
        seen = next((one for one in theirs if one.key == track.key), track)
        if seen.start == seen.cap and (more := track.start - seen.start):
            yield replace(track, recorded=max(seen.now + more, min(track.least, seen.now)))
        else:
            yield track


def _tracks(record: Record, clause: Clause) -> Iterator[Track]:
    """A track with a `max` that has no value is left out; one with no `max` is a plain count."""
    for case in cases_of(record, clause):
        cap, start, now = (case.value(key) for key in ("max", "start", "now"))
        key = clause.name if case.item is None else slug(case.text("key") or case.label)
        now = written_counts(record).get(fold(key)) if now is None and not clause.secret else now
        if now is None and record.entry and (book := ledger(record)) and book.track == key:
            now = max(0, book.left if cap is None else min(book.left, cap)) if book.lines else None
        if cap is None and "max" in clause.settings and record.entry:
            continue
        least = min(0, int(case.value("min") or 0))
        yield Track(
            key,
            case.label,
            max(least, int(start or 0)),
            None if cap is None else max(0, int(cap)),
            case.text("note"),
            None if now is None else int(now),
            clause.get("style", "boxes"),
            clause.get("colour", ""),
            int(case.value("boxes") or 0),
            at_zero=case.text("at_zero"),
            below_zero=case.text("below_zero"),
            penalty=int(case.value("penalty") or 0),
            spills=clause.name if clause.get("spills") else "",
            buffer=clause.get("buffer", ""),
            least=least,
            refills=refills(case),
        )


def refills(case: Case) -> Refills:
    """What each rest gives back to a track, or to a card's uses. The most counts."""
    given: dict[str, list[int | str]] = {}
    for clause in case.clause.get("refill", ()):
        for one in cases_of(case.record, clause, **case.variables):
            given.setdefault(clause.get("rest"), []).append(_amount(one))
    best = ((rest, max(amounts, key=_worth)) for rest, amounts in given.items())
    return tuple((rest, amount) for rest, amount in best if _worth(amount) > 0)


class Thrown(str):
    """The JSON of some dice, which are written as `text`."""

    text: str


def _worth(amount: int | str) -> int:
    """Dice count for more than any number, but for less than all."""
    return ALL - 1 if isinstance(amount, str) else amount


def _amount(case: Case) -> int | str:
    amount = case.value("amount") if "amount" in case.clause.settings else ALL
    if not isinstance(amount, str):
        return min(int(amount or 0), ALL)
    try:
        dice = read_dice(amount, case.record.records.game.dice)
    except DiceError:
        case.record.fail(case.clause.get("amount"), f'gives "{amount}", which cannot be rolled')
        return 0
    thrown = Thrown(json.dumps(dice_data(dice)))
    thrown.text = str(dice)
    return thrown


def written_counts(record: Record) -> dict[str, int]:
    """Under their folded keys."""
    entry = record.entry if record.kind.generates("counts") else None
    written = entry.get("counts", {}) if entry else {}
    return {fold(key): count for key, count in written.items()}


def recording_path(kind: KindDefinition, clause: Clause) -> tuple[str, ...]:
    """The field that a track's `now` names, if it is just that: `chips.white`."""
    if "now" not in clause.settings or "each" in clause.settings:
        return ()
    path, fields = tuple(clause.get("now").text.strip().split(".")), kind.fields
    for step in path:
        if step not in fields or fields[step].many or fields[step].keys:
            return ()
        fields = fields[step].fields
    return path
