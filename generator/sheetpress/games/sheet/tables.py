"""The `table` block: one of the game's, one of a list, or one whose cells are worked out."""

from dataclasses import replace
from typing import Any

from sheetpress.formulas.formula import Formula
from sheetpress.formulas.values import Thing, as_text
from sheetpress.games.cases import Case
from sheetpress.games.definition import Definition
from sheetpress.games.fields import Field
from sheetpress.games.holdings import record_of
from sheetpress.games.sheet.blocks import SCREEN, Block, Cell
from sheetpress.games.sheet.rows import MOST_ROWS
from sheetpress.games.sheet.subject import Subject
from sheetpress.games.stats import field_text, single_text, stat
from sheetpress.games.values import Item
from sheetpress.model.text.language import say, say_as
from sheetpress.model.text.names import in_words
from sheetpress.model.views.table import Table

_BLANK_ROWS = 4
Cells = list[tuple[str, ...]]


def table(subject: Subject, case: Case) -> Block:
    name = case.clause.get("table")
    if name and name not in subject.kind.shown_fields:
        found = subject.game.rulebook(subject.record.campaign.entry).tables.get(name)
        return Block("table", found.title, tables=(found,)) if found else Block("table")
    field = subject.kind.shown_fields.get(name)
    columns, rows = _of_a_list(subject, case, field) if field else _worked_out(subject, case)
    if subject.medium == SCREEN:
        count, rows = 0, list(filter(any, rows))
    elif (count := subject.value(case, "count", step=None)) is None:
        count = len(rows) + _BLANK_ROWS * (subject.is_blank or not rows)
    rows += [("",) * len(columns)] * (min(int(count), MOST_ROWS) - len(rows))
    listed = Table(field.label if field else "", columns, tuple(rows))
    return Block("table", tables=(listed,) if columns and rows else (), is_own=True)


def _of_a_list(subject: Subject, case: Case, field: Field) -> tuple[tuple[str, ...], Cells]:
    every = table_columns(subject.game.definition, field)
    columns = {key: every[key] for key in case.clause.get("fields", every)}
    items = (one for one in subject.field(field) or () if one is not None)
    rows: Cells = [
        tuple(Cell(_cell(field, item, key)).having(subject.state_of(item, key)) for key in columns)
        for item in items
    ]
    return tuple(columns.values()), rows


def _worked_out(subject: Subject, case: Case) -> tuple[tuple[str, ...], Cells]:
    lines = (one for clause in case.clause.get("table_rows") for one in subject.cases(clause))
    rows: Cells = [
        tuple(_worked_cell(subject, line, one) for one in line.clause.get("cells"))
        for line in lines
    ]
    return tuple(subject.filled(case, one) for one in case.clause.get("headings")), rows


def _worked_cell(subject: Subject, line: Case, formula: Formula) -> Cell:
    """One that is just `{g.worn}` can be changed in play."""
    tree, cell = formula.tree, Cell(subject.filled(line, formula))
    while tree.op in ("text", "said") and len(tree.parts) == 1:
        tree = tree.parts[0]
    is_part = tree.op == "dot" and tree.parts[0].op == "variable"
    return cell.having(subject.state_of(line.item, tree.value)) if is_part else cell


def table_columns(game: Definition, field: Field) -> dict[str, str]:
    """The heading of each column that the table of a list can have."""
    names = field.keys or field
    kind = game.kinds.get(names.kind)
    columns = {"name": in_words(kind.label) if kind else say_as("of a thing", "Name")}
    if field.fields:
        parts = {key: one.label for key, one in field.fields.items() if not one.secret}
        columns = (columns if field.keys else {}) | parts
    elif field.keys:
        columns["value"] = game.words.label(field.scale.name) if field.scale else say("Value")
    if kind:
        own = (*field.state.values(), *kind.own_fields)
        columns |= {one.name: one.label for one in own if one.type != "markdown"}
        columns |= {name: game.words.label(name) for name in kind.shown_derived}
    return columns


def _cell(field: Field, item: Any, key: str) -> str:
    group = item["value"] if isinstance(item, Item) else item
    if key in field.fields and isinstance(group, Thing):
        return field_text(field.fields[key], group[key])
    if key == "name" and field.keys:
        return as_text(item)
    if key in ("name", "value"):
        return single_text(replace(field, state={}), group)
    if (record := record_of(item)) is None or record[key] is None:
        return ""
    own = field.state.get(key) or record.kind.fields.get(key)
    return field_text(own, record[key]) if own else stat(record, key).text
