"""Lays out a book's parts until every page number in them is right, and no word is missing."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from statistics import median
from typing import Any

from markupsafe import Markup

from sheetpress.model.problem import Problem
from sheetpress.model.source import Place
from sheetpress.render import mistakes
from sheetpress.render.book.blocks import BodyElement, blocks_of, with_headings_kept
from sheetpress.render.book.finding import Heading, Index, contents_of, headings_of
from sheetpress.render.book.holes import Holes, with_probes
from sheetpress.render.book.manuscript import Section
from sheetpress.render.book.parts import divided, runs_of
from sheetpress.render.book.templates import BookTemplates
from sheetpress.render.book.text import SCHEME
from sheetpress.render.places import search
from sheetpress.render.press.jobs import Job
from sheetpress.render.text.words import plain

_LINK = re.compile(
    rf'<(h\d)\b.*?</\1>|(?P<link><a [^<>]*?href="{SCHEME}(?P<id>[^"]+)"[^<>]*>.*?)</a>', re.DOTALL
)
_SPACE_BEFORE_LINK = re.compile(r"\s(<a [^<>]*>)")
_FIRST_PAGE = 2  # after the cover, or the title page in its place
_MOST_ROUNDS = 12
_SHORT_CHAPTER = 1.1  # pages
_WEIGHT = 30
_SETTING = "Laying out the book"
# Filling a hole means laying its part out again, so a long part has fewer tries.
_MOST_TRIES, _HTML_FOR_TRIES = 8, 200_000


@dataclass(frozen=True)
class Laid:
    """A finished part. `pdf` names a blob of the press; `anchors` are as `document_job` gives."""

    pdf: str
    pages: int
    anchors: dict[str, list[float]]


@dataclass(frozen=True)
class _Part:
    """`kind` is `front`, `text` or `index`."""

    kind: str
    blocks: Sequence[BodyElement] = ()
    tries: int = 0
    """How often it may yet be reordered, to fill holes."""


def _text_part(blocks: Sequence[BodyElement]) -> _Part:
    tries = min(_MOST_TRIES, _HTML_FOR_TRIES // sum(len(block.html) for block in blocks))
    if tries and any(block.may_move for block in blocks):
        return _Part("text", with_probes(blocks), tries)
    return _Part("text", blocks)


class Typesetter:
    """The `sheet`, if there is one, stands before the index."""

    def __init__(self, templates: BookTemplates, sheet: Laid | None, index: bool) -> None:
        self.problems: list[Problem] = []
        self._templates, book = templates, templates.book
        self._rendering, self._page = templates.rendering, templates.page
        self._index = Index(book.sections)
        self._sections = self._index.sections
        self.headings = list(headings_of(book.sections))
        self.headings += (
            Heading(name, templates.label(name), 0, is_title=True)
            for name, wanted in (("sheet", sheet), ("index", index))
            if wanted
        )
        self._reference = templates.piece("reference", number="{}")
        self._runs_on = self._has_short_chapters()
        blocks = with_headings_kept(list(self._blocks()))
        self._parts: list[_Part | Laid] = [_Part("front")]
        self._parts += map(_text_part, divided(blocks))
        self._parts += filter(None, (sheet, _Part("index") if index else None))
        self._digits = dict(self._likely_digits(blocks))
        self._plain: set[int] = set()
        self._css = templates.stylesheet("book.css.j2")

    def lay_out(self) -> list[Laid]:
        """Each part's pages are counted first. One round nearly always confirms the numbers."""
        press, unmoved = self._rendering.press, list(self._parts)
        slot = self._templates.book.name, self._page.paper, self._page.bleed, len(unmoved)
        starts, pages = press.hint(slot) or ([0] * len(unmoved), {})
        counts = (partial(self._counted, *one, pages) for one in enumerate(starts))
        starts, pages = self._numbered(results := press.in_turns(counts))
        self._made_plainer(results)
        for _ in range(_MOST_ROUNDS):
            results = self._round(starts, pages)
            used, (starts, pages) = (starts, pages), self._numbered(results)
            if not self._made_plainer(results) and used == (starts, pages):
                break
        kept = zip(starts, self._parts, unmoved, strict=True)
        press.leave_hint(slot, ([start if now == was else 0 for start, now, was in kept], pages))
        self.problems += self._losses(results)
        return [Laid(one["pdf"], one["pages"], one["anchors"]) for one in results]

    def _counted(self, number: int, start: int, pages: dict[str, int]) -> dict[str, Any]:
        """Lays a part out until its holes are filled. `start` and `pages` are the last build's.

        An edit seldom moves those, so a changed part is first set with them, to be set only once.
        """
        press, part = self._rendering.press, self._parts[number]
        if isinstance(part, Laid):
            return vars(part)
        if start and self._has_room(part, pages) and not press.has_done(self._job(part)):
            (result,) = press.run([self._job(part, start, pages)], _SETTING)
            if result["pages"] and not result["lost"] and self._filled(part, result) == part:
                return dict(result)
        while True:
            (result,) = press.run([self._job(part)], "Counting the book's pages")
            if (filled := self._filled(part, result)) == part:
                return dict(result)
            self._parts[number] = part = filled

    def _has_room(self, part: _Part, pages: dict[str, int]) -> bool:
        """Whether it is text in which these numbers take the room that a count would give them."""
        links = (found["id"] for block in part.blocks for found in _LINK.finditer(block.html))
        known = self._digits.keys() & pages.keys() & set(links)
        return bool(part.blocks) and all(pages[one] < 10 ** self._digits[one] for one in known)

    def _filled(self, part: _Part, result: dict[str, Any]) -> _Part:
        """With its blocks reordered, if that fills a hole."""
        holes = Holes(part.blocks, result["anchors"], self._page, self._templates.right_to_left)
        if part.tries and (blocks := holes.filled()) != part.blocks:
            return replace(part, blocks=blocks, tries=part.tries - 1)
        return part

    def _numbered(self, results: list[dict[str, Any]]) -> tuple[list[int], dict[str, int]]:
        """The first page of each part, and the page of each id, whose room grows to hold it."""
        starts, pages = [_FIRST_PAGE], dict[str, int]()
        for result in results:
            pages |= {name: starts[-1] + int(at[0]) for name, at in result["anchors"].items()}
            starts.append(starts[-1] + result["pages"])
        for name, page in pages.items():
            self._digits[name] = max(self._digits.get(name, 0), len(str(page)))
        return starts[:-1], pages

    def _has_short_chapters(self) -> bool:
        """Then a new page for each would leave the book half empty."""
        lengths: list[int] = []
        for section in self._sections:
            lengths += [] if section.depth or section.is_appendix else [0]
            if lengths and not section.is_appendix:
                lengths[-1] += len(plain(section.body))
        usual = median(lengths) if lengths else 0
        starts = self._rendering.project.settings.get("book", {}).get("chapters")
        return bool(starts == "run-on" if starts else usual < _SHORT_CHAPTER * self._page.letters)

    def _blocks(self) -> Iterator[BodyElement]:
        book = self._templates.book
        for number, section in enumerate(self._sections):
            is_first = not number or (section.is_appendix and section.number == "A")
            new_page = not section.depth and (is_first or not self._runs_on)
            title = self._templates.piece("title", section=section, chapter=self._above(number)[0])
            blocks = blocks_of(section.body, number, self._page)
            if blocks and blocks[0].is_banner and not section.depth:
                heads = Markup('data-verso="{}" data-recto="{}"').format(book.title, section.title)
                title = f'<header class="art" {heads}>{blocks.pop(0).html}{title}</header>'
                new_page = True
            yield BodyElement(title, number, wide=new_page, starts_page=new_page)
            yield from blocks

    def _likely_digits(self, blocks: list[BodyElement]) -> Iterator[tuple[str, int]]:
        """Room for a page's number is kept from the start, so that filling it in moves nothing."""
        pages = 4.0
        for block in blocks:
            pages += 1.3 * len(plain(block.html)) / self._page.letters + block.starts_page / 2
            for name in re.findall(r' id="([^"]+)"', block.html):
                yield name, len(str(int(pages)))

    def _round(self, starts: list[int], pages: dict[str, int]) -> list[dict[str, Any]]:
        jobs = [
            self._job(part, start, pages) if isinstance(part, _Part) else vars(part)
            for part, start in zip(self._parts, starts, strict=True)
        ]
        return self._rendering.press.fill_in(jobs, _SETTING)

    def _job(self, part: _Part, start: int = 1, pages: dict[str, int] | None = None) -> Job:
        """Without the `pages` of the ids, it only counts."""
        final, pages = pages is not None, pages or {}
        numbers = {block.section for block in part.blocks}
        html = self._templates.render(
            "book.html.j2",
            kind=part.kind,
            first_page=start,
            runs=[
                replace(run, html=Markup(self._with_references(str(run.html), pages)))
                for run in runs_of(part.blocks, self._plain)
            ],
            above=self._above(part.blocks[0].section) if part.blocks else [],
            contents=contents_of(self.headings) if part.kind == "front" else [],
            index=self._index.by_letter(pages) if part.kind == "index" else [],
            pages=pages,
        )
        place = self._sections[min(numbers)].place if numbers else None
        how = {"final": final, "may_fail": not numbers <= self._plain, "margin": self._page.margin}
        return Job.of("book_part", _WEIGHT, place, html=html, css=self._css, **how)

    def _above(self, number: int) -> list[Section]:
        """A section and its chapter, for the running heads of a part that starts in it."""
        chapter = next(one for one in self._sections[number::-1] if not one.depth)
        return [chapter, self._sections[number]]

    def _with_references(self, markup: str, pages: dict[str, int]) -> str:
        def referring(match: re.Match[str]) -> str:
            if not match["link"] or (digits := self._digits.get(match["id"])) is None:
                return match[0]
            number = str(pages.get(match["id"], "0" * digits))
            room = f' style="padding-left:{digits - len(number)}ch"' if len(number) < digits else ""
            words = self._reference.replace("{}", number)
            return f'{match["link"]}<span class="reference"{room}> {words}</span></a>'

        # WeasyPrint breaks a line after its first word if a space before a tag just overfills it.
        return _SPACE_BEFORE_LINK.sub(r"\1 ", _LINK.sub(referring, markup))

    def _made_plainer(self, results: list[dict[str, Any]]) -> bool:
        """Whether any section that lost words, or stopped WeasyPrint, is yet to be set plainly."""
        before = len(self._plain)
        for part, result in zip(self._parts, results, strict=True):
            if isinstance(part, _Part) and (result["lost"] or not result["pages"]):
                numbers = {block.section for block in part.blocks}
                suspects = self._holders(part, result["lost"]) - self._plain
                self._plain |= suspects or numbers
        return len(self._plain) > before

    def _holders(self, part: _Part, lost: list[tuple[str, str]]) -> set[int]:
        """Each lost word comes with the last id before it."""
        places = {f' id="{name}"' for _, name in lost}
        return {b.section for b in part.blocks if any(place in b.html for place in places)}

    def _losses(self, results: list[dict[str, Any]]) -> Iterator[Problem]:
        for part, result in zip(self._parts, results, strict=True):
            if isinstance(part, _Part) and (lost := result["lost"]):
                number = min(self._holders(part, lost[:1]), default=None)
                place: Place | None = None if number is None else self._sections[number].place
                words = " ".join(word for word, _ in lost[:8])
                yield mistakes.LOST_IN_BOOK.at(
                    _place_of(lost[0][0], place) if place else self._rendering.project.place(),
                    f'the book has no room for "{words}"; use larger paper, or divide the table '
                    "or the box that holds it",
                )


def _place_of(word: str, start: Place) -> Place:
    return search(rf"(?i)\b{re.escape(word)}\b", [start.source], start.line) or start
