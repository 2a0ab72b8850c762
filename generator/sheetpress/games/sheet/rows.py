"""The rows that a block's lines give."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from sheetpress.formulas.printing import said
from sheetpress.formulas.values import as_text, identity
from sheetpress.games.cases import Case
from sheetpress.games.clause import Clause
from sheetpress.games.definition import KindDefinition
from sheetpress.games.fields import Field
from sheetpress.games.records import Record
from sheetpress.games.sheet.blocks import Row
from sheetpress.games.sheet.subject import Subject
from sheetpress.games.states import less_played
from sheetpress.games.stats import single_text, stat
from sheetpress.model.views.scale import Scale

MOST_ROWS = 200
"""Of those that are only there to be written in."""
MOST_DOTS = 12
_BLANK_NAMES, _BLANK_ITEMS = 6, 3
_MOST_KEPT_OPEN = 8
_MOST_PRINTED_NAMES = 24


def block_rows(subject: Subject, block: Case, pad: bool = True) -> list[Row]:
    """With `pad`, a list has rows to write in, as many as its block's `count` asks for."""
    count, lines = subject.value(block, "count", step=None), block.clause.get("rows")
    options = subject.value(block, "from") or ()
    spare = pad and count is None
    rows = [
        row
        for line in lines
        for case in subject.cases(line)
        for row in line_rows(subject, case, options, spare, starts=block.clause.name == "dots")
    ]
    if spare and not all(subject.knows(line.get("each")) for line in lines):
        count = max(len(rows) + _BLANK_ITEMS, subject.likeliest(block.clause, "count"))
    return padded(rows, count) if pad else rows


def padded(rows: list[Row], count: Any) -> list[Row]:
    return rows + [Row()] * (min(int(count or 0), MOST_ROWS) - len(rows))


def line_rows(
    subject: Subject,
    case: Case,
    options: Sequence[Any] = (),
    spare: bool = False,
    starts: bool = False,
) -> list[Row]:
    """A list gives a row for each item. A derived value with no value gives none.

    With `starts`, a number that a blank sheet does not know is what it starts from.
    """
    name, settings = case.clause.get("show", ""), case.clause.settings
    field = subject.kind.shown_fields.get(name)
    if not name or "value" in settings:
        label = field.label if field else derived_label(subject, name) if name else case.label
        text = as_text(subject.value(case, "value")).strip()
        label = label if name or case.item is not None else ""
        number = int(text) if text.isdecimal() else None
        rows = [Row(label, text, name, number, text, tracks=subject.in_play(case.item))]
    elif field:
        value = subject.field(field, starts)
        names = options or _few_names(subject, field)
        told = less_played(field) if subject.character else field
        rows = list(_field_rows(told, value, names, spare))
        if field.type == "entry" and not field.keys and value:
            items = [one for one in value if one is not None] if field.many else [value]
            rows[: len(items)] = (
                replace(row, tracks=subject.in_play(item))
                for row, item in zip(rows, items, strict=False)
            )
        if spare and value and field.many and not subject.has(name):
            rows += [Row()] * _BLANK_ITEMS
    else:
        rows = list(_derived_rows(subject, name, starts))
    if rows and ("value" in settings or not (field and (field.keys or field.fields))):
        label, note = subject.text(case, "label", rows[0].label), subject.text(case, "note")
        rows[0] = replace(rows[0], label=label, note=note)
    if rows and "roll" in settings:
        rows[0] = replace(rows[0], rolled=Row(subject.text(case, "roll")))
    if rows and "dots" in settings:
        filled = subject.known_part(case, "dots")
        filled = min(int(filled), MOST_DOTS) if isinstance(filled, int | Fraction) else bool(filled)
        rows[0] = replace(rows[0], dots=(True,) * filled or (False,))
    return [replace(row, field=name) for row in rows]


def scale_of(kind: KindDefinition, line: Clause) -> Scale | None:
    name = line.get("show")
    if field := kind.fields.get(name):
        return field.scale
    form = kind.derived[name].get("format") if name in kind.derived else None
    return form if isinstance(form, Scale) else None


def _few_names(subject: Subject, field: Field) -> list[str]:
    """On a blank sheet, all the names that it may hold, if they are entries with no cards."""
    game, kind = subject.game, field.keys.kind if field.keys else ""
    if not (kind and subject.is_blank) or game.kinds[kind].is_card:
        return []
    names = [e.name for e in game.library.all(kind, game.name) if not game.library.is_secret(e)]
    return names if len(names) <= _MOST_PRINTED_NAMES else []


def _field_rows(field: Field, value: Any, options: Sequence[Any], spare: bool) -> Iterator[Row]:
    most = field.settings.get("most", 0)
    kept_open = most if spare and most <= _MOST_KEPT_OPEN else 0
    if field.keys:
        held = {identity(item): item for item in value or ()}
        names = [as_text(option) for option in options or field.keys.choices]
        labels = {identity(name): field.item_label(name) for name in names}
        labels |= {key: item["label"] for key, item in held.items()}
        rows = [_row(field, label, held.get(key, {}).get("value")) for key, label in labels.items()]
        on_a_blank = _BLANK_NAMES if field.is_score else _BLANK_ITEMS
        usual = 0 if names or not spare else on_a_blank if value is None else 1
        yield from padded(rows, (not names and kept_open) or usual)
    elif field.many:
        rows = [_row(field, "", item) for item in value or () if item is not None]
        usual = _BLANK_ITEMS if value is None else 1
        rows = padded(rows, (kept_open or usual) if spare else 0)
        yield from (replace(row, label="" if at else field.label) for at, row in enumerate(rows))
    elif field.fields:
        for part in (one for one in field.fields.values() if not one.secret):
            yield from _field_rows(part, None if value is None else value[part.name], (), spare)
    else:
        yield _row(field, field.label, value)


def _row(field: Field, label: str, value: Any) -> Row:
    text = "" if value is None else single_text(field, value)
    row = _numbered(Row(label, text, figure=text), value, field.scale)
    entry = value.entry if isinstance(value, Record) else None
    return replace(row, is_markdown=field.type == "markdown", held=value is True, entry=entry)


def _numbered(row: Row, value: Any, scale: Scale | None) -> Row:
    if isinstance(value, bool) or not isinstance(value, int | Fraction):
        return row
    if scale and row.value == scale.text(value):
        return replace(row, number=value, figure=scale.figure(value), step=scale.label(value))
    return replace(row, number=value)


def derived_label(subject: Subject, name: str) -> str:
    clause = subject.kind.derived[name]
    return subject.text(Case(subject.record, clause), "label", subject.game.words.label(name))


def _derived_rows(subject: Subject, name: str, starts: bool) -> Iterator[Row]:
    clause = subject.kind.derived[name]
    if not subject.is_settled(name):
        is_named = "each" in clause.settings
        for case in subject.cases(clause):
            label = as_text(said(case.item, subject.game.words)) or derived_label(subject, name)
            start = subject.known_part(case, "formula")
            text = ", ".join(map(as_text, start)) if isinstance(start, list) else ""
            yield _numbered(Row(label, text), start if starts else None, None)
        yield from padded([], _BLANK_ITEMS * (is_named and not subject.knows(clause.get("each"))))
        return
    whole, form = stat(subject.record, name), clause.get("format")
    for one in whole.parts if "each" in clause.settings else [whole]:
        if one.value is not None:
            row = Row(one.label, one.text, figure=one.text, held=one.value is True)
            yield _numbered(row, one.value, form if isinstance(form, Scale) else None)
