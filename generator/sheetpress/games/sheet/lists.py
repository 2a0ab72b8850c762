"""The blocks that set out a list: ladders, options to tick, slots and cards."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil
from typing import Any

from sheetpress.formulas.values import as_text, identity
from sheetpress.games.cards import card
from sheetpress.games.cases import Case
from sheetpress.games.clause import Clause
from sheetpress.games.fields import Field
from sheetpress.games.holdings import record_of
from sheetpress.games.sheet.blocks import SCREEN, Block, Row
from sheetpress.games.sheet.rows import MOST_ROWS, block_rows, line_rows, padded, scale_of
from sheetpress.games.sheet.subject import Subject
from sheetpress.games.states import played_parts
from sheetpress.games.stats import single_text
from sheetpress.model.text.numbers import Number, number_text
from sheetpress.model.views.card import Card
from sheetpress.model.views.track import Track

_MOST_STEPS = 30
_MOST_ON_A_STEP = 8
_USUAL_STEPS = 4
_BLANK_ROWS, _BLANK_RANKS = 4, 2
_USUAL_SLOTS, _BLANK_USES, _MOST_USES = 8, 10, 8


def steps(subject: Subject, case: Case) -> Block:
    """From the top down, and always far enough to hold every name."""
    is_pyramid = case.clause.name == "pyramid"
    held = [row for row in block_rows(subject, case, pad=False) if row.number is not None]
    numbers = [row.number for row in held if row.number is not None]
    scales = (scale_of(subject.kind, line) for line in case.clause.get("rows"))
    scale = next(filter(None, scales), None)
    lowest, highest = subject.value(case, "lowest"), subject.value(case, "highest")
    if lowest is None:
        lowest = scale.lowest if scale and not is_pyramid else 1
    if highest is None:
        usual = max(numbers, default=lowest + _USUAL_STEPS - 1)
        highest = scale.highest if scale and not is_pyramid else usual
    span = range(int(min([lowest, *numbers])), int(max([highest, *numbers])) + 1)
    shown: set[Number] = {*span[-_MOST_STEPS:], *numbers}
    rows = []
    for step in sorted(shown, reverse=True):
        names = [row for row in held if row.number == step]
        if is_pyramid:
            count = subject.value(case, "count", step=step)
            count = highest - step + 1 if count is None and step >= lowest else count
            names = padded(names, min(count or 0, _MOST_ON_A_STEP))
        figure = scale.figure(step) if scale else number_text(step)
        label = scale.label(step) if scale else ""
        rows.append(Row(label, number=step, figure=figure, parts=tuple(names)))
    return Block(case.clause.name, rows=tuple(rows))


def ranks(subject: Subject, case: Case) -> Block:
    """The first scale among its lines gives the steps. A row that is not on it has none."""
    lines = case.clause.get("rows")
    scale = next(filter(None, (scale_of(subject.kind, line) for line in lines)))
    numbers = scale.numbers[-_MOST_STEPS:]
    steps = tuple(Row(scale.label(n), number=n, figure=scale.figure(n)) for n in numbers)
    rows: list[Row] = []
    for line in (one for clause in lines for one in subject.cases(clause)):
        found = [row for row in line_rows(subject, line) if row.label or row.value]
        field = subject.kind.shown_fields.get(line.clause.get("show"))
        if field and field.keys and subject.is_blank and not found:
            label = subject.text(line, "label", field.label)
            found = [Row(field=field.name, step=label)] * _BLANK_RANKS
        beside = steps if scale_of(subject.kind, line.clause) is scale else ()
        rows += (replace(row, parts=beside, note=subject.text(line, "note")) for row in found)
    return Block("ranks", rows=tuple(rows), steps=steps)


def ticks(subject: Subject, case: Case) -> Block:
    rows: list[Row] = []
    for line in (one for clause in case.clause.get("rows") for one in subject.cases(clause)):
        field = subject.kind.shown_fields.get(line.clause.get("show"))
        if not field or not has_options(field):
            for row in line_rows(subject, line):
                option = Row(row.label or row.value, "", row.field, note=row.note, held=row.held)
                rows.append(replace(option, switch=subject.switch(row.field)))
        elif "from" not in case.clause.settings:
            rows += options(subject, field, _everything(subject, field))
        elif subject.knows(case.clause.get("from")):
            rows += options(subject, field, case.value("from") or ())
        else:
            rows += padded([], _BLANK_ROWS)
    return Block("ticks", rows=tuple(padded(rows, subject.value(case, "count", step=None))))


def has_options(field: Field) -> bool:
    """Whether it holds some names out of many."""
    return bool(field.keys or field.kind or field.choices or (field.many and field.type == "text"))


def options(subject: Subject, field: Field, offered: Sequence[Any]) -> Iterator[Row]:
    """Those offered, less any secrets, then any others that the character has."""
    value = subject.field(field)
    values = value if isinstance(value, list) else [value]
    held = {identity(one): one for one in values if one is not None}
    kind = field.keys.kind if field.keys else field.kind
    listed = subject.character.listed_cards if subject.character else ()
    own_cards = {one.entry: one for holder, one in listed if holder is field}
    offers = {identity(one): one for one in offered if one is not None}
    for key, option in (offers | held).items():
        name, record = as_text(option), None
        if kind and (record := subject.record.named(kind, name)):
            name = record["name"]
        entry = record.entry if record else None
        name = entry.name if entry else subject.game.words.value(name)
        if entry and key not in held and subject.game.library.is_secret(entry):
            continue
        made = own_cards.get(entry) or card(record) if record and record.kind.card else None
        text = record["description"] or "" if record and not made else ""
        note = single_text(field, option["value"]) if field.keys and key in held else ""
        row = Row(name, text, field.name, None, "", "", note, True, key in held, entry, made)
        switch = subject.switch(field.name, entry.written_name if entry else as_text(option))
        yield replace(row, switch=switch, tracks=subject.state_of(option) if key in held else ())


def _everything(subject: Subject, field: Field) -> Sequence[str]:
    names = field.keys or field
    if names.kind and field.settings.get("in_play"):
        return [entry.name for entry in subject.record.records.every(names.kind)]
    if names.kind:
        return [entry.name for entry in subject.game.library.all(names.kind, subject.game.name)]
    return names.choices


def slots(subject: Subject, case: Case) -> Block:
    """What has a size of 0 comes last, and has no number."""
    rows: list[Row] = []
    weightless: list[Row] = []
    lines, count = case.clause.get("rows"), subject.value(case, "count", step=None)
    for line in (one for clause in lines for one in subject.cases(clause)):
        size = subject.value(line, "size")
        size = 1 if size is None else min(ceil(size), MOST_ROWS)
        field = subject.kind.shown_fields.get(line.clause.get("show"))
        is_list = field and field.many and "value" not in line.clause.settings
        unlabelled = is_list or (line.item is not None and "label" not in line.clause.settings)
        for row in line_rows(subject, line):
            value = row.value or (row.label if unlabelled else "")
            label, mark = "" if unlabelled else row.label, subject.text(line, "mark")
            filled = replace(row, label=label, value=value, figure=mark, held=False)
            (rows if size > 0 else weightless).append(filled)
            rows += [Row(note=value or label, held=True)] * min(size - 1, MOST_ROWS - len(rows))
    if count is None and (not rows or not subject.knows(case.clause.get("count"))):
        count = max(_USUAL_SLOTS, subject.likeliest(case.clause, "count"))
    rows = padded(rows, count)
    room = len(rows) if count is None else max(0, int(count))
    marks = [str(n) if n <= room else f"+{n - room}" for n in range(1, len(rows) + 1)]
    marked = zip(rows + weightless, marks + ["–"] * len(weightless), strict=True)
    rows = [replace(row, figure=row.figure or mark) for row, mark in marked]
    for uses in _blank_uses(subject, lines) if subject.is_blank else ():
        rows = [replace(r, tracks=(*r.tracks, replace(uses, about=r.figure))) for r in rows]
    return Block("slots", rows=tuple(rows))


def _blank_uses(subject: Subject, lines: Sequence[Clause]) -> Iterator[Track]:
    """The boxes that any item in these slots would have."""
    names = (n for one in lines for n in (one.get("show"), *getattr(one.get("each"), "names", ())))
    for field in filter(None, map(subject.kind.fields.get, dict.fromkeys(names))):
        for part in played_parts(field):
            if 0 < (most := int(part.settings.get("max", 0))) <= _MOST_USES:
                yield Track(part.name, part.label, 0, most, is_field=True)


def cards(subject: Subject, case: Case) -> Block:
    """A blank sheet has those that its entry offers, to tick, or else lines to write them on."""
    fields = [subject.kind.shown_fields[name] for name in case.clause.get("names")]
    if subject.character:
        character = subject.character
        every = character.held if subject.medium == SCREEN else character.listed_cards
        found = (
            one for f in subject.kind.holding if f in fields for one in _cards_of(subject, f, every)
        )
        held = (_in_play(subject, one) for one in found)
        once = {(one.entry, one.effects, one.tracks): one for one in held}.values()
        return Block("cards", cards=tuple(sorted(once, key=lambda one: one.drawback)))
    offered = [row for one in fields for row in options(subject, one, _offered(subject, one))]
    if offered:
        return Block("ticks", rows=tuple(offered))
    count = subject.value(case, "count", step=None)
    if count and (blank := _blank_card(subject, fields)):
        return Block("cards", cards=(blank,) * min(int(count), _MOST_STEPS))
    return Block("lines", rows=tuple(padded([], _BLANK_ROWS + len(fields) - 1)))


def _cards_of(subject: Subject, field: Field, hand: Sequence[tuple[Field, Card]]) -> list[Card]:
    """A held list has all of its own, in its order, even those that a field has too."""
    if field.name not in subject.kind.held_lists:
        return [one for holder, one in hand if holder is field]
    entries = (record.entry for record in map(record_of, subject.record[field.name]) if record)
    return [one for entry in entries for _, one in hand if one.entry is entry]


def _in_play(subject: Subject, made: Card) -> Card:
    """With boxes for its state, in place of the facts that tell it."""
    tracks = subject.state_of(made.record)
    facts = (fact for fact in made.facts if all(fact.label != one.label for one in tracks))
    return replace(made, tracks=tracks, facts=tuple(facts)) if tracks else made


def _blank_card(subject: Subject, fields: Sequence[Field]) -> Card | None:
    kinds = (subject.game.kinds.get((field.keys or field).kind) for field in fields)
    kind = next((one for one in kinds if one and one.card), None)
    if not (kind and kind.card):
        return None
    blank = card(subject.record.records.blank(kind))
    return replace(blank, boxes=_BLANK_USES * ("boxes" in kind.card.settings))


def _offered(subject: Subject, field: Field) -> list[Any]:
    """What the entry of a blank sheet lists of the kind that this field holds."""
    kind = field.keys.kind if field.keys else field.kind
    if not (subject.chosen and kind):
        return []
    record = subject.record.records.of(subject.chosen)
    lists = [one for one in record.kind.own_fields if one.many and one.kind == kind]
    named = [one for one in lists if one.name == field.name]
    return [option for one in named or lists for option in record[one.name]]
