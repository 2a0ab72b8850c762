"""`{roll: Omen}` and `{roll: 1d4 + 1}`, by which a table's row asks for another roll."""

import re

from sheetpress.model.text.language import say
from sheetpress.model.text.names import fold

ROLL_TABLE = "roll_table"
"""The kind that every game has, unless it has its own of that name."""
CALL = re.compile(r"(?i)(?<!\\)\{ ?roll ?:([^{}]{0,300})\}")


def called(call: re.Match[str]) -> str:
    """The dice or the name in a match of `CALL`, which may be written as a link."""
    return " ".join(call[1].split()).removeprefix("[[").removesuffix("]]")


def in_brackets(call: re.Match[str], words: str) -> str:
    """The `words` have brackets, which they lose if the call already stands between some."""
    before, after = call.string[: call.start()], call.string[call.end() :]
    return words[1:-1] if before.endswith("(") and after.startswith(")") else words


def without_call(text: str, name: str) -> str:
    """A row as players read it, when the table of that name is a secret."""
    words = say("(the game master rolls)")
    return CALL.sub(
        lambda call: in_brackets(call, words) if fold(called(call)) == fold(name) else call[0], text
    )
