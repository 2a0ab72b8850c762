"""Reads the formulas in a part of a game file, wherever its schema says that there are some."""

from dataclasses import replace
from typing import Any

from sheetpress.formulas.dice_text import parse_amount, parse_dice
from sheetpress.formulas.formula import Formula
from sheetpress.formulas.printing import translating
from sheetpress.formulas.syntax import parse_each, parse_formula, parse_text
from sheetpress.formulas.tree import FormulaError, Tree
from sheetpress.formulas.typecheck import Scope, typed
from sheetpress.formulas.types import NUMBER, UNKNOWN, Type
from sheetpress.games.clause import SECRET, Clause
from sheetpress.load import limits, mistakes
from sheetpress.load.games.texts import NEVER_PRINTED
from sheetpress.load.games.written import Written
from sheetpress.load.words import quoted
from sheetpress.model.bundled import CONTENT
from sheetpress.model.problem import Code, Problem, ProblemsError
from sheetpress.model.source import Place
from sheetpress.model.text.game_words import AS_WRITTEN, GameWords
from sheetpress.model.text.names import did_you_mean

_PARSERS = {"any": parse_formula, "number": parse_formula, "text": parse_text, "each": parse_each}
_PARSERS |= {"dice": parse_dice, "options": parse_formula, "amount": parse_amount}
_MOST_PROBLEMS = 100  # looking for what was meant takes time
_NOTHING = Tree("constant")


class ClauseReader:
    """A formula at fault is reported, and stands as one with no value, so that all are found."""

    def __init__(self, problems: list[Problem], words: GameWords) -> None:
        self.problems, self.words = problems, words
        self.uses: set[str] = set()
        self.own: dict[Written, Formula] = {}
        """The formulas that are not built in."""
        self._characters = 0
        self._trees: dict[Written, Tree] = {}

    def clause(self, name: str, written: Written, scope: Scope, title: str = "") -> Clause:
        """`title` is what messages call it. Raises NotReadyError."""
        title = title or name
        settings: dict[str, Any] = {}
        if "each" in written:
            settings["each"] = each = self.formula(written["each"], scope, title)
            variable = each.tree.value or written["each"].value.split()[0]
            scope = scope.with_variables(**{variable: each.type.item or UNKNOWN})
        for key, part in sorted(written.value.items(), key=lambda pair: pair[0] != "formula"):
            seen = part.rule.schema.get("x-sees")
            own = settings["formula"].type if "formula" in settings else NUMBER
            inner = scope.with_variables(**{seen: own}) if seen else scope
            if key != "each":
                setting = self._setting(part, inner, title)
                settings[key] = setting if key in NEVER_PRINTED else self._printing(setting, part)
        if "show" in settings:
            settings["shown_uses"] = self._shown(written["show"], scope, title)
        return Clause(name, settings, all(map(is_built_in, written.value.values())))

    def public(self, clause: Clause) -> Clause:
        """Reports any secret in what players will read."""
        for formula in clause.formulas:
            if SECRET in formula.uses:
                message = "this uses a secret, but players would see it; leave the secret out"
                self.fault(formula.place(0), message)
        return clause

    def formula(self, written: Written, scope: Scope, title: str) -> Formula:
        text, sort = written.value, written.rule.schema["x-formula"]
        if len(self.problems) >= _MOST_PROBLEMS:
            raise ProblemsError
        try:
            tree, type, uses = typed(self._parsed(written, sort), scope, text, sort)
        except FormulaError as error:
            code = mistakes.TOO_LARGE if error.too_large else mistakes.BAD_FORMULA
            self.problems.append(code.at(written.place_within(error.offset), error.message))
            tree, type, uses = _NOTHING, UNKNOWN, frozenset()
        self.uses |= uses
        formula = Formula(text, tree, type, uses, title, written.place_within)
        if not is_built_in(written):
            self.own[written] = formula
        return formula

    def fault(self, place: Place, message: str, code: Code = mistakes.BAD_GAME) -> None:
        self.problems.append(code.at(place, message))

    def _parsed(self, written: Written, sort: str) -> Tree:
        # A formula is checked again each time that it has to wait for another.
        self._characters += len(written.value) // (4 if written in self._trees else 1)
        if self._characters > limits.GAME_FORMULA_CHARACTERS:
            message = (
                f"this game has over {limits.GAME_FORMULA_CHARACTERS:,} characters of formulas"
            )
            raise ProblemsError(mistakes.TOO_LARGE.at(written.place, message))
        if written not in self._trees:
            self._trees[written] = _PARSERS[sort](written.value)
        return self._trees[written]

    def _setting(self, written: Written, scope: Scope, title: str) -> Any:
        if "x-formula" in written.rule.schema and not isinstance(written.value, list):
            return self.formula(written, scope, title)
        if isinstance(written.value, list):
            return tuple(self._setting(part, scope, title) for part in written.value)
        if isinstance(written.value, dict) and not written.rule.each:
            return self.clause("", written, scope, title)
        return written.plain

    def _printing(self, setting: Any, written: Written) -> Any:
        if self.words is AS_WRITTEN:
            return setting
        if isinstance(setting, tuple):
            return tuple(map(self._printing, setting, written.value))
        if (sort := written.rule.schema.get("x-formula")) not in ("text", "any"):
            return setting
        return replace(setting, tree=translating(setting.tree, self.words, sort == "text"))

    def _shown(self, written: Written, scope: Scope, title: str) -> Formula:
        """What a line shows, as a formula, so that a secret in it is noticed."""
        name, given = written.value, getattr(scope.members, "given", ())
        names = [one for one in scope.members.keys() if one not in given]  # noqa: SIM118
        member = scope.members.get(name) if name in names else None
        if not member:
            message = f"there is no field or derived value {quoted(name)} to show"
            self.fault(written.place, message + did_you_mean(name, names))
        type: Type = member.type if member else UNKNOWN
        uses = member.uses if member else frozenset()
        return Formula(name, replace(_NOTHING, label=name), type, uses, title, written.place_within)


def is_built_in(written: Written) -> bool:
    return written.source.path.parent.parent == CONTENT
