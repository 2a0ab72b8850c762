"""The odds of a game's rolls, as tables and charts."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction

from sheetpress.dice.chance import Distribution, chart, percent
from sheetpress.dice.odds import totals
from sheetpress.dice.terms import Dice
from sheetpress.games.cases import Case
from sheetpress.games.records import Record
from sheetpress.games.rolls import chances
from sheetpress.games.rolls.attempts import Attempt, Target, untrained_label
from sheetpress.games.rolls.reading import VALUE
from sheetpress.games.rolls.roll import Roll
from sheetpress.games.rolls.samples import anybody, evenly, samples, value_text
from sheetpress.model.text.language import all_of, say, say_as
from sheetpress.model.views.rulebook import Chart
from sheetpress.model.views.table import Table

NOTHING = "–"
_MOST_THRESHOLDS = 8
_MOST_NAMED_ROWS = 8
_MOST_BARS = 21
_RARE = Fraction(1, 200)


def odds_table(attempts: Sequence[Attempt], heading: str = "") -> Table:
    """A row for each attempt at one roll."""
    first, rows = attempts[0], chance_rows(attempts)
    columns = list(dict.fromkeys(column for row in rows for column in row))
    # Dice that are the same all the way down are said once.
    varied = len({one.text for one in attempts}) > 1 or len(attempts) == 1
    listed = varied and any(one.label != one.text for one in attempts)
    cells = (
        (
            one.label,
            *([one.text] if listed else []),
            *(percent(row[column]) if column in row else NOTHING for column in columns),
        )
        for one, row in zip(attempts, rows, strict=True)
    )
    title = first.title if varied else f"{first.title} ({first.text})"
    note = f"{_counting(attempts)} {key_to(first)}".strip()
    headings = (heading or say_as("noun", "Roll"), *[say("Dice")][:listed], *columns)
    return Table(title, headings, tuple(cells), note)


def chance_rows(attempts: Sequence[Attempt]) -> list[dict[str, Fraction]]:
    """Each one's chances, under the headings that suit their roll."""
    roll = attempts[0].roll
    if roll.reading:
        return [chances.outcomes(one, None) for one in attempts]
    if len(roll.difficulties) > 1:
        return [
            {t.name: chances.success(one, t) or Fraction() for t in one.targets} for one in attempts
        ]
    if roll.outcomes or roll.success or attempts[0].targets:
        return [_verdicts(one, next(iter(one.targets), None)) for one in attempts]
    headings = {
        total: roll.total_text(total) if roll.scale else f"{roll.total_text(total)}+"
        for total in _thresholds(one.dice for one in attempts)
    }
    rolled = (totals(one.dice) for one in attempts)
    return [{text: one.at_least(total) for total, text in headings.items()} for one in rolled]


def character_table(record: Record, attempts: Sequence[Attempt]) -> Table:
    return _noted(odds_table(_compact(attempts)), record, attempts[0])


def grouped(tables: Iterable[Table]) -> tuple[Table, ...]:
    """Rolls with the same columns share a table."""
    alike: dict[tuple[str, ...], list[Table]] = defaultdict(list)
    for table in tables:
        alike[table.columns].append(table)
    return tuple(map(joined, alike.values()))


def odds_title(table: Table) -> str:
    return say("Odds: {roll}", roll=table.title)


def joined(tables: Sequence[Table]) -> Table:
    """Several rolls in one table, which has the columns of them all."""
    if len(tables) == 1:
        return tables[0]
    rows = [
        (
            row[0] if table.title == row[0] else f"{table.title}: {row[0]}",
            dict(zip(table.columns[1:], row[1:], strict=True)),
        )
        for table in tables
        for row in table.rows
    ]
    columns = sorted(
        dict.fromkeys(c for _, row in rows for c in row), key=lambda c: c != say("Dice")
    )
    note = " ".join(dict.fromkeys(filter(None, (table.note for table in tables))))
    cells = ((label, *(row.get(c, NOTHING) for c in columns)) for label, row in rows)
    title = all_of((one.title for one in tables), most=4)
    return Table(title, (say_as("noun", "Roll"), *columns), tuple(cells), note)


def character_chart(attempts: Sequence[Attempt]) -> Chart:
    """The odds of the best attempt; or if each has only one chance, of them all."""
    best = max(attempts, key=chances.strength)
    [row] = chance_rows([best])
    if len(row) > 1:
        is_outcome = best.roll.reading or row.keys() == best.roll.outcomes.keys()
        axis = say("Outcome") if is_outcome else say("Difficulty")
        title = say("Your odds with {trait} ({dice})", trait=best.label, dice=best.text)
        return chart(title, axis, row.items())
    ranked = sorted(attempts, key=chances.strength, reverse=True)[:_MOST_NAMED_ROWS]
    bars = zip((one.label for one in ranked), chance_rows(ranked), strict=True)
    firsts = ((label, next(iter(one.values()))) for label, one in bars)
    return chart(best.title, say_as("noun", "Roll"), firsts)


def roll_table(campaign: Record, roll: Roll) -> Table:
    """For the rules: a row for each value that a trait may have."""
    if not (attempts := samples(campaign, roll)):
        note = say("Its dice depend on the character.")
        return Table(campaign.words.label(roll.name), (say_as("noun", "Roll"),), (), note)
    table = odds_table(attempts, say("Trait") if roll.use else "")
    return _noted(table, anybody(campaign), attempts[0])


def roll_chart(campaign: Record, roll: Roll) -> Chart:
    """How the dice fall, with nothing added; for a pool, with a middling trait."""
    if not (attempts := samples(campaign, roll)):
        return chart(campaign.words.label(roll.name), say("Total"), [(NOTHING, Fraction(1))])
    middle = attempts[len(attempts) // 2]
    if roll.reading:
        title = say("{roll}: how {dice} falls", roll=middle.title, dice=middle.text)
        ends = chances.outcomes(middle, None) or {NOTHING: Fraction(1)}
        is_added = middle.trait and roll.reading.names(VALUE)
        return chart(
            f"{title} ({middle.label})" if is_added else title, say("Outcome"), ends.items()
        )
    dice = middle.dice.plus(-middle.dice.modifier) if roll.use else middle.dice
    each = totals(dice).chances
    numbers = sorted(each)
    if len(numbers) > _MOST_BARS or dice.is_endless:
        likely = [total for total, chance in each.items() if chance >= max(each.values()) * _RARE]
        numbers = [total for total in numbers if likely[0] <= total <= likely[-1]]
    width = -(-len(numbers) // _MOST_BARS)
    if any(one.die.digits for one in dice.handfuls):  # each bar has whole rows, such as 11–16
        width = -(-width // 6) * 6
    runs = (numbers[start : start + width] for start in range(0, len(numbers), width))
    bars = (
        (_run_text(run), sum((each.get(n, Fraction()) for n in run), Fraction())) for run in runs
    )
    return chart(say("{roll}: how {dice} falls", roll=middle.title, dice=dice), say("Total"), bars)


def _run_text(run: Sequence[int]) -> str:
    ends = dict.fromkeys(str(end).replace("-", "−") for end in (run[0], run[-1]))
    return "–".join(ends)


def _verdicts(attempt: Attempt, target: Target | None) -> dict[str, Fraction]:
    name = target.name if target and target.name else say("Success")
    outcomes = chances.outcomes(attempt, target)
    return outcomes or {name: chances.success(attempt, target) or Fraction()}


def _thresholds(dice: Iterable[Dice]) -> Sequence[int]:
    """Round totals, over the stretch where the chance of reaching one is in doubt."""
    ends = [end for one in set(dice) for end in doubtful(totals(one))]
    return evenly(range(min(ends), max(ends) + 1), _MOST_THRESHOLDS) or [min(ends)]


def doubtful(rolled: Distribution) -> tuple[int, int]:
    """The first total and the last that are neither all but sure nor all but out of reach."""
    left, whole, found = rolled.total, rolled.total, []
    for total, ways in rolled.weights.items():
        if _RARE <= Fraction(left, whole) <= 1 - _RARE:
            found.append(total)
        left -= ways
    found = found or [next(iter(rolled.weights))]
    return found[0], found[-1]


def _compact(attempts: Sequence[Attempt]) -> Sequence[Attempt]:
    """With many traits, those of one value share a row, which goes by that value.

    One with advantage or disadvantage keeps its own, unless all have the same.
    """
    if len(attempts) <= _MOST_NAMED_ROWS or not attempts[0].trait:
        return attempts
    by_value: dict[int, Attempt] = {}
    apart = [one for one in attempts if one.once]
    apart = apart if len(apart) < len(attempts) or len({one.edges for one in apart}) > 1 else []
    for one in (one for one in attempts if not (apart and one.once)):
        assert one.trait
        label = value_text(one.roll, one.trait.value, one.trait.scale)
        shown = one if one.label == untrained_label() else replace(one, label=label)
        by_value.setdefault(one.trait.value, shown)
    return [by_value[value] for value in sorted(by_value, reverse=True)] + apart


def _counting(attempts: Sequence[Attempt]) -> str:
    """What `5d6>=5` means, which few players could tell."""
    test, *others = {one.successes for each in attempts for one in each.dice.handfuls} or {None}
    if others or not test or attempts[0].roll.reading:
        return ""
    return say("Count the dice that show {range}.", range=test)


def key_to(attempt: Attempt) -> str:
    """How to read the columns."""
    roll = attempt.roll
    if roll.reading:
        names = [one.name for one in attempt.targets]
        return say("The difficulty is {difficulty}.", difficulty=names[0]) if names else ""
    if len(roll.difficulties) > 1:
        if roll.success:
            return say(
                "The chance of a margin of {range} against each difficulty.", range=roll.success
            )
        return say("The chance to meet each difficulty.")
    if roll.outcomes:
        spans = "; ".join(f"{name}, {span}" for name, span in roll.outcomes.items())
        if attempt.targets and attempt.targets[0].name:
            return say(
                "By the margin against {difficulty}: {outcomes}.",
                difficulty=attempt.targets[0].name,
                outcomes=spans,
            )
        return say("By the margin: {outcomes}.", outcomes=spans) if attempt.targets else f"{spans}."
    if attempt.under:
        return say("The chance to roll the trait or less.")
    if roll.success and not attempt.targets:
        return say("The chance to roll {range}.", range=roll.success)
    if attempt.targets:
        return say("The chance to meet the difficulty.")
    return say("The chance of each total or more.")


def _noted(table: Table, record: Record, attempt: Attempt) -> Table:
    """The game's own note comes first. One that speaks of each item is no note on them all."""
    clause = attempt.roll.clause
    note, each = clause.get("note"), clause.get("each")
    if not note or note.names_variable(each.tree.value if each else VALUE):
        return table
    return replace(table, note=f"{Case(record, clause).text('note')} {table.note}".strip())
