"""A table as Markdown, which is how it reaches cards, books, kits and the site."""

import re
from collections.abc import Callable

from sheetpress.games.roll_tables.ranges import range_text
from sheetpress.games.roll_tables.table import means_dice, table_of
from sheetpress.model.content.entry import Entry
from sheetpress.model.content.roll_calls import CALL, ROLL_TABLE, called, in_brackets
from sheetpress.model.text.language import say

_LONG_TABLE, _SHORT_ROW = 12, 14
_BARE_PIPE = re.compile(r"(?<!\\)\|")
_CREATIVE_COMMONS = re.compile(r"\S*creativecommons\.org/licenses/([\w-]+)/([\d.]+)\S*")
_PARAGRAPH_END = re.compile(r"\s*\n\s*\n\s*|\s*\n(?=\s*[-*] )")


def table_markdown(entry: Entry) -> str:
    def link(name: str) -> str:
        return table_link(entry.system, name)

    rows = [
        (range_text(row.spans), with_calls(on_one_line(entry, row.text), link))
        for row in table_of(entry).rows
    ]
    groups = rows_abreast(entry)
    lines = [(_dice_text(entry), say("Result")) * groups, (":-:", "-") * groups]
    lines += (sum(rows[at : at + groups], ()) for at in range(0, len(rows), groups))
    cells = ((_BARE_PIPE.sub(r"\|", cell) for cell in line) for line in lines)
    return _credit(entry) + "\n".join(f"| {' | '.join(line)} |" for line in cells)


def rows_abreast(entry: Entry) -> int:
    """Short rows go two to a line, read across, so that no card or page ends up with a gap."""
    rows = table_of(entry).rows
    return 1 + (len(rows) > _LONG_TABLE and all(len(row.text) <= _SHORT_ROW for row in rows))


def _credit(entry: Entry) -> str:
    """A licence asks for it wherever the rows are printed."""
    source = entry.get("source", {})
    licence = _CREATIVE_COMMONS.sub(
        lambda it: f"CC {it[1].upper()} {it[2]}", source.get("licence", "")
    )
    credit = ", ".join(filter(None, (source.get("author"), licence)))
    return f"*{credit}*\n\n" if licence else ""


def on_one_line(entry: Entry, text: str) -> str:
    """A row's Markdown, as a cell of a table can hold it."""
    line_end = "<br>" if entry.source.keeps_lines else " "
    return _PARAGRAPH_END.sub("<br>", text.strip()).replace("\n", line_end)


def _dice_text(entry: Entry) -> str:
    count = len(table_of(entry).rows)
    # A d66 has only 36 faces.
    return str(entry.get("dice", f"1–{count}" if count in (66, 666) else f"d{count}"))


def table_link(system: str, name: str) -> str:
    return name if re.search(r"[\[\]|]", name) else f"[[{system}/{ROLL_TABLE}/{name}|{name}]]"


def with_calls(text: str, link: Callable[[str], str]) -> str:
    """A row as it reads on paper. `link` gives a table's name as Markdown."""

    def in_words(call: re.Match[str]) -> str:
        if means_dice(name := called(call)):
            return name.replace("*", "×")
        if call[0] == text:
            return say("Roll on {table}", table=link(name))
        return in_brackets(call, say("(roll on {table})", table=link(name)))

    return CALL.sub(in_words, text)
