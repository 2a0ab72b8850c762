"""Answers `sheetpress odds` about plain dice, and about a game's rolls."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate
from math import inf, isinf
from operator import eq

from sheetpress.dice.chance import Distribution, percent
from sheetpress.dice.limits import MOST_MODIFIER
from sheetpress.dice.notation import read_dice
from sheetpress.dice.odds import totals
from sheetpress.dice.span import ANY, Span
from sheetpress.dice.terms import Dice, DiceError, Die
from sheetpress.games.mistakes import FORMULA_FAILED
from sheetpress.games.questions import contest_answer, exactly, flag, number, refuse_together
from sheetpress.games.records import Record
from sheetpress.games.rolls import chances, tables
from sheetpress.games.rolls.attempts import Attempt, Target, attempts, untrained_label
from sheetpress.games.rolls.roll import ADD, Roll
from sheetpress.games.rolls.samples import anybody, sample, samples, scale_of
from sheetpress.model.problem import ProblemsError, UsageError
from sheetpress.model.text.names import cure_among, fold, listing, slug
from sheetpress.model.views.question import Answer, Question
from sheetpress.model.views.scale import Scale
from sheetpress.model.views.table import Table

_MOST = 999_999_999
_TOO_RARE_TO_PRINT = Fraction(1, 2000)


def dice_asked(question: Question, own: tuple[Die, ...] = (), key: str = "roll") -> Dice:
    with _refusing(key):
        return read_dice(question[key], own)


@contextmanager
def _refusing(key: str) -> Iterator[None]:
    try:
        yield
    except DiceError as error:
        raise UsageError(f"{flag(key)}: {error.message}") from None


@_refusing("roll")
def about_dice(dice: Dice, question: Question, own: tuple[Die, ...] = ()) -> Answer:
    refuse_together(question, "difficulty", "at_most", "against")
    refuse_together(question, "at_most", "against")
    if foreign := [name for name in ("trait", "character", "campaign") if name in question]:
        raise UsageError(f"--{foreign[0]} goes with one of a game's rolls, not with plain dice")
    dice = dice.plus(_bonus(question))
    if (least := number(question, "difficulty", -_MOST, _MOST)) is not None:
        chance = totals(dice, abs(least) + 1).at_least(least)
        return Answer(f"{dice}, for {least} or more: {exactly(chance)}.", {"success": chance})
    if (most := number(question, "at_most", -_MOST, _MOST)) is not None:
        return _at_most(str(dice), dice, most)
    if "against" in question:
        other = dice_asked(question, own, "against")
        return contest_answer(f"{dice} against {other}", chances.between(dice, other))
    return _every_total(dice)


def _at_most(asked: str, dice: Dice, most: int) -> Answer:
    chance = 1 - totals(dice, abs(most) + 1).at_least(most + 1)
    return Answer(f"{asked}, for {most} or less: {exactly(chance)}.", {"success": chance})


def _every_total(dice: Dice) -> Answer:
    """Those of dice that explode stop where they are too rare to print."""
    (low, high), rolled = dice.bounds, totals(dice)
    shown = [
        total
        for total, _, more, less in _running(rolled)
        if (high < inf or more >= _TOO_RARE_TO_PRINT) and (low > -inf or less >= _TOO_RARE_TO_PRINT)
    ]
    with suppress(DiceError):
        rolled = totals(dice, max(map(abs, shown)) + 1)
    rows = [row for row in _running(rolled) if shown[0] <= row[0] <= shown[-1]]
    ends = Span(*(None if isinf(end) else int(end) for end in (low, high)))
    gives = (
        "any total" if ends == ANY else ends if dice.is_endless else f"{shown[0]} to {shown[-1]}"
    )
    cells = tuple((str(total), *(percent(one, 1) for one in each)) for total, *each in rows)
    return Answer(
        f"{dice} gives {gives}, and {float(rolled.mean):.2f} on average.",
        {str(total): chance for total, chance, _, _ in rows},
        (Table(f"Odds of {dice}", ("Total", "Exactly", "Or more", "Or less"), cells),),
    )


def _running(rolled: Distribution) -> Iterator[tuple[int, Fraction, Fraction, Fraction]]:
    """Each total with its chance, that of it or more, and that of it or less."""
    each = rolled.chances
    for (total, chance), so_far in zip(each.items(), accumulate(each.values()), strict=True):
        yield total, chance, 1 - so_far + chance, so_far


@_refusing("roll")
def about_rolls(record: Record, question: Question) -> Answer:
    """`record` is the character that the question names, or else the campaign."""
    refuse_together(question, "difficulty", "at_most", "against")
    refuse_together(question, "at_most", "against")
    game = record.records.game
    rolls = list(game.rolls.values())
    if "roll" in question:
        rolls = [roll for roll in rolls if slug(roll.name) == slug(question["roll"])]
    if not rolls:
        try:
            return about_dice(read_dice(question.get("roll", ""), game.dice), question, game.dice)
        except DiceError:
            cure = cure_among(question.get("roll", ""), game.rolls) if game.rolls else ""
            raise UsageError(f'{game.name} has no roll "{question.get("roll")}"{cure}') from None
    if not question.keys() & {"trait", "difficulty", "at_most", "against", "bonus"}:
        return _overview(record, rolls)
    found = [made for roll in rolls if (made := _attempts(record, roll, question))]
    if not found:
        raise _nothing_to_roll(record, rolls, question)
    if len(found) > 1:
        choices = listing((made[0].roll.name for made in found), "or")
        raise UsageError(f"say which roll: --roll {choices}")
    if (roll := found[0][0].roll).reading:
        refused = {"at_most", "against"} | (set() if roll.difficulties else {"difficulty"})
        for key in question.keys() & refused:
            raise UsageError(f"{flag(key)}: the roll {roll.name} has no one total to compare")
        if "bonus" in question and not roll.bonus_goes_to:
            raise UsageError(f'--bonus: no outcome of the roll {roll.name} has "bonus" in it')
    made = [one.with_bonus(_bonus(question)) for one in found[0]]
    if roll.reading and _bonus(question) and any(map(eq, made, found[0])):
        raise UsageError(f"--bonus: with this, the dice of the roll {roll.name} cannot be rolled")
    if len(made) == 1:
        return _one_answer(record, made[0], question)
    if not question.keys() & {"difficulty", "at_most", "against"}:
        return Answer(tables=(tables.odds_table(made, "Trait" if made[0].trait else "Roll"),))
    answers = [_one_answer(record, one, question) for one in made]
    names = [name for name in made[0].roll.outcomes if name in answers[0].chances]
    names = names or list(answers[0].chances)
    rows = tuple(
        (one.label, one.text, *(percent(answer.chances[name]) for name in names))
        for one, answer in zip(made, answers, strict=True)
    )
    asked = next(key for key in ("difficulty", "at_most", "against") if key in question)
    title = f"{made[0].title}, {asked.replace('_', ' ')} {question[asked]}"
    columns = ("Roll", "Dice", *(name[:1].upper() + name[1:] for name in names))
    return Answer(tables=(Table(title, columns, rows),))


def _is_character(record: Record) -> bool:
    return record.kind.name == "character"


def _overview(record: Record, rolls: Sequence[Roll]) -> Answer:
    if not _is_character(record):
        return Answer(tables=tuple(tables.roll_table(record, roll) for roll in rolls))
    if not (found := [made for roll in rolls if (made := attempts(record, roll))]):
        raise _nothing_to_roll(record, rolls, {})
    each = (tables.odds_table(made) for made in found)
    return Answer(tables=tuple(replace(t, title=f"{record['name']}: {t.title}") for t in each))


def _attempts(record: Record, roll: Roll, question: Question) -> list[Attempt]:
    if _is_character(record):
        made = attempts(record, roll)
        if "trait" not in question:
            return made
        return [one for one in made if fold(one.label) == fold(question["trait"])]
    if "trait" in question:
        return _with_value(record, roll, question, "trait") if roll.use else []
    if roll.use == ADD and "bonus" in question:
        plain = sample(anybody(record), roll, 0)
        return [replace(plain, label=plain.title)] if plain else []
    return samples(record, roll)


def _with_value(record: Record, roll: Roll, question: Question, key: str) -> list[Attempt]:
    blank = anybody(record.campaign)
    value = _number_or_step(question, key, scale_of(blank, roll) or roll.scale)
    return list(filter(None, [sample(blank, roll, value)]))


def _nothing_to_roll(record: Record, rolls: Sequence[Roll], question: Question) -> UsageError:
    if not _is_character(record):
        return UsageError("these dice cannot be rolled so; name another --trait, or a --character")
    labels = [one.label for roll in rolls for one in attempts(record, roll)]
    if not (labels and "trait" in question):
        return UsageError(f"{record['name']} has nothing to roll")
    cure = cure_among(question["trait"], dict.fromkeys(labels))
    untrained = untrained_label()
    other = f'; for one that is not listed, "{untrained}"' if untrained in labels else ""
    return UsageError(f'{record["name"]} has no "{question["trait"]}" to roll{cure}{other}')


def _one_answer(record: Record, attempt: Attempt, question: Question) -> Answer:
    roll = attempt.roll
    asked = " with ".join(dict.fromkeys((attempt.title, attempt.label))) + f", {attempt.text}"
    if roll.reading and (odds := attempt.odds).fault and odds.formula:
        message = f"with {attempt.text}, this {odds.fault.message}"
        raise ProblemsError(FORMULA_FAILED.at(odds.formula.place(odds.fault.offset), message))
    if "at_most" in question:
        return _at_most(asked, attempt.dice, _number_or_step(question, "at_most", roll.scale))
    if "against" in question:
        if not roll.use or not (others := _with_value(record, roll, question, "against")):
            raise UsageError("--against needs a roll with a trait, and one that can be rolled")
        ends = chances.contest(attempt, others[0])
        return contest_answer(f"{asked}, against {others[0].label}", ends)
    target: Target | None
    if "difficulty" in question:
        target = _difficulty(attempt, question)
    elif not roll.reading and (
        len(attempt.targets) > 1 or not (attempt.targets or roll.outcomes or roll.success)
    ):
        return Answer(tables=(tables.odds_table([attempt]),))
    else:
        target = next(iter(attempt.targets), None)
    # The outcomes of a roll with no targets are totals, which a difficulty does not change.
    found = chances.outcomes(attempt, target) if bool(target) == bool(attempt.targets) else {}
    words = ", ".join(f"{name} {exactly(chance)}" for name, chance in found.items())
    if (success := chances.success(attempt, target)) is not None:
        words = words or exactly(success)
        found = {"success": success, **found}
    against = f", against {target.name}" if target and target.name else ""
    return Answer(f"{asked}{against}: {words}.", found)


def _difficulty(attempt: Attempt, question: Question) -> Target:
    wanted, named = fold(question["difficulty"]), {}
    for target in attempt.targets:
        named[target.name.partition(" (")[0]] = target
        if wanted in (fold(target.name), fold(target.name.partition(" (")[0])):
            return target
    if attempt.under:
        cure = cure_among(wanted, named) if any(named) else "; use --bonus to change the trait"
        raise UsageError(f'--difficulty: this roll has none called "{wanted}"{cure}')
    total = _number_or_step(question, "difficulty", attempt.roll.scale, tuple(named))
    return Target(attempt.roll.total_text(total), total)


def _number_or_step(
    question: Question, key: str, scale: Scale | None, others: Sequence[str] = ()
) -> int:
    steps = {name: int(value) for value, name in scale.steps.items()} if scale else {}
    for name, value in steps.items():
        if fold(name) == fold(question[key]):
            return value
    names = dict.fromkeys((*others, *steps))
    if names and question[key].strip()[:1].isalpha():
        cure = cure_among(question[key], names)
        raise UsageError(f'{flag(key)}: there is no "{question[key]}"{cure}')
    return number(question, key, -MOST_MODIFIER, MOST_MODIFIER) or 0


def _bonus(question: Question) -> int:
    return number(question, "bonus", -MOST_MODIFIER, MOST_MODIFIER) or 0
