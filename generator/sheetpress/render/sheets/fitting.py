"""How blocks share a width. Templates see this module as `fitting`. Widths are in ems of text."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import TypeVar

from sheetpress.games.sheet.blocks import Block, Row
from sheetpress.model.views.track import Track

Item = TypeVar("Item")

_NARROWEST_COLUMN = 14
_RUNG, _BRICK, _CHIP = 8, 5.5, 2.5
# In characters for each em of width: about a page, and about a fifth of one.
_TALL_COLUMN, _SHORT_BLOCK = 130, 30
_FEWEST_SPLIT = 6


def sets_beside(columns: Block, ems: float) -> bool:
    """Columns that would be too narrow, or longer than a page, go one under another."""
    return all(
        _least_width(column) <= column.share * ems
        and column.length < _TALL_COLUMN * column.share * ems
        for column in columns.blocks
    )


def _least_width(column: Block) -> float:
    has_steps = any(block.sort in ("ladder", "pyramid") for block in column.blocks)
    chips = [one.boxes for block in column.blocks for one in block.tracks if one.style == "chips"]
    widest = _RUNG + _CHIP * max(chips, default=0)
    return max(widest, _NARROWEST_COLUMN + (_BRICK if has_steps else 0))


def keeps_whole(block: Block, ems: float, is_pocket: bool) -> bool:
    """Whether it is short enough to move to the next page rather than be split."""
    if is_pocket:
        return block.sort in ("tracks", "scores", "slots") and block.length < 700
    has_parts = block.blocks or len(block.tables) > 1
    return not has_parts and block.length < _SHORT_BLOCK * min(ems, 30)


def even_rows(items: Sequence[Item], ems: float, each: float) -> Iterator[Sequence[Item]]:
    """As few rows as will hold them, which differ in length by one at most."""
    count = ceil(len(items) / max(1, int(ems / each)))
    for row in range(count):
        yield items[ceil(row * len(items) / count) : ceil((row + 1) * len(items) / count)]


def every_nth(labels: int, ems: float) -> int:
    """How far apart a chart's labels must be."""
    return max(1, ceil(labels * 1.9 / max(ems, 1)))


def figure_ems(rows: Sequence[Row]) -> float:
    """The width of a small box in which none of these labels or figures breaks a word."""
    words = (len(word) for row in rows for word in f"{row.label} {row.step}".split())
    return max(6, 0.56 * max(words, default=0) + 1, *(9 for row in rows if len(row.figure) > 5))


def across(rows: Sequence[Row], ems: float, each: float) -> int:
    """How many columns a list of short rows is set in."""
    if len(rows) < _FEWEST_SPLIT or any(row.length > 3 * each for row in rows):
        return 1
    return max(1, min(int(ems / each), 3))


def across_options(rows: Sequence[Row], ems: float, with_texts: object) -> int:
    if with_texts:
        return 2 if ems >= 50 and all(row.length < 900 for row in rows) else 1
    longest = max(len(row.label) + len(row.note) or 30 for row in rows)
    return max(1, min(int(ems / (3.5 + 0.6 * longest)), 4))


def across_pyramid(steps: Sequence[Row], ems: float) -> int:
    return max(1, min(max(len(step.parts) for step in steps), int((ems - _RUNG) / _BRICK)))


def label_ems(rows: Sequence[Row | Track], ems: float, letter: float = 0.48) -> float:
    """The width of a column of labels, in which each letter takes about so much."""
    return round(min(letter * max(len(row.label) for row in rows) + 0.6, 0.4 * ems, 11), 1)
