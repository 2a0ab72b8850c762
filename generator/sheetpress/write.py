"""Puts finished files in the output folder, and removes stale ones that it wrote itself."""

import errno
import hashlib
import os
import shutil
import signal
import threading
from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache, partial
from pathlib import Path

from sheetpress.model.artifact import Batch
from sheetpress.model.manifest import Manifest, Record, Secrets, public_marks
from sheetpress.model.problem import ComputerError, shown_path

CACHE = ".cache"
MANIFEST = ".manifest.json"
_LOCK, _RECEIPT = "write.lock", "receipt.json"
FOLDERS = ("cards", "sheets", "kits", "books", "site")
# Windows refuses to replace or remove a file that another program has open.
_IN_USE = (errno.EACCES, errno.EPERM, errno.EBUSY)

Change = tuple[Path | None, Path]
"""A file to move and where to, or None and a file to remove."""


def write(
    output: Path, batches: Sequence[Batch], sweep: bool, unwanted: Container[str] = ()
) -> list[Path]:
    """Writes every batch or, failing that, none. Returns the stale files that were removed.

    Files are finished in a staging folder first and then renamed into place, so a failure or an
    interruption leaves the earlier output whole. The `unwanted` paths are stale unless rewritten.
    """
    staging = output / CACHE / "staging"
    try:
        staging.parent.mkdir(parents=True, exist_ok=True)
        with _locked(output / CACHE / _LOCK):
            _void_receipt(output)
            shutil.rmtree(staging, ignore_errors=True)
            staging.mkdir()
            try:
                return _write(output, staging, batches, sweep, unwanted)
            finally:
                shutil.rmtree(staging, ignore_errors=True)
    except OSError as error:
        raise _failed(error, output) from error


def leave_receipt(output: Path, text: Callable[[], str]) -> None:
    """Keeps `text` until the next write, unless another process has written since this one."""
    with _locked(output / CACHE / _LOCK):
        if read_receipt(output) == str(os.getpid()).encode():
            _replace_content(output / CACHE / _RECEIPT, text().encode())


def read_receipt(output: Path) -> bytes:
    return (output / CACHE / _RECEIPT).read_bytes()


def holding(output: Path, secrets: Secrets) -> set[str]:
    """The paths of earlier builds that show players what has since become a secret."""
    files = _read_manifest(output).files
    return {path for path, record in files.items() if secrets.are_in(path, record)}


def earlier_files(output: Path, folder: str) -> dict[str, Record]:
    """The files in `folder` that are as an earlier build left them."""
    files = _read_manifest(output).files.items()
    return {p: one for p, one in files if p.startswith(folder) and _is_ours(output, p, one)}


def clean(output: Path) -> list[Path]:
    """Removes the cache, and every file that the manifest says was written here."""
    try:
        files = _read_manifest(output).files.items()
        removed = [output / path for path, record in files if _is_ours(output, path, record)]
        for file in removed:
            _change(None, file, output)
        (output / MANIFEST).unlink(missing_ok=True)
        for ours in ("layouts.sqlite", "layouts.sqlite-journal", _LOCK, _RECEIPT):
            (output / CACHE / ours).unlink(missing_ok=True)
        shutil.rmtree(output / CACHE / "staging", ignore_errors=True)
        with suppress(OSError):
            (output / CACHE).rmdir()
    except OSError as error:
        raise _failed(error, output) from error
    return removed


def write_file(path: Path, content: bytes) -> None:
    """Writes one file outside the output folder, whole or not at all."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        _replace_content(path, content)
    except OSError as error:
        raise _failed(error, path) from error


def _void_receipt(output: Path) -> None:
    """Puts in its place who wrote last."""
    _replace_content(output / CACHE / _RECEIPT, str(os.getpid()).encode())


def _write(
    output: Path, staging: Path, batches: Sequence[Batch], sweep: bool, unwanted: Container[str]
) -> list[Path]:
    earlier, inside = _read_manifest(output).files, cache(partial(_is_inside, output.resolve()))
    marks = cache(public_marks)
    written: dict[str, Record] = {}
    changes: list[Change] = []
    for batch in batches:
        for artifact in batch.artifacts:
            content, target = artifact.read(), output / artifact.path
            digest = hashlib.sha256(content).hexdigest()
            shows = frozenset(map(marks, artifact.shows))
            written[artifact.path] = Record(batch.group, digest, shows, artifact.basis)
            if _digest(target) != digest:
                _check_room_for(target, inside)
                draft = staging / str(len(changes))
                draft.write_bytes(content)
                changes.append((draft, target))

    swept = {batch.group for batch in batches if batch.complete and sweep}
    kept = {p: one for p, one in earlier.items() if one.group not in swept and p not in unwanted}
    manifest = Manifest(kept | written)
    stale = [p for p in earlier if p not in manifest.files and _is_ours(output, p, earlier[p])]
    changes += ((None, output / path) for path in stale)
    if manifest.files != earlier:
        (staging / MANIFEST).write_text(manifest.text())
        changes.append((staging / MANIFEST, output / MANIFEST))
    with _uninterrupted():
        _change_all(changes, output, staging)
    return [output / path for path in stale]


def _change_all(changes: list[Change], output: Path, staging: Path) -> None:
    """Makes every change or, if one is refused, undoes those made so far."""
    undoings = [_undoing(target, staging / f"old-{n}") for n, (_, target) in enumerate(changes)]
    for done, (draft, target) in enumerate(changes):
        try:
            _change(draft, target, output)
        except OSError as error:
            _remove_empty_folders(target, output)
            undone = [_undo(undoing, output) for undoing in reversed(undoings[:done])]
            message = str(_failed(OSError(error.errno, error.strerror, str(target)), target))
            if error.errno in _IN_USE and target.exists():
                message += "; if it is open in a viewer, close the viewer and try again"
            outcome = "Nothing was changed" if all(undone) else "Some new files are among the old"
            raise ComputerError(f"{message}. {outcome}.") from error


def _change(draft: Path | None, target: Path, output: Path) -> None:
    if draft:
        target.parent.mkdir(parents=True, exist_ok=True)
        _move(draft, target)
    else:
        target.unlink()
        _remove_empty_folders(target, output)


def _undoing(target: Path, backup: Path) -> Change:
    """The old file is copied, since one that was moved aside might not be let back."""
    if not os.path.lexists(target):
        return None, target
    shutil.copy2(target, backup, follow_symlinks=False)
    return backup, target


def _undo(undoing: Change, output: Path) -> bool:
    try:
        _change(*undoing, output)
    except OSError:
        return False
    return True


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
            raise
        _replace_content(target, draft.read_bytes())  # the target's folder is on another disk


def _replace_content(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _is_ours(output: Path, path: str, record: Record) -> bool:
    """Whether a file is in one of our folders, and nobody has changed it since it was written."""
    top, target = path.split("/")[0], output / path
    if top not in FOLDERS or not target.resolve().is_relative_to((output / top).resolve()):
        return False
    return _digest(target) == record.digest


def _remove_empty_folders(file: Path, output: Path) -> None:
    with suppress(OSError):
        for folder in file.relative_to(output).parents[:-1]:
            (output / folder).rmdir()


def _digest(path: Path) -> str | None:
    try:
        return hashlib.sha256(path.read_bytes()).hexdigest()
    except OSError:
        return None


def _read_manifest(output: Path) -> Manifest:
    try:
        return Manifest.parse((output / MANIFEST).read_bytes())
    except OSError:
        return Manifest()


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
