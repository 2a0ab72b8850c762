"""Changes files all together or not at all."""

import errno
import os
import shutil
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sheetpress.model.problem import ComputerError, shown_path

CACHE = ".cache"
# Windows refuses to replace or remove a file that another program has open.
_IN_USE = (errno.EACCES, errno.EPERM, errno.EBUSY)

Change = tuple[Path | None, Path]
"""A file to move and where to, or None and a file to remove."""


def change_all(changes: list[Change], output: Path, staging: Path) -> None:
    """Makes every change or, if one is refused, undoes those made so far."""
    undoings = [_undoing(target, staging / f"old-{n}") for n, (_, target) in enumerate(changes)]
    for done, (draft, target) in enumerate(changes):
        try:
            change(draft, target, output)
        except OSError as error:
            _remove_empty_folders(target, output)
            undone = [_undo(undoing, output) for undoing in reversed(undoings[:done])]
            message = str(failed(OSError(error.errno, error.strerror, str(target)), target))
            if error.errno in _IN_USE and target.exists():
                message += "; if it is open in a viewer, close the viewer and try again"
            outcome = "Nothing was changed" if all(undone) else "Some new files are among the old"
            raise ComputerError(f"{message}. {outcome}.") from error


def change(draft: Path | None, target: Path, output: Path) -> None:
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
        change(*undoing, output)
    except OSError:
        return False
    return True


def _move(draft: Path, target: Path) -> None:
    try:
        draft.replace(target)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        replace_content(target, draft.read_bytes())  # the target's folder is on another disk


def replace_content(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        draft.write_bytes(content)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _remove_empty_folders(file: Path, output: Path) -> None:
    with suppress(OSError):
        for folder in file.relative_to(output).parents[:-1]:
            (output / folder).rmdir()


@contextmanager
def uninterrupted() -> Iterator[None]:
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


def failed(error: OSError, fallback: Path) -> ComputerError:
    path = Path(error.filename) if error.filename and CACHE not in str(error.filename) else fallback
    reason = "the disk is full" if error.errno == errno.ENOSPC else error.strerror or str(error)
    return ComputerError(f"cannot write {shown_path(path)}: {reason[0].lower()}{reason[1:]}")
