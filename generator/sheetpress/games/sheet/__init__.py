"""Works out the blocks of a character's sheet, or of a blank one."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from sheetpress.games.definition import CAMPAIGN, Clause
from sheetpress.games.records import Case
from sheetpress.games.rolls.tables import odds_title
from sheetpress.games.sheet import lists
from sheetpress.games.sheet.automatic import STORY, arranged
from sheetpress.games.sheet.blocks import Block, Row, Sheet
from sheetpress.games.sheet.rows import block_rows, derived_label, padded
from sheetpress.games.sheet.subject import Nobody, Subject, choosing_field
from sheetpress.model.entry import Entry
from sheetpress.model.language import all_of, say, spoken
from sheetpress.model.names import in_words

if TYPE_CHECKING:
    from sheetpress.games.character import Character
    from sheetpress.games.game import Game

__all__ = ["Sheet", "blank_sheet", "filled_sheet", "has_blank_sheet"]

_PRINTED = ("each", "value", "label", "text", "title", "note")


def filled_sheet(character: "Character") -> Sheet:
    subject, written = Subject(character.game, character.values, character), character.entry.data
    blocks = character.game.definition.sheet
    shown = set(_shown(subject, blocks))
    can_change = blocks and not character.game.definition.builtin
    names = (*(field.name for field in subject.kind.own_fields), *STORY) if can_change else ()
    left_out = tuple(name for name in names if name in written and name not in shown)
    return Sheet(_blocks(subject), left_out=left_out)


def blank_sheet(game: "Game", chosen: Entry | None = None) -> Sheet:
    return Sheet(_blocks(Nobody(game, chosen)), True, chosen)


def has_blank_sheet(game: "Game", entry: Entry) -> bool:
    """Whether a character has just one such entry, as of a playbook or a campaign."""
    kind = game.kinds.get("character")
    return bool(kind and (entry.kind == CAMPAIGN or choosing_field(kind, entry.kind)))


def _blocks(subject: Subject) -> tuple[Block, ...]:
    game, draw = subject.game.definition, partial(_block, subject)
    blocks = map(draw, game.sheet) if game.sheet else arranged(game, draw, subject.is_blank)
    return tuple(filter(None, blocks))


def _block(subject: Subject, clause: Clause) -> Block:
    """One that does not apply, or has nothing in it, is false."""
    if not (case := next(subject.cases(clause), None)):
        return Block(clause.name)
    block = _MAKERS[clause.name](subject, case)
    title = subject.text(case, "title", block.title or _usual_title(subject, clause))
    rows = block.rows
    if block.sort in ("details", "list") and rows and rows[0].label == title:
        rows = (replace(rows[0], label=""), *rows[1:])
    note, small = subject.text(case, "note"), clause.get("small", False)
    return replace(block, title=title, note=note, rows=rows, small=small)


def _usual_title(subject: Subject, clause: Clause) -> str:
    """That of the one list that it shows."""
    fields, derived = subject.kind.fields, subject.kind.derived
    if clause.name == "cards":
        first, *others = [fields[name].label for name in clause.get("names")] or [""]
        rest = others if spoken().capitalises_nouns else map(str.lower, others)
        return in_words(all_of([first, *rest]))
    lines = clause.get("rows", ())
    name = clause.get("table") or (lines[0].get("show") if len(lines) == 1 else "") or ""
    if field := fields.get(name):
        is_choice = clause.name == "ticks" and lists.has_options(field)
        return field.label if is_choice or not field.is_single else ""
    is_list = name in derived and "each" in derived[name].settings
    return derived_label(subject, name) if is_list else ""


def _columns(subject: Subject, case: Case) -> Block:
    """An empty column leaves its room to the others."""
    draw = partial(_block, subject)
    drawn = (
        (
            column.get("width"),
            tuple(filter(None, map(draw, column.get("blocks")))),
        )
        for column in case.clause.get("columns")
    )
    kept = [(width, blocks) for width, blocks in drawn if blocks]
    whole = sum(width for width, _ in kept)
    columns = (Block("column", blocks=blocks, share=width / whole) for width, blocks in kept)
    return Block("columns", blocks=tuple(columns))


def _rows(subject: Subject, case: Case) -> Block:
    return Block(case.clause.name, rows=tuple(block_rows(subject, case)))


def _tracks(subject: Subject, case: Case) -> Block:
    clauses = (subject.kind.tracks[name] for name in case.clause.get("names"))
    found = (track for clause in clauses for track in subject.tracks(clause))
    style = case.clause.get("style")
    return Block("tracks", tracks=tuple(replace(one, style=style or one.style) for one in found))


def _story(subject: Subject, case: Case) -> Block:
    """A blank sheet starts with what its entry says of itself."""
    rows, chosen, names = [], subject.chosen, case.clause.get("names")
    if chosen and chosen.kind != CAMPAIGN and "description" in names:
        texts = [(chosen.name, chosen.get("description"))]
        texts += [(one.label, one.value) for one in subject.game.view(chosen).texts]
        rows += [Row(label, text, is_markdown=True, entry=chosen) for label, text in texts if text]
    for name in names:
        field, value = subject.kind.fields[name], subject.record[name] if subject.has(name) else ""
        if field.many and value:
            value = "\n".join("- " + item.replace("\n", "\n  ") for item in value)
        if value or (subject.is_blank and name not in ("hook", "notes")):
            rows.append(Row(field.label, value, name, is_markdown=True))
    return Block("story", rows=tuple(rows))


def _odds(subject: Subject, case: Case) -> Block:
    """A blank sheet has those of any character."""
    character, game = subject.character, subject.game
    if not character:
        book = game.rulebook(subject.record.campaign.entry)
        own, tables = None, [book.tables[name] for name in book.rolls if book.tables[name].rows]
    else:
        own = character.odds if character.designed and game.definition.has_block_sheet else None
        tables = list(character.rolls.tables)
    title = say("Odds") if own or len(tables) != 1 else odds_title(tables[0])
    every = tuple(filter(None, (own, *tables)))
    return Block("odds", own.title if own and not tables else title, tables=every)


def _text(subject: Subject, case: Case) -> Block:
    text = subject.text(case, "text")
    return Block("text", rows=(Row(value=text, is_markdown=True),) if text else ())


def _lines(subject: Subject, case: Case) -> Block:
    count = subject.value(case, "lines") if subject.knows(case.clause.get("lines")) else 3
    return Block("lines", rows=tuple(padded([], count)))


def _shown(subject: Subject, clauses: Sequence[Clause]) -> Iterator[str]:
    """The fields that these blocks print."""
    for clause in clauses:
        names, derived = clause.get("names", ()), subject.kind.derived.get(clause.get("show"))
        tracks = (subject.kind.tracks[name] for name in names if clause.name == "tracks")
        formulas = [clause.get(key) for key in _PRINTED]
        formulas += [track.get(key) for track in tracks for key in ("now", "start", "max")]
        formulas += [derived.get("each")] if derived else []
        trees = (tree for one in formulas if hasattr(one, "tree") for tree in one.tree.walk())
        yield from (tree.value for tree in trees if tree.op == "field")
        yield from (*names, clause.get("show"), clause.get("table"))
        for key in ("columns", "blocks", "rows"):
            yield from _shown(subject, clause.get(key, ()))


_MAKERS: dict[str, Callable[[Subject, Case], Block]] = {
    "columns": _columns,
    **dict.fromkeys(("scores", "details", "list"), _rows),
    **dict.fromkeys(("ladder", "pyramid"), lists.steps),
    "ticks": lists.ticks,
    "slots": lists.slots,
    "cards": lists.cards,
    "table": lists.table,
    "tracks": _tracks,
    "story": _story,
    "odds": _odds,
    "text": _text,
    "lines": _lines,
}
