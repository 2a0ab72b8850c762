"""A roll as one character makes it: with which dice, and against what. No odds are worked out."""

import dataclasses
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil, floor
from typing import Any

from sheetpress.dice.chance import percent
from sheetpress.dice.limits import followed
from sheetpress.dice.notation import read_dice
from sheetpress.dice.terms import Dice, DiceError, Die
from sheetpress.formulas.formula import Formula
from sheetpress.formulas.joining import with_value
from sheetpress.formulas.values import Thing, as_text
from sheetpress.games.cases import Case, cases_of
from sheetpress.games.records import Record
from sheetpress.games.rolls.reading import BONUS, DIFFICULTY, VALUE
from sheetpress.games.rolls.reading_odds import Odds, Variables, reading_odds
from sheetpress.games.rolls.roll import ADD, EDGES, TRAIT, UNDER, Difficulty, Part, Roll
from sheetpress.games.rolls.traits import Trait, traits_at
from sheetpress.model.text.language import say_as
from sheetpress.model.text.numbers import signed

STAND_IN = "?"
"""A variable of a roll that nobody makes: how many dice stand for those of a character's."""
_NONE = "\0"
_VARYING = ("field", "variable")
_NEGATIVE_COUNT = re.compile(r"(?i)^-[0-9]+(?=\s*d)")
_HAS_A_SIGN = re.compile(r"[-+−]")
_ONE_DIE = re.compile(r"1d[0-9]+")
_BINDS = tuple("*/×÷")


@dataclass(frozen=True)
class Target:
    name: str
    number: int


@dataclass(frozen=True)
class Attempt:
    """`dice` hold whatever is added. With `targets`, what counts is the margin.

    If its roll has a reading, nothing is added, and that sees the `parts` and the `variables`.
    """

    roll: Roll
    title: str
    """What the roll is called."""
    label: str
    trait: Trait | None
    dice: Dice
    targets: tuple[Target, ...]
    case: Case = dataclasses.field(compare=False)
    parts: tuple[Dice, ...] = ()
    variables: Variables = ()
    bonus: int = 0
    edges: tuple[bool, ...] = ()
    """Whether it has advantage, and disadvantage, if its roll can."""
    once: Dice | None = None
    """Its dice without either, if that changes them."""

    @property
    def dice_text(self) -> str:
        return ", ".join(map(str, self.parts or [self.dice]))

    @property
    def text(self) -> str:
        """With any bonus that is not in the dice."""
        is_apart = self.bonus and not self.roll.bonus_is_dice
        return f"{self.dice_text} ({signed(self.bonus)})" if is_apart else self.dice_text

    @property
    def odds(self) -> Odds:
        assert self.roll.reading
        return reading_odds(self.roll.reading, self.parts, self.variables)

    @property
    def gap(self) -> str:
        """The fault in its reading, if some throws have no outcome."""
        if not self.odds.chances or not (rest := 1 - sum(self.odds.chances.values(), Fraction())):
            return ""
        cure = 'end the outcomes with one such as "Miss: otherwise"'
        return f"no outcome holds for {percent(rest)} of the throws of {self.text}; {cure}"

    def against(self, target: Target | None) -> "Attempt":
        """Its reading sees this in place of its first difficulty."""
        chosen = {DIFFICULTY: target.number} if target else {}
        return replace(self, variables=tuple((dict(self.variables) | chosen).items()))

    def reach(self, target: Target | None) -> int:
        """No total that matters is further from 0."""
        spans = filter(None, (*self.roll.outcomes.values(), self.roll.success))
        ends = (abs(end or 0) for span in spans for end in (span.low, span.high))
        return max(ends, default=0) + (abs(target.number) if target else 0) + 1

    @property
    def under(self) -> bool:
        return self.roll.use == UNDER

    def with_bonus(self, bonus: int) -> "Attempt":
        """A bonus always helps: under a trait, it raises the number to stay under.

        One that would give a pool dice that cannot be rolled is left out.
        """
        if self.roll.reading:
            return _read(self, self.bonus + bonus, quietly=True) or self
        if not self.under:
            once = self.once and self.once.plus(bonus)
            return replace(self, dice=self.dice.plus(bonus), once=once)
        return replace(self, targets=tuple(Target(t.name, t.number + bonus) for t in self.targets))


def untrained_label() -> str:
    return say_as("skill or trait", "Any other")


def attempts(record: Record, roll: Roll) -> list[Attempt]:
    """One for each of the character's traits. One whose dice have no value is left out."""
    if not roll.use:
        return [one for case in cases_of(record, roll.clause) if (one := attempt(case, roll, None))]
    traits = [trait for path in roll.traits for trait in traits_at(record, path)]
    if (untrained := Case(record, roll.clause).value("untrained")) is not None:
        traits.append(
            Trait(untrained_label(), floor(untrained), traits[-1].scale if traits else None)
        )
    return [one for trait in traits for one in with_trait(record, roll, trait)]


def with_trait(record: Record, roll: Roll, trait: Trait) -> Iterator[Attempt]:
    cases = cases_of(record, roll.clause, **{VALUE: trait.value})
    return filter(None, (attempt(case, roll, trait) for case in cases))


def attempt(
    case: Case, roll: Roll, trait: Trait | None, texts: Sequence[str] = ()
) -> Attempt | None:
    """`texts` stand for the roll's own dice."""
    if not (parts := _parts(case, roll, texts)):
        return None
    own = case.record.words.label(roll.name.replace("-", " "))
    title = own if case.item is not None else case.text("label", own)
    label = trait.label if trait else title if case.item is None else case.label
    targets = tuple(filter(None, (_target(case, roll, one) for one in roll.difficulties)))
    bonus = floor(case.value("bonus") or 0)
    if roll.difficulties and not targets:
        return None
    if roll.reading:
        return _read(Attempt(roll, title, label, trait, Dice(), targets, case, parts), bonus)
    if trait and roll.use == UNDER and not roll.difficulties:
        targets = (Target("", trait.value),)
    dice = parts[0].plus(trait.value if trait and roll.use == ADD else 0)
    made = Attempt(roll, title, label, trait, dice, targets, case).with_bonus(bonus)
    try:
        made = _with_edges(made) if roll.has_edges else made
        followed(made.dice, max(map(made.reach, (None, *made.targets))))
    except DiceError as error:
        _fail(case, roll.parts[0], made.text, error)
        return None
    return made


def _with_edges(made: Attempt) -> Attempt:
    case, record = made.case, made.case.record
    seen = case.variables | {TRAIT: made.trait.name if made.trait else as_text(case.item)}
    tests = (case.clause.get(key) for key in EDGES)
    helped, hindered = edges = tuple(bool(one and record.value(one, seen)) for one in tests)
    if helped == hindered or not made.dice.terms:
        return replace(made, edges=edges)
    dice = twice(made.dice, helped != made.under, record.records.game.dice)
    return replace(made, edges=edges, once=made.dice, dice=dice)


def twice(dice: Dice, highest: bool, own: tuple[Die, ...]) -> Dice:
    """The higher or the lower of two throws. Raises DiceError."""
    text = str(Dice(dice.terms))
    if _ONE_DIE.fullmatch(text):
        text = f"2{text[1:]}{'kh1' if highest else 'kl1'}"
    else:
        text = f"{'max' if highest else 'min'}({text}, {text})"
    return read_dice(text, own).plus(dice.modifier)


def _read(made: Attempt, bonus: int, quietly: bool = False) -> Attempt | None:
    """With this bonus in all, and what its reading needs to know."""
    roll, case, parts = made.roll, made.case, made.parts
    assert roll.reading
    if roll.bonus_goes_to == VALUE and (bonus or made.bonus):
        raised = case.variables | {VALUE: case.variables[VALUE] + bonus}
        case = Case(case.record, case.clause, raised, case.item)
        parts = _parts(case, roll, (), quietly)
    given = {VALUE: case.variables.get(VALUE), BONUS: bonus}
    given[DIFFICULTY] = made.targets[0].number if made.targets else None
    variables = [(name, given[name]) for name in roll.sees]
    for name, formula in roll.reading.known.items():
        value = case.record.value(formula, case.variables)
        if any(isinstance(one, Thing) for one in (value if isinstance(value, list) else [value])):
            fault = "goes through entries with the dice; work out what it needs as a derived value"
            case.record.fail(formula, fault, formula.tree.start)
            return None
        variables.append((name, tuple(value) if isinstance(value, list) else value))
    dice = Dice(tuple(one for part in parts for one in part.terms))
    read = replace(made, dice=dice, parts=parts, variables=tuple(variables), bonus=bonus)
    return read if parts else None


def _parts(case: Case, roll: Roll, texts: Sequence[str], quietly: bool = False) -> tuple[Dice, ...]:
    """None at all, if any has no value or cannot be rolled."""
    found = []
    for place, part in enumerate(roll.parts):
        if not (text := texts[place] if texts else _dice_text(case, part)):
            return ()
        try:
            found.append(read_dice(text, case.record.records.game.dice, bool(roll.reading)))
        except DiceError as error:
            if not quietly:
                _fail(case, part, text, error)
            return ()
    return tuple(found)


def _fail(case: Case, part: Part, text: str, error: DiceError) -> None:
    # With no character, the traits are only samples, and nobody need have this one.
    if case.record.entry:
        case.record.fail(part.dice, f'gives "{text[:40]}", but {error.message}')


def _dice_text(case: Case, part: Part) -> str:
    """Nothing, if a formula in them has no value."""
    values = [case.record.value(formula, case.variables, _NONE) for formula in part.formulas]
    for at, formula in enumerate(part.formulas):
        is_count = part.words[at + 1].lower().startswith("d") and not formula.names_variable(VALUE)
        if values[at] is None and is_count:
            values[at] = case.variables.get(STAND_IN)
    is_unknown = any(one is None or (isinstance(one, str) and _NONE in one) for one in values)
    return "" if is_unknown else filled(part, values)


def filled(part: Part, values: Sequence[Any]) -> str:
    """Its dice, with these for its formulas. Fractions round down."""
    (text, *words) = part.words
    for formula, value, after in zip(part.formulas, values, words, strict=True):
        own = str(floor(value)) if isinstance(value, int | Fraction) else as_text(value)
        is_bound = after.lstrip().startswith(_BINDS) or text.rstrip().endswith(_BINDS)
        is_taken = isinstance(value, str) and "d" in value and text.rstrip().endswith(("-", "−"))
        own = f"({own})" if (is_bound or is_taken) and _HAS_A_SIGN.search(own) else own
        # Fewer dice than none are none, not dice to take away.
        text = with_value(text, formula.tree, _NEGATIVE_COUNT.sub("0", own + after))
    return text.strip()


def _target(case: Case, roll: Roll, difficulty: Difficulty) -> Target | None:
    name, formula = difficulty.name, difficulty.number
    number = case.record.value(formula, case.variables) if isinstance(formula, Formula) else formula
    if number is None:
        return None
    number = floor(number) if roll.use == UNDER else ceil(number)
    if isinstance(formula, Formula) and any(t.op in _VARYING for t in formula.tree.walk()):
        return Target(name or case.record.words.label(formula.text), number)
    if not name:
        return Target(roll.total_text(number), number)
    return Target(f"{name} ({roll.scale.figure(number) if roll.scale else number})", number)
