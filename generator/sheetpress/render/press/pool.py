"""The worker processes. They end with the build, or on their own if the build is killed.

Those of concurrent.futures and loky outlive a killed parent, and import from the current folder.
"""

import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from queue import SimpleQueue
from typing import Any

from sheetpress.model.problem import ComputerError
from sheetpress.render.press import faults, pango
from sheetpress.render.press.child import Child

MOST_WORKERS = 4  # each takes about 100 MB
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


class _Worker(Child):
    def __init__(self, replies: SimpleQueue[tuple["_Worker", Any]]) -> None:
        self.waiting = 0
        self._scratch = tempfile.mkdtemp(prefix="sheetpress-")
        self._said = said = tempfile.TemporaryFile()  # noqa: SIM115 - it lasts until `dismiss`

        def hear(reply: object) -> None:
            replies.put((self, reply))

        def ended(exit_code: int | None) -> None:
            said.seek(0)
            hear(faults.ended(exit_code, said.read().decode(errors="replace")))

        module, environment = "sheetpress.render.press.worker", pango.worker_environment()
        super().__init__(module, hear, ended, self._scratch, stderr=said, env=environment)

    def dismiss(self) -> None:
        self.stop()
        self._said.close()
        shutil.rmtree(self._scratch, ignore_errors=True)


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
                idlest.waiting += 1
                idlest.send(message)
            while any(worker.waiting for worker in workers):
                yield self._receive()
        except BaseException:
            self.dismiss()  # their late replies must not reach the next caller
            raise

    def dismiss(self) -> None:
        while self._workers:
            self._workers.pop().dismiss()
        self._replies = SimpleQueue()

    def _receive(self) -> Any:
        worker, reply = self._replies.get()
        if isinstance(reply, ComputerError):
            raise reply
        worker.waiting -= 1
        return reply
