"""The exact chances of an attempt."""

from fractions import Fraction

from sheetpress.dice.chance import Contest, Distribution
from sheetpress.dice.odds import totals
from sheetpress.dice.span import ANY, Span
from sheetpress.dice.terms import Combined, Dice, DiceError
from sheetpress.games.rolls.attempts import Attempt, Target

_MEETS = Span(0, None)


def results(attempt: Attempt, target: Target | None) -> Distribution:
    """Its margins against a target, or with none, its totals."""
    sign = -1 if attempt.under else 1
    rolled = totals(attempt.dice, attempt.reach(target))
    return rolled.map(lambda total: sign * (total - target.number)) if target else rolled


def outcomes(attempt: Attempt, target: Target | None) -> dict[str, Fraction]:
    """None, if they are formulas that cannot be worked out."""
    if attempt.roll.reading:
        return dict(attempt.against(target).odds.chances)
    rolled, spans = results(attempt, target), attempt.roll.outcomes
    found = {name: _within(rolled, span) for name, span in spans.items() if span != ANY}
    rest = 1 - sum(found.values(), Fraction())
    return {name: found.get(name, rest) for name in spans}


def success(attempt: Attempt, target: Target | None) -> Fraction | None:
    """None if nothing says what succeeds."""
    if reading := attempt.roll.reading:
        each = outcomes(attempt, target)
        wanted = [each[name] for name in reading.successes if each]
        return sum(wanted, Fraction()) if wanted else None
    # A roll with no targets of its own states its success as totals, not as a margin.
    own = attempt.roll.success if bool(target) == bool(attempt.targets) else None
    span = own or (_MEETS if target else None)
    return _within(results(attempt, target), span) if span else None


def contest(one: Attempt, other: Attempt) -> Contest:
    """The higher total wins; under a trait, the better margin."""
    mine, theirs = (
        Dice((Combined("*", (a.dice, Dice((), -1))),), a.targets[0].number) if a.under else a.dice
        for a in (one, other)
    )
    return between(mine, theirs)


def between(one: Dice, other: Dice) -> Contest:
    mine, theirs = _against(one, other), _against(other, one)
    # One pass, since pairing every total with every other takes a million steps for a d1000.
    ours, wins, ties, below = mine.weights, 0, 0, 0
    for total in sorted({*ours, *theirs.weights}):
        ways, their_ways = ours.get(total, 0), theirs.weights.get(total, 0)
        wins, ties, below = wins + ways * below, ties + ways * their_ways, below + their_ways
    win, tie = (mine.share(ways, mine.total * theirs.total) for ways in (wins, ties))
    return Contest(win, tie, 1 - win - tie)


def _against(dice: Dice, other: Dice) -> Distribution:
    try:
        return totals(dice, max(map(abs, other.bounds)) + 1)
    except DiceError:
        return totals(dice)  # right to a millionth


def strength(attempt: Attempt) -> Fraction:
    """Higher is better."""
    if attempt.roll.reading:
        chance = success(attempt, None)
        return Fraction(attempt.trait.value if attempt.trait else 0) if chance is None else chance
    return results(attempt, attempt.targets[0] if attempt.targets else None).mean


def _within(rolled: Distribution, span: Span) -> Fraction:
    ways = sum(weight for result, weight in rolled.weights.items() if result in span)
    return rolled.share(ways, rolled.total)
