"""What of a sheet goes on a pocket sheet: all that is the character's own, in one column."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from sheetpress.games.sheet.blocks import Block, Row

_LAST = ("cards", "story")


def pocket_blocks(blocks: Iterable[Block]) -> tuple[Block, ...]:
    """Figures and tracks come first, so that the front is the side to play from."""
    return tuple(sorted(_opened(blocks), key=_place))


def _opened(blocks: Iterable[Block]) -> Iterator[Block]:
    for block in blocks:
        inner = tuple(_opened(block.blocks))
        if block.blocks and not (block.name or block.title or block.note):
            yield from inner
        elif (one := _trimmed(block)) or one.name:
            sort = {"columns": "group", "badge": "scores"}.get(one.sort, one.sort)
            yield replace(one, sort=sort, blocks=inner)


def _place(block: Block) -> int:
    sort = "cards" if block.sort == "ticks" and any(row.card for row in block.rows) else block.sort
    return max([1 + _LAST.index(sort) if sort in _LAST else 0, *map(_place, block.blocks)])


def _trimmed(block: Block) -> Block:
    tables = (table.written for table in block.tables)
    rows = (
        replace(_named_alone(row), parts=tuple(part for part in row.parts if part.label))
        for row in block.rows
        if _is_kept(block, row)
    )
    return replace(block, rows=tuple(rows), tables=tuple(one for one in tables if one.rows))


def _named_alone(row: Row) -> Row:
    """There is no room for the text of a condition that is off."""
    return replace(row, value="", card=None) if row.switch and not row.held else row


def _is_kept(block: Block, row: Row) -> bool:
    """An empty slot, or a plain box, is marked in play. An option that was not taken is not."""
    if block.sort == "ticks":
        return row.held or bool(row.label and (row.switch or not row.entry))
    if block.sort in ("ladder", "pyramid"):
        return any(part.label for part in row.parts)
    return block.sort == "slots" or bool(row.label or row.value)
