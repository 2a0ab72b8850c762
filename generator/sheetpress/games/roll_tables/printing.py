"""A table as Markdown, which is how it reaches cards, books, kits and the site."""

import re
from itertools import zip_longest

from sheetpress.games.roll_tables.ranges import range_text
from sheetpress.games.roll_tables.table import dice_in, table_of
from sheetpress.model.content.entry import Entry
from sheetpress.model.content.roll_calls import CALL, ROLL_TABLE, called
from sheetpress.model.text.language import say

_LONG_TABLE, _SHORT_ROW = 12, 14
_BARE_PIPE = re.compile(r"(?<!\\)\|")
_PARAGRAPH_END = re.compile(r"\s*\n\s*\n\s*|\s*\n(?=\s*[-*] )")


def table_markdown(entry: Entry) -> str:
    rows = [
        (range_text(row.spans), _with_calls(on_one_line(entry, row.text), entry.system))
        for row in table_of(entry).rows
    ]
    length, groups = printed_length(entry), 1 + (printed_length(entry) < len(rows))
    beside = zip_longest(rows[:length], rows[length:], fillvalue=())
    lines = [(_dice_text(entry), say("Result")) * groups, (":-:", "-") * groups]
    lines += ((*left, *right) for left, right in beside)
    cells = ((_BARE_PIPE.sub(r"\|", cell) for cell in line) for line in lines)
    return "\n".join(f"| {' | '.join(line)} |" for line in cells)


def printed_length(entry: Entry) -> int:
    """In lines. The second half of a long table of short rows stands beside the first."""
    rows = table_of(entry).rows
    is_folded = len(rows) > _LONG_TABLE and all(len(row.text) <= _SHORT_ROW for row in rows)
    return (len(rows) + 1) // 2 if is_folded else len(rows)


def on_one_line(entry: Entry, text: str) -> str:
    """A row's Markdown, as a cell of a table can hold it."""
    line_end = "<br>" if entry.source.keeps_lines else " "
    return _PARAGRAPH_END.sub("<br>", text.strip()).replace("\n", line_end)


def _dice_text(entry: Entry) -> str:
    count = len(table_of(entry).rows)
    # A d66 has only 36 faces.
    return str(entry.get("dice", f"1–{count}" if count in (66, 666) else f"d{count}"))


def _with_calls(text: str, system: str) -> str:
    def in_words(call: re.Match[str]) -> str:
        name = called(call)
        if dice_in(name):
            return name.replace("*", "×")
        link = name if re.search(r"[\[\]|]", name) else f"[[{system}/{ROLL_TABLE}/{name}|{name}]]"
        if call[0] == text:
            return say("Roll on {table}", table=link)
        return say("(roll on {table})", table=link)

    return CALL.sub(in_words, text)
