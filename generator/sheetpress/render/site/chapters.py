"""A rules page as HTML: its directives filled in, its headings linkable, its asides marked."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import quote

from markupsafe import Markup

from sheetpress.model.entry import Page
from sheetpress.model.names import slug
from sheetpress.render.directives import Directive, directives_in
from sheetpress.render.site.contents import root_of
from sheetpress.render.site.prose import Prose, plain, summary

# One of Unicode's noncharacters holds a block's place while the Markdown is converted.
_MARK = "\ufde0"
_PLACEHOLDER = re.compile(rf"<p>{_MARK}(\d{{1,6}}){_MARK}</p>|{_MARK}\d+{_MARK}")
_HEADING = re.compile(r"<h([23])>(.*?)</h\1>", re.DOTALL)
_SECTION = re.compile(r'<h([23]) id="([^"]+)">(.*?)</h\1>', re.DOTALL)
_ASIDE = re.compile(r"<blockquote>\s*<p><strong>(Our reading|House rule|Example|Tip)\b([^<]*)<")
# Controls, and the bare numbers of charts and tables, would only clutter a search.
_UNSEARCHED = re.compile(
    r'<form .*?</form>|<div class="bars".*?</figure>|<td class="chance".*?</td>', re.DOTALL
)


@dataclass(frozen=True)
class Section:
    """The text under one heading. That before the first heading has no `anchor`."""

    level: int
    anchor: str
    title: str
    text: str


@dataclass(frozen=True, eq=False)
class Chapter:
    title: str
    path: str
    href: str
    builtin: bool
    body: Markup
    summary: str
    sections: tuple[Section, ...]

    @property
    def is_short(self) -> bool:
        """Whether it is only a paragraph or two, which can stand under a title."""
        return len(self.body) < 700 and not re.search(r"<(?!/?(p|a|em|strong)\b)", self.body)

    @property
    def outline(self) -> list[Section]:
        return [section for section in self.sections if section.level == 2]


def make_chapter(
    page: Page, path: str, prose: Prose, fill: Callable[[Directive, str], str]
) -> Chapter:
    """`fill` gives a figure's text or a block's HTML, given the way to the top of the site."""
    root, done = root_of(path), 0
    pieces: list[str] = []
    blocks: list[str] = []
    for directive in directives_in(page):
        filling = fill(directive, root)
        if directive.kind != "figure":
            blocks.append(filling)
            filling = f"\n\n{_MARK}{len(blocks) - 1}{_MARK}\n\n"
        pieces += page.body[done : directive.span[0]].replace(_MARK, ""), filling
        done = directive.span[1]
    pieces.append(page.body[done:].replace(_MARK, ""))

    def block(match: re.Match[str]) -> str:
        number = int(match[1] or len(blocks))
        return blocks[number] if number < len(blocks) else ""

    body = _with_anchors(str(prose.html(page, "".join(pieces), root)))
    body = _ASIDE.sub(_marked_aside, body)
    opening = summary(_PLACEHOLDER.sub("", body))
    body = _PLACEHOLDER.sub(block, body)
    sections = _sections(page.title, body)
    return Chapter(page.title, path, quote(path), page.builtin, Markup(body), opening, sections)


def _marked_aside(match: re.Match[str]) -> str:
    label = (match[1] + match[2]).rstrip(".:")
    return f'<blockquote class="aside {slug(match[1])}"><p><strong>{label}<'


def _with_anchors(body: str) -> str:
    used: Counter[str] = Counter()

    def anchored(match: re.Match[str]) -> str:
        name = slug(plain(match[2])) or "section"
        used[name] += 1
        # No slug has two dashes together, so a repeat cannot take another heading's name.
        anchor = name if used[name] == 1 else f"{name}--{used[name]}"
        return f'<h{match[1]} id="{anchor}">{match[2]}</h{match[1]}>'

    return _HEADING.sub(anchored, body)


def _sections(title: str, body: str) -> tuple[Section, ...]:
    opening, *rest = _SECTION.split(_UNSEARCHED.sub("", body))
    headed = zip(*(rest[start::4] for start in range(4)), strict=True)
    return (
        Section(1, "", title, plain(opening)),
        *(Section(int(level), at, plain(words), plain(text)) for level, at, words, text in headed),
    )
