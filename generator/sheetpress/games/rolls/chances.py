"""The exact chances of an attempt."""

from fractions import Fraction

from sheetpress.dice.chance import Contest, Distribution
from sheetpress.dice.odds import totals
from sheetpress.dice.span import Span
from sheetpress.games.rolls.attempts import Attempt, Target

_MEETS = Span(0, None)


def results(attempt: Attempt, target: Target | None) -> Distribution:
    """Its margins against a target, or with none, its totals."""
    sign = -1 if attempt.under else 1
    rolled = totals(attempt.dice)
    return rolled.map(lambda total: sign * (total - target.number)) if target else rolled


def outcomes(attempt: Attempt, target: Target | None) -> dict[str, Fraction]:
    rolled = results(attempt, target)
    return {name: _within(rolled, span) for name, span in attempt.roll.outcomes.items()}


def success(attempt: Attempt, target: Target | None) -> Fraction | None:
    """None if nothing says what succeeds."""
    # A roll with no targets of its own states its success as totals, not as a margin.
    own = attempt.roll.success if bool(target) == bool(attempt.targets) else None
    span = own or (_MEETS if target else None)
    return _within(results(attempt, target), span) if span else None


def contest(one: Attempt, other: Attempt) -> Contest:
    """The higher total wins; under a trait, the better margin."""
    mine, theirs = (results(a, a.targets[0] if a.under else None) for a in (one, other))
    return between(mine, theirs)


def between(mine: Distribution, theirs: Distribution) -> Contest:
    # One pass, since pairing every total with every other takes a million steps for a d1000.
    ours, wins, ties, below = mine.weights, 0, 0, 0
    for total in sorted({*ours, *theirs.weights}):
        ways, their_ways = ours.get(total, 0), theirs.weights.get(total, 0)
        wins, ties, below = wins + ways * below, ties + ways * their_ways, below + their_ways
    win, tie = (Fraction(ways, mine.total * theirs.total) for ways in (wins, ties))
    return Contest(win, tie, 1 - win - tie)


def strength(attempt: Attempt) -> Fraction:
    """Higher is better."""
    return results(attempt, attempt.targets[0] if attempt.targets else None).mean


def _within(rolled: Distribution, span: Span) -> Fraction:
    ways = sum(weight for result, weight in rolled.weights.items() if result in span)
    return Fraction(ways, rolled.total)
