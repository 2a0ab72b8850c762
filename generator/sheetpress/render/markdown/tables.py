"""Tables of pipes, with or without a header. A table is as wide as its longest row."""

import re
from xml.etree.ElementTree import Element, SubElement

from sheetpress.model.content.links import LINK
from sheetpress.render.markdown.lines import COMMENT, TABLE_RULE, continues_table

# The pipe of a [[link|words]], or in `code`, ends no cell.
_PIPE = re.compile(rf"{LINK.pattern}|\\.|`[^`\s][^`]{{0,200}}(?<!\s)`|(?P<pipe>\|)")
_ALIGNMENTS = {(True, True): "center", (True, False): "left", (False, True): "right"}
_MOST_COLUMNS_FILLED = 30


def add_table(parent: Element, lines: list[str], start: int) -> int:
    """Returns the index of the table's end."""
    rule = lines[start + 1] if TABLE_RULE.match(lines[start + 1]) else ""
    end = start + 2
    while end < len(lines) and continues_table(lines, end) and (rule or "|" in lines[end]):
        end += 1
    written = [lines[start], *lines[start + 1 + bool(rule) : end]]
    rows = [_cells(line) for line in written if line.strip() != COMMENT]
    marks = _cells(rule) if rule else []
    width = max(len(rows[0]), *(_filled(row) for row in rows))
    alignments = [_ALIGNMENTS.get((mark[:1] == ":", mark[-1:] == ":")) for mark in marks]
    table = SubElement(parent, "table")
    head = rows.pop(0) if rule else []
    if any(head) or not rows:  # GitHub has no table without a header, so authors leave it empty
        _add_row(SubElement(table, "thead"), "th", head, width, alignments)
    body = SubElement(table, "tbody") if rows else table
    for row in rows:
        _add_row(body, "td", row, width, alignments)
    return end


def _cells(line: str) -> list[str]:
    line = line.strip(" ")
    pipes = [match.start() for match in _PIPE.finditer(line) if match["pipe"]]
    edges = zip([-1, *pipes], [*pipes, len(line)], strict=True)
    cells = [line[left + 1 : right] for left, right in edges]
    cells = cells[not cells[0] : len(cells) - (not cells[-1])] or [""]
    return [cell.strip(" ").replace("\\|", "|") for cell in cells]


def _filled(row: list[str]) -> int:
    return max(
        (index + 1 for index, cell in enumerate(row) if cell not in ("", COMMENT)), default=0
    )


def _add_row(
    parent: Element, tag: str, cells: list[str], width: int, alignments: list[str | None]
) -> None:
    row = SubElement(parent, "tr")
    padding = [""] * (min(width, _MOST_COLUMNS_FILLED) - len(cells))
    for index, text in enumerate(cells[:width] + padding):
        cell = SubElement(row, tag)
        cell.text = text
        if index < len(alignments) and (alignment := alignments[index]):
            cell.set("align", alignment)
