"""Which files are hidden: by their names, their folders' names, or another tool's settings."""

import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import yaml

from sheetpress.load import mistakes
from sheetpress.load.syntax.text import read_text
from sheetpress.model.content.secret_marks import (
    EXCLUDING,
    Secrecy,
    secrecy_of_container,
    secrecy_of_name,
)
from sheetpress.model.problem import Problem, ProblemsError
from sheetpress.model.project import Project
from sheetpress.model.source import Place

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec


class HiddenFiles:
    """`problems` has those of any settings that may hide files, and cannot be read."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self.problems: list[Problem] = []
        self._folders, self._excluders = cache(self._named_folders), cache(self._excluders_at)

    def __call__(self, file: Path) -> bool:
        return self.named(file, Secrecy.MARKED) is not None or self.is_excluded(file)

    def named(self, file: Path, secrecy: Secrecy) -> Path | None:
        """The folder above it, or else the file itself, whose name says so."""
        named = (*self._folders(file.parent), (file, secrecy_of_name(file.stem)))
        return next((path for path, said in named if said is secrecy), None)

    def is_excluded(self, file: Path) -> bool:
        for folder, spec in self._excluders(file.parent):
            steps = file.relative_to(folder).parts
            # MkDocs counts from docs/, which may have been copied in under any name.
            if any(spec.match_file("/".join(steps[skip:])) for skip in (0, 1) if steps[skip:]):
                return True
        return "_drafts" in file.parent.parts[len(self._project.root.parts) :]

    def _named_folders(self, folder: Path) -> tuple[tuple[Path, Secrecy | None], ...]:
        if self._project.root not in folder.parents or folder == self._project.root / "content":
            return ()
        return *self._folders(folder.parent), (folder, secrecy_of_container(folder.name))

    def _excluders_at(self, folder: Path) -> "tuple[tuple[Path, GitIgnoreSpec], ...]":
        """Those of this folder and of the ones above it. A lone folder's may lie beside it."""
        top = self._project.root.parent if self._project.lone else self._project.root
        above = self._excluders(folder.parent) if top in folder.parents else ()
        settings = [(folder / name, keys) for name, keys in EXCLUDING.items()]
        files = ((file, keys) for file, keys in settings if os.path.isfile(file))  # noqa: PTH113
        if patterns := [one for file, keys in files for one in self._patterns(file, keys)]:
            from pathspec import GitIgnoreSpec

            return *above, (folder, GitIgnoreSpec.from_lines(patterns))
        return above

    def _patterns(self, file: Path, keys: tuple[str, ...]) -> list[str]:
        try:
            source = read_text(file, self._project.encoding, [])
            # This loader leaves Python's tags alone, and JSON may be indented with tabs.
            settings = yaml.load(source.text.replace("\t", " "), yaml.BaseLoader)
            return [one for key in keys for one in _texts_at(settings, key.split("."))]
        except ProblemsError as error:
            self.problems += error.problems
        except (yaml.YAMLError, RecursionError) as error:
            line = getattr(getattr(error, "problem_mark", None), "line", 0) + 1
            message = "this cannot be read, so it is not known which pages it hides; correct it"
            self.problems.append(mistakes.YAML_SYNTAX.at(Place(source, line), message))
        return []


def _texts_at(value: object, path: list[str], depth: int = 0) -> Iterator[str]:
    if isinstance(value, list) and depth < 2:
        yield from (text for item in value for text in _texts_at(item, path, depth + 1))
    elif isinstance(value, dict) and path:
        yield from _texts_at(value.get(path[0]), path[1:], depth)
    elif isinstance(value, str) and not path:
        yield from (line.partition(" #")[0].strip() for line in value.splitlines())
