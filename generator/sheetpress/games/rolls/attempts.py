"""A roll as one character makes it: with which dice, and against what. No odds are worked out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil, floor
from typing import Any

from sheetpress.dice.notation import read_dice
from sheetpress.dice.terms import Dice, DiceError
from sheetpress.formulas.formula import Formula
from sheetpress.formulas.joining import with_value
from sheetpress.formulas.printing import said
from sheetpress.formulas.values import Thing, as_text
from sheetpress.games.fields import Field
from sheetpress.games.records import Case, Record
from sheetpress.games.rolls.roll import ADD, UNDER, VALUE, Difficulty, Roll
from sheetpress.model.text.language import (
    say_as,
)
from sheetpress.model.views.scale import Scale

_NONE = "\0"
_VARYING = ("field", "variable")
_NEGATIVE_COUNT = re.compile(r"(?i)^-[0-9]+(?=\s*d)")


@dataclass(frozen=True)
class Target:
    name: str
    number: int


@dataclass(frozen=True)
class Trait:
    """`scale` names its value."""

    label: str
    value: int
    scale: Scale | None = None
    field: str = ""
    """With the label, it tells a skill from an attribute of the same name."""
    entry: str = ""
    """The name of the entry that it is a rank in, whose uses a roll spends."""


@dataclass(frozen=True)
class Attempt:
    """`dice` hold whatever is added. With `targets`, what counts is the margin."""

    roll: Roll
    title: str
    """What the roll is called."""
    label: str
    trait: Trait | None
    dice: Dice
    targets: tuple[Target, ...]

    @property
    def under(self) -> bool:
        return self.roll.use == UNDER

    def with_bonus(self, bonus: int) -> "Attempt":
        """A bonus always helps: under a trait, it raises the number to stay under."""
        if not self.under:
            return replace(self, dice=self.dice.plus(bonus))
        return replace(self, targets=tuple(Target(t.name, t.number + bonus) for t in self.targets))


def untrained_label() -> str:
    return say_as("skill or trait", "Any other")


def attempts(record: Record, roll: Roll) -> list[Attempt]:
    """One for each of the character's traits. One whose dice have no value is left out."""
    if not roll.use:
        return [one for case in record.cases(roll.clause) if (one := attempt(case, roll, None))]
    traits = [trait for path in roll.traits for trait in _traits(record, path)]
    if (untrained := Case(record, roll.clause, {}, None).value("untrained")) is not None:
        traits.append(
            Trait(untrained_label(), floor(untrained), traits[-1].scale if traits else None)
        )
    return [one for trait in traits for one in with_trait(record, roll, trait)]


def with_trait(record: Record, roll: Roll, trait: Trait) -> Iterator[Attempt]:
    cases = record.cases(roll.clause, **{VALUE: trait.value})
    return filter(None, (attempt(case, roll, trait) for case in cases))


def attempt(case: Case, roll: Roll, trait: Trait | None, text: str = "") -> Attempt | None:
    """`text` stands for the roll's own dice."""
    try:
        if not (text := text or _dice_text(case, roll)):
            return None
        dice = read_dice(text)
    except DiceError as error:
        # With no character, the traits are only samples, and nobody need have this one.
        if case.record.entry:
            case.record.fail(roll.clause.get("dice"), f'gives "{text[:40]}", but {error.message}')
        return None
    own = case.record.words.label(roll.name.replace("-", " "))
    title = own if case.item is not None else case.text("label", own)
    label = trait.label if trait else title if case.item is None else case.label
    targets = tuple(filter(None, (_target(case, roll, one) for one in roll.difficulties)))
    if trait and roll.use == UNDER and not roll.difficulties:
        targets = (Target("", trait.value),)
    elif roll.difficulties and not targets:
        return None
    dice = dice.plus(trait.value) if trait and roll.use == ADD else dice
    made = Attempt(roll, title, label, trait, dice, targets)
    return made.with_bonus(floor(bonus)) if (bonus := case.value("bonus")) else made


def field_at(record: Record, path: tuple[str, ...]) -> Field | None:
    fields, field = record.kind.fields, None
    for step in path:
        field = fields.get(step)
        fields = field.fields if field else {}
    return field


def _dice_text(case: Case, roll: Roll) -> str:
    """Nothing, if a formula in them has no value. Fractions round down."""
    (text, *words) = roll.words
    for formula, after in zip(roll.formulas, words, strict=True):
        value = case.record.value(formula, case.variables, _NONE)
        if value is None or (isinstance(value, str) and _NONE in value):
            return ""
        part = str(floor(value)) if isinstance(value, int | Fraction) else as_text(value)
        # Fewer dice than none are none, not dice to take away.
        text = with_value(text, formula.tree, _NEGATIVE_COUNT.sub("0", part + after))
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


def _traits(record: Record, path: tuple[str, ...]) -> Iterator[Trait]:
    value: Any = record
    for step in path:
        value = None if value is None else value[step]
    field, scale = field_at(record, path), None
    label = field.label if field else record.words.label(path[-1])
    if field:
        scale = field.scale
    elif len(path) == 1 and (derived := record.kind.derived.get(path[0])):
        scale = record.records.game.scales.get(derived.get("format"))
        label = label if derived.get("each") else Case(record, derived, {}, None).label
    if isinstance(value, list):
        for item in value:
            if item["value"] is not None:
                label = as_text(said(item["label"] or item["name"], record.words))
                entry = item["name"] if field and field.keys and field.keys.kind else ""
                yield Trait(label, floor(item["value"]), scale, path[0], entry)
    elif isinstance(value, Thing):
        for name, inner in field.fields.items() if field else ():
            if inner.is_score or inner.fields:
                yield from _traits(record, (*path, name))
    elif isinstance(value, int | Fraction):
        yield Trait(label, floor(value), scale, path[0])
