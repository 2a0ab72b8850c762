"""The state of every file in Sheetpress, a project and its output folder."""

import os
import re
import time
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from sheetpress.model import bundled
from sheetpress.model.project import VENV_PARTS
from sheetpress.write.moves import CACHE
from sheetpress.write.ownership import FOLDERS, MANIFEST, digest_of
from sheetpress.write.plan import KEPT

MOST_FILES = 30_000
_OURS = (bundled.PACKAGE, bundled.SCHEMAS, bundled.TEMPLATES, bundled.CONTENT)
_NEVER_READ = (".git", "__pycache__")
_LARGEST_READ = 4_000_000  # bytes; a larger file is known by its stamp
_COARSEST_CLOCK = 2_500_000_000  # nanoseconds; some disks tell the time to two seconds
_OF_OTHER_PROGRAMS = re.compile(
    r"[\\/](\.(obsidian|vscode|idea|github|trash|\w+_cache)[\\/]|\.[_#~]|~\$)"
    r"|(\.DS_Store|Thumbs\.db|\.sw.|\.log|~)$"
)


@dataclass
class Survey:
    """`inputs` have a digest. `digests`, by stamp, spare the next survey reading them again.

    `others` have a stamp. They are folders, what builds wrote, and the changing state of editors.
    """

    inputs: dict[str, str] = field(default_factory=dict)
    others: dict[str, str] = field(default_factory=dict)
    digests: dict[str, str] = field(default_factory=dict)


def survey(root: Path, output: Path, digests: Mapping[str, str]) -> Survey | None:
    """None if there are too many files, or one goes meanwhile."""
    found, recent = Survey(), time.time_ns() - _COARSEST_CLOCK
    try:
        entries = list(islice(_entries((*_OURS, root, output), output / CACHE), MOST_FILES))
        outputs = {output, *(Path(one).parent for one in entries if one.name == MANIFEST)}
        names = (*FOLDERS, MANIFEST, CACHE, KEPT)
        written = tuple(f"{top / name}{os.sep}" for top in outputs for name in names)
        for entry in entries if len(entries) < MOST_FILES else ():
            path = entry.path
            if entry.is_symlink():
                found.inputs[f"{path}/"] = str(Path(entry).readlink())
            if not entry.is_file():
                found.others[path] = ""
                continue
            status = entry.stat()
            stamp = f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {path}"
            is_written = f"{path}{os.sep}".startswith(written)
            if is_written or _OF_OTHER_PROGRAMS.search(path.removeprefix(str(root))):
                found.others[path] = stamp
            elif status.st_size > _LARGEST_READ or "node_modules" in path:
                found.inputs[path] = stamp
            else:
                found.inputs[path] = digests.get(stamp) or (digest_of(Path(path)) or "")[:16]
                # A file that has only just changed could change again, and keep its stamp.
                if max(status.st_mtime_ns, status.st_ctime_ns) < recent:
                    found.digests[stamp] = found.inputs[path]
    except OSError:
        return None
    return found if len(entries) < MOST_FILES else None


def _entries(folders: Iterable[Path], cache: Path) -> Iterator[os.DirEntry[str]]:
    tops = list(map(str, folders))
    waiting, seen = list(tops), {str(cache)}
    while waiting:
        if (folder := waiting.pop()) in seen:
            continue
        seen.add(folder)
        try:
            entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
        except (FileNotFoundError, NotADirectoryError, PermissionError):
            continue
        is_venv = any(entry.name == "pyvenv.cfg" for entry in entries)
        if is_venv and Path(folder).name.startswith(".") and folder not in tops:
            continue
        skipped = (*_NEVER_READ, *(VENV_PARTS if is_venv else ()))
        entries = [entry for entry in entries if entry.name not in skipped]
        waiting += (one.path for one in entries if one.is_dir(follow_symlinks=False))
        yield from entries
