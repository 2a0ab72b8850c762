"""A party's odds, for the game master."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from sheetpress.dice.chance import percent
from sheetpress.dice.odds import totals
from sheetpress.games.records import Record
from sheetpress.games.rolls import chances
from sheetpress.games.rolls.attempts import Attempt, Target, attempts, untrained_label
from sheetpress.games.rolls.roll import Roll
from sheetpress.games.rolls.tables import NOTHING, key_to
from sheetpress.model.text.language import one_of, say, say_as
from sheetpress.model.text.names import fold
from sheetpress.model.views.table import Table

_MOST_TRAITS_OF_A_FOE = 3
Member = dict[str, Attempt]
"""A character's attempts at one roll, by their folded labels."""


def party_tables(party: Sequence[Record], cast: Sequence[Record], roll: Roll) -> Iterator[Table]:
    """Each member is a column. If the roll is opposed, a second table has the cast."""
    members = [{fold(one.label): one for one in attempts(record, roll)} for record in party]
    if not any(members):
        return
    names = tuple(record["name"] for record in party)
    yield _chances(members, names)
    rows = tuple(row for foe in cast if roll.opposed for row in _against(members, foe, roll))
    if rows:
        first = next(one for member in members for one in member.values())
        title = say("{roll}: the cast", roll=first.title)
        note = say("The chance to win with the same trait; a tie is no win.")
        yield Table(title, (say("Against"), *names), rows, note)


def _chances(members: list[Member], names: tuple[str, ...]) -> Table:
    every = [one for member in members for one in member.values()]
    first, roll = every[0], every[0].roll
    middle = 0 if roll.reading else len(first.targets) // 2
    means = [0] if roll.reading else [totals(one.dice).mean for one in every]
    usual = Target("", round(sum(means) / len(means)))
    better = list(roll.outcomes)
    if reading := roll.reading:
        shown = one_of(reading.successes) if reading.successes else " / ".join(reading.tests)
        note = say("The chance of {outcomes}.", outcomes=shown)
        note = f"{note} {key_to(first)}".strip()
    elif first.targets and (name := first.targets[middle].name):
        note = say("The chance of success against {difficulty}.", difficulty=name)
    elif first.targets:
        note = say("The chance of success.")
    elif roll.success:
        note = say("The chance to roll {range}.", range=roll.success)
    elif better:
        # The lowest outcome is the one to avoid.
        lows = {name: span.low for name, span in roll.outcomes.items()}
        better.sort(key=lambda name: (lows[name] is not None, lows[name]))
        better = better[1:] or better
        note = say("The chance of {outcomes}.", outcomes=one_of(better))
    else:
        note = say("The chance of {total} or more.", total=roll.total_text(usual.number))

    def cell(one: Attempt | None) -> str:
        if not one:
            return NOTHING
        if reading and not reading.successes:
            return " / ".join(map(percent, chances.outcomes(one, None).values()))
        target = one.targets[min(middle, len(one.targets) - 1)] if one.targets else None
        if better and not (target or roll.success):
            each = chances.outcomes(one, None)
            return percent(sum((each[name] for name in better), Fraction()))
        return percent(
            chances.success(one, target or (None if roll.success else usual)) or Fraction()
        )

    labels = {
        fold(one.label): one.label
        for one in sorted(every, key=lambda a: a.label == untrained_label())
    }
    rows = tuple(
        (label, *(cell(_with(member, key)) for member in members)) for key, label in labels.items()
    )
    title = say("{roll}: the party's chances", roll=first.title)
    return Table(title, (say_as("noun", "Roll"), *names), rows, note)


def _against(members: list[Member], foe: Record, roll: Roll) -> Iterator[tuple[str, ...]]:
    theirs = sorted(attempts(foe, roll), key=chances.strength, reverse=True)
    for other in theirs[:_MOST_TRAITS_OF_A_FOE]:
        ours = (_with(member, fold(other.label)) for member in members)
        cells = (percent(chances.contest(one, other).win) if one else NOTHING for one in ours)
        name = f"{foe['name']}: {other.label}" if other.label != other.title else foe["name"]
        yield name, *cells


def _with(member: Member, label: str) -> Attempt | None:
    return member.get(label) or member.get(fold(untrained_label()))
