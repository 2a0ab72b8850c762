"""How blocks share a width. Templates see this module as `fitting`. Widths are in ems of text."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil
from typing import TypeVar

from sheetpress.games.sheet.blocks import Block, Row
from sheetpress.model.views.table import Table
from sheetpress.model.views.track import Track

Item = TypeVar("Item")

_NARROWEST_COLUMN, _NARROWEST_OF_SMALL = 14, 8
_NARROW = ("scores", "list", "dots", "ticks", "tracks")
"""The blocks that suit a narrower column, if they are small."""
_RUNG, _BRICK, _CHIP = 8, 5.5, 2.5
_PAGE_HEIGHT = 82
_SHORT_BLOCK = 30
"""In characters for each em of width: about a fifth of a page."""
_FEWEST_SPLIT = 6
_LONGEST_AMOUNT = 18


def set_out(columns: Block, ems: float) -> tuple[list[Block], list[Block]]:
    """The columns that stand side by side, and the blocks that go under them at full width.

    A column that is longer than a page gives up its longest blocks. If one is too narrow, all do.
    """
    if any(_least_width(column) > column.share * ems for column in columns.blocks):
        return [], [block for column in columns.blocks for block in column.blocks]
    kept: list[Block] = []
    under: list[Block] = []
    for column in columns.blocks:
        heights = [_height(block, column.share * ems) for block in column.blocks]
        while sum(heights) > _PAGE_HEIGHT:
            heights[heights.index(max(heights))] = -1
        pairs = list(zip(column.blocks, heights, strict=True))
        under += (block for block, height in pairs if height < 0)
        kept.append(replace(column, blocks=tuple(one for one, height in pairs if height >= 0)))
    kept = [column for column in kept if column.blocks]
    whole = sum(column.share for column in kept)
    return [replace(column, share=column.share / whole) for column in kept], under


def _height(block: Block, ems: float) -> float:
    """Roughly, in ems. A short row takes a line, and a longer one has two letters to the em."""
    if block.sort == "columns":
        return max((_height(one, one.share * ems) for one in block.blocks), default=0)
    if block.blocks:
        return sum(_height(one, ems) for one in block.blocks)
    lines = len(block.rows) + len(block.tracks) + sum(len(one.rows) for one in block.tables)
    is_short = block.length <= 40 * (lines + len(block.tracks))
    return 1.27 * (lines * min(1, 20 / ems) if is_short else block.length / (2 * ems))


def _least_width(column: Block) -> float:
    leaves = [block for block in column.walk() if not block.blocks]
    if all(block.small and block.sort in _NARROW for block in leaves):
        return _NARROWEST_OF_SMALL
    has_steps = any(block.sort in ("ladder", "pyramid") for block in column.blocks)
    chips = [one.boxes for block in column.blocks for one in block.tracks if one.style == "chips"]
    widest = _RUNG + _CHIP * max(chips, default=0)
    return max(widest, _NARROWEST_COLUMN + (_BRICK if has_steps else 0))


def keeps_whole(block: Block, ems: float, is_pocket: bool) -> bool:
    """Whether it is short enough to move to the next page rather than be split."""
    if is_pocket:
        return block.sort in ("tracks", "scores", "slots") and block.length < 700
    has_parts = (block.blocks and not block.boxed) or len(block.tables) > 1
    return not has_parts and block.length < _SHORT_BLOCK * min(ems, 30)


def amount_ems(rows: Sequence[Row]) -> float:
    """The width of a list's values, or 0 if any is a text, and so all start from the left."""
    written = (row for row in rows if row.value)
    if any(len(row.value) > _LONGEST_AMOUNT or row.tracks or not row.label for row in written):
        return 0
    return round(max(1.8, *(0.6 * len(row.value) + 0.4 for row in rows)), 1)


def column_shares(table: Table) -> list[float]:
    """Percentages that follow what the columns hold. An empty one has room to write in."""
    weights = []
    for place, (heading, *cells) in enumerate(zip(table.columns, *table.rows, strict=True)):
        longest = max(map(len, cells), default=0) or (9 if place else 16)
        word = max([min(len(heading), 9), *map(len, " ".join((heading, *cells)).split())])
        weights.append(3 + max(min(word, 16), min(longest, 12 + longest / 3, 40)))
    return [1000 * weight // sum(weights) / 10 for weight in weights]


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


def score_ems(block: Block) -> float:
    """The least width of one of its boxes. Small ones with short words can be narrower."""
    words = (len(word) for row in block.rows for word in f"{row.label} {row.note}".split())
    is_short = max(words, default=0) <= 10 and all(
        len(one.figure) <= 3 and not one.step for one in block.rows
    )
    label = word_ems(*(row.label for row in block.rows))
    return max(4.2 if is_short else 6.2, 0.75 * label) if block.small else max(7, 0.97 * label)


def box_shares(rows: Sequence[Sequence[Row]], ems: float) -> list[float]:
    """Percentages for columns of small scores, if unequal ones keep every label on one line."""
    if len({len(row) for row in rows}) != 1:
        return []
    needs = [max(map(_box_ems, column)) for column in zip(*rows, strict=True)]
    helps = sum(needs) <= ems < max(needs) * len(needs)
    return [1000 * need // sum(needs) / 10 for need in needs] if helps else []


def _box_ems(row: Row) -> float:
    """With its label on one line."""
    words = max(len(row.label), len(row.step), *map(len, row.note.split()), 8)
    return 0.5 + max(0.45 * words, 0.9 * len(row.figure))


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


def label_ems(rows: Sequence[Row | Track], ems: float, size: float = 0.78) -> float:
    """The width of a column of labels, in their own ems, which are usually `size` of the text's.

    A label may take several lines, but a word is broken only if it would take most of the row.
    """
    whole = 0.62 * max(len(row.label) for row in rows) + 0.6 / size
    longest = min(word_ems(*(row.label for row in rows)), 0.6 * ems)
    return round(max(min(whole, 0.4 * ems / size, 11 / size), longest), 1)


def word_ems(*labels: str) -> float:
    """The least width in which none of them breaks a word."""
    words = (word for label in labels for word in label.split())
    return round(max((sum(map(_letter_ems, word)) + 0.5 for word in words), default=0), 2)


def _letter_ems(letter: str) -> float:
    """At most about so much, in bold."""
    if letter in "mwMW":
        return 1.05
    return 0.42 if letter in "fijlrtI" else 0.78 if letter.isupper() else 0.63
