"""Reads a game's rolls."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from sheetpress.dice.notation import read_dice
from sheetpress.dice.terms import Die
from sheetpress.formulas.formula import Formula
from sheetpress.formulas.typecheck import Scope
from sheetpress.formulas.types import NUMBER, TEXT, Member, Members, Type
from sheetpress.games.clause import SECRET, Clause
from sheetpress.games.rolls.reading import BONUS, DIFFICULTY, VALUE
from sheetpress.games.rolls.reading_odds import reading_odds
from sheetpress.games.rolls.roll import ADD, EDGES, POOL, TRAIT, UNDER, Difficulty, Roll
from sheetpress.load import mistakes
from sheetpress.load.games.clauses import ClauseReader, is_built_in
from sheetpress.load.games.dice import DiceReader
from sheetpress.load.games.outcomes import OutcomeReader, has_formulas
from sheetpress.load.games.raw import items_of, raw_formula
from sheetpress.load.games.written import Written
from sheetpress.load.words import matching, quoted
from sheetpress.model.text.names import cure_among, did_you_mean
from sheetpress.model.views.scale import Scale

_IN_CLAUSE = ("bonus", "label", "note", "each", "when")
_MOST_DIFFICULTIES = 20
_UNKNOWN = re.compile(r'(?:unknown name|there is no field or derived value) "(\w+)"')


class RollReader:
    """`scope` is that of a character, or in a game without any, of the campaign."""

    def __init__(
        self, scope: Scope, scales: Mapping[str, Scale], own: tuple[Die, ...], clauses: ClauseReader
    ) -> None:
        self._scope, self._scales, self._own, self._clauses = scope, scales, own, clauses
        self._fault = clauses.fault

    def every(self, rolls: Mapping[str, Written], tracks: Collection[str]) -> dict[str, Roll]:
        problems, before = self._clauses.problems, len(self._clauses.problems)
        found = {name: self._read(name, one) for name, one in rolls.items()}
        for at, problem in enumerate(problems[before:], before):
            if (unknown := _UNKNOWN.match(problem.message)) and unknown[1] in tracks:
                message = (
                    f'"{unknown[1]}" is a track, which a roll cannot see, as its marks change in '
                    'play; use a field, or list its values under "each", as for a progress roll'
                )
                problems[at] = replace(problem, message=message)
        return found

    def _read(self, name: str, written: Written) -> Roll:
        uses = [key for key in written.value if key in (ADD, POOL, UNDER, "each")]
        if len(uses) > 1:
            message = f'a roll cannot have both "{uses[0]}" and "{uses[1]}"; make two rolls of it'
            self._fault(written[uses[1]].key_place, message)
        use = next((key for key in uses if key != "each"), "")
        scope = self._scope.with_variables(**{VALUE: NUMBER}) if use else self._scope
        title, before = f"the roll {name}", len(self._clauses.problems)
        clause = self._clauses.clause(name, written.only(*_IN_CLAUSE), scope, title)
        if each := clause.get("each"):
            scope = scope.with_variables(**{each.tree.value or "": each.type.item or NUMBER})
        is_read = "dice" in written and (
            isinstance(written["dice"].value.value, dict) or has_formulas(written)
        )
        dice = DiceReader(scope, title, self._own, is_read, self._clauses)
        parts = dice.parts(written["dice"]) if "dice" in written else {}
        formulas = tuple(part.dice for part in parts.values())
        clause = clause.having(dice=formulas)
        sound = len(self._clauses.problems) == before
        if "dice" not in written:
            self._fault(written.key_place, f'{quoted(name)} has no "dice", such as 2d6')
        elif sound and use == POOL and not any(one.names_variable(VALUE) for one in formulas):
            message = 'the dice of a pool must use the trait, which is "value": {value}d6'
            self._fault(written["dice"].place, message)
        if "untrained" in written:
            if not use:
                message = '"untrained" stands for a trait, so it needs "add", "pool" or "under"'
                self._fault(written["untrained"].key_place, message)
            untrained = self._clauses.formula(written["untrained"], self._scope, title)
            clause = clause.having(untrained=untrained)
        traits = tuple(dict.fromkeys(filter(None, map(self._trait, written.listed(use)))))
        for key in (key for key in EDGES if key in written):
            if is_read:
                message = f'outcomes that are formulas have no best total; put "{key}" in "dice"'
                self._fault(written[key].key_place, message)
            named = {TRAIT: self._trait_type(traits, clause)} if uses else {}
            seen = scope.with_variables(**named)
            clause = clause.having(**{key: self._clauses.formula(written[key], seen, title)})
        scale = self._scale(written)
        difficulties = tuple(self._difficulties(written, scale, scope, title, use))
        numbers = tuple(one.number for one in difficulties)
        self._clauses.public(clause.having(difficulties=numbers))
        outcomes = OutcomeReader(written, self._clauses)
        roll = Roll(
            name,
            Clause(name, clause.settings, all(map(is_built_in, written.value.values()))),
            use,
            traits,
            {} if is_read else outcomes.ranges(),
            None if is_read else outcomes.success(),
            difficulties,
            scale,
            written.get("opposed", False),
            tuple(parts.values()),
            outcomes.reading(dice.types, scope, title, use) if is_read and sound else None,
        )
        if "bonus" in written and not roll.bonus_goes_to:
            self._fault(written["bonus"].key_place, 'no outcome uses this; put "bonus" in a "when"')
        if roll.reading and len(self._clauses.problems) == before:
            others = filter(None, (*formulas, clause.get("bonus")))
            used = (*roll.sees, *(VALUE for one in others if one.names_variable(VALUE)))
            for key, variable in ((use, VALUE), ("difficulties", DIFFICULTY)):
                if key in written and variable not in used:
                    message = f'no outcome uses this; put "{variable}" in a "when"'
                    self._fault(written[key].key_place, message)
            self._try(roll)
        return roll

    def _try(self, roll: Roll) -> None:
        """Refuses formulas that ask too much of even the smallest dice."""
        if roll.reading and roll.samples:
            parts = tuple(read_dice(text, self._own, True) for text in roll.samples[0])
            known = ((name, None) for name in roll.reading.known)
            variables = ((VALUE, 1), (BONUS, 0), (DIFFICULTY, 1), *known)
            odds = reading_odds(roll.reading, parts, variables)
            if odds.formula and odds.fault and odds.fault.too_large:
                place = odds.formula.place(odds.fault.offset)
                self._fault(place, f"this {odds.fault.message}", mistakes.TOO_LARGE)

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

    def _trait_type(self, traits: Collection[tuple[str, ...]], clause: Clause) -> Type:
        """The name of what is rolled. A number also goes by its label."""
        each, words = clause.get("each"), self._clauses.words
        lists = [each.type.item or TEXT] if each else []
        labels = {"": "", "Any other": ""} if "untrained" in clause.settings else {}
        numbers = []
        for name, member in (one for path in traits for one in _rolled(self._scope.members, path)):
            if member.type.item:
                lists.append(member.type.item)
            else:
                numbers.append(name)
                labels[words.untranslated(member.label)] = name
        names = [one.as_name for one in lists]
        choices = (*numbers, *(choice for one in names for choice in one.choices))
        return Type(
            "text",
            choices=choices if all(one.choices for one in names) else (),
            names=frozenset().union(*(one.names for one in names)),
            aliases={one: one for one in choices} | labels,
        )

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
            self._fault(written.place, message, mistakes.TOO_LARGE)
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


def _uses_trait(number: Formula | int) -> bool:
    return isinstance(number, Formula) and number.names_variable(VALUE)


def _rolled(members: Members, path: tuple[str, ...]) -> Iterator[tuple[str, Member]]:
    """Each number at this path, and each list of names with numbers."""
    if not (member := members.get(path[0])) or not (path[1:] or _holds_numbers(member)):
        return
    inner = member.type.members
    if path[1:] or member.type.noun == "group":
        for rest in [path[1:]] if path[1:] else [(name,) for name in inner.keys()]:  # noqa: SIM118
            yield from _rolled(inner, rest)
    else:
        yield path[0], member


def _holds_numbers(member: Member) -> bool:
    """A number, names with numbers, or a group with either in it."""
    type = member.type
    if type.named and type.item:
        value = type.item.members.get("value")
        return bool(value and value.type.sort in ("number", "unknown"))
    if type.noun == "group":
        return any(map(_holds_numbers, filter(None, map(type.members.get, type.members.keys()))))
    return type.sort in ("number", "unknown")
