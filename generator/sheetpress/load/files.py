"""Which files a run reads."""

import os
import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from sheetpress.load import mistakes
from sheetpress.model.bundled import CONTENT, GAME_FILE, LARGE_LIBRARY
from sheetpress.model.mistakes import link_problem
from sheetpress.model.problem import Problem
from sheetpress.model.project import SETTINGS_FILE, VENV_PARTS, Project
from sheetpress.model.source import Place, Source

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
SHEET_SUFFIXES = (".csv", ".tsv", *WORKBOOK_SUFFIXES)
JSON_SUFFIXES = (".json", ".jsonl", ".db")
CONTENT_SUFFIXES = (".yaml", ".yml", *JSON_SUFFIXES, *SHEET_SUFFIXES, ".md")
EXPORTS = (".csv", ".tsv", ".xlsx")
_JSON_START = re.compile(rb'[\s\[]*\{\s*"')
_SAME_SAVE = 60  # seconds
_UNREAD_SHEETS = (".xlsb", ".numbers")
_NOT_CONTENT = ("output", "templates", "schemas", "node_modules")
_OTHER_SETTINGS = ("mkdocs.yml", "mkdocs.yaml", "_config.yml")


@dataclass(frozen=True)
class ContentFile:
    path: Path
    selected: bool
    builtin: bool
    inherited: bool = False


def content_files(project: Project) -> tuple[list[ContentFile], list[Problem]]:
    """Each file once: those under the PATHs, then the project's others."""
    builtin = CONTENT.resolve()
    # A PATH outside the project was named by the user, so it is theirs to read.
    allowed = [project.root, builtin, *(p for p in project.paths if p == p.resolve())]
    walker = _Walker(project, allowed)
    selected = [found for path in project.paths for found in walker.files(path)]
    large = LARGE_LIBRARY.resolve()
    if not any(path.is_relative_to(large.parent) for path in project.paths):
        selected = [path for path in selected if not path.is_relative_to(large)]
    problems = list(walker.problems)
    own = project.root / "content"
    has_others = not project.lone and own.is_dir() and own.resolve() != builtin
    others = list(walker.files(own)) if has_others else []
    files = [
        ContentFile(path, chosen, path.is_relative_to(builtin))
        for paths, chosen in ((selected, True), (others, False))
        for path in paths
    ]
    return files, problems


def starts_as_json(path: Path) -> bool:
    """Tools save JSON under their own endings, such as .gcs."""
    if not path.is_file():
        return False
    with suppress(OSError), path.open("rb") as file:
        return bool(_JSON_START.match(file.read(200).removeprefix(BOM_UTF8)))
    return False


def built_in_files(game: str) -> Iterator[ContentFile]:
    for path in sorted((CONTENT.resolve() / game).rglob("*.*")):
        if path.suffix in CONTENT_SUFFIXES and path.name != GAME_FILE:
            yield ContentFile(path, selected=False, builtin=True)


def _has_fresh_copy(path: Path) -> bool:
    """For a workbook that cannot be read, only its age can tell."""
    copies = filter(Path.exists, map(path.with_suffix, EXPORTS))
    return any(copy.stat().st_mtime + _SAME_SAVE >= path.stat().st_mtime for copy in copies)


class _Walker:
    def __init__(self, project: Project, allowed: list[Path]) -> None:
        self.project = project
        self.allowed = allowed
        self.problems: list[Problem] = []
        # An icon set is JSON, but not content.
        sets = (project.root / one["path"] for one in project.settings.get("icon_sets", ()))
        self._icons = {file for path in sets for file in (path, path.parent / "info.json")}
        self.seen: set[Path] = set()

    def files(self, start: Path) -> Iterator[Path]:
        waiting = [start]
        while waiting:
            path = waiting.pop()
            try:
                if path.is_dir():
                    waiting += reversed(self._inside(path)) if self._is_new(path) else ()
                elif self._is_content(path) and self._is_new(path):
                    if not path.is_file():
                        raise FileNotFoundError(0, "it is a broken link, or not an ordinary file")
                    yield path
            except OSError as error:
                message = f"this cannot be read: {error.strerror}"
                self.problems.append(mistakes.UNREADABLE_FILE.at(Place(Source(path)), message))

    def _is_new(self, path: Path) -> bool:
        real = Path(os.path.realpath(path))
        if real in self.seen:
            return False
        if not any(real.is_relative_to(folder) for folder in self.allowed):
            self.problems.append(link_problem(path))
            return False
        self.seen.add(real)
        return True

    def _inside(self, folder: Path) -> list[Path]:
        paths = sorted(folder.iterdir())
        names = {path.name for path in paths}
        if "pyvenv.cfg" in names:
            paths = [path for path in paths if path.name not in VENV_PARTS]
        # Deeper down these are ordinary names: content/templates/ may hold characters to copy.
        is_root = folder == self.project.root or SETTINGS_FILE in names
        # Beside content/, Markdown is a README or the author's notes, and not for the site.
        unpublished = (".md",) if is_root and "content" in names else ()
        return [
            path
            for path in paths
            if not path.name.startswith((".", "~$", "__MACOSX"))
            and path != self.project.output
            and not (is_root and path.name in _NOT_CONTENT)
            and path.suffix.lower() not in unpublished
            and path not in self._icons
        ]

    def _is_content(self, path: Path) -> bool:
        suffix = path.suffix.lower()
        if suffix == ".db" or (suffix not in CONTENT_SUFFIXES and path in self.project.paths):
            return starts_as_json(path)  # a pack of Foundry's, unlike Thumbs.db
        cure = ""
        if suffix == ".txt" and Path(path.stem).suffix.lower() in CONTENT_SUFFIXES:
            cure = f"rename it {path.stem}"
        elif suffix in _UNREAD_SHEETS and not _has_fresh_copy(path):
            cure = "save a copy of it as .xlsx or .csv, after each change"
        if cure:
            message = f"{suffix} files are not read; {cure}"
            self.problems.append(mistakes.SKIPPED_FILE.at(Place(Source(path)), message))
        return suffix in CONTENT_SUFFIXES and path.name not in (SETTINGS_FILE, *_OTHER_SETTINGS)
