"""Cuts a section's HTML into blocks, and decides which of them need the page's whole width."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest

from sheetpress.render.book.page import BookPage
from sheetpress.render.text.words import plain

_TAG = re.compile(r"""<(/?)([a-zA-Z][\w-]*)(?:[^<>"]|"[^"]*")*>""")
_EMPTY = ("br", "hr", "img", "input", "wbr", "col")
_MARK = re.compile(r'<hr class="mark (\w+)">')
_HEADING = re.compile(r"<h\d\b|<header\b|<span id=[^<>]*></span>\Z")
_TABLE = re.compile(r"<table\b(?: class=\"([^\"]*)\")?(.*?</table>)", re.DOTALL)
_CELL = re.compile(r"<t[dh]\b[^<>]*>(.*?)</t[dh]>", re.DOTALL)
_BLANK_HEAD = re.compile(r"<thead>\s*<tr>(?:\s*<th\b[^<>]*></th>)+\s*</tr>\s*</thead>")
_NOTE = re.compile(r'<span class="footnote">.*?</span>', re.DOTALL)
# In ems of a table's type.
_LETTER = 0.56
_PADDING = 1.0
_COMFORTABLE_LETTERS = 22  # a cell of sentences needs lines this long
_TABLE_TYPE = 0.88
_SHORT_ASIDE = 600
_ROWS_KEPT_TOGETHER = 12


@dataclass(frozen=True)
class BodyElement:
    """One element, in the section numbered `section`."""

    html: str
    section: int
    wide: bool = False
    starts_page: bool = False

    @property
    def is_heading(self) -> bool:
        return bool(_HEADING.match(self.html))


def elements_of(markup: str) -> Iterator[str]:
    """The outermost elements of well-formed HTML, and any text between them."""
    depth = start = 0
    for tag in _TAG.finditer(markup):
        if not depth and markup[start : tag.start()].strip():
            yield markup[start : tag.start()]
        start = start if depth else tag.start()
        if tag[2] not in _EMPTY and not tag[0].endswith("/>"):
            depth = max(0, depth + (-1 if tag[1] else 1))
        if not depth:
            yield markup[start : tag.end()]
            start = tag.end()
    if markup[start:].strip():
        yield markup[start:]


def blocks_of(markup: str, section: int, page: BookPage) -> list[BodyElement]:
    blocks: list[BodyElement] = []
    marks: set[str] = set()
    for element in elements_of(markup):
        if mark := _MARK.fullmatch(element):
            marks.add(mark[1])
            continue
        element, wide = _with_fitted_tables(element, page, "narrow" in marks)
        wide |= element.startswith('<div class="picture panorama"')
        wide = "wide" in marks or (wide and "narrow" not in marks)
        if marks & {"wide", "narrow"}:
            element = element.replace('"picture small"', '"picture large"', 1)
        if len(element) < _SHORT_ASIDE:
            element = element.replace('<blockquote class="aside', '<blockquote class="short aside')
        ends_column = "columnbreak" in marks
        if ends_column and page.columns > 1 and not wide:
            element = f'<div class="next-column">{element}</div>'
        starts_page = "pagebreak" in marks or (ends_column and page.columns == 1)
        blocks.append(BodyElement(element, section, wide, starts_page))
        marks = set()
    if "pagebreak" in marks:
        blocks.append(BodyElement("", section, starts_page=True))
    return blocks


def with_headings_kept(blocks: list[BodyElement]) -> list[BodyElement]:
    """A heading goes with what follows it: across the page, or on to the next."""
    kept: list[BodyElement] = []
    for block in reversed(blocks):
        after = kept[-1] if kept else None
        if not block.html:  # a break at the end of a section
            kept[-1:] = [replace(after, starts_page=True)] if after else []
        elif block.html == "<hr>" and (not after or after.is_heading):
            continue  # the heading divides the text already
        elif after and block.is_heading and after.wide and not after.starts_page:
            kept.append(replace(block, wide=True))
        else:
            kept.append(block)
    return kept[::-1]


def _with_fitted_tables(element: str, page: BookPage, narrow: bool) -> tuple[str, bool]:
    """Gives each table the classes that make it fit, and tells if any needs the whole width."""
    wide, em = False, _TABLE_TYPE * page.body

    def fitted(table: re.Match[str]) -> str:
        nonlocal wide
        rows = [
            list(map(plain, _CELL.findall(row))) for row in _NOTE.sub("", table[2]).split("<tr")
        ]
        least, comfortable = _widths(rows)
        wide |= not narrow and comfortable * em > page.column
        room = page.width if wide else page.column
        classes = [table[1] or ""]
        if least * em > room:
            classes.append("dense")
        if (least - max(map(len, rows)) * _PADDING / 2) * page.look.smallest > room:
            classes.append("crammed")
        letters = sum(len(cell) for row in rows for cell in row)
        if len(rows) <= _ROWS_KEPT_TOGETHER + 2 and letters < page.letters / 6:
            classes.append("short")
        return f'<table class="{" ".join(classes).strip()}"{_BLANK_HEAD.sub("", table[2])}'

    return _TABLE.sub(fitted, element), wide


def _widths(rows: list[list[str]]) -> tuple[float, float]:
    """In ems: the least in which no word is broken, and the least that reads well."""
    least = comfortable = 0.0
    for head, *cells in zip_longest(*filter(None, rows), fillvalue=""):
        words = (word for cell in (head, *cells) for word in re.split(r"[ \u2e80-\uffef]", cell))
        longest = max(map(len, words))
        line = min(_COMFORTABLE_LETTERS, int(0.6 * max(map(len, cells), default=0)))
        least += longest * _LETTER + _PADDING
        comfortable += max(longest, line) * _LETTER + _PADDING
    return least, comfortable
