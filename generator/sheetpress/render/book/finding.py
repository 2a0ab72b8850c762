"""The ways to find something in a book: its contents, its bookmarks and its index."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count, groupby

from sheetpress.model.content.entry import INTRODUCTION
from sheetpress.model.text.names import fold, slug
from sheetpress.render.book.manuscript import Section
from sheetpress.render.book.text import SCHEME
from sheetpress.render.text.alphabet import alphabetical, initial, without_article
from sheetpress.render.text.words import plain

_HEADING = re.compile(r'<h\d class="(?:level-(\d)|name)" id="([^"]+)"[^<>]*>(.*?)</h\d>', re.DOTALL)
_BEFORE_HEADING = re.compile(r"(?=<h\d )")
_NOTE = re.compile(r'<sup class="call">.*?</sup>(?:<span class="footnote">.*?</span>)?', re.DOTALL)
_LINK = re.compile(rf'<a ([^<>]*?)href="{SCHEME}([^"]+)"')
# Words in bold in the middle of a sentence are a term that it defines.
_TERM = re.compile(
    r"(?:(?<=[\w'’、，「])|(?<=</strong>,))( ?)<strong>([^\W\d](?:[\w '’-]{0,30}\w)?)</strong>"
)
_ONLY_STRESSED = re.compile(
    r"(?i)[a-z]|not?|all|any|one|two|six|ten|and|or|but|if|is|are|can|may|you|on|off|up|the"
    r"|nie|nur|und|pas|non|ou|et|não"
)
_HYPHEN = re.compile(r"(?<=[^\W\d])-(?=[^\W\d])")  # "Slack-water" is the term "Slack water"
_WHOLE_LINK = re.compile(r"<a [^<>]*>.*?</a>", re.DOTALL)
_LINES_OF_CONTENTS = 240
_MOST_DEFINITIONS = 6  # a heading that every monster has is no help in an index
_LONGEST_TERM = 60
_MOST_MENTIONS = 12


@dataclass(frozen=True)
class Heading:
    """A chapter is of `level` 0. A page's title `is_title`, and its largest headings `is_major`.

    One that `is_signpost` stands over nothing but links to other places.
    """

    id: str
    title: str
    level: int
    number: str = ""
    is_title: bool = False
    is_major: bool = False
    is_signpost: bool = False


@dataclass(frozen=True)
class Locator:
    """A page in the index. The `main` ones are where a term is explained."""

    page: int
    id: str
    main: bool


def headings_of(sections: Sequence[Section]) -> Iterator[Heading]:
    for section in sections:
        is_list = not section.is_appendix and _is_only_links(_HEADING.sub("", section.body))
        yield Heading(
            section.id, section.title, section.depth, section.number, True, False, is_list
        )
        level, (_, *pieces) = 0, _HEADING.split(section.body)
        for written, name, words, text in zip(*(pieces[at::4] for at in range(4)), strict=True):
            level = int(written) - 1 if written else level
            if title := plain(_NOTE.sub("", words)):
                depth = section.depth + level + (not written)
                leads_on = is_list or (bool(written) and _is_only_links(text))
                yield Heading(name, title, depth, is_major=written == "2", is_signpost=leads_on)


def _is_only_links(html: str) -> bool:
    """Several links into the book, and hardly a word besides."""
    links = len(_LINK.findall(html))
    return links > 1 and len(re.findall(r"[^\W\d]+", plain(_WHOLE_LINK.sub("", html)))) < links / 2


def _is_listed(heading: Heading) -> bool:
    """A folder's own "Index" only repeats the book's contents."""
    is_index = heading.level > 0 and slug(heading.title) == INTRODUCTION
    return not is_index and (heading.is_title or not heading.is_signpost)


def contents_of(headings: Sequence[Heading]) -> list[Heading]:
    """As much as fits a few pages: a page's own headings go first, then the deepest pages."""
    headings = list(filter(_is_listed, headings))
    for titles, major in ((3, 2), (3, 1), (2, 1), (2, 0), (1, 0)):
        listed = [
            one
            for one in headings
            if (one.is_title and one.level <= titles) or (one.is_major and one.level <= major)
        ]
        if len(listed) <= _LINES_OF_CONTENTS:
            return listed
    return [one for one in headings if one.level == 0]


class Index:
    """`sections` are those given, with an id on each link and term that the index may list."""

    def __init__(self, sections: Sequence[Section]) -> None:
        self._labels: dict[str, str] = {}
        self._defined: dict[str, list[str]] = defaultdict(list)
        self._mentions: dict[str, list[str]] = defaultdict(list)
        for heading in headings_of(sections):
            if _is_listed(heading) and not heading.is_signpost:
                self._define(heading.title, heading.id)
        self.sections = [self._marked(section) for section in sections]

    def by_letter(self, pages: Mapping[str, int]) -> list[tuple[str, list[tuple[str, object]]]]:
        terms = sorted(
            (
                (self._labels[key], locators)
                for key, places in self._defined.items()
                if len(places) <= _MOST_DEFINITIONS and (locators := self._locators(places, pages))
            ),
            key=lambda term: (alphabetical(initial(term[0])), alphabetical(term[0])),
        )
        return [(letter, list(own)) for letter, own in groupby(terms, lambda t: initial(t[0]))]

    def _define(self, term: str, place: str) -> None:
        term = re.sub(r"^\W*(?:\d+[.):] )?(?<![(\[“\"'‘«+−-])", "", term).rstrip(":. ")
        if 0 < len(term) <= _LONGEST_TERM:
            term, article = without_article(term)
            key = _HYPHEN.sub(" ", fold(term))
            self._labels.setdefault(key, f"{term}, {article}" if article else term)
            self._defined[key].append(place)

    def _marked(self, section: Section) -> Section:
        names = (f"{section.id}-{number}" for number in count())

        def link(tag: re.Match[str]) -> str:
            self._mentions[tag[2]].append(name := next(names))
            return f'<a id="{name}" {tag[0][3:]}'

        def term(tag: re.Match[str]) -> str:
            if len(tag[2].split()) > 3 or _ONLY_STRESSED.fullmatch(tag[2]):
                return tag[0]
            self._define(plain(tag[2]), name := next(names))
            return f'{tag[1]}<strong id="{name}">{tag[2]}</strong>'

        for alias in section.aliases:
            self._define(alias, section.id)
        stretches = _BEFORE_HEADING.split(section.body)
        body = "".join(
            one
            if not section.is_appendix and _is_only_links(_HEADING.sub("", one))
            else _LINK.sub(link, one)
            for one in stretches
        )
        return replace(section, body=body if section.is_appendix else _TERM.sub(term, body))

    def _locators(self, places: list[str], pages: Mapping[str, int]) -> list[Locator]:
        mentions = [name for place in places for name in self._mentions.get(place, ())]
        others = {pages[name]: name for name in reversed(mentions) if name in pages}
        found = {page: Locator(page, name, False) for page, name in others.items()}
        found = found if len(found) <= _MOST_MENTIONS else {}
        found |= {pages[n]: Locator(pages[n], n, True) for n in reversed(places) if n in pages}
        return [found[page] for page in sorted(found)]
