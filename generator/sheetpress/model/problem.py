"""A user's mistake as a value, and the two failures that are not about content."""

import os
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from sheetpress.model.source import Place

Severity = Literal["error", "warning"]


def shown_path(path: Path) -> str:
    """A path as messages give it: relative to the current folder, with forward slashes."""
    try:
        return Path(os.path.relpath(path)).as_posix()
    except ValueError:  # on another Windows drive
        return path.as_posix()


def column_letters(column: int) -> str:
    """A spreadsheet's name for a column: 1 is A, 27 is AA."""
    rest, letter = divmod(column - 1, 26)
    return (column_letters(rest) if rest else "") + chr(ord("A") + letter)


@dataclass(frozen=True, order=True)
class Problem:
    """One mistake, at its file, line and column. `excerpt` is that line, when there is one."""

    file: str
    line: int
    column: int
    severity: Severity
    code: str
    message: str
    excerpt: str = field(default="", compare=False)
    meaning: str = field(default="", compare=False, repr=False)
    """That of its code."""
    is_doubt: bool = field(default=False, compare=False, repr=False)
    subject: str = field(default="", compare=False, repr=False)
    """What it is about, if those about the same thing are told as one."""

    @property
    def is_certain_error(self) -> bool:
        return self.severity == "error" and not self.is_doubt

    def as_warning(self) -> "Problem":
        return replace(self, severity="warning")

    def __str__(self) -> str:
        where = f"{self.file}:{self.line}:{self.column}"
        return f"{where}: {self.severity}: {self.message} [{self.code}]"


@dataclass(frozen=True)
class Code:
    """A kind of problem. Its name never changes; `meaning` explains it in docs/problems.md.

    An error that `is_doubt` may be what the author wants, so the settings can silence it.
    """

    name: str
    severity: Severity
    meaning: str
    is_doubt: bool = False

    @staticmethod
    def doubt(name: str, meaning: str) -> "Code":
        return Code(name, "error", meaning, is_doubt=True)

    def at(self, place: Place, message: str) -> Problem:
        source, excerpt = place.source, ""
        if source.grid:
            message = f"row {place.line}, column {column_letters(place.column)}: {message}"
            if source.sheet:
                message = f'sheet "{source.sheet}", {message}'
        elif place.line <= len(source.lines):
            excerpt = source.lines[place.line - 1]
        file = shown_path(source.path)
        what = self.severity, self.name, message
        return Problem(file, place.line, place.column, *what, excerpt, self.meaning, self.is_doubt)


class ProblemsError(Exception):
    """Carries problems out of a stage that cannot go on. The pipeline returns them as values."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems


class TextError(Exception):
    """A mistake at an `offset` in some dice or a formula."""

    def __init__(self, offset: int, message: str, too_large: bool = False) -> None:
        super().__init__(message)
        self.offset, self.message, self.too_large = offset, message, too_large


class UsageError(Exception):
    """The request makes no sense: a missing path, a bad option, a choice that matches nothing."""


class NoMatchError(UsageError):
    """A choice by `name` that matches nothing."""

    def __init__(self, message: str, name: str = "") -> None:
        super().__init__(message)
        self.name = name


class ComputerError(Exception):
    """The computer lacks something, or a write failed."""
