"""Every sort of block. Each is also in schemas/common/game.json, and has a folder of templates."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Literal

from sheetpress.games.cases import Case
from sheetpress.games.clause import Clause
from sheetpress.games.rulebook import house_rules
from sheetpress.games.sheet import lists, makers, tables
from sheetpress.games.sheet.balance import balanced
from sheetpress.games.sheet.blocks import BLANK, MEDIA, PAPER, SCREEN, Block
from sheetpress.games.sheet.rows import derived_label
from sheetpress.games.sheet.subject import Subject
from sheetpress.model.text.language import all_of, spoken
from sheetpress.model.text.names import in_words

OF_ANY_BLOCK = ("title", "note", "house_rule", "when", "only", "name", "boxed", "page")


@dataclass(frozen=True)
class Sort:
    """`takes` is what follows its key in a game file, and `settings` is what else may be said."""

    make: Callable[[Subject, Case], Block]
    takes: Literal["lines", "names", "blocks", "columns", "value"] = "value"
    settings: tuple[str, ...] = ()
    media: tuple[str, ...] = MEDIA
    part: Literal["blocks", "masthead", "appendix"] = "blocks"


def drawn(subject: Subject, clauses: Iterable[Clause]) -> tuple[Block, ...]:
    """Those that have something in them, or a name."""
    blocks = (
        replace(_block(subject, one), name=one.get("name", ""))
        for one in clauses
        if subject.medium in SORTS[one.name].media and subject.medium in one.get("only", MEDIA)
    )
    return tuple(block for block in blocks if any(one or one.name for one in block.walk()))


def _block(subject: Subject, clause: Clause) -> Block:
    if not (case := next(subject.cases(clause), None)):
        return Block(clause.name)
    block = SORTS[clause.name].make(subject, case)
    title = subject.text(case, "title", block.title or _usual_title(subject, clause))
    rows, note = block.rows, subject.text(case, "note")
    if block.sort in ("details", "list", "dots") and rows and rows[0].label == title:
        rows = (replace(rows[0], label=""), *rows[1:])
    if name := clause.get("house_rule"):
        rule = house_rules(subject.record.campaign).get(name)
        note = f"{note} {rule}".strip() if rule and rule.replaced else note
    small, boxed, page = (clause.get(key, False) for key in ("small", "boxed", "page"))
    block = replace(block, small=small, boxed=boxed, starts_page=page, id=clause.get("id", ""))
    return replace(block, title=title, note=note, rows=rows)


def _usual_title(subject: Subject, clause: Clause) -> str:
    """That of the one list that it shows."""
    fields, derived = subject.kind.shown_fields, subject.kind.derived
    if clause.name == "cards":
        held = (
            {field.name for field, _ in subject.character.listed_cards} if subject.character else ()
        )
        names = [name for name in clause.get("names") if name in held] or clause.get("names")
        first, *others = [fields[name].label for name in names] or [""]
        rest = others if spoken().capitalises_nouns else map(str.lower, others)
        return in_words(all_of([first, *rest]))
    lines = clause.get("rows", ())
    name = clause.get("table") or (lines[0].get("show") if len(lines) == 1 else "") or ""
    if field := fields.get(name):
        is_choice = clause.name == "ticks" and lists.has_options(field)
        return field.label if is_choice or not field.is_single else ""
    is_list = name in derived and "each" in derived[name].settings
    return derived_label(subject, name) if is_list else ""


def _group(subject: Subject, case: Case) -> Block:
    return Block("group", blocks=drawn(subject, case.clause.get("blocks")))


def _balanced(subject: Subject, case: Case) -> Block:
    return Block("group", blocks=balanced(drawn(subject, case.clause.get("blocks"))))


def _columns(subject: Subject, case: Case) -> Block:
    """An empty column leaves its room to the others."""
    every = [(one, drawn(subject, one.get("blocks"))) for one in case.clause.get("columns")]
    kept = [(one.get("width"), blocks) for one, blocks in every if any(blocks)]
    whole = sum(width for width, _ in kept)
    columns = (Block("group", blocks=blocks, share=width / whole) for width, blocks in kept)
    return Block("columns", blocks=tuple(columns))


_PAGES = (PAPER, BLANK, SCREEN)
_OF_A_LIST = ("from", "count")
SORTS = {
    "columns": Sort(_columns, "columns"),
    "group": Sort(_group, "blocks"),
    "added": Sort(_balanced),
    "badge": Sort(makers.rows, "lines", part="masthead"),
    "scores": Sort(makers.rows, "lines", ("small", *_OF_A_LIST)),
    "details": Sort(makers.details, "lines", ("small", *_OF_A_LIST)),
    "list": Sort(makers.listed, "lines", ("small", "highest", *_OF_A_LIST)),
    "dots": Sort(makers.dots, "lines", ("small", "highest", *_OF_A_LIST)),
    "sums": Sort(makers.sums, "lines"),
    "ranks": Sort(lists.ranks, "lines"),
    "ladder": Sort(lists.steps, "lines", ("highest", "lowest")),
    "pyramid": Sort(lists.steps, "lines", ("highest", "lowest", "count")),
    "ticks": Sort(lists.ticks, "lines", ("small", *_OF_A_LIST)),
    "slots": Sort(lists.slots, "lines", ("small", "count")),
    "tracks": Sort(makers.tracks, "names", ("small",)),
    "clocks": Sort(makers.tracks, "names"),
    "rests": Sort(makers.rests, media=_PAGES),
    "cards": Sort(lists.cards, "names", ("small", "count")),
    "story": Sort(makers.story, "names"),
    "table": Sort(tables.table, "value", ("small", "fields", "count")),
    "odds": Sort(makers.odds, settings=("small",), media=_PAGES),
    "chart": Sort(makers.chart, media=(PAPER, SCREEN)),
    "text": Sort(makers.text, settings=("small",)),
    "lines": Sort(makers.lines, media=_PAGES),
    "roller": Sort(makers.roller, media=(SCREEN,)),
    "blank_cards": Sort(makers.blank_cards, media=(BLANK,), part="appendix"),
}
