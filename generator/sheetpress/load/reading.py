"""What a file is read with, and what comes of it before names are resolved."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from sheetpress.load import mistakes
from sheetpress.load.files import ContentFile
from sheetpress.load.games.definitions import Definitions
from sheetpress.load.words import matching
from sheetpress.model.content.entry import Entry, Page
from sheetpress.model.printing.icons import icon_fault
from sheetpress.model.problem import Code, Problem
from sheetpress.model.source import Node, Place, Source
from sheetpress.model.text.names import fold, listing

ENTRIES, MAPPING = "entries", "mapping"
"""In `map`, these say that the other side is where the entries are, or a mapping's file."""
_NAME = re.compile(r"""(?i)\bname["'”]?[ \t]*:[ \t]*(.{1,300})""")


@dataclass(frozen=True)
class Assets:
    """What can be shown. A deck from elsewhere is read without the rest."""

    has_icon: Callable[[str], bool] = lambda name: not icon_fault(name)
    has_picture: Callable[[str, Path], bool] = lambda written, beside: False
    """Given a path as written, and the file that it is written in."""


@dataclass(frozen=True)
class Options:
    """`system_is_broken` says that the default game is at fault, and has been reported."""

    systems: Definitions
    system: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    encoding: str | None = None
    system_is_broken: bool = False
    worksheets: tuple[str, ...] = ()
    """A workbook that has any of these gives only them."""
    assets: Assets = field(default_factory=Assets)
    is_hidden: Callable[[Path], bool] = lambda file: False
    """Whether all of a file's entries are secret."""
    as_written: bool = False
    """Whether a text keeps its hidden parts, since it is only being copied."""
    mappings: Sequence[tuple[Node, Source]] = ()
    """The project's own, and any that --map names."""
    mapped_files: Sequence[Path] = ()
    """Those that the command names together with --map."""
    documents: Sequence[Node] = ()
    """All of the project's, in which a mapping can look names up."""

    @property
    def formulas(self) -> dict[str, str]:
        """The parts of `map` that are texts with formulas in braces."""
        return {text: new.strip() for text, new in self.columns.items() if "{" in text}

    @property
    def entries_at(self) -> list[str]:
        return [path for path, new in self.columns.items() if new.strip() == ENTRIES]


@dataclass(eq=False)
class Candidate:
    """An entry, less any values at fault. `fit` says that the rules can still make sense of it.

    Its `doubts` are problems unless it is a secret.
    """

    entry: Entry
    selected: bool
    fault: Problem | None = None
    fit: bool = True
    doubts: Sequence[Problem] = ()


@dataclass(frozen=True)
class Withheld:
    """Something that is kept from players, for the summary."""

    noun: str
    place: Place


@dataclass(frozen=True)
class LeftOut:
    """A key of another tool's file that is not printed. The summary has it in its `wording`."""

    key: str
    wording: str = "{}"
    is_minor: bool = False


@dataclass(frozen=True, eq=False)
class Unread:
    """Text that could not be read as entries, and the names that it seems to define."""

    names: frozenset[str]
    text: str
    fault: Problem
    selected: bool


@dataclass
class Reading:
    """All that one file gave."""

    file: ContentFile
    options: Options
    candidates: list[Candidate] = field(default_factory=list)
    pages: list[Page] = field(default_factory=list)
    slug_place: Place | None = None
    """Where a page gives its own `slug`, if it does."""
    unread: list[Unread] = field(default_factory=list)
    headings: dict[str, Place] = field(default_factory=dict)
    """A spreadsheet's, or the keys of a deck from elsewhere, as written."""
    used_maps: set[object] = field(default_factory=set)
    """The formulas and paths of `map` that found something here, and the mappings that did."""
    worksheets: list[str] = field(default_factory=list)
    """A workbook's, whether chosen or not."""
    notes: list[str] = field(default_factory=list)
    """Advice, which is no problem."""
    left_out: list[LeftOut] = field(default_factory=list)
    withheld: list[Withheld] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    systems: set[str] = field(default_factory=set)
    """The games that it is for."""
    layouts: list[tuple[str, Node, Source]] = field(default_factory=list)
    """Each with its game, and not yet read."""
    pdf_forms: list[tuple[str, Node, Source]] = field(default_factory=list)

    def report(self, code: Code, place: Place, message: str) -> Problem:
        self.problems.append(problem := code.at(place, message))
        return problem

    def system_named(self, name: str | None, place: Place, cure: str) -> str | Problem:
        """The game that a file names, else the default one, else the problem, now reported."""
        options = self.options
        if system := matching(name, options.systems) if name else options.system:
            self.systems.add(system)
            self.problems += (faults := options.systems.faults(system))
            return faults[0] if faults else system
        if name:
            return self.report(mistakes.UNKNOWN_SYSTEM, place, options.systems.unknown(name))
        games = listing(options.systems, "or")
        message = f"this file does not say which game it is for; {cure} ({games})"
        report = Code.at if options.system_is_broken else self.report
        return report(mistakes.MISSING_SYSTEM, place, message)

    def give_up(self, text: str, fault: Problem, names: list[str] | None = None) -> None:
        """Notes what unreadable text may define, so that no one is told that it does not exist."""
        if names is None:
            lines = _NAME.findall(text.replace('",', '"\n').replace("}", "\n"))
            names = [
                part.strip(" \"'“”‘’")
                for line in lines
                for part in (line, line.partition(",")[0], line.partition(" #")[0])
            ]
        self.unread.append(Unread(frozenset(map(fold, names)), text, fault, self.file.selected))
