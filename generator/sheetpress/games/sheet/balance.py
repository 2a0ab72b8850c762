"""Sets blocks in two columns of about the same height."""

from collections.abc import Sequence
from itertools import compress

from sheetpress.games.sheet.blocks import Block

_MOST_IN_HALF = 5
"""Columns of a table, in half of a sheet's width."""


def balanced(blocks: Sequence[Block]) -> tuple[Block, ...]:
    """What is too wide for a column comes last."""
    narrow, wide = [one for one in blocks if not _is_wide(one)], filter(_is_wide, blocks)
    if len(narrow) < 2:
        return *narrow, *wide
    sides = _even_sides([round(_height(block)) for block in narrow])
    columns = (tuple(compress(narrow, (side == to for side in sides))) for to in (1, -1))
    halves = tuple(Block("group", blocks=column, share=0.5) for column in columns)
    return Block("columns", blocks=halves), *wide


def _is_wide(block: Block) -> bool:
    has_texts = block.cards or (block.sort == "ticks" and any(row.entry for row in block.rows))
    return bool(has_texts) or any(len(table.columns) > _MOST_IN_HALF for table in block.tables)


def _even_sides(heights: Sequence[int]) -> Sequence[int]:
    """1 for each block on the left, and -1 on the right. Their order is worth a line or two."""
    ways: dict[int, tuple[int, ...]] = {heights[0]: (1,)}
    for height in heights[1:]:
        ways = {gap + to * height: (*way, to) for gap, way in ways.items() for to in (1, -1)}
    least = min(ways, key=abs)
    cut = min(range(1, len(heights)), key=lambda at: abs(sum(heights[:at]) - sum(heights[at:])))
    if abs(sum(heights[:cut]) - sum(heights[cut:])) <= abs(least) + 2:
        return [1] * cut + [-1] * (len(heights) - cut)
    return ways[least]


def _height(block: Block) -> float:
    """Roughly, in lines."""
    if block.sort == "scores":
        return 1.5 + 2.3 * -(-len(block.rows) // 4)
    abreast = 2 if block.sort == "ticks" else 1
    rows = sum(1 + min(row.length // 55, 50) for row in block.rows) / abreast
    rows += sum(0.7 * (len(table.rows) + 2) for table in block.tables)
    rows += sum(
        1.3 + bool(one.note) / 2 + one.boxes // 14 for one in block.tracks if not one.wedges
    )
    return 1.5 + rows + 4.5 * -(-sum(bool(one.wedges) for one in block.tracks) // 3)
