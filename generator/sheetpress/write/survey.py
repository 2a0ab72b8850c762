"""The state of every file in Sheetpress, a project and its output folder."""

import os
import time
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from sheetpress.model import bundled
from sheetpress.model.project import VENV_PARTS
from sheetpress.write.moves import CACHE
from sheetpress.write.ownership import FOLDERS, MANIFEST, digest_of

MOST_FILES = 30_000
_OURS = (bundled.PACKAGE, bundled.SCHEMAS, bundled.TEMPLATES, bundled.CONTENT)
_NEVER_READ = (".git", "__pycache__")
_LARGEST_READ = 4_000_000  # bytes; a larger file is known by its stamp
_COARSEST_CLOCK = 2_500_000_000  # nanoseconds; some disks tell the time to two seconds


@dataclass
class Survey:
    """`inputs` have a digest, and `outputs` a stamp. `digests` spare the next survey reading."""

    inputs: dict[str, str] = field(default_factory=dict)
    outputs: dict[str, str] = field(default_factory=dict)
    digests: dict[str, str] = field(default_factory=dict)


def survey(folders: Iterable[Path], output: Path, digests: Mapping[str, str]) -> Survey | None:
    """None if there are too many files, or they change meanwhile."""
    found, recent = Survey(), time.time_ns() - _COARSEST_CLOCK
    written = tuple(f"{output / name}{os.sep}" for name in (*FOLDERS, MANIFEST))
    try:
        for count, entry in enumerate(_entries((*_OURS, *folders, output), output / CACHE)):
            if count > MOST_FILES:
                return None
            if entry.is_symlink():
                found.inputs[f"{entry.path}/"] = str(Path(entry).readlink())
            if not entry.is_file():
                # An empty folder counts too, but for those that a build makes.
                if not (Path(entry).is_relative_to(output) or output.is_relative_to(entry)):
                    found.inputs[entry.path] = ""
                continue
            status = entry.stat()
            stamp = f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {entry.path}"
            if f"{entry.path}{os.sep}".startswith(written):
                found.outputs[entry.path] = stamp
            elif status.st_size > _LARGEST_READ:
                found.inputs[entry.path] = stamp
            else:
                digest = digests.get(stamp) or (digest_of(Path(entry)) or "")[:16]
                found.inputs[entry.path] = digest
                # A file that has only just changed could change again, and keep its stamp.
                if max(status.st_mtime_ns, status.st_ctime_ns) < recent:
                    found.digests[stamp] = digest
    except OSError:
        return None
    return found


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
