"""Reads a rules page: Markdown, with optional front matter."""

import html
import re
from bisect import bisect_right
from itertools import accumulate

from sheetpress.load import limits, mistakes
from sheetpress.load.pages.front_matter import read_front_matter, stray_settings
from sheetpress.load.reading import Reading, Withheld
from sheetpress.load.secrets.passages import Passages
from sheetpress.load.words import quoted
from sheetpress.model.content.brews import STYLE_SHEET, footer_count, is_brew
from sheetpress.model.content.entry import INTRODUCTION, UNORDERED, Page
from sheetpress.model.content.secret_marks import (
    Secrecy,
    secrecy_of_name,
    secrecy_of_tag,
    strongest,
)
from sheetpress.model.problem import Problem, ProblemsError, shown_path
from sheetpress.model.source import Place, Source
from sheetpress.model.text.names import counted, fold, slug
from sheetpress.model.text.spans import blank, without_hidden

_HEADING = re.compile(r"(#{1,6}) +(.*)")
_MARKUP = [
    re.compile(pattern)
    for pattern in (
        r"(?<![\w*\\])(\*{1,3}|_{1,3}|`|~~|==)(?=[^\s*_])(?P<words>.{1,200}?)(?<!\s)\1(?![\w*])",
        r"<([a-zA-Z]+)\b[^<>]{0,300}>(?P<words>.{0,300}?)</\1>",
        r"(?<![!\\])\[(?P<words>[^\[\]]+)\]\([^()\s]*\)",
        r"(?<![!\\])\[\[(?:[^\[\]|]*\|)?(?P<words>[^\[\]|]+)\]\]",
        r"(?P<words>)(?:<a [^<>]*>|\{:? ?#[^\W\d][^{}]*\}$)",
    )
]
_LINE_BREAK = re.compile(r"<br ?/?>")
_ESCAPE = re.compile(r"\\(?=[^\w\s]|_)")
_BLANK_START = re.compile(r"(?>(?>[ \t]|<!--\s*-->)*+\n)*+")
_EMPTY_COMMENT = re.compile(r"<!--\s*-->")
_HOW_TO_HIDE = 'put it under a heading "GM notes", or between %% and %%'


def read_page(source: Source, reading: Reading) -> None:
    if len(source.text) > limits.PAGE_CHARACTERS:
        message = f"this page is longer than {limits.PAGE_CHARACTERS:,} characters; split it up"
        raise ProblemsError(mistakes.TOO_LARGE.at(Place(source), message))
    front, node, top, marks = read_front_matter(source, reading)
    passages = Passages("\n".join(source.lines[top:]), _HOW_TO_HIDE)
    text, stem = passages.replaced(_as_comment), source.path.stem
    if is_brew(passages.prose) or source.text.startswith("```metadata"):
        text = STYLE_SHEET.sub(lambda sheet: _as_comment(sheet[0]), text)
    title, body = _title_and_body(text, front.get("title"), stem)
    start = top + text.count("\n") - body.count("\n")
    title = title or title_from_name(stem) or "Rules"
    bare = title if "title" in front else _bare(title) or title_from_name(stem)
    hidden = [one for one in passages.found if not one.is_comment]
    by_name = [secrecy_of_name(name) for name in (title, bare, stem)]
    by_name += map(secrecy_of_tag, front.get("tags", ()))
    if banner := passages.banner:  # it may be meant for the whole page
        marks.setdefault(Secrecy.SUSPECTED, banner)
    is_all_hidden = hidden and not without_hidden(body).strip()
    secrecy = strongest((*marks, *by_name, Secrecy.UNPUBLISHED if is_all_hidden else None))
    is_draft = bool(secrecy and secrecy.stays_out) or not source.text.strip()
    _report(passages, source, top, start + 1, reading)
    if is_brew(passages.prose) and not is_draft and (count := footer_count(passages.prose)):
        footers = f'{counted(count, "footer")} marked "footnote", since a book has its own'
        reading.notes.append(f"Left out of {shown_path(source.path)}: {footers}.")

    system = None if reading.file.builtin else reading.options.system
    if "system" in front and not is_draft:
        named = reading.system_named(front["system"], node.place(source, ("system",)), "")
        if isinstance(named, Problem):
            return
        system = named
    reading.slug_place = slug_place = node.place(source, ("slug",)) if "slug" in front else None
    name = slug(front.get("slug", "")) or slug(stem) or slug(title) or "rules"
    if slug_place and not slug(front["slug"]):
        message = f'"slug" cannot be {quoted(front["slug"])}; use letters, digits and dashes'
        reading.report(mistakes.BAD_VALUE, slug_place, message)
    page = Page(
        bare,
        system,
        name,
        float(front.get("order", UNORDERED)),
        "" if is_draft else body,
        Place(source, start + 1),
        reading.file.builtin,
        is_introduction=name == INTRODUCTION,
        tags=front.get("tags", ()),
        aliases=front.get("aliases", ()),
        written_title=title if title != bare else "",
        is_draft=is_draft,
        secrecy=secrecy,
        secrecy_setting=marks.get(secrecy, "") if secrecy else "",
        hidden_parts=tuple(map(passages.of, passages.found)),
    )
    reading.pages.append(page)


def title_from_name(name: str) -> str:
    """`house_rules` is `House rules`. A name with spaces is a title already."""
    words = (name if " " in name else re.sub(r"[-_]+", " ", name)).strip()
    return words[:1].upper() + words[1:]


def _bare(title: str) -> str:
    """Its words alone, since a title is printed where no markup can be."""
    for markup in _MARKUP * 2:  # one may stand inside another
        title = markup.sub(r"\g<words>", title)
    return html.unescape(" ".join(_ESCAPE.sub("", _LINE_BREAK.sub(" ", title)).split()))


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


def _report(passages: Passages, source: Source, top: int, first: int, reading: Reading) -> None:
    """`top` lines are front matter. The title, above line `first`, is judged by itself."""
    for offset, setting in stray_settings(passages.prose):
        passages.suspect(offset, setting, 'move it to the top of the page, between lines of "---"')
    starts = list(accumulate((len(line) + 1 for line in source.lines[top:]), initial=0))

    def place(offset: int) -> Place:
        line = bisect_right(starts, offset)
        return Place(source, top + line, offset - starts[line - 1] + 1)

    for doubt in passages.doubts:
        if place(doubt.start).line >= first or doubt.code is not mistakes.POSSIBLE_SECRET:
            reading.report(doubt.code, place(doubt.start), doubt.message)
    reading.withheld += (Withheld(one.noun, place(one.start)) for one in passages.found)


def _as_comment(hidden: str) -> str:
    """An empty one of HTML's, which takes up the same lines."""
    return f"<!--{blank(hidden).replace(' ', '', 7)}-->"
