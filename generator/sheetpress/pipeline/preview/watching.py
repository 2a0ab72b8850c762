"""Notices when one of a project's files is saved."""

from collections.abc import Callable, Iterator
from pathlib import Path

import watchfiles

from sheetpress.model.project import SETTINGS_FILE, Project


def saves(project: Project) -> Iterator[None]:
    """Yields once watching has begun, then after each change. None is missed meanwhile."""
    whole = (project.root / SETTINGS_FILE).exists() or (project.root / "content").is_dir()
    # Editors save by replacing a file, so its folder is what must be watched.
    folders = {path if path.is_dir() else path.parent for path in project.paths}
    if whole:
        folders = {project.root, *(folder.resolve() for folder in folders)}
    changes = watchfiles.watch(
        *folders,
        watch_filter=_matters(project),
        step=25,
        rust_timeout=100,
        yield_on_timeout=True,
        ignore_permission_denied=True,
        recursive=whole or any(path.is_dir() for path in project.paths),
    )
    for count, changed in enumerate(changes):
        if changed or not count:
            yield None


def _matters(project: Project) -> Callable[[watchfiles.Change, str], bool]:
    """Leaves out our own output, editors' scratch files and folders such as .git."""
    ordinary, root, output = (
        watchfiles.DefaultFilter(),
        project.root.resolve(),
        project.output.resolve(),
    )

    def matters(change: watchfiles.Change, name: str) -> bool:
        path = Path(name).resolve()
        inside = path.relative_to(root) if path.is_relative_to(root) else Path(path.name)
        return not path.is_relative_to(output) and ordinary(change, str(inside))

    return matters
