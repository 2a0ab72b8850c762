"""A rules page as the templates see it: its HTML, its sections, and its place among the others."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from urllib.parse import quote

from markupsafe import Markup

from sheetpress.model.content.entry import Page
from sheetpress.model.text.language import ENGLISH, spoken
from sheetpress.render.site.contents import root_of
from sheetpress.render.site.prose import Prose
from sheetpress.render.text.directives import Directive
from sheetpress.render.text.words import plain, summary

_SECTION = re.compile(r'<h([2-6]) id="([^"]+)">(.*?)</h\1>', re.DOTALL)
# Controls, and the bare numbers of charts and tables, would only clutter a search.
_STAT_BLOCK = re.compile(
    r'(?s)<blockquote class="stat-block">\s*<h\d[^<>]*>(.*?)</h.*?</blockquote>'
)
_UNSEARCHED = re.compile(
    r'<form .*?</form>|<div class="bars".*?</figure>|<td class="chance".*?</td>', re.DOTALL
)


@dataclass(frozen=True)
class Passage:
    """The text under one heading. That before the first heading has no `anchor`."""

    level: int
    anchor: str
    title: str
    text: str


@dataclass(frozen=True, eq=False)
class Chapter:
    """`children` are in the folder that it opens. `parents` open those that it is in, top first."""

    title: str
    path: str
    href: str
    builtin: bool
    body: Markup
    summary: str
    sections: tuple[Passage, ...]
    tags: tuple[str, ...]
    aliases: tuple[str, ...]
    parents: tuple["Chapter", ...] = field(repr=False)
    children: list["Chapter"] = field(default_factory=list, repr=False)
    language: str = ""
    """That of a built-in page. A project's own pages are in the site's."""

    @property
    def is_in_english(self) -> bool:
        return self.language == ENGLISH.tag and not spoken().is_english

    @property
    def is_short(self) -> bool:
        """Whether it is only a paragraph or two, which can stand under a title."""
        return len(self.body) < 700 and not re.search(r"<(?!/?(p|a|em|strong)\b)", self.body)

    @property
    def outline(self) -> list[Passage]:
        return [section for section in self.sections if section.level == 2]


def make_chapter(
    page: Page,
    path: str,
    prose: Prose,
    fill: Callable[[Directive, str], str],
    parents: tuple[Chapter, ...] = (),
) -> Chapter:
    """`fill` gives a directive's HTML, given the way to the top of the site."""
    root = root_of(path)
    body = prose.page(page, root, lambda directive: fill(directive, root))
    text = prose.writer(root).page(page)
    opening = summary(_SECTION.sub("", _STAT_BLOCK.sub("", text)))
    opening = opening or summary(", ".join(_STAT_BLOCK.findall(text)))
    sections = _sections(page.title, str(body))
    names = page.tags, page.aliases
    is_ours = page.builtin or page.is_in_english
    language = (spoken() if page.translated else ENGLISH).tag if is_ours else ""
    shown = page.title, path, quote(path), page.builtin, body, opening, sections
    return Chapter(*shown, *names, parents, language=language)


def _sections(title: str, body: str) -> tuple[Passage, ...]:
    opening, *rest = _SECTION.split(_UNSEARCHED.sub("", body))
    headed = zip(*(rest[start::4] for start in range(4)), strict=True)
    return (
        Passage(1, "", title, plain(opening)),
        *(Passage(int(level), at, plain(words), plain(text)) for level, at, words, text in headed),
    )
