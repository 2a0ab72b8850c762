"""An author's layout: comments such as `<!-- right 40% -->`, and the widths of pictures."""

import re

from sheetpress.model.printing.focus import parse_focus
from sheetpress.model.text.spans import only_prose, spans_in
from sheetpress.render.edits import edited
from sheetpress.render.markdown.pictures import LENGTH
from sheetpress.render.text.elements import elements_of

PAPER_MARK = re.compile(r'<hr class="mark (\w+)">')
"""A break, or `wide` or `narrow`, which only a book can follow."""

# One of Unicode's noncharacters carries a comment's words through the Markdown.
_MARK = "\ufde5"
_MARKED = re.compile(f"<p>{_MARK}([^{_MARK}]*){_MARK}</p>|{_MARK}[^{_MARK}]*{_MARK}")
_NAMES = "(?:page|column)[ _-]?break|full[ _-]?page|banner|wide|narrow|left|right"
_FITS = ("cropped", "whole", "turned")
_COMMENT = re.compile(
    rf"(?i)<!--\s*+(?P<name>{_NAMES})?\s*+(?:(?:width:?\s*+)?(?P<detail>{LENGTH})"
    r"|(?:(?<=page )|(?<=banner ))(?:focus:? )?(?P<fit>[a-z\d%., ]{1,30}+))?\s*+-->"
)
_BREAKING_DIV = re.compile(
    r"""(?im)^<div style=["'][^<>]*?break-(?:after|before): *(?:always|page)[^<>]*>\s*</div>"""
)
_WITHHELD = re.compile(r"\s*+<!--\s*+-->")
_FOR_PICTURES = ("fullpage", "banner")
_FOR_PAPER = ("pagebreak", "columnbreak", "wide", "narrow")
_PICTURE = re.compile(
    r'(?P<start>(?P<link><a [^<>]*>)?<img src="[^"]*" alt="[^"]*")(?: align="(?P<side>\w+)")?'
    r'(?: style="width:(?P<width>[^"]*)")?(?P<end>>(?(link)</a>))'
)
_HEADING = re.compile(r"<h\d")
_NO_WORDS = re.compile(r"(?:</?p>|<br>|</?span[^<>]*>|\s)*")


def with_layout_marks(text: str) -> str:
    """Only a comment that starts a line counts, so that no list or table is cut in two."""
    text = text.replace(_MARK, "")
    found = [(*div.span(), "pagebreak/") for div in _BREAKING_DIV.finditer(only_prose(text))]
    for kind, start, end in spans_in(text) if "<!--" in text else ():
        starts_line = kind == "comment" and text[start - 1 : start] in ("", "\n")
        if starts_line and (match := _COMMENT.fullmatch(text, start, end)) and match.lastgroup:
            name = re.sub("[ _-]", "", match["name"] or "")
            if not name.lower().endswith("break") and _WITHHELD.match(text, end):
                continue  # it was for a secret, and not for what follows that
            end += text.startswith(" ", end)
            found.append((start, end, f"{name}/{match['detail'] or match['fit'] or ''}".lower()))
    return edited(text, ((start, end, f"\n{_MARK}{one}{_MARK}\n\n") for start, end, one in found))


def placed(body: str) -> str:
    """Puts whatever has a side, a width or a page of its own in a `<div class="placed …">`."""
    if _MARK not in body and not any(
        one["side"] or one["width"] for one in _PICTURE.finditer(body)
    ):
        return body
    finished: list[str] = []
    place = width = ""
    for element in elements_of(body):
        if (mark := _MARKED.fullmatch(element)) and mark[1]:
            name, _, length = mark[1].partition("/")
            if name in _FOR_PAPER:
                finished.append(f'<hr class="mark {name}">')
            else:
                place, width = name or place, length or width
        else:
            finished += _placed(element, place, width)
            place = width = ""
    return _MARKED.sub("", "\n".join(finished))


def _placed(element: str, place: str, width: str) -> list[str]:
    """A picture that is to stand aside leaves its paragraph, and goes before it."""
    picture = _PICTURE.search(element) if element.startswith(("<p>", "<img")) else None
    if picture:
        rest = element.replace(picture[0], "", 1)
        is_alone = _NO_WORDS.fullmatch(rest)
        if place or picture["side"] or (is_alone and (width or picture["width"])):
            alone = f"<p>{picture['start']}{picture['end']}</p>"
            own_width = None if place in _FOR_PICTURES else picture["width"]
            box = _box(alone, place or picture["side"], width or own_width)
            return [box, rest] if not is_alone or " id=" in rest else [box]
    if place in _FOR_PICTURES or _HEADING.match(element):
        return [element]
    return [_box(element, place, width) if place or width else element]


def _box(element: str, place: str | None, width: str | None) -> str:
    if place in _FOR_PICTURES:
        return f'<div class="placed {place}{_fit((width or "").strip())}>{element}</div>'
    style = f' style="width:{width}"' if width else ""
    return f'<div class="placed {place or "centre"}"{style}>{element}</div>'


def _fit(written: str) -> str:
    """The end of its tag: how it is fitted, or the point that a crop keeps."""
    try:
        across, down = parse_focus(written)
    except ValueError:
        return f' {written}"' if written in _FITS else '"'
    return f' cropped" style="--focus:{across:.0%} {down:.0%}"'
