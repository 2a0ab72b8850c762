"""Block rules where Python-Markdown differs from GitHub: lists, headings and tables."""

import re
from xml.etree.ElementTree import Element, SubElement

from markdown.blockprocessors import BlockProcessor, HashHeaderProcessor

_ITEM = re.compile(r"( {0,3})([-+*•]|\d{1,9}[.)])( {1,4}(?=\S)| +|$)")
# Within a paragraph, only a list that starts at 1 counts: "1984. A cold year" is prose.
_LIST_START = re.compile(r"^ {0,3}(?:[-+*•]|1[.)]) +\S", re.MULTILINE)
_RULE = re.compile(r" {0,3}([-*_])(?: *\1){2,} *$")
_INTERRUPTION = re.compile(r" {0,3}(?:#{1,6} |>|\|)")
_ROW = re.compile(r" {0,3}\|.*\|.*\| *")
_TABLE_START = re.compile(r"^.*\|.*\n(?=.*\|)[ |:]*-[ |:-]*$", re.MULTILINE)


class Heading(HashHeaderProcessor):
    """A heading needs a space after its hashes, so `#1 rule` is prose."""

    RE = re.compile(r"(?:^|\n) {0,3}(?P<level>#{1,6}) +(?P<header>.*?)(?: #+)? ?(?:\n|$)")


class SplitBeforeListOrTable(BlockProcessor):
    """Lets a list or a table follow a paragraph with no blank line between."""

    def test(self, parent: Element, block: str) -> bool:
        return self._start(block) > 0

    def run(self, parent: Element, blocks: list[str]) -> None:
        start = self._start(blocks[0])
        blocks[:1] = [blocks[0][: start - 1], blocks[0][start:]]

    @staticmethod
    def _start(block: str) -> int:
        matches = (_LIST_START.search(block), _TABLE_START.search(block) if "|" in block else None)
        return min((match.start() for match in matches if match), default=0)


class TableWithoutHeader(BlockProcessor):
    """Rows of pipes with no header, as in a table to roll on."""

    def test(self, parent: Element, block: str) -> bool:
        lines = block.strip().split("\n")
        return len(lines) > 1 and all(map(_ROW.fullmatch, lines))

    def run(self, parent: Element, blocks: list[str]) -> None:
        body = SubElement(SubElement(parent, "table"), "tbody")
        for line in blocks.pop(0).strip().split("\n"):
            row = SubElement(body, "tr")
            for cell in re.split(r"(?<!\\)\|", line.strip()[1:-1]):
                SubElement(row, "td").text = cell.strip()


class List(BlockProcessor):
    """A list whose items hold whatever is indented under them, by any number of spaces."""

    def test(self, parent: Element, block: str) -> bool:
        first = block.partition("\n")[0]
        # A lone "-" is a dash that stands for "none".
        return bool(_ITEM.match(first)) and not _RULE.match(first) and len(block.split()) > 1

    def run(self, parent: Element, blocks: list[str]) -> None:
        first = _ITEM.match(blocks[0].partition("\n")[0])
        assert first
        ordered = first[2][0].isdigit()
        element = SubElement(parent, "ol" if ordered else "ul")
        if ordered and int(first[2][:-1]) != 1:
            element.set("start", str(int(first[2][:-1])))
        items = self._take_items(blocks, ordered)
        for lines in items:
            item = SubElement(element, "li")
            self.parser.parseChunk(item, "\n".join(lines).strip("\n"))
            if len(item) and item[0].tag == "p" and len(item.findall("p")) == 1:
                item.text = item[0].text
                del item[0]

    @staticmethod
    def _take_items(blocks: list[str], ordered: bool) -> list[list[str]]:
        """Takes the list's lines off the front of `blocks`, each item's without its indent."""
        items: list[list[str]] = []
        nested = width = 0
        while blocks:
            lines = blocks.pop(0).strip("\n").split("\n")
            for index, line in enumerate(lines):
                indent, marker = len(line) - len(line.lstrip(" ")), _ITEM.match(line)
                ends = _RULE.match(line) or _INTERRUPTION.match(line)
                if items and indent >= nested:
                    items[-1].append(line[min(indent, width) :])
                elif marker and not ends and marker[2][0].isdigit() == ordered:
                    nested, width = indent + 2, marker.end()
                    items.append([line[width:]])
                elif index and not marker and not ends:
                    items[-1].append(line.lstrip())
                else:
                    blocks.insert(0, "\n".join(lines[index:]))
                    return items
            items[-1].append("")
        return items
