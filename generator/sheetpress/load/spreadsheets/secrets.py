"""Tells the columns that are for the game master, and gathers a row's cells from them."""

import re
from dataclasses import dataclass

from sheetpress.load.spreadsheets.cells import NOTHING
from sheetpress.load.spreadsheets.table import Row, exact
from sheetpress.load.words import intended
from sheetpress.model.content.secret_marks import (
    NO,
    UNTICKED,
    YES,
    Secrecy,
    is_secret_word,
    is_whole_mark,
    may_hold_mark,
    secrecy_of_setting,
    words_of,
)
from sheetpress.model.source import Node

_YES, _NO = {*YES, "secret"}, {*NO, "none", "public", *NOTHING}
_ANSWERS = _YES | _NO
_LONGEST_REMARK = 60
_END_OF_ANSWER = re.compile(r"[(\[,;:.!?–—]| -|(?<=^yes) ")


@dataclass(frozen=True)
class SecretColumn:
    """With `marks`, a yes makes the entry secret. `is_field` says that it is headed Secret."""

    label: str
    marks: bool = False
    only_answers: bool = False
    is_field: bool = False


class SecretCells:
    """One row's cells in such columns, which become its `secret` and its `gm_notes`."""

    def __init__(self, row: int) -> None:
        self._row = row
        self._notes: dict[int, tuple[str, str]] = {}
        self._answers: dict[int, bool] = {}
        self.says_public = False
        """An empty tick box does not, since every row has one."""

    def add(self, cell: str, column: int, secret: SecretColumn) -> bool:
        """Returns whether it is just what a Secret column should hold."""
        word = exact(cell).casefold()
        # Among other values, a 1 is only a number.
        if secret.marks and _is_answer(cell) and (secret.only_answers or not word.isdigit()):
            if word not in NOTHING:
                self._answers[column] = word in _YES
                self.says_public |= word not in _YES and word not in UNTICKED
            return secret.is_field
        self.add_note(str(cell), secret.label, secret.marks, column)
        return False

    def add_note(self, text: str, label: str, marks: bool = False, column: int = 0) -> None:
        """With `marks`, it may also say that the entry is secret. A deck's value has no column."""
        if text:
            self._notes[column := column or max(self._notes, default=0) + 1] = label, text
            self._answers |= {column: True} if marks and _amounts_to_yes(text.casefold()) else {}

    def fields(self) -> dict[str, Node]:
        fields = {}
        if self._answers:
            fields["secret"] = self._node(str(any(self._answers.values())), min(self._answers))
        if self._notes:
            several = len(self._notes) > 1
            notes = (
                f"{label}: {text}" if label and (several or not _is_general(label)) else text
                for label, text in self._notes.values()
            )
            fields["gm_notes"] = self._node("\n\n".join(notes), min(self._notes))
        return fields

    def _node(self, text: str, column: int) -> Node:
        return Node(text, self._row, column, self._row, column)


def holds_answers(cells: list[str]) -> bool:
    return all(map(_is_answer, cells))


def says_withhold(heading: str, cell: str) -> bool:
    """Whether a cell says that its row is not for players: `GM only`, or a no under `Public`."""
    if len(cell) > _LONGEST_REMARK:
        return False
    said = secrecy_of_setting(heading, exact(cell))
    is_said = said in (Secrecy.MARKED, Secrecy.UNPUBLISHED) and not is_secret_word(heading)
    return is_said or (may_hold_mark(cell) and is_whole_mark(cell))


def marks_row(heading: str, cell: str) -> bool:
    """The same, or a yes under `Secret` or the like."""
    is_yes = exact(cell).casefold() in _YES and not words_of(heading).endswith("notes")
    return (is_yes and is_secret_word(heading)) or says_withhold(heading, cell)


def is_secret_title(row: Row) -> bool:
    """Whether it says only `GM only` or the like, of the rows below it."""
    return len(row.cells) == 1 and all(map(is_whole_mark, row.cells.values()))


def _is_general(label: str) -> bool:
    """Whether a note needs no such label, since it only says that the note is secret."""
    return is_secret_word(label) or bool(intended(label, ("gm_notes",)))


def _amounts_to_yes(words: str) -> bool:
    """As `yes (until scene 3)`, `GM only` and `yse` do."""
    first = _END_OF_ANSWER.split(words, 1)[0].strip()
    is_slip = sorted(first) in (sorted("yes"), sorted("true"))
    return is_slip or (first in YES and not first.isdigit()) or is_whole_mark(words)


def _is_answer(cell: str) -> bool:
    return exact(cell).casefold() in _ANSWERS
