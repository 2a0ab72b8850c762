"""Sets blocks in two columns of about the same height."""

from collections.abc import Iterator, Sequence

from sheetpress.games.sheet.blocks import Block

_MOST_IN_HALF = 5
"""Columns of a table, in half of a sheet's width."""


def balanced(blocks: Sequence[Block]) -> tuple[Block, ...]:
    """What is too wide for a column comes last."""
    return *_side_by_side([one for one in blocks if not _is_wide(one)]), *filter(_is_wide, blocks)


def _is_wide(block: Block) -> bool:
    has_texts = block.cards or (block.sort == "ticks" and any(row.entry for row in block.rows))
    return bool(has_texts) or any(len(table.columns) > _MOST_IN_HALF for table in block.tables)


def _side_by_side(blocks: Sequence[Block]) -> Iterator[Block]:
    if len(blocks) < 2:
        yield from blocks
        return
    sides = _even_sides([round(_height(block)) for block in blocks])
    columns = (
        tuple(block for block, side in zip(blocks, sides, strict=True) if side == wanted)
        for wanted in (1, -1)
    )
    yield Block("columns", blocks=tuple(Block("group", blocks=b, share=0.5) for b in columns))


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
    rows = sum(1 + min(row.length // 55, 50) for row in block.rows) / (
        2 if block.sort == "ticks" else 1
    )
    rows += sum(0.7 * (len(table.rows) + 2) for table in block.tables)
    rows += sum(
        1.3 + bool(one.note) / 2 + one.boxes // 14 for one in block.tracks if not one.wedges
    )
    return 1.5 + rows + 4.5 * -(-sum(bool(one.wedges) for one in block.tracks) // 3)
