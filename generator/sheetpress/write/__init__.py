"""Puts finished files in the output folder, and removes stale ones that it wrote itself."""

import errno
import os
import shutil
import stat
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from sheetpress.model.output.artifact import Batch
from sheetpress.model.output.exposure import Secrets
from sheetpress.model.output.manifest import Manifest, WrittenFile
from sheetpress.write.moves import CACHE as CACHE
from sheetpress.write.moves import change, change_all, failed, uninterrupted
from sheetpress.write.moves import replace_content as replace_content
from sheetpress.write.ownership import FOLDERS as FOLDERS
from sheetpress.write.ownership import JOURNAL, Ownership
from sheetpress.write.ownership import MANIFEST as MANIFEST
from sheetpress.write.plan import Plan

RECORD, _LOCK = f"{CACHE}/record", "write.lock"


def write(
    output: Path,
    batches: Sequence[Batch],
    sweep: bool,
    secrets: Secrets | None = None,
    unless: Callable[[], bool] = lambda: False,
) -> Plan | None:
    """Writes every batch or, failing that, none. `unless` is asked while no other build can write.

    Files are finished in a staging folder first and then renamed into place, so a failure or an
    interruption leaves the earlier output whole.
    """
    from filelock import FileLock

    staging = output / CACHE / "staging"
    try:
        staging.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(output / CACHE / _LOCK):
            shutil.rmtree(staging, ignore_errors=True)
            staging.mkdir()
            try:
                return None if unless() else _write(output, staging, batches, sweep, secrets)
            finally:
                shutil.rmtree(staging, ignore_errors=True)
    except OSError as error:
        raise failed(error, output) from error


def written(output: Path) -> dict[str, WrittenFile]:
    """What builds have written here. Someone may have changed it since."""
    return Ownership(output).records


def clean(output: Path) -> list[Path]:
    """Removes the cache, and every file that the manifest says was written here."""
    try:
        owned = Ownership(output)
        removed = [output / path for path in owned.records if owned.is_ours(path)]
        for file in removed:
            change(None, file, output)
        for record in (MANIFEST, JOURNAL, RECORD):
            (output / record).unlink(missing_ok=True)
        for ours in ("layouts.sqlite", "layouts.sqlite-journal", _LOCK, "receipt.json"):
            (output / CACHE / ours).unlink(missing_ok=True)
        shutil.rmtree(output / CACHE / "staging", ignore_errors=True)
        with suppress(OSError):
            (output / CACHE).rmdir()
    except OSError as error:
        raise failed(error, output) from error
    return removed


def write_file(path: Path, content: bytes) -> None:
    """Writes one file outside the output folder, whole or not at all, through any link to it."""
    try:
        real = Path(os.path.realpath(path))
        if real.exists() and not (real.stat().st_mode & stat.S_IWUSR and os.access(real, os.W_OK)):
            raise PermissionError(errno.EACCES, "it is read-only", str(path))
        real.parent.mkdir(parents=True, exist_ok=True)
        replace_content(real, content)
    except OSError as error:
        raise failed(error, path) from error


def _write(
    output: Path, staging: Path, batches: Sequence[Batch], sweep: bool, secrets: Secrets | None
) -> Plan:
    owned = Ownership(output)
    plan = Plan(owned, staging)
    plan.add(batches)
    plan.sweep({batch.group for batch in batches if batch.complete and sweep}, secrets)
    if owned.records != owned.recorded:  # the journal is about to lose what it alone knows
        replace_content(output / MANIFEST, Manifest(owned.records).text().encode())
    changes = plan.changes
    if (plan.files, plan.secrets) != (owned.records, owned.secrets):
        text = Manifest(plan.files, plan.secrets).text().encode()
        replace_content(output / JOURNAL, text)
        (staging / MANIFEST).write_bytes(text)
        changes = [*changes, (staging / MANIFEST, output / MANIFEST)]
    with uninterrupted():
        change_all(changes, output, staging)
    return plan
