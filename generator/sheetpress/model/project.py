"""A user's project: its folders and its settings."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sheetpress.model.problem import Problem
from sheetpress.model.source import Node, Place, Source, Step

SETTINGS_FILE = "sheetpress.yaml"
CATALOGUES = "languages"
VENV_PARTS = (
    "bin",
    "lib",
    "lib64",
    "include",
    "share",
    "etc",
    "cache",
    "Scripts",
    "Lib",
    "Include",
)
"""What a virtual environment puts beside its pyvenv.cfg. A project may be in the same folder."""


@dataclass(frozen=True, eq=False)
class Project:
    """All paths are absolute.

    `paths` is what the run is about, and `whole` says that the user named none. `settings` is
    sheetpress.yaml after its schema, less any value that failed it. `lone` says that the PATHs
    are in no project, so that nothing else under `root` is content.
    """

    root: Path
    output: Path
    paths: tuple[Path, ...]
    whole: bool = True
    settings: Mapping[str, Any] = field(default_factory=dict)
    settings_source: Source | None = None
    settings_node: Node = field(default_factory=lambda: Node(None))
    lone: bool = False

    @property
    def language(self) -> str:
        return str(self.settings.get("language", "en"))

    @property
    def encoding(self) -> str | None:
        """That of its files that are not Unicode."""
        return self.settings.get("encoding")

    @property
    def catalogues(self) -> list[Path]:
        """Its own files of translations."""
        return [] if self.lone else sorted((self.root / CATALOGUES).glob("*.po"))

    def heard(self, problems: Iterable[Problem]) -> tuple[Problem, ...]:
        """These problems in order of place, less those that the settings silence."""
        silenced = self.settings.get("ignore", ())
        return tuple(sorted({p for p in problems if p.is_certain_error or p.code not in silenced}))

    def place(self, *path: Step, key: bool = False) -> Place:
        """Where a setting is written."""
        source = self.settings_source or Source(self.root / SETTINGS_FILE)
        return self.settings_node.place(source, path, key)
