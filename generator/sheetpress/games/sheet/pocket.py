"""What of a sheet goes on a pocket sheet: all that is the character's own, in one column."""

from dataclasses import replace

from sheetpress.games.sheet.blocks import Block, Row, Sheet

_LEFT_OUT = ("columns", "column", "odds", "lines")
_LAST = ("cards", "story")


def pocket_blocks(sheet: Sheet) -> tuple[Block, ...]:
    """Figures and tracks come first, so that the front is the side to play from."""
    blocks = (_trimmed(block) for block in sheet.walk() if block.sort not in _LEFT_OUT)
    return tuple(sorted(filter(None, blocks), key=_place))


def _place(block: Block) -> int:
    sort = "cards" if block.sort == "ticks" and any(row.card for row in block.rows) else block.sort
    return 1 + _LAST.index(sort) if sort in _LAST else 0


def _trimmed(block: Block) -> Block:
    tables = (
        replace(table, rows=tuple(row for row in table.rows if any(row))) for table in block.tables
    )
    rows = (
        replace(row, parts=tuple(part for part in row.parts if part.label))
        for row in block.rows
        if _is_kept(block, row)
    )
    return replace(block, rows=tuple(rows), tables=tuple(one for one in tables if one.rows))


def _is_kept(block: Block, row: Row) -> bool:
    """An empty slot, or a plain box, is marked in play. An option that was not taken is not."""
    if block.sort == "ticks":
        return row.held or bool(row.label and not row.entry)
    if block.sort in ("ladder", "pyramid"):
        return any(part.label for part in row.parts)
    return block.sort == "slots" or bool(row.label or row.value)
