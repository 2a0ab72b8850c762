"""A roll as nobody in particular makes it: once for each value that a trait may have."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil, floor

from sheetpress.dice.notation import read_dice
from sheetpress.formulas.formula import Formula
from sheetpress.games.cases import Case, cases_of
from sheetpress.games.clause import CAMPAIGN
from sheetpress.games.fields import Field
from sheetpress.games.records import Record
from sheetpress.games.rolls.attempts import STAND_IN, Attempt, attempt
from sheetpress.games.rolls.reading import VALUE, free_variables
from sheetpress.games.rolls.roll import ADD, POOL, Roll
from sheetpress.games.rolls.traits import Trait, field_at
from sheetpress.model.text.numbers import signed
from sheetpress.model.views.scale import Scale

MOST_ROWS = 13
MOST_CHOICES = 101
"""Every value of a percentile trait."""
_USUAL = {ADD: range(-1, 6), POOL: range(1, 7)}


def anybody(campaign: Record) -> Record:
    """A character with nothing written, or in a game without characters, the campaign."""
    records = campaign.records
    kind = records.game.kinds.get("character")
    return records.blank(kind, campaign.entry) if kind else campaign


def samples(campaign: Record, roll: Roll, most: int = MOST_ROWS) -> list[Attempt]:
    record = anybody(campaign)
    if roll.use:
        values = evenly(trait_values(record, roll), most)
        rows = [one for value in values if (one := sample(record, roll, value))]
        if most > MOST_ROWS and roll.use == POOL and is_personal(roll):
            each = (sample(record, roll, value, n) for n in _USUAL[POOL] for value in values)
            pools = {one.text: replace(one, label=one.text) for one in each if one}
            return list(pools.values()) if len(rows) < len(pools) <= most else rows
        return rows
    if "each" not in roll.clause.settings:
        case = Case(record, roll.clause)
        if not is_personal(roll) and (made := attempt(case, roll, None)):
            return [made]
    elif 0 < len(rows := _of_each(record, roll)) <= most:
        return rows
    # With no item, what is said of each cannot be worked out.
    bare = roll if "each" not in roll.clause.settings else _without_formulas(roll)
    case = Case(record, bare.clause)
    found = (attempt(case, bare, None, texts) for texts in roll.samples)
    return [replace(one, label=one.dice_text) for one in found if one]


def sample(record: Record, roll: Roll, value: int, others: int = 3) -> Attempt | None:
    """A pool has `others` dice wherever it takes some from another of a character's numbers."""
    trait = Trait(value_text(roll, value, scale_of(record, roll)), value, scale_of(record, roll))
    case = Case(record, roll.clause, {VALUE: value, STAND_IN: others if roll.use == POOL else None})
    stand_in = roll.samples[0] if roll.samples and roll.use != POOL else ()
    made = attempt(case, roll, trait)
    return attempt(case, roll, trait, stand_in) if stand_in and not made else made


def scale_of(record: Record, roll: Roll) -> Scale | None:
    """That of its traits, if they share one."""
    scales = {field.scale for field in _fields(record, roll)}
    return scales.pop() if len(scales) == 1 else None


def value_text(roll: Roll, value: int, scale: Scale | None) -> str:
    if scale:
        return scale.text(value)
    return signed(value) if roll.use == ADD else str(value).replace("-", "−")


def evenly(numbers: range, most: int) -> Sequence[int]:
    """All of them if they are few; else the multiples of a round number."""
    steps = (step * 10**power for power in range(20) for step in (1, 2, 5))
    picks = (range(-(-numbers.start // step) * step, numbers.stop, step) for step in steps)
    return next(pick for pick in picks if len(pick) <= most)


def is_personal(roll: Roll) -> bool:
    """Whether its dice name anything of a character's, and not only the campaign."""
    trees = (tree for formula in roll.formulas for tree in formula.tree.walk())
    return bool(roll.samples) and any(t.op == "field" and t.value != "campaign" for t in trees)


def _of_each(record: Record, roll: Roll) -> list[Attempt]:
    """One for each item, if every character has the same items and the same dice for them."""
    clause, when = roll.clause, roll.clause.get("when")
    if not _is_for_all(record, *roll.formulas, clause.get("each")):
        return []
    cases = cases_of(record, clause if when and _is_for_all(record, when) else clause.always)
    bare = _without_formulas(roll)
    made = (
        attempt(case, roll, None) or attempt(replace(case, clause=bare.clause), bare, None)
        for case in cases
    )
    return list(filter(None, made))


def _is_for_all(record: Record, *formulas: Formula) -> bool:
    """Whether they read no field of a character's, even by way of a derived value."""
    return (record.kind.reads(formulas).keys() - {CAMPAIGN}).isdisjoint(record.kind.fields)


def _without_formulas(roll: Roll) -> Roll:
    plain = tuple(
        one
        for one in roll.difficulties
        if isinstance(one.number, int) or one.number.tree.op == "constant"
    )
    clause = replace(roll.clause, settings={"dice": roll.clause.get("dice")})
    # Nor can outcomes that speak of it.
    is_unknown = roll.reading and any(free_variables(f.tree) for f in roll.reading.known.values())
    return replace(roll, clause=clause, difficulties=plain, parts=() if is_unknown else roll.parts)


def _fields(record: Record, roll: Roll) -> Iterator[Field]:
    waiting = [field for path in roll.traits if (field := field_at(record, path))]
    for field in waiting:  # it grows as groups are opened
        waiting += field.fields.values()
        if field.is_score:
            yield field


def trait_values(record: Record, roll: Roll) -> range:
    usual = _USUAL.get(roll.use) or _totals(record, roll)
    lows, highs = [], []
    for field in _fields(record, roll):
        own = field.scale.numbers if field.scale else usual
        low, high = field.settings.get("min"), field.settings.get("max")
        if low is None:
            low = own[0] if high is None else min(own[0], high)
        lows.append(ceil(low))
        highs.append(floor(max(own[-1], low) if high is None else high))
    return range(min(lows), max(highs) + 1) if lows else usual


def _totals(record: Record, roll: Roll) -> range:
    is_plain = roll.samples and not roll.reading
    dice = read_dice(roll.samples[0][0] if is_plain else "d20", record.records.game.dice)
    usual = sum(one.kept * one.top for one in dice.handfuls) + dice.modifier
    return range(1, max(usual if dice.is_endless else int(dice.bounds[1]), 1) + 1)
