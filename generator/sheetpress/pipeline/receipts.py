"""Lets a command that is repeated with nothing changed give its last answer, and load no more.

A receipt holds that answer and a digest of the command, the computer, and a stamp of every file in
Sheetpress, the project and the output. It does not ask which files a build reads, so that no new
kind of input can be forgotten.
"""

import json
import os
import re
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict, replace
from hashlib import sha256
from pathlib import Path
from typing import Any

from sheetpress import write
from sheetpress.model import bundled
from sheetpress.model.output.result import Output, Result
from sheetpress.model.problem import Problem
from sheetpress.model.project import SETTINGS_FILE, VENV_PARTS
from sheetpress.render.press import computer

MOST_FILES = 30_000
_OURS = (bundled.PACKAGE, bundled.SCHEMAS, bundled.TEMPLATES, bundled.CONTENT)
_WRITTEN = (*write.FOLDERS, write.MANIFEST, write.CACHE)
_NEVER_READ = (".git", "__pycache__")
_VARIABLES = re.compile(r"LANG|LC_|FONTCONFIG|FC_|PANGO|SOURCE_DATE|XDG_(CONFIG|DATA)")
_PICTURE = re.compile(r"(?i)\.(png|jpe?g|webp|svg)$")
_COARSEST_CLOCK = 2_500_000_000  # nanoseconds; some disks tell the time to two seconds

Stamps = dict[str, object]


class _TooManyFilesError(Exception):
    pass


def unless_current(request: Mapping[str, Any], build: Callable[[], Result]) -> Result:
    """What `build` returns, perhaps without `files`. `request` is all that it was asked."""
    if request["paths"] or request.get("columns"):  # either may name files outside the project
        return build()
    try:
        receipt = _Receipt(request)
        if result := receipt.recalled():
            return result
        before = receipt.stamps()
    except (OSError, _TooManyFilesError):
        return build()
    result = build()
    if result.ok and not result.removed:  # the next would not say the same
        with suppress(OSError, _TooManyFilesError):
            receipt.leave(result, before)
    return result


class _Receipt:
    def __init__(self, request: Mapping[str, Any]) -> None:
        here = Path.cwd()
        roots = (folder for folder in (here, *here.parents) if (folder / SETTINGS_FILE).is_file())
        self._root = next(roots, here).resolve()
        self._output = Path(request["output"] or self._root / "output").resolve()
        (self._root / "content").stat()  # or else this is no project, and may be a whole disk
        variables = sorted(item for item in os.environ.items() if _VARIABLES.match(item[0]))
        self._setting = here, sorted(request.items()), variables, computer.describe()
        self._recent = time.time_ns() - _COARSEST_CLOCK

    def recalled(self) -> Result | None:
        with suppress(OSError, ValueError, LookupError, TypeError):
            kept = json.loads(write.read_receipt(self._output))
            is_same = kept["request"] == _digest(self._setting)
            if is_same and kept["files"] == _digest(self.stamps(kept["recent"])):
                return _as_result(kept["result"])
        return None

    def leave(self, result: Result, before: Stamps) -> None:
        def text() -> str:
            after = self.stamps()
            # Content may show a picture that a build has made, so those count as inputs too.
            inputs = [path for path in before | after if not self._is_output(path)]
            inputs += filter(_PICTURE.search, before)
            if any(before.get(path) != after.get(path) for path in inputs):
                return ""
            digests = {"request": _digest(self._setting), "files": _digest(after)}
            answer = {"recent": self._recent, "result": asdict(replace(result, files=()))}
            return json.dumps(digests | answer, default=str)

        write.leave_receipt(self._output, text)

    def stamps(self, recent: int | None = None) -> Stamps:
        """An input changed since `recent` is read too, as a second change might leave no trace."""
        stamps: Stamps = {}
        for entry in self._entries():
            if len(stamps) > MOST_FILES:
                raise _TooManyFilesError
            if entry.is_symlink():
                stamps[f"{entry.path}/"] = Path(entry).readlink()
            stamp: tuple[object, ...] = ()
            if entry.is_file():
                status = entry.stat()
                times = status.st_mtime_ns, status.st_ctime_ns
                stamp = status.st_size, *times
                if max(times) >= (recent or self._recent) and not self._is_output(entry.path):
                    stamp += (sha256(Path(entry).read_bytes()).digest(),)
            stamps[entry.path] = stamp
        return stamps

    def _entries(self) -> Iterator[os.DirEntry[str]]:
        waiting = [str(folder) for folder in (*_OURS, self._root, self._output)]
        seen = {str(self._output / write.CACHE)}
        while waiting:
            if (folder := waiting.pop()) in seen:
                continue
            seen.add(folder)
            try:
                entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
            except (FileNotFoundError, PermissionError):
                continue
            is_venv = any(entry.name == "pyvenv.cfg" for entry in entries)
            if is_venv and Path(folder).name.startswith(".") and folder != str(self._root):
                continue
            skipped = (*_NEVER_READ, *(VENV_PARTS if is_venv else ()))
            entries = [entry for entry in entries if entry.name not in skipped]
            waiting += (one.path for one in entries if one.is_dir(follow_symlinks=False))
            yield from entries

    def _is_output(self, path: str) -> bool:
        """Whether a build writes it, or makes it to hold what it writes."""
        top, path = f"{self._output}{os.sep}", path + os.sep
        if path.startswith(top) and path != top:
            return path.removeprefix(top).partition(os.sep)[0] in _WRITTEN
        return top.startswith(path)


def _digest(value: object) -> str:
    return sha256(ascii(value).encode()).hexdigest()


def _as_result(kept: dict[str, Any]) -> Result:
    problems = tuple(Problem(**problem) for problem in kept["problems"])
    outputs = tuple(Output(Path(one["path"]), one["summary"]) for one in kept["outputs"])
    result = Result(problems, kept["strict"], kept["counts"], summary=kept["summary"])
    return replace(result, outputs=outputs, notes=tuple(kept["notes"]))
