"""What each book holds, in order. It is gathered from the players' library, as the site is."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from string import ascii_uppercase

from markupsafe import Markup, escape

from sheetpress.model.content.entry import Entry, Page
from sheetpress.model.content.outline import outline
from sheetpress.model.source import Place
from sheetpress.model.text.language import say
from sheetpress.model.text.names import in_words
from sheetpress.render import mistakes
from sheetpress.render.book.page import BookPage
from sheetpress.render.book.text import BookText, place_id
from sheetpress.render.context import RenderContext
from sheetpress.render.looks.look import Look
from sheetpress.render.pictures.images import find_image, paper_address
from sheetpress.render.site.contents import Contents
from sheetpress.render.text.alphabet import alphabetical

NO_GAME = "rules"
_PLAIN_GAME = "generic"
_NOT_LISTED = ("campaign", "event")
_SHORT_INTRODUCTION = 600
_MOST_TYPES = 30
_BLOCK = re.compile(r"<(p|li|dd)(?=[ >])")


@dataclass(frozen=True)
class Section:
    """A page or an appendix. Those of `depth` 0 are chapters, and have a `number`."""

    id: str
    title: str
    body: str
    depth: int = 0
    number: str = ""
    is_appendix: bool = False
    aliases: tuple[str, ...] = ()
    place: Place | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Book:
    """Templates see this as `book`. Its repr holds all that is printed.

    A cover is the address of a picture. `introduction` is one too short to be a chapter.
    """

    name: str
    title: str
    subtitle: str
    author: str
    cover: str | None
    back_cover: str | None
    cover_has_title: bool
    has_dark_lettering: bool
    has_contents: bool
    credits_sheetpress: bool
    credits: Markup
    blurb: Markup
    licence: str
    address: str
    game: tuple[str, str, str]
    """The title, credit and address of its game."""
    introduction: Markup = field(default_factory=Markup)
    introduction_id: str = ""
    sections: tuple[Section, ...] = ()
    stat_blocks: tuple[Entry, ...] = field(default=(), repr=False)
    pictures: tuple[Path, ...] = field(default=(), repr=False)
    has_title_page: bool = False

    def has(self, *markup: str) -> bool:
        """Whether its text holds any of this HTML."""
        return any(one in section.body for section in self.sections for one in markup)


@dataclass(frozen=True)
class Subject:
    """A game's pages and entries, or with no `system`, the pages of no game."""

    name: str
    system: str | None
    pages: list[Page]
    entries: list[Entry]

    @property
    def styled_as(self) -> str:
        return self.system or _PLAIN_GAME


def subjects(rendering: RenderContext) -> Iterator[Subject]:
    contents, wanted = Contents(rendering), appendices(rendering)
    has_rules = rendering.project.settings.get("book", {}).get("built_in_rules", True)
    printed = [page for page in contents.pages if has_rules or not page.builtin]
    for system in (*contents.systems, None):
        pages = [page for page in printed if page.system == system]
        entries = [
            entry
            for entry in contents.entries
            if entry.system == system and entry.kind not in _NOT_LISTED
            if ("characters" if entry.kind == "character" else "cards") in wanted
        ]
        # No game's name has two hyphens together.
        general = f"{NO_GAME}--general" if NO_GAME in contents.systems else NO_GAME
        if pages or entries:
            yield Subject(system or general, system, pages, entries)


def appendices(rendering: RenderContext) -> list[str]:
    settings = rendering.project.settings.get("book", {})
    return list(settings.get("appendices", ("cards", "characters", "sheet", "index")))


def gather(rendering: RenderContext, subject: Subject, page: BookPage, is_main: bool) -> Book:
    """The main book has the title, the cover and the words that the settings give."""
    look = page.look
    book = _without_text(rendering, subject, look, is_main)
    text = BookText(rendering, page, (*subject.pages, *subject.entries), book)
    sections = list(_chapters(subject.pages, text))
    introduction = sections.pop(0) if sections and not sections[0].number else None
    sections += _appendices(rendering, subject, look, text)
    if introduction:
        book = replace(
            book, introduction=Markup(introduction.body), introduction_id=introduction.id
        )
    pictures = tuple(dict.fromkeys((*book.pictures, *text.files.values())))
    return replace(
        book, sections=tuple(sections), stat_blocks=tuple(text.stat_blocks), pictures=pictures
    )


def _without_text(rendering: RenderContext, subject: Subject, look: Look, is_main: bool) -> Book:
    settings = rendering.project.settings
    shared = settings.get("book", {})
    own = shared if is_main else {}
    game = rendering.games[look.system]
    game_title = game.title if look.system != _PLAIN_GAME else ""
    project_title = settings.get("title", "")
    titles = (project_title, game_title) if is_main else (game_title, project_title)
    title, subtitle, *_ = *dict.fromkeys(filter(None, (own.get("title"), *titles))), "", ""
    front, back = (_cover(rendering, own, key) for key in ("cover", "back_cover"))
    return Book(
        name=subject.name,
        title=title.replace("'", "’"),  # a straight one stands out in display type
        subtitle=own.get("subtitle", subtitle).replace("'", "’"),
        author=shared.get("author", ""),
        cover=paper_address(front, look.ink_saver) if front else None,
        back_cover=paper_address(back, look.ink_saver) if back else None,
        pictures=tuple(filter(None, (front, back))),
        cover_has_title=own.get("cover_has_title", False),
        has_dark_lettering=own.get("lettering") == "dark" or look.ink_saver,
        has_contents=shared.get("contents", True),
        credits_sheetpress=shared.get("sheetpress_credit", True),
        credits=rendering.prose(look, None, shared.get("credits")),
        blurb=rendering.prose(look, None, own.get("blurb")),
        licence=settings.get("licence", ""),
        address=settings.get("base_url", ""),
        game=(game_title.replace("'", "’"), game.credit, game.url),
    )


def _chapters(pages: list[Page], text: BookText) -> Iterator[Section]:
    """An introduction of a few plain lines has no number."""
    numbers = count(1)
    for position, chapter in enumerate(outline(pages)):
        notes = count(1).__next__
        for depth, branch in chapter.walk():
            page = branch.page
            body = text.page(page, depth, notes)
            is_short = len(body) < _SHORT_INTRODUCTION and _is_plain(body)
            is_preface = not position and page.is_introduction and is_short and not chapter.children
            body = _marked_english(body) if page.is_in_english and not is_preface else body
            number = "" if depth or is_preface else str(next(numbers))
            yield Section(
                place_id(page), page.title, body, depth, number, False, page.aliases, page.start
            )


def _marked_english(body: str) -> str:
    """So that it is hyphenated, and read out, as English."""
    body = _BLOCK.sub(r'<\1 lang="en"', body)
    notice = say("This chapter is in English.")
    return f"<p><em>{escape(notice)}</em></p>{body}"


def _is_plain(body: str) -> bool:
    for tag in ("p", "em", "strong"):
        body = body.replace(f"<{tag}>", "").replace(f"</{tag}>", "")
    return "<" not in body


def _appendices(
    rendering: RenderContext, subject: Subject, look: Look, text: BookText
) -> Iterator[Section]:
    """One for each kind of entry, with the characters last. A page may have shown some."""
    game = rendering.games[look.system]
    by_kind: dict[str, list[Entry]] = defaultdict(list)
    for entry in sorted(subject.entries, key=lambda entry: alphabetical(entry.name)):
        if entry not in text.stat_blocks:
            by_kind[entry.kind].append(entry)
    kinds = sorted(filter(by_kind.__contains__, game.kinds), key="character".__eq__)
    for position, kind in enumerate(kinds):
        entries, definition = by_kind[kind], game.kinds[kind]
        cards = [game.card(entry) for entry in entries] if definition.is_card else []
        types = {card.type for card in cards}
        is_grouped = 1 < len(types) <= min(_MOST_TYPES, len(cards) / 2) and all(types)
        body = text.render(
            f"{look.system}/book-appendix.html.j2",
            look,
            cards=cards,
            is_grouped=is_grouped,
            views=[] if cards else list(map(game.view, entries)),
            kind=kind,
            text=text,
            place_id=place_id,
        )
        letter = ascii_uppercase[position % 26] * (position // 26 + 1)
        title = in_words(definition.plural_label)
        yield Section(f"appendix-{letter}", title, body, 0, letter, True, (), entries[0].place())


def _cover(rendering: RenderContext, settings: Mapping[str, str], key: str) -> Path | None:
    if not (written := settings.get(key)):
        return None
    place = rendering.project.place("book", key)
    if file := find_image(written, place.source.path, rendering.project):
        return file
    fault = f'the picture "{written}" is not a file in this project'
    rendering.problems.append(mistakes.MISSING_IMAGE.at(place, fault))
    return None
