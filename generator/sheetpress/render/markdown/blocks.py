"""Finds blocks line by line, as GitHub does. Python-Markdown looks only between blank lines."""

import re
from collections.abc import Callable
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.blockparser import BlockParser
from markdown.util import AtomicString, code_escape

from sheetpress.render.markdown import lines as syntax
from sheetpress.render.markdown.addresses import Definitions
from sheetpress.render.markdown.extras import Footnotes
from sheetpress.render.markdown.lines import Contents, indent_of, is_blank, kind_at
from sheetpress.render.markdown.lists import add_list
from sheetpress.render.markdown.tables import add_table
from sheetpress.render.markdown.tags import BLOCK_TAGS, TAG

_DEEPEST = 24
_ANY_TEXT = re.compile(r" *\S")
_BOX_START = re.compile(
    r"(?i)<(?:/summary|(?:div|details|center|blockquote|section|aside)\b[^<>]*+)> *$"
)
_CLOSING_HASHES = re.compile(r"(?:^| )#+$")


class LineParser(BlockParser):
    """Each method for a kind of block adds one to `parent`, and returns the index of its end."""

    def __init__(
        self, md: Markdown, definitions: Definitions, notes: Footnotes, stash: Callable[[str], str]
    ) -> None:
        super().__init__(md)
        self._definitions, self._notes, self._stash = definitions, notes, stash
        self.blockprocessors = md.parser.blockprocessors
        self._depth = self._open_tags = 0
        self._builders = {
            "code": self._code,
            "fence": self._fence,
            "footnote": self._footnote,
            "heading": self._heading,
            "html": self._html,
            "list": lambda parent, lines, start: add_list(parent, lines, start, self.parse_lines),
            "paragraph": self._paragraph,
            "quote": self._quote,
            "rule": self._rule,
            "table": add_table,
        }

    def reset(self) -> None:
        self._depth = self._open_tags = 0

    def parseChunk(self, parent: Element, text: str) -> None:
        self.parse_lines(parent, text.split("\n"))

    def parseBlocks(self, parent: Element, blocks: list[str]) -> None:
        self.parseChunk(parent, "\n\n".join(blocks))

    def parse_lines(self, parent: Element, lines: list[str]) -> bool:
        """Returns whether a blank line stood between two blocks."""
        self._depth += 1
        index, spaced = 0, False
        while index < len(lines):
            if is_blank(lines[index]):
                index += 1
                continue
            spaced = spaced or (len(parent) > 0 and index > 0 and is_blank(lines[index - 1]))
            if self._open_tags and indent_of(lines[index]) >= 4:
                _dedent_run(lines, index)  # people indent what is inside a tag, and mean no code
            kind = kind_at(lines, index) if self._depth < _DEEPEST else "paragraph"
            index = self._builders[kind](parent, lines, index)
        self._depth -= 1
        return spaced

    def _paragraph(self, parent: Element, lines: list[str], start: int) -> int:
        end, underline = start + 1, None
        while end < len(lines) and not is_blank(lines[end]):
            underline = syntax.UNDERLINE.match(lines[end])
            if underline or kind_at(lines, end, in_paragraph=True) != "paragraph":
                break
            end += 1
        text = "\n".join(syntax.with_results_apart([line.lstrip(" ") for line in lines[start:end]]))
        if not (text := self._definitions.take_from(text).strip(" \n")):
            return end
        tag = "p" if not underline else "h1" if "=" in underline[1] else "h2"
        SubElement(parent, tag).text = text
        return end + bool(underline)

    def _heading(self, parent: Element, lines: list[str], start: int) -> int:
        hashes, _, words = lines[start].strip(" ").partition(" ")
        SubElement(parent, f"h{len(hashes)}").text = _CLOSING_HASHES.sub("", words).strip(" ")
        return start + 1

    def _rule(self, parent: Element, lines: list[str], start: int) -> int:
        SubElement(parent, "hr")
        return start + 1

    def _code(self, parent: Element, lines: list[str], start: int) -> int:
        end = start
        while end < len(lines) and (is_blank(lines[end]) or indent_of(lines[end]) >= 4):
            end += 1
        while is_blank(lines[end - 1]):
            end -= 1
        _add_code(parent, [line[4:] for line in lines[start:end]])
        return end

    def _fence(self, parent: Element, lines: list[str], start: int) -> int:
        opening = syntax.FENCE.match(lines[start])
        assert opening
        indent, fence = len(opening[1]), opening[2]
        later = range(start + 1, len(lines))
        # Alone, a wavy line is an ornament, and words after backticks name no language.
        could_close = syntax.FENCE if fence[0] == "~" else _ANY_TEXT
        if not any(could_close.match(lines[index]) for index in later):
            return self._paragraph(parent, lines, start)
        end = next((i for i in later if syntax.closes_fence(lines[i], fence)), len(lines))
        _add_code(parent, [line[min(indent, indent_of(line)) :] for line in lines[start + 1 : end]])
        return end + 1

    def _quote(self, parent: Element, lines: list[str], start: int) -> int:
        contents, end = Contents(syntax.QUOTE.sub("", lines[start], count=1)), start + 1
        while end < len(lines):
            if mark := syntax.QUOTE.match(lines[end]):
                contents.add(lines[end][mark.end() :])
            elif not contents.add_if_lazy(lines, end):
                break
            end += 1
        self.blockprocessors["quote"].run(parent, ["> " + "\n> ".join(contents.lines)])
        return end

    def _footnote(self, parent: Element, lines: list[str], start: int) -> int:
        mark = syntax.FOOTNOTE.match(lines[start])
        assert mark
        if not self._notes.can_take(mark[1]):
            return self._paragraph(parent, lines, start)
        contents, end = Contents(lines[start][mark.end() :]), start + 1
        while end < len(lines):
            if is_blank(lines[end]) or indent_of(lines[end]) >= 2:
                contents.add(lines[end][min(4, indent_of(lines[end])) :])
            elif not contents.add_if_lazy(lines, end):
                break
            end += 1
        self._notes.setFootnote(mark[1], "\n".join(contents.lines))
        return end

    def _html(self, parent: Element, lines: list[str], start: int) -> int:
        """It runs to a blank line, to the line that closes every tag, or to prose in a box."""
        end, in_pre = start, False
        while end < len(lines) and (in_pre or not is_blank(lines[end])):
            line, end = lines[end], end + 1
            while line.rfind("<") > line.rfind(">") and _is_folded_tag(line, lines[end : end + 9]):
                line, end = f"{line} {lines[end]}", end + 1
            for tag in TAG.finditer(line):
                if (name := tag["name"].lower()) in BLOCK_TAGS and name not in ("hr", "col"):
                    self._open_tags = max(0, self._open_tags + (-1 if tag["end"] else 1))
                    in_pre = not tag["end"] if name == "pre" else in_pre
            if not self._open_tags or (not in_pre and _opens_prose(line, lines[end : end + 1])):
                break
        markup = "\n".join(lines[start:end]).strip(" ")
        if markup != syntax.COMMENT:
            SubElement(parent, "p").text = AtomicString(self._stash(markup))
        return end


def _opens_prose(line: str, below: list[str]) -> bool:
    return bool(below and _BOX_START.search(line) and not below[0].lstrip(" ").startswith("<"))


def _is_folded_tag(line: str, below: list[str]) -> bool:
    return bool(below and TAG.match(" ".join([line[line.rfind("<") :], *below])))


def _add_code(parent: Element, lines: list[str]) -> None:
    code = SubElement(SubElement(parent, "pre"), "code")
    code.text = AtomicString(code_escape("".join(f"{line}\n" for line in lines)))


def _dedent_run(lines: list[str], start: int) -> None:
    indent = indent_of(lines[start])
    for index in range(start, len(lines)):
        if is_blank(lines[index]) or indent_of(lines[index]) < indent:
            break
        lines[index] = lines[index][indent:]
