"""The mistakes in outcomes that are formulas, which show only once their odds are worked out."""

from collections.abc import Iterator
from dataclasses import replace

from sheetpress.games import mistakes
from sheetpress.games.records import Record
from sheetpress.games.rolls.attempts import Attempt
from sheetpress.games.rolls.reading_odds import reading_odds
from sheetpress.games.rolls.roll import Roll
from sheetpress.games.rolls.samples import is_personal, samples
from sheetpress.model.problem import Problem

_MOST_STEPS = 500_000
"""For one roll. Past them, an outcome that has not yet held may still need more dice."""
_BONUSES, _LARGE_BONUSES = (0, -3, 4), (-10, 10, -30, 30)


def outcome_problems(campaign: Record, roll: Roll) -> Iterator[Problem]:
    """Formulas that ask something of a character are held only to the characters that there are."""
    if not (reading := roll.reading) or reading.known:
        return
    *_, last = reading.tests.values()
    has_otherwise = last.tree.op == "constant" and last.tree.value is True
    unseen = {name: test for name, test in reading.tests.items() if test.tree.op != "constant"}
    tried, steps = list[Attempt](), 0
    for made in _with_bonuses(samples(campaign, roll), roll):
        if fault := made.gap:
            yield mistakes.NO_OUTCOME.at(last.place(0), fault)
            return
        unseen = {name: test for name, test in unseen.items() if not made.odds.chances.get(name)}
        if made.odds.fault or (has_otherwise and not unseen):
            return
        tried.append(made)
        if (steps := steps + made.odds.steps) > _MOST_STEPS:
            break
    for name, test in unseen.items() if tried else ():
        alone = replace(reading, tests={name: test})
        if any(reading_odds(alone, one.parts, one.variables).chances.get(name) for one in tried):
            cause = "an outcome above it always holds too, and the first counts; move it up"
        elif steps <= _MOST_STEPS and not is_personal(roll):
            cause = f"it holds for no throw, from {tried[0].text} on; change it, or the dice"
        else:
            continue
        yield mistakes.UNREACHABLE_OUTCOME.at(test.place(0), f'"{name}" never comes up: {cause}')


def _with_bonuses(attempts: list[Attempt], roll: Roll) -> Iterator[Attempt]:
    bonuses = (*_BONUSES, *(() if roll.bonus_is_dice else _LARGE_BONUSES))
    for bonus in bonuses if roll.bonus_goes_to else (0,):
        for one in (one.with_bonus(bonus) for one in attempts):
            yield from map(one.against, one.targets or [None])
