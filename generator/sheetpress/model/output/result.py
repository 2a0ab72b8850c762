"""What `check` and `build` return."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from sheetpress.model.problem import Problem


@dataclass(frozen=True)
class Output:
    """A file worth opening, and what it holds: `27 cards on 3 pages`."""

    path: Path
    summary: str


@dataclass(frozen=True)
class Result:
    """If `ok` is false, no output changed."""

    problems: tuple[Problem, ...] = ()
    """Errors and warnings, by file and line."""
    strict: bool = False
    counts: Mapping[str, int] = field(default_factory=dict)
    """How many entries of each kind were read."""
    summary: str = field(default="", kw_only=True, compare=False)
    """The same in the games' own words: `12 moves and 4 characters`."""
    files: tuple[Path, ...] = ()
    """Every file of this build."""
    outputs: tuple[Output, ...] = ()
    """The files to show a user: each PDF, and the site's front page."""
    removed: tuple[Path, ...] = ()
    """Stale files of earlier builds that were deleted."""
    notes: tuple[str, ...] = ()
    """What happened on the way, such as which cards were continued."""

    @property
    def errors(self) -> tuple[Problem, ...]:
        return tuple(problem for problem in self.problems if problem.severity == "error")

    @property
    def warnings(self) -> tuple[Problem, ...]:
        return tuple(problem for problem in self.problems if problem.severity == "warning")

    @property
    def ok(self) -> bool:
        return not (self.problems if self.strict else self.errors)
