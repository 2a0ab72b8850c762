"""The formulas with which a PDF form is filled in, and what they give for a character."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from sheetpress.formulas.formula import Formula
from sheetpress.formulas.printing import translating
from sheetpress.formulas.typecheck import Scope
from sheetpress.formulas.types import UNKNOWN
from sheetpress.formulas.values import as_text
from sheetpress.games import mistakes
from sheetpress.games.cases import Case
from sheetpress.games.clause import MOST_PROBLEMS, SECRET, Clause, read_formula
from sheetpress.games.definition import Definition
from sheetpress.games.fields import Path
from sheetpress.games.stats import field_text, stat
from sheetpress.model.printing.pdf_form import PdfForm
from sheetpress.model.problem import Problem, ProblemsError
from sheetpress.model.source import Place
from sheetpress.model.text.names import cure_among, listing

_CONTENTS = ("text", "show", "tick", "portrait")


@dataclass(frozen=True, eq=False)
class Filler:
    """What goes in the field that its `clause` is named for. `content` is empty if nothing does."""

    clause: Clause
    content: str
    place: Place
    is_markdown: bool


@dataclass(frozen=True, eq=False)
class Group:
    """Fields that are filled once or, if its `clause` has `each`, for every item of a list."""

    clause: Clause
    fillers: tuple[Filler, ...]
    path: Path


def read_mapping(form: PdfForm, game: Definition, problems: list[Problem]) -> list[Group]:
    """Its `fields`, then each of its `rows`, less what is at fault."""
    kinds = [name for name, kind in game.kinds.items() if kind.has_sheet]
    if form.kind not in kinds or not (scope := game.kinds[form.kind].scope):
        message = f"{game.title} has no {form.kind} with a sheet"
        message += cure_among(form.kind, kinds) if kinds else ""
        problems.append(mistakes.BAD_FORM.at(form.place("kind"), message))
        return []
    reader = _Reader(form, game, problems)
    parts = [((), form.data), *((("rows", n), r) for n, r in enumerate(form.data.get("rows", ())))]
    return list(filter(None, (reader.group(path, written, scope) for path, written in parts)))


def read_pages(form: PdfForm, game: Definition, problems: list[Problem]) -> dict[str, Clause]:
    """The test of each page that has one, under its number as written."""
    scope, reader = game.kinds[form.kind].scope, _Reader(form, game, problems)
    pages = form.data.get("pages", {}).items()
    groups = {page: scope and reader.group(("pages", page), one, scope) for page, one in pages}
    return {page: group.clause for page, group in groups.items() if group}


def text_of(case: Case) -> str:
    if not (shown := case.clause.get("show")):
        return as_text(case.value("text")).strip()
    record, name = case.record, shown.tree.value
    if field := record.kind.fields.get(name):
        return field_text(field, record[name])
    whole = stat(record, name)
    if "each" in record.kind.derived[name].settings:
        return ", ".join(f"{one.label} {one.text}" for one in whole.parts if one.value is not None)
    return "" if whole.value is None else whole.text


def _label(formula: Formula) -> str:
    """That of the first value that it names."""
    named = [(one.at, one.label) for one in formula.tree.walk() if one.op == "field"]
    return min(named, default=(0, ""))[1]


class _Reader:
    def __init__(self, form: PdfForm, game: Definition, problems: list[Problem]) -> None:
        self._form, self._game, self._problems = form, game, problems
        fields = (field for kind in game.kinds.values() for field in kind.fields.values())
        self._markdown = {f"field {field.name}" for field in fields if field.holds_prose}

    def group(self, path: Path, written: Mapping[str, Any], scope: Scope) -> Group | None:
        if not (read := self._clause("", path, written, scope)):
            return None
        clause, scope = read
        fields = written.get("fields", {}).items()
        fillers = (self._filler((*path, "fields", name), one, scope) for name, one in fields)
        return Group(clause, tuple(filter(None, fillers)), path)

    def _filler(self, path: Path, written: Mapping[str, Any], scope: Scope) -> Filler | None:
        place = self._form.place(*path, key=True)
        contents = [key for key in _CONTENTS if written.get(key)]
        if len(contents) != 1 and written.keys() - {"portrait"}:
            message = f"a field has just one of {listing(_CONTENTS, 'or')}"
            self._problems.append(mistakes.BAD_FORM.at(place, message))
        elif read := self._clause(str(path[-1]), path, written, scope):
            is_markdown = not self._markdown.isdisjoint(read[0].uses)
            return Filler(read[0], "".join(contents), place, is_markdown)
        return None

    def _clause(
        self, name: str, path: Path, written: Mapping[str, Any], scope: Scope
    ) -> tuple[Clause, Scope] | None:
        """With the scope of what is inside it."""
        if len(self._problems) >= MOST_PROBLEMS:
            return None
        settings = {key: written.get(key) for key in ("count", "label", "overflow")}
        has_item = bool(scope.variables)  # a column goes by the label of its rows
        try:
            for key in (key for key in ("each", "when", "text", "show", "tick") if key in written):
                settings[key] = formula = self._formula((*path, key), written[key], scope)
                if key != "when" and not (settings["label"] or has_item):
                    settings["label"] = _label(formula)
                if key == "each":
                    item = formula.type.item or UNKNOWN
                    scope = scope.with_variables(**{formula.tree.value: item})
        except ProblemsError as error:
            self._problems += error.problems
            return None
        return Clause(name, settings), scope

    def _formula(self, path: Path, text: str, scope: Scope) -> Formula:
        form, sort, kind = self._form, str(path[-1]), self._game.kinds[self._form.kind]
        name, code = f"the form {form.name}", mistakes.BAD_FORM
        formula = read_formula(text, sort, scope, name, form.place(*path), code)
        if SECRET in formula.uses:
            message = "this uses a secret, but players would see it; leave it out"
            raise ProblemsError(code.at(formula.place(0), message))
        if sort == "show" and not (text in kind.fields or text in kind.derived):
            message = f'"show" takes the name of a value; write "{{{text}}}"'
            raise ProblemsError(code.at(formula.place(0), message))
        if sort == "text":
            return replace(formula, tree=translating(formula.tree, self._game.words, printed=True))
        return formula
