"""Reads a rules page: Markdown, with optional front matter."""

import re

from sheetpress.load import codes, limits
from sheetpress.load.front_matter import read_front_matter
from sheetpress.load.reading import Reading
from sheetpress.load.words import quoted
from sheetpress.model.entry import INTRODUCTION, UNORDERED, Page
from sheetpress.model.names import fold, slug
from sheetpress.model.problem import Problem, ProblemsError
from sheetpress.model.source import Place, Source
from sheetpress.model.spans import only_prose

_HEADING = re.compile(r"(#{1,6}) +(.*)")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3}|`)(?=[^\s*_])(.{1,200}?)(?<!\s)\1(?![\w*])")
_BLANK_START = re.compile(r"(?>(?>[ \t]|<!--\s*-->)*+\n)*+")
_EMPTY_COMMENT = re.compile(r"<!--\s*-->")
# `d%%` is a die and `50%%` a slip, unless words follow at once.
_COMMENT_START = re.compile(r"(?<![\\\d])(?<!\b[dD])(?<!\d[dD])%%|(?<!\\)%%(?=\w)")


def read_page(source: Source, reading: Reading) -> None:
    if len(source.text) > limits.PAGE_CHARACTERS:
        message = f"this page is longer than {limits.PAGE_CHARACTERS:,} characters; split it up"
        raise ProblemsError(codes.TOO_LARGE.at(Place(source), message))
    front, node, start = read_front_matter(source, reading)
    is_draft = bool(front.get("draft") or front.get("secret") or front.get("publish") is False)
    problems = [] if is_draft else reading.problems
    text = _without_comments("\n".join(source.lines[start:]), Place(source, start + 1), problems)
    stem = source.path.stem
    title, body = _title_and_body(text, front.get("title"), stem)
    is_draft = is_draft or not source.text.strip()
    start += text.count("\n") - body.count("\n")
    title = title or title_from_name(stem) or "Rules"

    system = None if reading.file.builtin else reading.options.system
    if "system" in front and not is_draft:
        named = reading.system_named(front["system"], node.place(source, ("system",)), "")
        if isinstance(named, Problem):
            return
        system = named
    slug_place = node.place(source, ("slug",)) if "slug" in front else None
    name = slug(front.get("slug", "")) or slug(stem) or slug(title) or "rules"
    if slug_place and not slug(front["slug"]):
        message = f'"slug" cannot be {quoted(front["slug"])}; use letters, digits and dashes'
        problems.append(codes.BAD_VALUE.at(slug_place, message))
    aliases = front.get("aliases", ())
    if "title" not in front and (bare := _EMPHASIS.sub(r"\2", title)) != title:
        title, aliases = bare, (*aliases, title)
    page = Page(
        title,
        system,
        name,
        float(front.get("order", UNORDERED)),
        "" if is_draft else body,
        Place(source, start + 1),
        reading.file.builtin,
        is_introduction=name == INTRODUCTION,
        tags=front.get("tags", ()),
        aliases=aliases,
        is_draft=is_draft,
    )
    reading.pages.append((page, slug_place))


def title_from_name(name: str) -> str:
    """`house_rules` is `House rules`. A name with spaces is a title already."""
    words = (name if " " in name else re.sub(r"[-_]+", " ", name)).strip()
    return words[:1].upper() + words[1:]


def _title_and_body(text: str, title: str | None, stem: str) -> tuple[str | None, str]:
    """A first heading that is the title leaves the body, as the page's template prints that."""
    body = _BLANK_START.sub("", text, count=1)
    first, _, rest = body.partition("\n")
    heading = _HEADING.match(_EMPTY_COMMENT.sub("", first))
    if heading and "<!--" not in heading[2]:
        words = heading[2].strip(" #")
        if heading[1] == "#" and title in (None, words):
            return words, rest
        if _is_same_title(words, title or title_from_name(stem)):
            return title or words, rest
    return title, body


def _is_same_title(heading: str, title: str) -> bool:
    """A file's name cannot hold all of a heading's punctuation: `Elf, High` is in `Elf-High.md`."""
    if "](" in heading or "[[" in heading or "{#" in heading:  # its link or anchor would be lost
        return fold(heading) == fold(title)
    letters = (slug(one).replace("-", "") or fold(one) for one in (heading, title))
    return len(set(letters)) == 1


def _without_comments(text: str, start: Place, problems: list[Problem]) -> str:
    """Each `%%comment%%` becomes an empty one of HTML's, which takes up the same lines."""
    prose = only_prose(text) if "%%" in text else ""
    pieces: list[str] = []
    done = 0
    while opening := _COMMENT_START.search(prose, done):
        begin, end = opening.start(), prose.find("%%", opening.end()) + 2
        if end < begin + 4:
            if prose[prose.rfind("\n", 0, begin) + 1 : begin].strip():
                break
            end = len(text)
            place = Place(start.source, start.line + text.count("\n", 0, begin))
            message = "this comment never ends, so the rest of the page is left out; end it with %%"
            problems.append(codes.UNCLOSED_COMMENT.at(place, message))
        blank = re.sub(r"[^\n]", " ", text[begin:end])
        pieces += text[done:begin], f"<!--{blank.replace(' ', '', 7)}-->"
        done = end
    return "".join(pieces) + text[done:]
