"""Notices when one of a project's files is saved."""

import os
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from threading import Event

import watchfiles

from sheetpress.load.files import CONTENT_SUFFIXES
from sheetpress.model.content.links import PICTURE_FILE
from sheetpress.model.project import Project
from sheetpress.render.text.files import PUBLISHED

_OTHER_INPUTS = (".j2", ".css", ".js", ".toml", ".po", ".icc", ".icm")
_FONTS = (".ttf", ".otf", ".ttc", ".woff", ".woff2")
_INPUTS = (*CONTENT_SUFFIXES, *PUBLISHED, *_OTHER_INPUTS, *_FONTS)
_MOST_FOLDERS = 500
_QUIET_MILLISECONDS = 10


def saves(project: Project, stop: Event) -> Iterator[None]:
    """Yields once watching has begun, then after each change. None is missed meanwhile."""
    inputs = Inputs(project)
    # Editors save by replacing a file, so its folder is what must be watched.
    tops = {project.root, *((p if p.is_dir() else p.parent).resolve() for p in project.paths)}
    # A file in no project may lie in a home folder, which is too large to watch whole.
    nearest = inputs.nearest_folders(tops) if project.lone else []
    is_too_large = len(nearest) >= _MOST_FOLDERS
    changes = watchfiles.watch(
        *(nearest if is_too_large else tops),
        watch_filter=inputs.matters,
        step=_QUIET_MILLISECONDS,
        rust_timeout=100,
        yield_on_timeout=True,
        ignore_permission_denied=True,
        recursive=not is_too_large,
        stop_event=stop,
    )
    for count, changed in enumerate(changes):
        if changed or not count:
            yield None


class Inputs:
    """Tells what a build may read from its output, its log, editors' scratch files and .git."""

    def __init__(self, project: Project) -> None:
        self._root, self._output = project.root.resolve(), project.output.resolve()
        self._named = {path.resolve() for path in project.paths if path.is_file()}
        self._ordinary = watchfiles.DefaultFilter()

    def matters(self, change: watchfiles.Change, name: str) -> bool:
        path = Path(os.path.realpath(name))
        if self._is_left_out(path) or _is_our_log(path):
            return False
        if (
            path in self._named
            or path.suffix.lower() in _INPUTS
            or PICTURE_FILE.fullmatch(path.name)
        ):
            return True
        # A folder that comes or goes takes its files with it, and they are not told of.
        # Whatever has gone may have been one, such as "Vol. 2".
        is_new_folder = change == watchfiles.Change.added and path.is_dir()
        return is_new_folder or change == watchfiles.Change.deleted

    def nearest_folders(self, tops: Iterable[Path]) -> list[Path]:
        found, waiting = list[Path](), deque(tops)
        while waiting and len(found) < _MOST_FOLDERS:
            found.append(folder := waiting.popleft())
            with suppress(OSError), os.scandir(folder) as inside:
                below = (Path(one) for one in inside if one.is_dir(follow_symlinks=False))
                waiting += (p for p in below if p.name[0] != "." and not self._is_left_out(p))
        return found

    def _is_left_out(self, path: Path) -> bool:
        inside = path.relative_to(self._root) if path.is_relative_to(self._root) else path.name
        is_ordinary = self._ordinary(watchfiles.Change.modified, str(inside))
        return path.is_relative_to(self._output) or not is_ordinary


def _is_our_log(path: Path) -> bool:
    with suppress(OSError):
        return any(os.path.samestat(path.stat(), os.fstat(stream)) for stream in (1, 2))
    return False
