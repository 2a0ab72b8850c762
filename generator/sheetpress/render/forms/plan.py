"""Finds the fields that a mapping names in its PDF."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from sheetpress.games import mistakes
from sheetpress.games.clause import MOST_PROBLEMS, Clause
from sheetpress.games.games import Games
from sheetpress.games.sheet.form_mapping import Filler, read_mapping, read_pages
from sheetpress.model.printing.pdf_form import PdfForm
from sheetpress.model.problem import Problem, ProblemsError
from sheetpress.model.project import Project
from sheetpress.model.text.names import counted, did_you_mean, fold
from sheetpress.render.forms.blank import (
    BUTTON,
    MULTILINE,
    TICK,
    Blank,
    FormError,
    FormField,
    read_blank,
)
from sheetpress.render.pictures.images import find_image

_ROW_NUMBER = "{n}"
_OUT_OF_LINE = 4  # points


@dataclass(frozen=True)
class Table:
    """Each filler with its field in every row. A mapping's `fields` are a table of one row.

    Rows for which it has no room go in `overflow`.
    """

    clause: Clause
    columns: dict[Filler, list[FormField]]
    overflow: FormField | None


@dataclass(frozen=True)
class Plan:
    """`pages` has the test of each page, from 0, that is not always printed."""

    form: PdfForm
    blank: Blank
    tables: list[Table]
    pages: dict[int, Clause]


def check_forms(project: Project, games: Games) -> Iterator[Problem]:
    for form in games.library.pdf_forms:
        try:
            plan_for(form, project, games)
        except ProblemsError as error:
            yield from error.problems


def plan_for(form: PdfForm, project: Project, games: Games) -> Plan:
    """Raises ProblemsError."""
    problems: list[Problem] = []
    game = games[form.system].definition
    groups = read_mapping(form, game, problems)
    pages = read_pages(form, game, problems) if groups else {}
    written = form.data["pdf"]
    try:
        if not (path := find_image(written, form.source.path, project)):
            raise FormError("is not in the project; put it beside this file")
        blank = read_blank(path)
    except FormError as error:
        fault = mistakes.BAD_FORM.at(form.place("pdf"), f'"{written}" {error}')
        raise ProblemsError(*problems, fault) from None
    fillers = [one for group in groups for one in group.fillers if one.content]
    named = {blank.fields.get(fold(one.clause.name)) for one in fillers}
    tables, filled = [], dict[FormField, Filler]()
    for group in groups:
        try:
            overflow = _overflow(group.clause.get("overflow"), blank)
        except FormError as error:
            problems.append(mistakes.BAD_FORM.at(form.place(*group.path, "overflow"), str(error)))
            continue
        tables.append(table := Table(group.clause, {}, overflow))
        for filler in (one for one in group.fillers if len(problems) < MOST_PROBLEMS):
            try:
                is_rows, count = "each" in group.clause.settings, group.clause.get("count")
                column = column_of(filler.clause.name, is_rows, blank, named)[:count]
                for field in column if filler.content else ():
                    _refuse_misfit(filler, field, filled.setdefault(field, filler))
                    table.columns[filler] = column
            except FormError as error:
                problems.append(mistakes.BAD_FORM.at(filler.place, str(error)))
    for page in pages.keys() - map(str, range(2, blank.pages + 1)):
        message = f"the form has {counted(blank.pages, 'page')}, and the first is always printed"
        problems.append(mistakes.BAD_FORM.at(form.place("pages", page, key=True), message))
    if problems:
        raise ProblemsError(*problems)
    return Plan(form, blank, tables, {int(page) - 1: test for page, test in pages.items()})


def _overflow(name: str | None, blank: Blank) -> FormField | None:
    field = column_of(name, False, blank, ())[0] if name else None
    if field and not field.flags & MULTILINE:
        raise FormError(f'"{field.name}" has no room for rows; choose a field of several lines')
    return field


def column_of(
    name: str, is_rows: bool, blank: Blank, named: Collection[FormField | None]
) -> list[FormField]:
    """Raises FormError."""
    if field := blank.fields.get(fold(name)) or _spaced_otherwise(name, blank):
        column = list(_downward(field, blank, named)) if is_rows else [field]
    elif not (is_rows and _ROW_NUMBER in name and (column := _numbered(name, blank))):
        cure = did_you_mean(name[:200], (one.name for one in blank.fields.values()))
        if _ROW_NUMBER in name and not is_rows:
            cure = f'; a name with {_ROW_NUMBER} belongs under "rows"'
        raise FormError(f'the form has no field "{name}"{cure or "; its key shows their names"}')
    return column


def _squeezed(name: str) -> str:
    """`Merit 1-1` is not `Merit 11`."""
    return re.sub(r"(?<!\d|})[\s_-]+|[\s_-]+(?![\s_-]*[\d{])", "", fold(name))


def _spaced_otherwise(name: str, blank: Blank) -> FormField | None:
    wanted = _squeezed(name)
    alike = [one for one in blank.fields.values() if _squeezed(one.name) == wanted]
    return alike[0] if len(alike) == 1 else None


def _numbered(name: str, blank: Blank) -> list[FormField]:
    """The first row often has no number."""
    before, _, after = map(re.escape, _squeezed(name).partition(_ROW_NUMBER))
    pattern = re.compile(rf"{before}(\d{{0,9}}){after}")
    matches = ((pattern.fullmatch(_squeezed(one.name)), one) for one in blank.fields.values())
    numbers = {one: int(match[1] or -1) for match, one in matches if match}
    return sorted(numbers, key=numbers.__getitem__)


def _downward(
    top: FormField, blank: Blank, named: Collection[FormField | None]
) -> Iterator[FormField]:
    """A field and the like ones straight below it, as far as a gap or one that is `named`."""
    yield top
    last = top.boxes[0]
    alike = (one for one in blank.fields.values() if one.sort == top.sort)
    for field in sorted(alike, key=lambda one: -one.boxes[0].top):
        box = field.boxes[0]
        is_in_line = max(abs(box.left - last.left), abs(box.width - last.width)) < _OUT_OF_LINE
        if box.page == last.page and is_in_line and box.top < last.top - last.height / 2:
            if field in named or last.top - box.top > 2 * last.height + _OUT_OF_LINE:
                return
            yield field
            last = box


def _refuse_misfit(filler: Filler, field: FormField, first: Filler) -> None:
    if first is not filler:
        raise FormError(f'"{field.name}" is already filled on line {first.place.line}; keep one')
    is_tick = field.sort == TICK and len(field.options) == 1  # with several, it is a choice
    if field.sort == BUTTON and filler.content != "portrait":
        raise FormError(f'"{field.name}" is a button, so it can hold only {{portrait: true}}')
    if is_tick and filler.content != "tick":
        raise FormError(f'"{field.name}" is a tick box; give it a test, as in {{tick: level > 1}}')
    if filler.content == "tick" and not is_tick:
        raise FormError(f'"{field.name}" is no tick box; give it a text, as in "{{name}}"')
