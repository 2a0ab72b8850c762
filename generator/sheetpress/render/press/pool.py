"""The worker processes. They end with the build, or on their own if the build is killed.

Those of concurrent.futures and loky outlive a killed parent, and import from the current folder.
"""

import os
import pickle
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from threading import Thread
from typing import Any

from sheetpress.model.bundled import PACKAGE
from sheetpress.model.problem import ComputerError
from sheetpress.render.press import faults, pango

MOST_WORKERS = 4  # each takes about 100 MB
_SECONDS_TO_END = 5
_START = (
    "import sys; sys.path.append(sys.argv[1]);"
    "from sheetpress.render.press.worker import main; main()"
)
_kept: list["WorkerPool"] = []


def default_size() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MOST_WORKERS)


@contextmanager
def keep_warm() -> Iterator[None]:
    """Lets builds within the block, one at a time, share workers rather than start their own."""
    _kept.append(WorkerPool())
    try:
        yield
    finally:
        _kept.pop().dismiss()


@contextmanager
def worker_pool() -> Iterator["WorkerPool"]:
    pool = _kept[-1] if _kept else WorkerPool()
    try:
        yield pool
    finally:
        if not _kept:
            pool.dismiss()


class _Worker:
    def __init__(self, replies: SimpleQueue[tuple["_Worker", Any]]) -> None:
        self.waiting = 0
        self._scratch = tempfile.mkdtemp(prefix="sheetpress-")
        self._said = tempfile.TemporaryFile()  # noqa: SIM115 - it lasts until `stop`
        self._process = subprocess.Popen(
            # -P keeps the current folder, which may be a stranger's, off the import path.
            [sys.executable, "-P", "-c", _START, str(PACKAGE.parent), self._scratch],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._said,
            env=pango.worker_environment(),
        )
        self._listener = Thread(target=self._listen, args=(replies,), daemon=True)
        self._listener.start()

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def send(self, message: object) -> None:
        assert self._process.stdin
        self.waiting += 1
        with suppress(OSError):  # the listener reports its death
            pickle.dump(message, self._process.stdin)
            self._process.stdin.flush()

    def stop(self) -> None:
        assert self._process.stdin and self._process.stdout
        self._process.kill()
        self._process.wait()
        self._listener.join()
        self._process.stdout.close()
        self._said.close()
        with suppress(OSError):
            self._process.stdin.close()
        shutil.rmtree(self._scratch, ignore_errors=True)

    def _listen(self, replies: SimpleQueue[tuple["_Worker", Any]]) -> None:
        assert self._process.stdout
        with suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                replies.put((self, pickle.load(self._process.stdout)))
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_SECONDS_TO_END)
        self._said.seek(0)
        said = self._said.read().decode(errors="replace")
        replies.put((self, faults.ended(self._process.returncode, said)))


class WorkerPool:
    def __init__(self) -> None:
        self._workers: list[_Worker] = []
        self._replies: SimpleQueue[tuple[_Worker, Any]] = SimpleQueue()

    def grow(self, size: int) -> None:
        """Starts workers, without waiting for them, until there are `size`."""
        if not all(worker.alive for worker in self._workers):
            self.dismiss()
        try:
            while len(self._workers) < size:
                self._workers.append(_Worker(self._replies))
        except OSError as error:
            raise ComputerError(f"cannot start laying out pages: {error.strerror}") from error

    def map(self, messages: Iterable[object], size: int, depth: int) -> Iterator[Any]:
        """The reply to each message, as they come. A worker holds `depth` messages at most."""
        self.grow(size)
        workers = self._workers[:size]
        try:
            for message in messages:
                while (idlest := min(workers, key=lambda worker: worker.waiting)).waiting >= depth:
                    yield self._receive()
                idlest.send(message)
            while any(worker.waiting for worker in workers):
                yield self._receive()
        except BaseException:
            self.dismiss()  # their late replies must not reach the next caller
            raise

    def dismiss(self) -> None:
        while self._workers:
            self._workers.pop().stop()
        self._replies = SimpleQueue()

    def _receive(self) -> Any:
        worker, reply = self._replies.get()
        if isinstance(reply, ComputerError):
            raise reply
        worker.waiting -= 1
        return reply
