"""Fills the hole that a table or a picture leaves when it moves whole to the next page.

WeasyPrint cannot let text flow past such a block. So the text is laid out, measured, and reordered.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from sheetpress.render.book.blocks import BodyElement
from sheetpress.render.book.page import BookPage

_END = re.compile(r"(?:\s*</(?:p|li|[uod]l|dd|t[dhr]|tbody|table|div|blockquote|h\d|header)>)*\Z")
_WORDS_OF_HEADING = re.compile(r"<h\d\b[^<>]*>(.*?)</h\d>", re.DOTALL)
_TAG_OR_NOTE = re.compile(r'<sup class="call">.*|<[^<>]*>', re.DOTALL)
_LEVEL = re.compile(r'<h\d class="level-(\d)')
# Of a page. A short column beside a full one is hardly noticed, and filling a hole is slow.
_SMALLEST_HOLE, _SMALLEST_IN_COLUMNS = 1 / 7, 1 / 4
_SLACK = 2  # lines
_LEAST_SHRUNK = 2 / 3  # of a picture's height
_SPOT = re.compile(r'<div class="placed centre" style="width:(?:[1-4]?\d|50)%')


def with_probes(blocks: Sequence[BodyElement]) -> list[BodyElement]:
    """Each ends in an anchor, which tells where it was laid."""

    def probed(block: BodyElement, name: str) -> BodyElement:
        end = _END.search(block.html, max(0, len(block.html) - 200))
        assert end
        probe = f'<span id="{name}"></span>' if end[0] else ""
        return replace(block, html=block.html[: end.start()] + probe + end[0], probe=name)

    return [probed(block, f"end-{number}") for number, block in enumerate(blocks)]


@dataclass(frozen=True)
class Holes:
    """Those of `blocks`, by the `anchors` of their layout."""

    blocks: Sequence[BodyElement]
    anchors: Mapping[str, Sequence[float]]
    page: BookPage
    right_to_left: bool

    def filled(self) -> list[BodyElement]:
        """Only the first after each page break, since filling it moves all that follows."""
        blocks, has_moved = list(self.blocks), False
        for index, block in enumerate(self.blocks):
            has_moved &= not block.starts_page
            if has_moved or not block.may_move:
                continue
            room = self._hole(index)
            if style := block.is_figure and self._fitting_style(index, room):
                html = f'<div style="{style}">{block.html}</div>'
                blocks[index], has_moved = replace(block, html=html, stays=True), True
                continue
            for last in self._waiting(index) if self._shows(room, block) else ():
                if end := self._end_of_filling(index, last, room):
                    start, passed = self._start_of(index), self.blocks[last + 1 : end]
                    others = (self._moved(at, at, passed) for at in range(index + 1, last + 1))
                    blocks[start:end] = [*passed, self._moved(start, index, passed), *others]
                    has_moved = True
                    break
        return blocks

    def _fitting_style(self, index: int, room: float) -> str:
        """A picture shrinks a little to fit its hole, unless it was given a width.

        An ornament at a chapter's end shrinks further, or else takes the middle of its page.
        """
        block, page, line = self.blocks[index], self.page, 1.4 * self.page.body
        if not (room and (end := self._depth(index))):
            return ""
        heading = self._depth(index - 1) if self.blocks[index - 1].is_heading else 0
        above = (heading or 0) % page.height
        own = end % page.height - above
        height = room / (page.columns if block.wide else 1) - above - _SLACK * line
        ends_page = all(one.starts_page for one in self.blocks[index + 1 : index + 2])
        if ends_page and _SPOT.match(block.html) and not above:
            middle = f"padding-top:{0.4 * (page.height - own):.0f}pt"
            return f"--room:{height:.0f}pt" if height >= 4 * line else middle
        may_shrink = self._shows(room, block) and block.html.startswith('<div class="picture')
        return f"--room:{height:.0f}pt" if may_shrink and height >= _LEAST_SHRUNK * own else ""

    def _shows(self, room: float, block: BodyElement) -> bool:
        share = room / (self.page.columns * self.page.height)
        spans_page = block.wide or self.page.columns == 1
        return share > (_SMALLEST_HOLE if spans_page else _SMALLEST_IN_COLUMNS)

    def _waiting(self, index: int) -> Iterator[int]:
        """Itself, and then the blocks right after it that can wait with it."""
        yield index
        for position, block in enumerate(self.blocks[index + 1 :], index + 1):
            if not block.may_move or block.starts_page or block.is_figure:
                return
            yield position

    def _start_of(self, index: int) -> int:
        """Its heading goes with it, if that stands over nothing else."""
        around = self.blocks[max(0, index - 1) : index + 2 : 2]
        levels = [found[1] for one in around if (found := _LEVEL.match(one.html))]
        return index - (len(levels) == 2 and levels[0] == levels[1])

    def _end_of_filling(self, index: int, last: int, room: float) -> int | None:
        """The index after the blocks that fit in its hole, of those that follow `last`."""
        if (top := self._depth(last)) is None:
            return None
        fitting: list[int] = []
        for position in self._followers(index, last):
            if (depth := self._depth(position)) is None:
                continue
            is_over = depth - top > room - _SLACK * 1.4 * self.page.body
            # A paragraph can run on to the next page, but not around a picture that fills one.
            runs_on = self.blocks[position].html.startswith(("<p", "<ul", "<ol"))
            if not is_over or (runs_on and not fitting and not self.blocks[index].fills_page):
                fitting += [] if self.blocks[position].leads_on else [position + 1]
            if is_over:
                break
        if self.blocks[index].fills_page:  # it does not part a later heading's text
            headings = [at for at, one in enumerate(self.blocks) if at > last and one.is_heading]
            fitting = [at for at in fitting if at in headings or not headings or at < headings[0]]
        return max(fitting, default=None)

    def _followers(self, index: int, last: int) -> Iterator[int]:
        """A picture stays under its own heading, and a portrait right under it."""
        moving = self.blocks[index]
        if moving.is_figure and self.blocks[index - 1].is_heading:
            return
        for position, block in enumerate(self.blocks[last + 1 :], last + 1):
            is_elsewhere = block.section != moving.section and not self.blocks[last].fills_page
            is_elsewhere |= moving.is_figure and block.is_heading
            may_pass = block.is_figure != moving.is_figure or self.blocks[last].fills_page
            keeps_order = block.fills_page or (block.may_move and not may_pass)
            if block.starts_page or is_elsewhere or keeps_order or block.is_break:
                return
            yield position

    def _hole(self, index: int) -> float:
        """The length of column that is blank before it."""
        above = index - 1
        while above >= 0 and self.blocks[above].is_heading:  # it has moved too
            above -= 1
        if above < 0 or any(one.starts_page for one in self.blocks[above + 1 : index + 1]):
            return 0
        before, after, block = self._depth(above), self._depth(index), self.blocks[index]
        height, columns = self.page.height, self.page.columns
        if before is None or after is None:
            return 0
        beside = (at for at in range(max(0, above - 4), above) if self.blocks[at].is_beside)
        before = max([before, *filter(None, map(self._depth, beside))])
        unit = height * (columns if block.wide else 1)
        if before // unit == (after - 1) // unit or self._is_above_wide(index, before):
            return 0
        is_balanced = block.wide and not block.fills_page
        return columns * (-before % height) if is_balanced else -before % unit

    def _is_above_wide(self, index: int, before: float) -> bool:
        """Columns above something wide are cut short on purpose."""
        area = self.page.columns * self.page.height
        wide = (at for at in range(index + 1, len(self.blocks)) if self.blocks[at].wide)
        depth = next(map(self._depth, wide), None)
        return depth is not None and (depth - 1) // area == before // area

    def _depth(self, index: int) -> float | None:
        """How far down it ends, were all the columns one."""
        block, page = self.blocks[index], self.page
        if not (anchor := self.anchors.get(block.probe)):
            return None
        number, x, _, _, bottom = anchor
        if block.fills_page:
            return (number + 1) * page.columns * page.height
        x = page.paper.width - x if self.right_to_left else x
        across = x - (page.inner + page.outer - page.gap) / 2
        column = 0 if block.wide else min(page.columns - 1, across // (page.column + page.gap))
        down = min(bottom - page.margin, page.height - 1)
        return (number * page.columns + max(0, column)) * page.height + down

    def _moved(self, start: int, index: int, passed: Sequence[BodyElement]) -> BodyElement:
        """A table that passes a heading is boxed with its own, so that it is not misread."""
        moving = self.blocks[index]
        html = "".join(one.html for one in self.blocks[start : index + 1])
        if start < index or (
            moving.html.startswith("<table") and any(one.is_heading for one in passed)
        ):
            caption = "" if start < index else f'<p class="caption">{self._title_above(index)}</p>'
            html = f'<div class="inset short">{caption}{html}</div>'
        return replace(moving, html=html)

    def _title_above(self, index: int) -> str:
        found = (
            _WORDS_OF_HEADING.search(one.html) for one in self.blocks[index::-1] if one.is_heading
        )
        return next((_TAG_OR_NOTE.sub("", heading[1]) for heading in found if heading), "")
