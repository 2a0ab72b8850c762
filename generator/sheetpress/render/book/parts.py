"""Divides a book's text into parts that are laid out apart, so that memory stays bounded."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from markupsafe import Markup

from sheetpress.render.book.blocks import BodyElement

# In characters of HTML, and of tags, which cost more. A part ends at the first fit place.
_AT_A_NEW_PAGE = 40_000
_AT_A_TITLE = 300_000
_AT_A_HEADING = 400_000
_ANYWHERE = 500_000
_TAG = 15


@dataclass(frozen=True)
class Run:
    """Blocks that flow in columns together or, if `wide`, across the page.

    Columns are `balanced` only where something must follow them on the page, as that is slow.
    """

    html: Markup
    wide: bool
    starts_page: bool
    plain: bool
    balanced: bool


def divided(blocks: Sequence[BodyElement]) -> Iterator[list[BodyElement]]:
    part: list[BodyElement] = []
    size = 0
    for block in blocks:
        if part and size > _enough(part[-1], block):
            yield part
            part, size = [], 0
        part.append(block)
        size += len(block.html) + _TAG * block.html.count("<")
    if part:
        yield part


def runs_of(blocks: Sequence[BodyElement], plain: Container[int]) -> Iterator[Run]:
    """The sections numbered in `plain` are set in one column, with nothing kept together."""
    page = 0

    def sort(block: BodyElement) -> tuple[int, bool, bool]:
        nonlocal page
        page += block.starts_page
        return page, block.wide or block.section in plain, block.section in plain

    groups = [(key, list(group)) for key, group in groupby(blocks, sort)]
    for position, ((_, wide, is_plain), own) in enumerate(groups):
        following = (after[0] for _, after in groups[position + 1 : position + 2])
        balanced = any(not (block.starts_page or block.fills_page) for block in following)
        html = Markup("\n".join(block.html for block in own))
        yield Run(html, wide, own[0].starts_page and position > 0, is_plain, balanced)


def _enough(before: BodyElement, block: BodyElement) -> float:
    if block.starts_page:
        return _AT_A_NEW_PAGE
    if before.is_heading:
        return 2 * _ANYWHERE
    if block.section != before.section:
        return _AT_A_TITLE
    return _AT_A_HEADING if block.is_heading else _ANYWHERE
