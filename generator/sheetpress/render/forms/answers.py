"""Works out what one character puts in each field of a form."""

import re
from dataclasses import dataclass, field, replace

from sheetpress.formulas.values import as_text
from sheetpress.games import mistakes
from sheetpress.games.cases import Case, cases_of
from sheetpress.games.records import Record
from sheetpress.games.sheet.form_mapping import Filler, text_of
from sheetpress.model.content.entry import Entry
from sheetpress.model.text.names import cure_among, fold
from sheetpress.render.context import RenderContext
from sheetpress.render.forms.blank import CHOICE, EDITABLE, MULTILINE, TEXT, FormField
from sheetpress.render.forms.plan import Plan, Table
from sheetpress.render.text.words import plain

_LINE_END = re.compile(r"</(?:p|li|h\d|tr|dt|dd|pre)>|<br\s*/?>")
_ITEM = re.compile(r"<li\b[^>]*>")


@dataclass(frozen=True)
class Answer:
    """`chosen` is the value of an option, or the state of a box that is ticked.

    `more` are the rows for which the form has no room. `heading` is that of its note.
    """

    text: str = ""
    chosen: str | None = None
    is_portrait: bool = False
    more: tuple[str, ...] = ()
    heading: str = ""
    is_default: bool = False


@dataclass(eq=False)
class Answers:
    """All that goes on one copy of a form, and its pages that are `left_out`, from 0."""

    entry: Entry | None
    fields: dict[FormField, Answer] = field(default_factory=dict)
    left_out: tuple[int, ...] = ()


def answers_of(rendering: RenderContext, plan: Plan, record: Record, theme: str) -> Answers:
    record.checked()
    answerer = _Answerer(rendering, record, theme)
    answers = {one: _default(one) for one in plan.blank.fields.values() if one.default is not None}
    for table in (one for one in plan.tables if one.columns):
        answerer.fill(table, answers)
    left_out = tuple(page for page, test in plan.pages.items() if not any(cases_of(record, test)))
    printed = (one for one in answers if any(box.page not in left_out for box in one.boxes))
    return Answers(record.entry, {one: answers[one] for one in printed}, left_out)


def _default(field: FormField) -> Answer:
    text = field.default or ""
    if field.sort not in (TEXT, CHOICE):
        return Answer(chosen=text or None, is_default=True)
    shown = next((shown for shown, value in field.options.items() if value == text), None)
    return Answer(shown or text, text if shown else None, is_default=True)


class _Answerer:
    def __init__(self, rendering: RenderContext, record: Record, theme: str) -> None:
        self._rendering, self._record = rendering, record
        self._look = rendering.look(record.records.game.name, theme)

    def fill(self, table: Table, answers: dict[FormField, Answer]) -> None:
        rows, columns = list(cases_of(self._record, table.clause)), table.columns
        texts = [filler for filler, column in columns.items() if column[0].sort == TEXT]
        room = min(len(columns[filler]) for filler in texts or columns)
        for filler, column in columns.items():
            heading = filler.clause.get("label") or table.clause.get("label") or column[0].name
            for at, one in enumerate(column):
                is_used = at < min(room, len(rows))
                answer = self._answer(filler, one, rows[at]) if is_used else Answer()
                answers[one] = replace(answer, heading=heading)
        more = tuple(filter(None, (self._in_a_line(table, row) for row in rows[room:])))
        if more and table.overflow:
            own = answers.get(table.overflow, Answer())
            text = "\n".join(more if own.is_default else (*more, own.text)).strip()
            answers[table.overflow] = Answer(text, heading=own.heading or heading)
        elif more:
            last = columns[next(iter(texts or columns))][room - 1]
            heading = table.clause.get("label") or heading
            answers[last] = replace(answers[last], more=more, heading=heading)

    def _in_a_line(self, table: Table, row: Case) -> str:
        """A row as its note has it."""
        texts = (self._text(filler, row, ", ") for filler in table.columns)
        line = " · ".join(filter(None, texts))
        if any(self._is_ticked(filler, row) for filler in table.columns):
            return f"● {line or as_text(row.item)}"
        return line

    def _answer(self, filler: Filler, field: FormField, row: Case) -> Answer:
        if filler.content == "tick":
            return Answer(chosen=field.boxes[0].state if self._is_ticked(filler, row) else None)
        if filler.content == "portrait":
            return Answer(is_portrait=bool(self._cases(filler, row)))
        is_tall = field.sort == TEXT and field.flags & MULTILINE
        text = self._text(filler, row, "\n" if is_tall else ", ")
        text = text if is_tall else " ".join(text.split())
        for shown, value in field.options.items():
            if text and fold(text) in (fold(shown), fold(value)):
                return Answer(shown if field.sort == CHOICE else "", value)
        if text and field.sort != TEXT and not (field.sort == CHOICE and field.flags & EDITABLE):
            message = f'for {self._record.entry_name} this is "{text}", which "{field.name}" does '
            message += f"not offer{cure_among(text, field.options)}"
            self._rendering.problems.append(mistakes.BAD_FORM.at(filler.place, message))
        return Answer(text)

    def _cases(self, filler: Filler, row: Case) -> list[Case]:
        return list(cases_of(self._record, filler.clause, **row.variables))

    def _is_ticked(self, filler: Filler, row: Case) -> bool:
        return any(case.value("tick") for case in self._cases(filler, row))

    def _text(self, filler: Filler, row: Case, between: str) -> str:
        texts = filter(None, map(text_of, self._cases(filler, row)))
        return between.join(map(self._unmarked, texts) if filler.is_markdown else texts)

    def _unmarked(self, markdown: str) -> str:
        markup = str(self._rendering.prose(self._look, self._record.entry, markdown))
        return "\n".join(filter(None, map(plain, _LINE_END.split(_ITEM.sub("• ", markup)))))
