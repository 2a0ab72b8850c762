"""Reads a game's rolls."""

from collections.abc import Iterator, Mapping

from sheetpress.dice.notation import read_dice
from sheetpress.dice.span import Span, read_span
from sheetpress.dice.terms import DiceError
from sheetpress.formulas.dice_text import formula_spans, parse_dice
from sheetpress.formulas.formula import Formula
from sheetpress.formulas.typecheck import Scope, typed
from sheetpress.formulas.types import NUMBER, Member, Members
from sheetpress.games.clause import SECRET, Clause
from sheetpress.games.rolls.roll import ADD, POOL, UNDER, VALUE, Difficulty, Roll
from sheetpress.load import mistakes
from sheetpress.load.games.clauses import ClauseReader
from sheetpress.load.games.raw import items_of, raw_formula
from sheetpress.load.games.written import Written
from sheetpress.load.words import matching, quoted
from sheetpress.model.text.names import cure_among, did_you_mean
from sheetpress.model.views.scale import Scale

_IN_CLAUSE = ("dice", "bonus", "label", "note", "each", "when")
_MOST_DIFFICULTIES = 20
_SAMPLE_NUMBERS, _SAMPLE_SIDES = (1, 2, 3, 4, 5, 6), (4, 6, 8, 10, 12, 20)


class RollReader:
    """`scope` is that of a character, or in a game without any, of the campaign."""

    def __init__(self, scope: Scope, scales: Mapping[str, Scale], clauses: ClauseReader) -> None:
        self._scope, self._scales, self._clauses = scope, scales, clauses
        self._fault = clauses.fault

    def read(self, name: str, written: Written) -> Roll:
        uses = [key for key in written.value if key in (ADD, POOL, UNDER, "each")]
        if len(uses) > 1:
            message = f'a roll cannot have both "{uses[0]}" and "{uses[1]}"; make two rolls of it'
            self._fault(written[uses[1]].key_place, message)
        use = next((key for key in uses if key != "each"), "")
        scope = self._scope.with_variables(**{VALUE: NUMBER}) if use else self._scope
        title, before = f"the roll {name}", len(self._clauses.problems)
        parts = {key: written[key] for key in _IN_CLAUSE if key in written}
        clause = self._clauses.clause(name, written.holding(parts), scope, title)
        if each := clause.get("each"):
            scope = scope.with_variables(**{each.tree.value or "": each.type.item or NUMBER})
        sound = "dice" in written and len(self._clauses.problems) == before
        samples = self._samples(written["dice"], scope) if sound else ()
        if "dice" not in written:
            self._fault(written.key_place, f'{quoted(name)} has no "dice", such as 2d6')
        elif sound and use == POOL and not clause.get("dice").names_variable(VALUE):
            message = 'the dice of a pool must use the trait, which is "value": {value}d6'
            self._fault(written["dice"].place, message)
        if "untrained" in written:
            if not use:
                message = '"untrained" stands for a trait, so it needs "add", "pool" or "under"'
                self._fault(written["untrained"].key_place, message)
            untrained = self._clauses.formula(written["untrained"], self._scope, title)
            clause = Clause(name, {**clause.settings, "untrained": untrained})
        scale = self._scale(written)
        difficulties = tuple(self._difficulties(written, scale, scope, title, use))
        numbers = tuple(one.number for one in difficulties)
        self._clauses.public(Clause(name, {**clause.settings, "difficulties": numbers}))
        return Roll(
            name,
            clause,
            use,
            tuple(dict.fromkeys(filter(None, map(self._trait, written.listed(use))))),
            self._outcomes(written.section("outcomes")),
            self._span(written["success"]) if "success" in written else None,
            difficulties,
            scale,
            written.get("opposed", False),
            samples,
        )

    def _samples(self, written: Written, scope: Scope) -> tuple[str, ...]:
        """Tries the dice with small numbers for its formulas. One that gives text has to wait."""
        text = written.value
        formulas = parse_dice(text).parts[1::2]
        types = [typed(formula, scope, text)[1] for formula in formulas]
        for formula, type in zip(formulas, types, strict=True):
            if not type.fits("number", "text"):
                message = f"this must be a number or dice, but it is {type.in_words}"
                place = written.place_within(formula.start)
                self._clauses.problems.append(mistakes.BAD_FORMULA.at(place, message))
        spans = list(formula_spans(text))
        for (start, end), type in zip(spans, types, strict=True):
            beside = text[max(0, start - 1) : start] + text[end : end + 1]
            if type.sort == "number" and any(one.isdigit() or one in "({" for one in beside):
                message = "this would run into the number beside it; put + or - between them"
                self._clauses.problems.append(
                    mistakes.BAD_ROLL.at(written.place_within(start), message)
                )
                return ()
        if not all(type.sort in ("number", "boolean") for type in types):
            return ()
        samples = []
        for number, sides in zip(_SAMPLE_NUMBERS, _SAMPLE_SIDES, strict=True):
            sample, places = text, list(range(len(text) + 1))
            for start, end in reversed(spans):
                figure = str(sides if text[:start].lower().endswith("d") else number)
                sample = sample[:start] + figure + sample[end:]
                places[start:end] = [start] * len(figure)
            try:
                samples.append(str(read_dice(sample)))
            except DiceError as error:
                if not samples:
                    code = mistakes.TOO_LARGE if error.too_large else mistakes.BAD_ROLL
                    place = written.place_within(places[error.offset])
                    self._clauses.problems.append(code.at(place, error.message))
                break
        return tuple(dict.fromkeys(samples))

    def _trait(self, written: Written) -> tuple[str, ...]:
        members: Members = self._scope.members
        path, member = tuple(written.value.split(".")), None
        for step in path:
            if not (member := members.get(step)):
                message = f"there is no field or derived value {quoted(step)} to roll"
                self._fault(written.place, message + did_you_mean(step, members.keys()))
                return ()
            if SECRET in member.uses:
                message = f"{quoted(step)} is a secret, but players would see it; leave it out"
                self._fault(written.place, message)
                return ()
            members = member.type.members
        assert member
        self._clauses.uses |= member.uses
        if not _holds_numbers(member):
            message = f"{quoted(written.value)} is {member.type.in_words}, so it cannot be rolled"
            self._fault(written.place, f"{message}; name a number, or names with numbers")
        return path

    def _scale(self, written: Written) -> Scale | None:
        if "scale" not in written:
            return None
        if not (name := matching(wanted := written.get("scale"), self._scales)):
            cure = cure_among(wanted, self._scales) if self._scales else ""
            self._fault(written["scale"].place, f"there is no scale {quoted(wanted)}{cure}")
        return self._scales.get(name or "")

    def _difficulties(
        self, roll: Written, scale: Scale | None, scope: Scope, title: str, use: str
    ) -> Iterator[Difficulty]:
        if "difficulties" not in roll:
            return
        written = roll["difficulties"]
        items = items_of(written)
        if len(items) > _MOST_DIFFICULTIES:
            message = f"a roll has at most {_MOST_DIFFICULTIES} difficulties"
            self._clauses.problems.append(mistakes.TOO_LARGE.at(written.place, message))
            return
        steps = {name: int(number) for number, name in scale.steps.items()} if scale else {}
        for name, one in items:
            number: Formula | int
            if step := matching(one.value, steps) if isinstance(one.value, str) else None:
                name, number = name or step, steps[step]
            elif formula := raw_formula(one, "number", scope, title, self._clauses):
                number = formula
            else:
                continue
            is_sound = isinstance(number, int) or number.type.sort != "unknown"
            if use == UNDER and is_sound and not _uses_trait(number):
                message = 'under a trait, a difficulty must use "value": value - 2, or value / 2'
                self._fault(one.place, message)
            yield Difficulty(self._clauses.words.say(name), number)

    def _outcomes(self, written: Mapping[str, Written]) -> dict[str, Span]:
        outcomes: dict[str, Span] = {}
        for name, one in written.items():
            if not (span := self._span(one)):
                continue
            for other, theirs in outcomes.items():
                if (shared := span.shared_with(theirs)) is not None:
                    message = (
                        f"{quoted(name)} overlaps {quoted(other)}: {shared} is in both; "
                        "give each number to one of them"
                    )
                    self._clauses.problems.append(mistakes.BAD_ROLL.at(one.place, message))
                    break
            outcomes[name] = span
        said = {self._clauses.words.say(name): span for name, span in outcomes.items()}
        return said if len(said) == len(outcomes) else outcomes

    def _span(self, written: Written) -> Span | None:
        if not (span := read_span(written.value)):
            message = (
                f"{quoted(written.value)} is no range of results; "
                'write one as in "6 or less", "7 to 9", "10 or more" or "0"'
            )
            self._clauses.problems.append(mistakes.BAD_ROLL.at(written.place, message))
        return span


def _uses_trait(number: Formula | int) -> bool:
    return isinstance(number, Formula) and number.names_variable(VALUE)


def _holds_numbers(member: Member) -> bool:
    """A number, names with numbers, or a group with either in it."""
    type = member.type
    if type.named and type.item:
        value = type.item.members.get("value")
        return bool(value and value.type.sort in ("number", "unknown"))
    if type.noun == "group":
        return any(map(_holds_numbers, filter(None, map(type.members.get, type.members.keys()))))
    return type.sort in ("number", "unknown")
