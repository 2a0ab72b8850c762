"""Puts finished files in the output folder, and removes stale ones that it wrote itself."""

import errno
import hashlib
import json
import os
import shutil
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache, partial
from pathlib import Path

from sheetpress.model.artifact import Batch
from sheetpress.model.problem import ComputerError, shown_path

CACHE = ".cache"
MANIFEST = ".manifest.json"
FOLDERS = ("cards", "sheets", "kits", "site")

Manifest = dict[str, list[str]]
"""Each written path, with its group and the digest of its content."""


def write(output: Path, batches: Sequence[Batch], sweep: bool) -> list[Path]:
    """Writes every batch or, failing that, none. Returns the stale files that were removed.

    Files are finished in a staging folder first and then renamed into place, so a failure or an
    interruption leaves the earlier output whole.
    """
    staging = output / CACHE / "staging"
    try:
        staging.parent.mkdir(parents=True, exist_ok=True)
        with _locked(output / CACHE / "write.lock"):
            shutil.rmtree(staging, ignore_errors=True)
            staging.mkdir()
            try:
                return _write(output, staging, batches, sweep)
            finally:
                shutil.rmtree(staging, ignore_errors=True)
    except OSError as error:
        raise _failed(error, output) from error


def clean(output: Path) -> list[Path]:
    """Removes the cache, and every file that the manifest says was written here."""
    try:
        files = _read_manifest(output).items()
        removed = [output / path for path, (_, digest) in files if _remove(output, path, digest)]
        (output / MANIFEST).unlink(missing_ok=True)
        for ours in ("layouts.sqlite", "layouts.sqlite-journal", "write.lock"):
            (output / CACHE / ours).unlink(missing_ok=True)
        shutil.rmtree(output / CACHE / "staging", ignore_errors=True)
        with suppress(OSError):
            (output / CACHE).rmdir()
    except OSError as error:
        raise _failed(error, output) from error
    return removed


def write_file(path: Path, content: bytes) -> None:
    """Writes one file outside the output folder, whole or not at all."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(content)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise _failed(error, path) from error


def _write(output: Path, staging: Path, batches: Sequence[Batch], sweep: bool) -> list[Path]:
    earlier, inside = _read_manifest(output), cache(partial(_is_inside, output.resolve()))
    written: Manifest = {}
    moves: list[tuple[Path, Path]] = []
    for batch in batches:
        for artifact in batch.artifacts:
            content, target = artifact.read(), output / artifact.path
            written[artifact.path] = [batch.group, hashlib.sha256(content).hexdigest()]
            if _digest(target) != written[artifact.path][1]:
                _check_room_for(target, inside)
                draft = staging / str(len(moves))
                draft.write_bytes(content)
                moves.append((draft, target))

    swept = {batch.group for batch in batches if batch.complete and sweep}
    stale = [path for path, (group, _) in earlier.items() if group in swept and path not in written]
    manifest = earlier | written
    for path in stale:
        del manifest[path]
    if manifest != earlier:
        (staging / MANIFEST).write_text(json.dumps({"files": manifest}, sort_keys=True))
        moves.append((staging / MANIFEST, output / MANIFEST))
    for folder in {target.parent for _, target in moves}:
        folder.mkdir(parents=True, exist_ok=True)

    with _uninterrupted():
        for draft, target in moves:
            _move(draft, target)
        return [output / path for path in stale if _remove(output, path, earlier[path][1])]


def _is_inside(output: Path, folder: Path) -> bool:
    return folder.resolve().is_relative_to(output)


def _check_room_for(target: Path, inside: Callable[[Path], bool]) -> None:
    if not inside(target.parent):
        raise PermissionError(errno.EPERM, "a link leads out of the output folder", str(target))
    if target.is_dir():
        raise IsADirectoryError(errno.EISDIR, "a folder has that name", str(target))


def _move(draft: Path, target: Path) -> None:
    try:
        draft.replace(target)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise OSError(error.errno, error.strerror, str(target)) from error
        write_file(target, draft.read_bytes())  # the target's folder is on another disk


def _remove(output: Path, path: str, digest: str) -> bool:
    """Removes a stale file, unless someone has changed it since, and the folders left empty."""
    top, target = path.split("/")[0], output / path
    if top not in FOLDERS or not target.resolve().is_relative_to((output / top).resolve()):
        return False
    if _digest(target) != digest:
        return False
    target.unlink()
    with suppress(OSError):
        for folder in Path(path).parents[:-1]:
            (output / folder).rmdir()
    return True


def _digest(path: Path) -> str | None:
    try:
        return hashlib.sha256(path.read_bytes()).hexdigest()
    except OSError:
        return None


def _read_manifest(output: Path) -> Manifest:
    """A damaged manifest counts as an empty one: then nothing is removed."""
    try:
        files = json.loads((output / MANIFEST).read_bytes())["files"]
        return {path: [str(group), str(digest)] for path, (group, digest) in files.items()}
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return {}


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    from filelock import FileLock

    with FileLock(path):
        yield


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Holds Ctrl-C back until the block ends, so that old and new files are never mixed."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    held: list[int] = []
    handlers = {
        number: signal.signal(number, lambda number, frame: held.append(number))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if held:
            signal.raise_signal(held[0])


def _failed(error: OSError, fallback: Path) -> ComputerError:
    path = Path(error.filename) if error.filename and CACHE not in str(error.filename) else fallback
    reason = "the disk is full" if error.errno == errno.ENOSPC else error.strerror or str(error)
    return ComputerError(f"cannot write {shown_path(path)}: {reason[0].lower()}{reason[1:]}")
