"""What would go wrong in print or on the site, found without laying anything out."""

import re
from collections.abc import Iterator

from sheetpress.games.games import Games
from sheetpress.model.entry import Entry
from sheetpress.model.library import Library
from sheetpress.model.links import (
    Link,
    LinkIndex,
    Target,
    kind_of,
    links_in,
    name_of,
)
from sheetpress.model.names import did_you_mean, listing
from sheetpress.model.problem import Problem
from sheetpress.model.project import Project
from sheetpress.model.source import Place
from sheetpress.model.spans import spans_in
from sheetpress.render import codes
from sheetpress.render.file_checks import FileCheck, check_colour
from sheetpress.render.fonts import chosen_fonts
from sheetpress.render.markdown import images_in
from sheetpress.render.overrides import own_templates
from sheetpress.render.profiles import check_profile

_MOST_SUGGESTIONS = 50  # each one compares a name with every other
_MOST_LOSSES = 20  # in one text
# Emphasis, headings and bullets only wrap words, so text with no more than those is not parsed.
_MAY_HIDE_WORDS = re.compile(r"[\[<|&]|```|~~~|^[ \t>*+•-]*+(?:\d+|[a-zA-Z])[.)](?!\S)", re.M)


def check_presentation(project: Project, games: Games) -> list[Problem]:
    library = games.library
    content = _ContentCheck(library, files := FileCheck(project))
    problems = [*_check_looks(project, games, files), *_check_templates(project, games)]
    problems += check_profile(project)
    for entry in library.to_check:
        problems += content.entry(entry)
    for page in library.selected_pages:
        problems += content.prose(page.body, page.start, page.system, public=True)
    return problems


class _ContentCheck:
    def __init__(self, library: Library, files: FileCheck) -> None:
        self._library, self._files, self._index = library, files, LinkIndex(library)
        self._suggestions = 0

    def entry(self, entry: Entry) -> Iterator[Problem]:
        if image := entry.get("image"):
            yield from self._files.image(image, entry.place("image"))
        if icon := entry.get("icon"):
            yield from self._files.icon(icon, entry.place("icon"))
        for path, text in entry.definition.prose(entry):
            if _MAY_HIDE_WORDS.search(text):
                public = not self._library.is_secret(entry, path[0])
                yield from self.prose(text, entry.place(*path), entry.system, public)

    def prose(self, text: str, start: Place, system: str | None, public: bool) -> Iterator[Problem]:
        place = start
        for link in links_in(text):
            written = link.written.partition("\n")[0]
            place = place.find(written)
            if not place.source.grid and not _is_at(place, written):
                place = place.find(written.split()[0])  # the link is folded over two lines
            yield from self._link(link, place, system, public)
            if _is_at(place, "[["):
                place = Place(place.source, place.line, place.column + 2)
        for image in images_in(text):
            yield from self._files.image(image, start.find(image))
        for span in spans_in(text) if "</" in text else ():
            if span.kind in ("script", "style"):
                tag = text[span.start + 1 : span.start + 1 + len(span.kind)]
                message = f"this <{tag}> is left out; put it in backticks to show it as text"
                yield codes.UNSAFE_HTML.at(start.find(f"<{tag}"), message)
        if _MAY_HIDE_WORDS.search(text):
            yield from _check_words(text, start)

    def _link(
        self, link: Link, place: Place, system: str | None, public: bool
    ) -> Iterator[Problem]:
        targets = self._index.targets(link, system)
        shown = " ".join(link.written.split())
        if not targets:
            cure = self._suggestion(link) or "; for plain brackets, write \\[["
            yield codes.BROKEN_LINK.at(place, f"{shown} leads nowhere{cure}")
        elif len(targets) > 1:
            cure = listing(map(_address, targets), "or")
            yield codes.AMBIGUOUS_LINK.at(place, f"{shown} could mean several things; write {cure}")
        elif public and isinstance(targets[0], Entry) and self._library.is_secret(targets[0]):
            message = f"{shown} names a secret {targets[0].kind} where players will read it"
            yield codes.SECRET_LINK.at(place, f"{message}; move it to gm_notes")

    def _suggestion(self, link: Link) -> str:
        if same_name := self._index.targets(Link("", link.name, ""), link.system):
            return f"; did you mean {_address(same_name[0])}?"
        self._suggestions += 1
        if self._suggestions > _MOST_SUGGESTIONS:
            return ""
        return did_you_mean(link.name, (name_of(t[0]) for t in self._index.by_name.values()))


def _check_words(text: str, start: Place) -> Iterator[Problem]:
    from sheetpress.render.markdown.lost_words import lost_words

    for line, words in lost_words(text)[:_MOST_LOSSES]:
        place = start.find(line)
        shown = " ".join(words[:8])[:80] + ("…" if len(words) > 8 else "")
        message = (
            f'"{shown}" would not be printed, as Markdown takes it for part of the marks around '
            "it; move it to a line of its own, or put a backslash before the marks"
        )
        yield codes.LOST_TEXT.at(place.find(words[0]), message)


def _is_at(place: Place, snippet: str) -> bool:
    lines = place.source.lines
    return place.line <= len(lines) and lines[place.line - 1].startswith(snippet, place.column - 1)


def _address(target: Target) -> str:
    return f"[[{'/'.join(filter(None, (target.system, kind_of(target), name_of(target))))}]]"


def _check_looks(project: Project, games: Games, files: FileCheck) -> Iterator[Problem]:
    for name, colour in project.settings.get("colours", {}).items():
        yield from check_colour(colour, project.place("colours", name))
    for font, place in chosen_fonts(project):
        yield from files.font(font, place)
    yield from files.settings()
    for game in (games[name].definition for name in games.library.systems if name in games):
        for look in game.style.types.values():
            if look.icon and look.icon_place:
                yield from files.icon(look.icon, look.icon_place)


def _check_templates(project: Project, games: Games) -> Iterator[Problem]:
    if paths := own_templates(project):
        from sheetpress.render.templates import Templates

        templates = Templates(project, "colour", games)
        for path in paths:
            yield from templates.check(path)
