"""Reads a roll's outcomes, which are ranges of its total or formulas of its faces."""

from collections.abc import Mapping
from dataclasses import replace

from sheetpress.dice.span import ANY, Span, read_span
from sheetpress.formulas.formula import Formula
from sheetpress.formulas.typecheck import Scope
from sheetpress.formulas.types import BOOLEAN, NUMBER, Type
from sheetpress.games.clause import Clause
from sheetpress.games.rolls.reading import BONUS, DIFFICULTY, VALUE, Reading
from sheetpress.games.rolls.roll import ADD
from sheetpress.load import mistakes
from sheetpress.load.games.clauses import ClauseReader
from sheetpress.load.games.written import Written
from sheetpress.load.words import matching, quoted
from sheetpress.model.text.names import cure_among

_OF_TOTALS = ("scale", "opposed")


def has_formulas(roll: Written) -> bool:
    """Of dice with no names, which a formula calls `dice`. Anything else is meant as a range."""
    whens = (one["when"] for one in roll.section("outcomes").values())
    return any(not _span(when) and "dice" in when.value for when in whens)


def _span(written: Written) -> Span | None:
    return ANY if written.value.lower() == "otherwise" else read_span(written.value)


class OutcomeReader:
    def __init__(self, roll: Written, clauses: ClauseReader) -> None:
        self._roll, self._clauses = roll, clauses
        written = {name: one["when"] for name, one in roll.section("outcomes").items()}
        said = {clauses.words.say(name): one for name, one in written.items()}
        self._written = said if len(said) == len(written) else written
        self._names = dict(zip(written, self._written, strict=True))
        for one in list(written.values())[:-1]:
            if _span(one) is ANY:
                self._fault(one, '"otherwise" always holds, so it must be the last outcome')

    def ranges(self) -> dict[str, Span]:
        found: dict[str, Span] = {}
        for name, one in self._written.items():
            if not (span := self._range(one)):
                continue
            for other, theirs in found.items():
                if ANY not in (span, theirs) and (shared := span.shared_with(theirs)) is not None:
                    message = f"{quoted(name)} overlaps {quoted(other)}: {shared} is in both"
                    self._fault(one, f"{message}; give each number to one of them")
                    break
            found[name] = span
        return found

    def success(self) -> Span | None:
        written = self._roll.listed("success")
        for one in written[1:]:
            self._fault(one, 'this is one range, such as "1 or more"')
        return self._range(written[0]) if written else None

    def reading(self, parts: Mapping[str, Type], scope: Scope, title: str, use: str) -> Reading:
        for key in filter(self._roll.__contains__, _OF_TOTALS):
            message = f'a roll that is read by formulas has no one total, and so no "{key}"'
            self._clauses.fault(self._roll[key].key_place, message)
        if not self._written:
            self._fault(self._roll["dice"], 'dice with names need "outcomes" that read them')
        own = {} if scope.members.get(BONUS) else {BONUS: NUMBER}
        chosen = {DIFFICULTY: NUMBER} if "difficulties" in self._roll else {}
        scope = scope.with_variables(**(own | chosen | dict(parts)))
        formulas = {name: one for name, one in self._written.items() if not _span(one)}
        tests = {name: self._test(one, scope, title) for name, one in formulas.items()}
        has_bonus = own and (not use or any(one.names_variable(BONUS) for one in tests.values()))
        added = [f"sum({', '.join(parts)})", *[VALUE] * (use == ADD), *[BONUS] * bool(has_bonus)]
        total = None
        for name, one in self._written.items():
            span = _span(one)
            if span and span is not ANY and any(t.item is not NUMBER for t in parts.values()):
                self._fault(one, 'dice with words have no total; write a "when" that reads them')
            elif span:
                ends = ((">=", span.low), ("<=", span.high))
                margin = " - ".join((" + ".join(added), *chosen))
                each = (f"{margin} {sign} {end}" for sign, end in ends if end is not None)
                tests[name] = self._test(
                    replace(one, value=" and ".join(each) or "true"), scope, title
                )
                if span is not ANY:
                    total = self._clauses.formula(
                        replace(one, value=" + ".join(added)), scope, title
                    )
        self._clauses.public(Clause("", tests))
        ordered = {name: tests[name] for name in self._written if name in tests}
        return Reading.of(tuple(parts), ordered, self._successes(), total, (BONUS, *chosen))

    def _test(self, written: Written, scope: Scope, title: str) -> Formula:
        formula = self._clauses.formula(written, scope, title)
        if formula.type.sort not in (BOOLEAN.sort, "unknown"):
            self._fault(written, f"this must be true or false, but it is {formula.type.in_words}")
        for loop in (tree for tree in formula.tree.walk() if tree.op == "for"):
            if loop.value in scope.variables:
                self._fault(written, f'{quoted(loop.value)} is taken; put another name after "for"')
        return formula

    def _successes(self) -> tuple[str, ...]:
        found = []
        for one in self._roll.listed("success"):
            if name := matching(one.value, self._names):
                found.append(self._names[name])
            else:
                cure = cure_among(one.value, self._names) if self._names else ""
                self._fault(one, f"there is no outcome {quoted(one.value)}{cure}")
        return tuple(dict.fromkeys(found))

    def _range(self, written: Written) -> Span | None:
        if not (span := _span(written)):
            message = (
                f'{quoted(written.value)} is no range of results; write one as in "6 or less", '
                '"7 to 9", "10 or more" or "0", or a formula as in {when: max(dice) = 6}'
            )
            self._fault(written, message)
        return span

    def _fault(self, written: Written, message: str) -> None:
        self._clauses.fault(written.place, message, mistakes.BAD_ROLL)
