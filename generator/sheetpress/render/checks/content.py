"""What would go wrong in print or on the site, found without laying anything out."""

import re
from collections.abc import Iterator
from pathlib import Path

from sheetpress.games.games import Games
from sheetpress.model.content.entry import Entry
from sheetpress.model.content.library import Library
from sheetpress.model.mistakes import link_problem
from sheetpress.model.printing.focus import parse_focus
from sheetpress.model.problem import Problem
from sheetpress.model.project import Project
from sheetpress.model.source import Place
from sheetpress.model.text.spans import spans_in
from sheetpress.render import mistakes
from sheetpress.render.checks.files import FileCheck, check_colour
from sheetpress.render.looks.fonts import chosen_fonts
from sheetpress.render.pictures.profiles import check_profile
from sheetpress.render.templating.overrides import links_outside, own_templates
from sheetpress.render.text.checks import LinkCheck, with_lenient_advice

_MOST_LOSSES = 20  # in one text
# Emphasis, headings and bullets only wrap words, so text with no more than those is not parsed.
_MAY_HIDE_WORDS = re.compile(r"[\[<|&]|```|~~~|^[ \t>*+•-]*+(?:\d+|[a-zA-Z])[.)](?!\S)", re.M)


def check_presentation(
    project: Project, games: Games, cache_folder: Path
) -> tuple[list[Problem], list[str]]:
    """The problems, and notes for the summary."""
    library = games.library
    links = LinkCheck(project, games, files := FileCheck(project, library, cache_folder))
    problems = [*_check_looks(project, games, files), *_check_templates(project, games)]
    problems += check_profile(project)
    for entry in library.to_check:
        problems += _check_entry(entry, library, files, links)
        for one in games.view(entry).story.handouts if entry.kind == "event" else ():
            place = entry.place("handouts", one.number - 1, "image")
            problems += files.image(one.image, place) if one.image else ()
    in_pages: list[Problem] = []
    for page in library.selected_pages:
        in_pages += links.text(page, page.body, page.start, public=True)
        problems += _check_prose(page.body, page.start)
    return [*problems, *with_lenient_advice(in_pages)], list(files.notes())


def _check_entry(
    entry: Entry, library: Library, files: FileCheck, links: LinkCheck
) -> Iterator[Problem]:
    if image := entry.get("image"):
        yield from files.image(image, entry.place("image"))
        if not library.is_secret(entry) and (file := files.find(image, entry.source.path)):
            yield from files.in_public(file, entry.place("image"))
    if focus := entry.get("image_focus"):
        try:
            parse_focus(focus)
        except ValueError as error:
            yield mistakes.BAD_FOCUS.at(entry.place("image_focus"), str(error))
    if colour := entry.get("accent_colour"):
        yield from check_colour(colour, entry.place("accent_colour"))
    if icon := entry.get("icon"):
        yield from files.icon(icon, entry.place("icon"))
    for path, text in entry.definition.prose(entry):
        for word, cure in files.symbols.slips_in(text):
            message = f'there is no symbol "{word}", so it is printed in its braces{cure}'
            yield mistakes.UNKNOWN_SYMBOL.at(entry.place(*path).find(f"{{{word}}}"), message)
        if _MAY_HIDE_WORDS.search(text):
            place, public = entry.place(*path), library.is_public(entry, path)
            yield from links.text(entry, text, place, public)
            yield from _check_prose(text, place)


def _check_prose(text: str, start: Place) -> Iterator[Problem]:
    for span in spans_in(text) if "</" in text else ():
        if span.kind in ("script", "style"):
            tag = text[span.start + 1 : span.start + 1 + len(span.kind)]
            message = f"this <{tag}> is left out; put it in backticks to show it as text"
            yield mistakes.UNSAFE_HTML.at(start.find(f"<{tag}"), message)
    if _MAY_HIDE_WORDS.search(text):
        yield from _check_words(text, start)


def _check_words(text: str, start: Place) -> Iterator[Problem]:
    from sheetpress.render.markdown.lost_words import lost_words

    for line, words in lost_words(text)[:_MOST_LOSSES]:
        place = start.find(line)
        shown = " ".join(words[:8])[:80] + ("…" if len(words) > 8 else "")
        message = (
            f'"{shown}" would not be printed, as Markdown takes it for part of the marks around '
            "it; move it to a line of its own, or put a backslash before the marks"
        )
        yield mistakes.LOST_TEXT.at(place.find(words[0]), message)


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
    yield from map(link_problem, links_outside(project))
    if paths := own_templates(project):
        from sheetpress.render.checks.templates import check_template
        from sheetpress.render.templating.templates import Templates

        environment = Templates(project, "colour", games).environment
        for path in paths:
            yield from check_template(environment, path, project.encoding)
