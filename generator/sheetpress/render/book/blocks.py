"""Cuts a section's HTML into blocks, and decides which of them need the page's whole width."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise, zip_longest
from math import ceil

from sheetpress.render.book.page import BookPage
from sheetpress.render.text.elements import elements_of
from sheetpress.render.text.placing import PAPER_MARK
from sheetpress.render.text.words import plain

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
_ROW, _LINE = 0.6, 1.25
_MOVABLE = re.compile(
    r'<div class="(?:placed (?:fullpage|centre)|picture (?:large|panorama)|inset)'
    r'|<blockquote class="short stat-block|(?:<div class="figure.*?)?<table class="[^"]*short'
    r'|<blockquote class="short aside.*<table',
    re.DOTALL,
)
_STAT_BLOCK = '<blockquote class="stat-block">'
_SHARE_BESIDE = 0.42
_BESIDE = ('<div class="placed left', '<div class="placed right')


@dataclass(frozen=True)
class BodyElement:
    """One element, in the section numbered `section`."""

    html: str
    section: int
    wide: bool = False
    starts_page: bool = False
    probe: str = ""
    """The id of an anchor at its end."""
    stays: bool = False
    """Whether it keeps its place and its size, whatever hole it leaves."""

    @property
    def is_heading(self) -> bool:
        return bool(_HEADING.match(self.html))

    @property
    def leads_on(self) -> bool:
        """Whether it belongs with what follows."""
        return self.is_heading or self.is_beside

    @property
    def is_beside(self) -> bool:
        return self.html.startswith(_BESIDE)

    @property
    def fills_page(self) -> bool:
        return self.html.startswith('<div class="placed fullpage')

    @property
    def is_figure(self) -> bool:
        return self.html.startswith(('<div class="picture', '<div class="placed centre'))

    @property
    def is_banner(self) -> bool:
        return self.html.startswith('<div class="placed banner')

    @property
    def may_move(self) -> bool:
        """Whether it is never split, and so may let the text after it go first."""
        return not self.stays and bool(_MOVABLE.match(self.html))

    @property
    def is_break(self) -> bool:
        return self.html.startswith('<div class="next-column')


def blocks_of(markup: str, section: int, page: BookPage) -> list[BodyElement]:
    blocks: list[BodyElement] = []
    marks: set[str] = set()
    for element in elements_of(markup):
        if mark := PAPER_MARK.fullmatch(element):
            marks.add(mark[1])
            continue
        if element.startswith(_BESIDE) and _is_tall(element, _SHARE_BESIDE * page.column, page):
            element = re.sub("<div [^<>]*>", "<div>", element, count=1)  # so that it can be split
        is_boxed = element.startswith((*_BESIDE, _STAT_BLOCK))
        element, wide = _with_fitted_tables(element, page, is_boxed or "narrow" in marks)
        wide |= element.startswith(
            (
                '<div class="picture panorama',
                '<div class="placed fullpage',
                '<div class="placed banner',
            )
        )
        wide = "wide" in marks or (wide and "narrow" not in marks)
        if marks & {"wide", "narrow"}:
            element = element.replace('"picture small"', '"picture large"', 1)
        fits = 'class="stat-block"' in element or wide or "<table" in element
        fits = fits and not _is_tall(element, page.width if wide else page.column, page)
        if fits or len(element) < _SHORT_ASIDE:
            element = element.replace('<blockquote class="aside', '<blockquote class="short aside')
        if fits:
            element = element.replace('class="stat-block"', 'class="short stat-block"')
        elif element.startswith(_STAT_BLOCK):
            element = _in_rows(element, page)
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
        elif after and block.is_heading and after.fills_page:  # the picture faces the heading
            starts_page = block.starts_page or after.starts_page
            html = after.html.replace("fullpage", "fullpage facing", 1)
            kept[-1:] = [block, replace(after, html=html, starts_page=starts_page, stays=True)]
        elif after and block.is_heading and after.wide and not after.starts_page:
            kept.append(replace(block, wide=True))
        else:
            kept.append(block)
    return kept[::-1]


def _in_rows(stat_block: str, page: BookPage) -> str:
    """A tall one is set as a table, which repeats its name on each page and parts between rows."""
    name, *parts = elements_of(stat_block[len(_STAT_BLOCK) :].removesuffix("</blockquote>"))
    rows = [""]
    for before, part in pairwise(["<hr>", *parts]):
        is_held = part == "<hr>" or before.startswith(("<hr", "<img", '<p class="stat-label'))
        rows[-1:] = [rows[-1] + part] if is_held else [rows[-1], part]
    # WeasyPrint leaves out the name above a whole row that does not fit under it.
    body = "".join(
        f'<div class="{"" if _is_tall(row, page.column / 2, page) else "short"}">{row}</div>'
        for row in rows
    )
    return f'<blockquote class="tall stat-block">{name}{body}</blockquote>'


def _is_tall(element: str, width: float, page: BookPage) -> bool:
    """Whether a box of this width would be taller than a page."""
    lines = len(plain(element)) * _LETTER * page.body / width + len(
        re.findall("<(?:[ph]|li|br|tr)", element)
    )
    return lines * _LINE * _TABLE_TYPE * page.body >= page.height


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
        if _height(rows, room / em) * em < page.height:
            classes.append("short")
        return f'<table class="{" ".join(classes).strip()}"{_BLANK_HEAD.sub("", table[2])}'

    return _TABLE.sub(fitted, element), wide


def _height(rows: list[list[str]], room: float) -> float:
    """In ems, if the columns share the `room` by the lengths of their longest cells."""
    longest = [max(map(len, cells)) for cells in zip_longest(*rows, fillvalue="")]
    letters_a_line = max(1, (room - len(longest) * _PADDING) / _LETTER)
    squeeze = sum(longest) / letters_a_line

    def lines(row: list[str]) -> int:
        return max(
            ceil(squeeze * len(cell) / (most or 1))
            for cell, most in zip(row, longest, strict=False)
        )

    return sum(_ROW + _LINE * max(1, lines(row)) for row in rows if row)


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
