"""Finds the parts of some Markdown that are not for players, and those that may not be."""

import html
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import accumulate

from sheetpress.load import mistakes
from sheetpress.load.words import quoted
from sheetpress.model.content import secret_marks as marks
from sheetpress.model.content.brews import SPAN, STYLE_SHEET, blocks_in
from sheetpress.model.content.secret_marks import PUBLIC, Secrecy
from sheetpress.model.problem import Code
from sheetpress.model.text.spans import blank, only_prose, replaced, spans_in

# `d%%` is a die, unless words follow at once.
_COMMENT_START = re.compile(r"(?<!\\)(?:(?<!\b[dD])(?<!\d[dD])%%|%%(?=\w))")
_TAG = re.compile(r"""(?<!\\)<(/?)([a-zA-Z][\w-]*+)((?>"[^"<]*+"|'[^'<]*+'|[^<>])*+)>""")
_ATTRIBUTE = re.compile(r"""([^\s=/"']++)(?:\s*+=\s*+(?:"([^"]*)"|'([^']*)'|([^\s"']+)))?""")
_EMPTY_TAGS = ("img", "br", "hr", "input", "source", "embed")
_SUMMARY = re.compile(r"(?is)\s*<summary[^<>]*>(.{0,200}?)</summary>")
_STYLE_RULE = re.compile(r"([^{}]*+)\{([^{}]*+)\}")
_ASIDE = re.compile(
    r"(?P<start>[ \t>]*?(?:(?:[-+*]|\d+[.)]) +)?)(?:"
    r"(?P<quote>>)[ \t]*\[!(?P<kind>[^\]\n]+)\][+-]?|"
    r"(?P<indented>!!!|\?\?\?\+?) +(?P<word>[\w-]+)|"
    r"(?P<tab>===[+!]*) +(?=\")|"
    r"(?P<fence>:::+|///+|```+|~~~+) *[{.]*(?:ad-)?(?P<name>[\w-]+)\}?|"
    r"(?P<item>[-+*]|\d+[.)])[ \t]+(?P<label>[^:\n]{2,60}+)(?::|$)"
    r")(?P<title>.*)"
)
_TITLE_BELOW = re.compile(r".*\bad-.*\n(?:[ \t>]*\w+:.*\n){0,5}?[ \t>]*title:(.*)")
# Obsidian's plugins show these as text, and not as code.
_FENCED_PROSE = re.compile(r"(?:```|~~~) *(?:ad-|statblock)")
_NEW_BLOCK = re.compile(r"$|#{1,6} |[-+*] |1[.)] |\[!|---")
_HEADING = re.compile(
    r"(?mi)^ {0,3}(?:(?P<marks>#{1,6})[ \t]+(?P<words>.*)|<h(?P<level>[1-6])\b[^<>]*>(?P<html>.*)|"
    r"(?<![^\n]\n)(?P<above>\S.*)\n {0,3}(?P<line>=+|-+) *$)"
)
_LABEL = re.compile(r"\[(\^?[^\[\]\n]{1,100})\]")
_DEFINITION = re.compile(rf"(?m)^ {{0,3}}{_LABEL.pattern}:.*(?:\n(?!\[).+|\n\s*\n(?: {{2}}|\t).*)*")
_PHRASE = re.compile(r"((?>\b[GD]\.M\.|(?! - )[^:|()\[\]{}<>—–.!?;\n])++)(:?)")
_SECRET_AFTER = re.compile(r"(?i)\*\*(secrets?)(?::\*\*|\*\*:)")
_WRAPPED = re.compile(r"(?m)^(?![ \t>]*[a-z_-]+:).*[\w,]\n[ \t>]*[a-z]\w+:\Z")
_IN_BRACKETS = re.compile(r"[(\[][*_]*+([^:()\[\]\n]{2,20}+):[*_: ]*+[^\W\d]")
# Reddit's and Discord's spoilers, and the comments of CriticMarkup, Liquid and Jinja.
_VEILED = re.compile(
    r"(?s)>!(?=\S[^\n]{0,500}?!<)|\|\|(?=[^|]{1,1000}+\|\|)|\{>>|\{%-? *comment|"
    r"\{#(?=(?:(?!\{#).)*?#\})"
)
_BARS_IN_CELL = re.compile(r"(?<= )\|\|[^\s|][^|\n]*+(?<! )\|\|[ .,]")
_BOLD_LABEL = re.compile(r"\*\*([^*:\n]{4,60}+)(?::\*\*|\*\*:)")
_HASHTAG = re.compile(r"(?<!\S)#([^\W\d][\w/-]*)")
_TABLE_ROW = re.compile(r"(?m)^[^|\n]*+\|.*+")
_TABLE = re.compile(rf"{_TABLE_ROW.pattern}\n(?=.*-)[ \t>|:-]++$(?:\n[^|\n]*+\|.*)*")
_RENAME = 'rename it "GM notes" to hide all that is under it'
_HIDE_TABLE = 'put the table under a heading "GM notes"'
_MOST_DOUBTS = 50


@dataclass(frozen=True, order=True)
class Passage:
    start: int
    end: int
    is_comment: bool = False

    @property
    def noun(self) -> str:
        return "comment" if self.is_comment else "passage"


@dataclass(frozen=True)
class Doubt:
    start: int
    code: Code
    message: str


class Passages:
    """`found` are in order. `how_to_hide` ends the advice in each of the `doubts`."""

    def __init__(self, text: str, how_to_hide: str, only_comments: bool = False) -> None:
        self.text, self._how_to_hide = text, how_to_hide
        self.found: list[Passage] = []
        self.doubts: list[Doubt] = []
        self.prose = only_prose(text)
        """What players read, in its place. The rest is spaces."""
        if "%%" in text:
            self._take(self._comments())
        if only_comments:
            return
        if "<" in text:
            self._take(self._elements())
        if "{{" in text:
            self._take(self._braces())
        if has_words := marks.may_hold_mark(text):
            self._take(self._asides())
            self._take(self._sections())
        if self.found and "]:" in text:
            self._take(self._definitions())
        if opening := re.search(r"(?<!\\)<!--", self.prose):
            self._unclosed(opening.start(), "-->")
        if _FENCED_PROSE.search(text):
            self._show_fenced_prose()
        if has_words:
            self._find_marked_cells()
            self._find_remarks()
        self._find_veiled()

    @property
    def banner(self) -> str:
        """The first line of a hidden aside that has at most a title above it."""
        first = next((one for one in self.found if not one.is_comment), None)
        if not first or _HEADING.sub("", self.prose[: first.start], count=1).strip():
            return ""
        aside = _ASIDE.match(self.of(first))
        return aside[0] if aside and not aside["item"] else ""

    def replaced(self, stand_in: Callable[[str], str]) -> str:
        return replaced(self.text, ((one.start, one.end) for one in self.found), stand_in)

    def of(self, passage: Passage) -> str:
        return self.text[passage.start : passage.end]

    def suspect(self, start: int, words: str, how_to_hide: str = "") -> None:
        end = self.text.find("\n", start) % (len(self.text) + 1)
        line = self.text[self.text.rfind("\n", 0, start) + 1 : end]
        is_new = all(not end - len(line) <= one.start <= end for one in self.doubts)
        if PUBLIC not in line and is_new and len(self.doubts) < _MOST_DOUBTS:
            how_to_hide = _RENAME if _HEADING.match(line) else how_to_hide
            # After a row's last bar, it would add a column.
            where = "in a cell of this row" if line.lstrip().startswith("|") else "on this line"
            message = (
                f"{quoted(words.strip(' *_#>-'))} looks like a secret, but players would read it; "
                f"{how_to_hide or self._how_to_hide}, or if they may, put {PUBLIC} {where}"
            )
            self.doubts.append(Doubt(start, mistakes.POSSIBLE_SECRET, message))

    def _take(self, more: Iterator[Passage]) -> None:
        joined: list[Passage] = []
        for one in sorted((*self.found, *more)):
            if joined and one.start < joined[-1].end:
                last = joined.pop()
                is_comment = last.is_comment and one.is_comment
                one = Passage(last.start, max(last.end, one.end), is_comment)
            joined.append(one)
        self.found = joined
        self.prose = replaced(self.prose, ((one.start, one.end) for one in joined), blank)

    def _unclosed(self, start: int, closer: str) -> None:
        message = f"this never ends; put {closer} where it does, or if it is text, put \\ before it"
        self.doubts.append(Doubt(start, mistakes.UNCLOSED_COMMENT, message))

    def _is_marked(self, name: str, start: int, is_tab: bool = False) -> bool:
        """Whether a heading or a title says that what is under it is secret."""
        name = _TAG.sub(" ", name).strip(' "')
        secrecy = marks.secrecy_of_tag(name) if is_tab else marks.secrecy_of_name(name)
        if secrecy is Secrecy.SUSPECTED:
            self.suspect(start, name, _RENAME)
        return (
            secrecy is Secrecy.MARKED and PUBLIC not in self.text[start:][:400].partition("\n")[0]
        )

    def _comments(self) -> Iterator[Passage]:
        done = 0
        while opening := _COMMENT_START.search(self.prose, done):
            start, end = opening.start(), self.prose.find("%%", opening.end())
            if end < 0:
                is_percentage = not done and re.match(r"\d%%(?!\w)", self.prose[start - 1 :])
                return None if is_percentage else self._unclosed(start, "%%")
            yield Passage(start, done := end + 2, is_comment=True)

    def _elements(self) -> Iterator[Passage]:
        hidden, opening, depth = set(self._hidden_by_styles()), None, 0
        for tag in _TAG.finditer(self.prose):
            name, is_whole = tag[2].lower(), tag[2].lower() in _EMPTY_TAGS or tag[3].endswith("/")
            if opening and name == opening[2].lower() and not is_whole:
                if not (depth := depth + (-1 if tag[1] else 1)):
                    yield Passage(opening.start(), tag.end())
                    opening = None
            elif not opening and not tag[1] and self._hides(tag, hidden):
                opening, depth = (None, 0) if is_whole else (tag, 1)
                yield from [Passage(*tag.span())] * is_whole
        if opening:
            self._unclosed(opening.start(), f"</{opening[2]}>")

    def _hides(self, tag: re.Match[str], hidden: set[str]) -> bool:
        name, found = tag[2].lower(), _ATTRIBUTE.findall(tag[3])
        attributes = {key.lower(): html.unescape("".join(value)) for key, *value in found}
        if "=" not in tag[3] and f"</{name}" not in self.prose.lower():
            # As in "<a hidden door>", it may be no tag.
            return name in ("div", "p", "span", "section") and "hidden" in attributes
        selectors = (
            *(f".{c}" for c in attributes.get("class", "").split()),
            f"#{attributes.get('id')}",
        )
        if marks.is_hidden_element(name, attributes) or not hidden.isdisjoint(selectors):
            return True
        summary = _SUMMARY.match(self.prose, tag.end()) if name == "details" else None
        return bool(summary and self._is_marked(summary[1], summary.start(1)))

    def _braces(self) -> Iterator[Passage]:
        """The Homebrewery's `{{secret` and `{{display:none`, which stand for elements."""
        hidden = set(self._hidden_by_styles())

        def hides(settings: str) -> bool:
            names = [one for one in re.split("[,;]", settings) if ":" not in one]
            attributes = {"class": " ".join(names), "style": settings.replace(",", ";")}
            is_styled = any(name in hidden or f".{name}" in hidden for name in names)
            return is_styled or marks.is_hidden_element("div", attributes)

        for block in (one for one in blocks_in(self.prose) if hides(one.settings)):
            if block.closing[0] == block.closing[1]:
                self._unclosed(block.opening[0], "}}")
            yield Passage(block.opening[0], block.closing[1])
        spans = (SPAN.match(self.prose, at.start()) for at in re.finditer(r"\{\{", self.prose))
        yield from (
            Passage(*one.span()) for one in spans if one and one["words"] and hides(one["settings"])
        )

    def _hidden_by_styles(self) -> Iterator[str]:
        sheets = STYLE_SHEET.findall(self.text) + [
            self.text[one.start : one.end] for one in spans_in(self.text) if one.kind == "style"
        ]
        for selectors, rule in (pair for sheet in sheets for pair in _STYLE_RULE.findall(sheet)):
            if marks.is_hidden_style(marks.styles_in(rule)):
                yield from re.findall(r"[.#][\w-]++(?=\s*+(?:,|$))", selectors)

    def _asides(self) -> Iterator[Passage]:
        lines = self.text.split("\n")
        starts = list(accumulate((len(line) + 1 for line in lines), initial=0))
        fences = {span.start for span in spans_in(self.text) if span.kind == "code"}
        after = 0
        for number, line in enumerate(lines):
            if number < after or not (aside := _ASIDE.match(line)):
                continue
            start = starts[number] + aside.end("start")
            if self.prose[start] == " " and starts[number] not in fences:
                continue
            if aside["item"]:
                if marks.is_whole_mark(aside["label"]) and PUBLIC not in line:
                    end = _end_of_aside(aside, lines, number + 1)
                    # With nothing in it, it may be meant for the items after it.
                    if "".join((aside["title"], *lines[number + 1 : end])).strip(" \t*_>"):
                        yield Passage(start, starts[after := end] - 1)
                continue
            kind = aside["kind"] or aside["word"] or aside["name"] or ""
            is_secret = any(map(marks.is_secret_word, (kind, *re.split("[| ]", kind))))
            is_secret |= not aside["fence"] and marks.is_the_master(kind)
            below = _TITLE_BELOW.match(self.text, start) if aside["fence"] else None
            title = (below[1], below.start(1)) if below else (aside["title"], start)
            if (is_secret and PUBLIC not in line) or self._is_marked(*title, bool(aside["tab"])):
                after = _end_of_aside(aside, lines, number + 1)
                yield Passage(start, starts[after] - 1)

    def _sections(self) -> Iterator[Passage]:
        opening, depth = None, 0
        for heading in _HEADING.finditer(self.prose):
            underline = (heading["line"] or " ")[0]
            level = len(heading["marks"] or "") or int(heading["level"] or 1 + (underline == "-"))
            # Under a secret's last paragraph, dashes are more likely a rule than a new heading.
            if opening and level <= depth and (underline != "-" or opening["line"]):
                yield Passage(opening.start(), heading.start() - 1)
                opening = None
            words = heading["words"] or heading["html"] or heading["above"] or ""
            if not opening and self._is_marked(words, heading.start()):
                opening, depth = heading, level
        if opening:
            yield Passage(opening.start(), len(self.text.rstrip()))

    def _definitions(self) -> Iterator[Passage]:
        """The footnotes and addresses that only hidden parts mention."""
        hidden = {label.lower() for one in self.found for label in _LABEL.findall(self.of(one))}
        hidden -= {one[1].lower() for one in re.finditer(f"{_LABEL.pattern}(?!:)", self.prose)}
        found = _DEFINITION.finditer(self.prose)
        return (Passage(*one.span(), is_comment=True) for one in found if one[1].lower() in hidden)

    def _show_fenced_prose(self) -> None:
        """Only now, since a heading in such a block does not end a hidden section."""
        for _, start, end in spans_in(self.text):
            if _FENCED_PROSE.search(self.text[start:end].partition("\n")[0]):
                self.prose = self.prose[:start] + self.text[start:end] + self.prose[end:]
        self._take(iter(()))  # some of them are in hidden parts
        self._take(self._comments())

    def _find_veiled(self) -> None:
        marked = list(_VEILED.finditer(self.prose))
        tables = [range(*one.span()) for one in _TABLE.finditer(self.prose)] if marked else []
        for mark in marked:
            is_empty_cell = mark[0] == "||" and any(mark.start() in table for table in tables)
            if not is_empty_cell or _BARS_IN_CELL.match(self.prose, mark.start()):
                self.suspect(mark.start(), self.prose[mark.start() :][:20].partition("\n")[0])

    def _labels_a_secret(self, phrase: re.Match[str]) -> bool:
        end = phrase.end()
        told = re.split(r"[\n#\])]", self.prose[end : end + 80].lstrip(": \n*_>-"))[0]
        if not (phrase[2] and marks.labels_a_secret(phrase[1], told)):
            return False
        # A sentence may be wrapped just before that word.
        return self.prose.startswith(":", end) or not _WRAPPED.search(self.prose, end - 300, end)

    def _find_remarks(self) -> None:
        lines = (one for one in re.finditer(".+", self.prose) if marks.may_hold_mark(one[0]))
        phrases = (one for line in lines for one in _PHRASE.finditer(self.prose, *line.span()))
        for phrase in (one for one in phrases if marks.may_hold_mark(one[1])):
            if marks.is_remark(phrase[1], bool(phrase[2])) or self._labels_a_secret(phrase):
                self.suspect(phrase.end(1) - len(phrase[1].lstrip(" *_")), phrase[1])
        for label in _SECRET_AFTER.finditer(self.prose):
            self.suspect(label.start(), label[1])
        for label in _IN_BRACKETS.finditer(self.prose):
            if marks.is_addressed(label[1]):
                self.suspect(label.start(), label[1])
        for label in _BOLD_LABEL.finditer(self.prose):
            # One word may be who speaks, in an example of play.
            if " " in label[1].strip() and marks.secrecy_of_name(label[1]) is Secrecy.SUSPECTED:
                self.suspect(label.start(), label[1])
        for tag in _HASHTAG.finditer(self.prose):
            if marks.secrecy_of_tag(tag[1]):
                self.suspect(tag.start(), tag[1])

    def _find_marked_cells(self) -> None:
        """Words under or beside `Secret` or the like, and rows that say yes under it."""
        tables = _TABLE.finditer(self.prose) if "|" in self.prose else ()
        for table in (one for one in tables if marks.may_hold_mark(one[0])):
            top, *rows = _TABLE_ROW.finditer(self.prose, *table.span())
            headings = _cells(top[0])
            for row in rows:
                cells = _cells(row[0])
                if marks.labels_a_secret(cells[0], " ".join(cells[1:])):
                    self.suspect(row.start(), cells[0], _HIDE_TABLE)
                for heading, cell in zip(headings, cells, strict=False):
                    said = marks.secrecy_of_setting(heading, cell)
                    # In a table that is not rolled on, Hidden is more likely a word of the game.
                    is_row = cells[0][:1].isdigit() or marks.labels_a_secret(heading, heading)
                    if said and said.stays_out and is_row:
                        self.suspect(row.start(), f"{heading}: {cell}", _HIDE_TABLE)
                    elif marks.labels_a_secret(heading, cell):
                        self.suspect(top.start(), heading, _HIDE_TABLE)


def _cells(row: str) -> list[str]:
    """The bar in a link such as `[[Ida|her]]` parts none."""
    cells = re.split(r"(?<!\\)\|(?![^\[\]]{0,200}+\]\])", row.strip(" \t>").removeprefix("|"))
    return [cell.strip(" *_") for cell in cells]


def _end_of_aside(aside: re.Match[str], lines: list[str], first: int) -> int:
    """The number of the line after it."""
    depth, inner = aside["start"].count(">") + 1, 0
    for number in range(first, len(lines)):
        line = lines[number]
        words = line.lstrip(" \t>")
        indent = line[: len(line) - len(words)]
        if fence := aside["fence"]:
            if words.startswith(fence):
                inner += 1 if words.strip(f"{fence[0]} ") else -1
            if inner < 0:
                return number + 1
            continue
        is_indented = not words or len(indent.expandtabs(4)) > len(aside["start"].expandtabs(4))
        is_inside = indent.count(">") >= depth if aside["quote"] else is_indented
        # A paragraph's later lines may go without the marks or the indent.
        runs_on = lines[number - 1].strip(" \t>") and not _NEW_BLOCK.match(words)
        is_next_item = aside["item"] and re.match(r"\d+[.)] ", words)
        if not (is_inside or (runs_on and not is_next_item)):
            return number
    return len(lines)
