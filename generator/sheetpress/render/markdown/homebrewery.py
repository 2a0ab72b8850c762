"""A page that was written for the Homebrewery or GM Binder, rewritten in our own Markdown."""

import re
from itertools import pairwise

from sheetpress.model.content.brews import (
    BREAK,
    COVER,
    SPAN,
    WIDE_MONSTER,
    BrewBlock,
    blocks_in,
    is_brew,
)
from sheetpress.model.text.spans import only_prose, replaced, spans_in
from sheetpress.render.edits import Edit, edited

_DEEPEST = 6
_FURNITURE = {"pageNumber", "footnote", "toc"}  # the book has its own
_QUOTED = {"descriptive", "quote"}
_DIV = re.compile(r"""<div\b(?: class=["']?(?P<classes>[\w ]*))?[^<>]*>|(?P<end></div>)""")
_TITLE = re.compile(r"\s*#{1,6} +(.*)")
_STYLES = r"""\{(?P<styles>(?>(?:[\w#%:;,.()/+-]|"[^"\n]*")+))\}"""
_PICTURE = re.compile(rf"!\[[^\[\]\n]*(?P<end>)\]\([^()\n]*\)(?P<injected> *{_STYLES})")
_INJECTED = re.compile(rf"(?m)(?:^|(?<=[*_)}}]) ?)(?=\{{(?:wide\}}|[^{{}} \n]*:)){_STYLES}")
_FOOTNOTE = re.compile(r"(?<=\{\{)footnote\b")
_OPENING = re.compile(r"(?>\s|\{\{.*|\}\}|!\[.*)*+# ")
_SPACER = re.compile(r"(?m)^ *:+ *$")
_DEFINITION = re.compile(r"(?m)^(?P<term>[^|\n]*?[^\s:|])(?P<mark> *+:: *+)(?=[^\s:]).*")
_PLACE = re.compile(r"(?<![\w-])(?:float:(left|right)|width:(\d+(?:px|%|mm|cm|in|pt)))")


def from_homebrewery(text: str) -> str:
    if not is_brew(only_prose(text)):
        return text
    for rewrite in (_older_marks, _breaks, _pictures, _injections, _definitions, _spans, _spans):
        text = edited(text, rewrite(_masked(text), text))
    for _ in range(_DEEPEST):
        text = edited(text, _innermost_blocks(text))
    return text


def _masked(text: str) -> str:
    """Code and comments become a word of the same length, in which no mark can be found."""
    spans = ((span.start, span.end) for span in spans_in(text))
    return replaced(text, spans, lambda part: re.sub(".", "\0", part))


def _older_marks(prose: str, text: str) -> list[Edit]:
    """`<div class='wide'>` is `{{wide`, and two rules above a stat block make it wide."""
    edits = [(*one.span(), "\n<!-- wide -->\n") for one in WIDE_MONSTER.finditer(prose)]
    above: list[re.Match[str]] = []
    for tag in _DIV.finditer(prose):
        if not tag["end"]:
            above.append(tag)
        elif above and (classes := ((opening := above.pop())["classes"] or "").split()):
            starts_line = not prose[: opening.start()].rpartition("\n")[2].strip()
            if starts_line and {"wide", *_QUOTED, *_FURNITURE}.intersection(classes):
                braces = "{{" + ",".join(classes)
                edits += [(*opening.span(), f"{braces}\n"), (*tag.span(), "\n}}\n")]
    return edits


def _breaks(prose: str, text: str) -> list[Edit]:
    """A brew breaks wherever its own page is full, so only a title's or a cover's break is kept."""
    marks = (BREAK, COVER, _SPACER)
    edits = {one.span(): "" for mark in marks for one in mark.finditer(prose)}
    pages = [one.span() for one in BREAK.finditer(prose) if one[1] == "page"]
    for before, after in pairwise([None, *pages, None]):
        start, end = before[1] if before else 0, after[0] if after else len(prose)
        if is_cover := COVER.search(prose, start, end):  # there a footnote is no running foot
            edits |= {one.span(): "credit" for one in _FOOTNOTE.finditer(prose, start, end)}
        kept = (before, after) if is_cover else (before,) if _OPENING.match(prose, start) else ()
        edits |= dict.fromkeys(filter(None, kept), "\n<!-- pagebreak -->\n")
    return [(*span, words) for span, words in edits.items()]


def _pictures(prose: str, text: str) -> list[Edit]:
    """`![A map](map.png){width:80px}` is `![A map|80px](map.png)`."""
    edits = []
    for one in _PICTURE.finditer(prose):
        place = "".join(f"|{word}" for word in _place(one["styles"]))
        edits += [(*one.span("end"), place), (*one.span("injected"), "")]
    return edits


def _injections(prose: str, text: str) -> list[Edit]:
    return [(*one.span(), "") for one in _INJECTED.finditer(prose)]


def _definitions(prose: str, text: str) -> list[Edit]:
    """`**Speed** :: 30 ft` is a line of its own."""
    edits = []
    for one in _DEFINITION.finditer(prose):
        edits += [(*one.span("mark"), " "), (one.end(), one.end(), "  ")]
    return edits


def _spans(prose: str, text: str) -> list[Edit]:
    """`{{pen Ada}}` is its words. `{{ this }}` and `{{name}}` may be meant to be read."""
    edits = []
    for span in SPAN.finditer(prose):
        settings = span["settings"].split(",")
        if _FURNITURE.intersection(settings):
            edits.append((*span.span(), ""))
        elif span["words"] and span["settings"]:
            edits.append((*span.span(), text[slice(*span.span("words"))]))
        elif settings[1:] or ":" in span["settings"]:  # an icon, or a space
            edits.append((*span.span(), ""))
    return edits


def _innermost_blocks(text: str) -> list[Edit]:
    edits: list[Edit] = []
    last_start = -1
    for block in sorted(blocks_in(_masked(text)), key=lambda one: one.closing):
        if block.opening[0] > last_start:
            inside = text[block.opening[1] : block.closing[0]].strip("\n")
            edits.append((block.opening[0], block.closing[1], f"\n{_rewritten(block, inside)}\n"))
            last_start = block.opening[0]
    return edits


def _rewritten(block: BrewBlock, inside: str) -> str:
    classes = set(block.classes)
    if classes & _FURNITURE or not inside.strip():
        return ""
    place = ["wide"] if "wide" in classes else _place(block.settings)
    mark = f"<!-- {' '.join(place)} -->\n" if place else ""
    if "monster" in classes:
        return mark + _quoted(f"[!statblock]\n{inside}")
    if "note" in classes:
        title = _TITLE.match(inside)
        return mark + _quoted(
            f"[!note] {title[1]}{inside[title.end() :]}" if title else f"[!note]\n{inside}"
        )
    if classes & _QUOTED:
        return mark + _quoted(inside)
    return f"{mark}<div>\n\n{inside}\n\n</div>" if mark else inside


def _place(styles: str) -> list[str]:
    """A side, then a width. Other styles are the look's to decide."""
    return sorted(map("".join, _PLACE.findall(styles)), reverse=True)


def _quoted(text: str) -> str:
    return "\n".join(f"> {line}" for line in text.split("\n"))
