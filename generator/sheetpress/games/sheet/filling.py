"""Puts on a sheet what was recorded in play: the texts of `filled_in`, and counts with no block."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from sheetpress.games.sheet.blocks import SCREEN, Block, Row
from sheetpress.games.sheet.subject import Subject
from sheetpress.model.text.language import say
from sheetpress.model.text.names import fold

RUBBED_OUT = "-"


def filled_in(subject: Subject, blocks: Sequence[Block]) -> tuple[Block, ...]:
    """Whatever has no place among the blocks comes after them, so that nothing is lost."""
    untranslated = subject.game.words.untranslated
    items = subject.record["filled_in"] if subject.kind.generates("filled_in") else ()
    texts = {fold(one["name"]): Row(one["name"], one["value"], name=one["name"]) for one in items}
    uses = Counter[str]()

    def written_on(block: Block, place: int, row: Row) -> Row:
        is_open = {"slots": True, "details": not row.value, "lines": place == 1}
        if not is_open.get(block.sort):
            return row
        title = untranslated(block.title) or row.field or "Notes"
        name = untranslated(row.label) or (title if block.sort == "lines" else f"{title} {place}")
        if block.sort == "slots" and not row.label:
            # Never by its place, where a text would hide the next thing that is gained.
            empty = sum(not (one.label or one.value or one.held) for one in block.rows[:place])
            name = f"{title} {untranslated(row.note if row.held else row.value) or empty}"
        uses[name] += 1
        row = replace(row, name=name if uses[name] == 1 else f"{name} {uses[name]}")
        if text := texts.pop(fold(row.name), None):
            value = "" if text.value == RUBBED_OUT else text.value
            return replace(row, value=value, held=False, is_markdown=False)
        return row

    def filled(block: Block) -> Block:
        rows = tuple(written_on(block, place, row) for place, row in enumerate(block.rows, 1))
        has_no_room = block.sort == "lines" and rows and rows[0].value and subject.medium != SCREEN
        sort = "details" if has_no_room else block.sort
        return replace(block, sort=sort, rows=rows, blocks=tuple(map(filled, block.blocks)))

    placed = tuple(map(filled, blocks))
    rest = Block("details", rows=tuple(row for row in texts.values() if row.value != RUBBED_OUT))
    return (*placed, *filter(None, (rest, _other_counts(subject, placed))))


def _other_counts(subject: Subject, blocks: Sequence[Block]) -> Block:
    placed = {track.key for block in blocks for one in block.walk() for track in one.tracks}
    clauses = subject.kind.public_tracks.values()
    every = (t for one in clauses for t in subject.tracks(one)) if subject.medium == SCREEN else ()
    others = (track for track in every if track.key not in placed and track.now != track.start)
    return Block("tracks", say("In play"), tracks=tuple(others))
