"""Turns what WeasyPrint logged into problems at the user's own lines."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from urllib.parse import unquote

from sheetpress.model.content.library import Library
from sheetpress.model.problem import Problem
from sheetpress.model.project import Project
from sheetpress.model.source import Node, Place, Source
from sheetpress.model.text.names import listing
from sheetpress.render import mistakes
from sheetpress.render.looks.fonts import chosen_fonts, font_file
from sheetpress.render.pictures.svg import BAD_PATH
from sheetpress.render.places import search
from sheetpress.render.press.jobs import Job, Press
from sheetpress.render.templating.overrides import own_templates, read_source

_GLYPH = re.compile(r"\.notdef glyph .*\(U\+([0-9A-F]+)\)", re.DOTALL)
_FILE = re.compile(r"""Failed to load \w+ (?:at )?['"]?(?:\S*/)?([^/\s'"]+?)['"]? ?: (.*)""")
_DECLARATION = re.compile(r"Ignored `([^:`]+):\s*([^`]*)` at \d+:\d+, (.*?)\.?$", re.DOTALL)
_POSITION = re.compile(r" at \d+:\d+")


def problems_from(log: Iterable[str], project: Project, library: Library) -> list[Problem]:
    characters, others = set(), []
    for message in log:
        if glyph := _GLYPH.match(message):
            characters.add(chr(int(glyph[1], 16)))
        else:
            others.append(message)
    paths = own_templates(project) if others or characters else []
    sources = [read_source(path, project.encoding) for path in paths]
    problems = [_explain(message, project, library, sources) for message in others]
    if characters:
        problems += _missing_glyphs(characters, project, library, sources)
    return problems


def check_installed_fonts(project: Project, library: Library, press: Press) -> list[Problem]:
    """Pango would put another font in place of a missing one, and say nothing."""
    named = [(font, place) for font, place in chosen_fonts(project) if not font_file(font, project)]
    if library.layouts:
        from sheetpress.render.cards.layouts.typefaces import installed_fonts

        named += installed_fonts(library.layouts)
    jobs = [Job.of("has_font", family=font) for font, _ in named]
    return [
        mistakes.FONT_NOT_INSTALLED.at(
            place, f'the font "{font}" is not installed on this computer'
        )
        for (font, place), found in zip(named, press.run(jobs, "Finding fonts"), strict=True)
        if not found
    ]


def _explain(message: str, project: Project, library: Library, sources: list[Source]) -> Problem:
    if file := _FILE.match(message):
        name = unquote(file[1])
        reason = "only files in the project can be used" if "only files" in file[2] else ""
        fault = f'"{name}" cannot be used: {reason or "it is missing or damaged"}'
        if place := search(re.escape(name), sources):
            return mistakes.TEMPLATE_ERROR.at(place, fault)
        content = list(dict.fromkeys(entry.source for entry in library.selected))
        drawings = (e.place("image") for e in library.selected if ".svg" in e.get("image", ""))
        place = search(re.escape(name), content) or next(drawings, project.place())
        return mistakes.BROKEN_IMAGE.at(place, fault)
    if message.startswith(BAD_PATH):
        place = search(re.escape(message.split('"')[1]), sources) or project.place()
        return mistakes.TEMPLATE_ERROR.at(place, f"a template {message}")
    if rule := _DECLARATION.match(message):
        name = rf"(?<![\w-]){re.escape(rule[1])}\s*:\s*"
        place = search(name + re.escape(rule[2].strip()), sources) or search(name, sources)
        text = f'"{rule[1]}: {rule[2].strip()}" has no effect: {rule[3]}'
    else:
        quoted = re.search(r"""[`'"](.+?)[`'"]""", message)
        place = search(re.escape(quoted[1].strip()), sources) if quoted else None
        text = _POSITION.sub("", message).removesuffix(".")
    styles = [source for source in sources if ".css" in source.path.suffixes]
    fallback = Place(styles[0]) if styles else project.place()
    return mistakes.IGNORED_STYLE.at(place or fallback, text)


def _missing_glyphs(
    characters: set[str], project: Project, library: Library, sources: list[Source]
) -> Iterator[Problem]:
    """One problem for each value that holds any of the characters."""
    placed: set[str] = set()
    written = [(entry.source, entry.node) for entry in library.entries if not entry.builtin]
    for source, node in (*written, (project.place().source, project.settings_node)):
        for text, line, column in _texts(node):
            if found := [c for c in dict.fromkeys(text) if c in characters]:
                placed.update(found)
                yield _missing(found, Place(source, line, column).find(found[0]))
    texts = [*sources, *(page.start.source for page in library.pages if not page.builtin)]
    for character in sorted(characters - placed):
        yield _missing([character], search(re.escape(character), texts) or project.place())


def _texts(node: Node) -> Iterator[tuple[str, int, int]]:
    if isinstance(node.value, str):
        yield node.value, node.line, node.column
    elif isinstance(node.value, list):
        for child in node.value:
            yield from _texts(child)
    elif node.value:
        for key, child in node.value.items():
            yield key, child.key_line or child.line, child.key_column or child.column
            yield from _texts(child)


def _missing(characters: list[str], place: Place) -> Problem:
    named = [
        f'"{c}" ({" ".join(filter(None, (f"U+{ord(c):04X}", unicodedata.name(c, "").lower())))})'
        for c in characters
    ]
    example = ", such as Noto Emoji" * any("\U0001f000" <= c <= "\U0001faff" for c in characters)
    problem = mistakes.MISSING_GLYPH.at(
        place,
        f"no font has {listing(named, 'or', most=4)}, so a box is printed; install a font that "
        f"has it{example}, or name one under fonts: fallback: in sheetpress.yaml",
    )
    return problem if any(map(str.isalnum, characters)) else problem.as_warning()
