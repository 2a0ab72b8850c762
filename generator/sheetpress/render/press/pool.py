"""The worker processes. They end with the build, or on their own if the build is killed.

Those of concurrent.futures and loky outlive a killed parent, and import from the current folder.
"""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from queue import PriorityQueue, SimpleQueue
from threading import Semaphore, Thread
from typing import Any

from sheetpress.model.problem import ComputerError
from sheetpress.render.press import faults, pango
from sheetpress.render.press.child import Child

MOST_WORKERS = 4  # each takes about 100 MB
_kept: list["WorkerPool"] = []
_sent = count()
Messages = PriorityQueue[tuple[int, int, object]]


def default_size() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MOST_WORKERS)


@contextmanager
def keep_warm() -> Iterator["WorkerPool"]:
    """Lets builds within the block, one at a time, share workers rather than start their own."""
    with worker_pool() as pool:
        _kept.append(pool)
        try:
            yield pool
        finally:
            _kept.pop()


@contextmanager
def worker_pool() -> Iterator["WorkerPool"]:
    pool = _kept[-1] if _kept else WorkerPool()
    try:
        yield pool
    finally:
        if not _kept:
            pool.dismiss()


class _Worker(Child):
    """It takes one of the `messages` whenever it is free."""

    def __init__(self, messages: Messages, replies: SimpleQueue[object]) -> None:
        self._scratch = tempfile.mkdtemp(prefix="sheetpress-")
        self._said = said = tempfile.TemporaryFile()  # noqa: SIM115 - it lasts until `dismiss`
        self._free = Semaphore()

        def hear(reply: object) -> None:
            replies.put(reply)
            self._free.release()

        def ended(exit_code: int | None) -> None:
            said.seek(0)
            replies.put(faults.ended(exit_code, said.read().decode(errors="replace")))

        def feed() -> None:
            with suppress(ValueError):  # it was dismissed meanwhile
                while self._free.acquire() and (message := messages.get()[-1]):
                    self.send(message)

        module, environment = "sheetpress.render.press.worker", pango.worker_environment()
        super().__init__(module, hear, ended, self._scratch, stderr=said, env=environment)
        Thread(target=feed, daemon=True).start()

    def dismiss(self) -> None:
        self.stop()
        self._free.release()
        self._said.close()
        shutil.rmtree(self._scratch, ignore_errors=True)


class WorkerPool:
    """`waiting` counts the messages whose replies have not been received."""

    def __init__(self) -> None:
        self._workers: list[_Worker] = []
        self._messages: Messages = PriorityQueue()
        self._replies: SimpleQueue[object] = SimpleQueue()
        self.waiting = 0

    def grow(self, size: int) -> None:
        """Starts workers, without waiting for them, until there are `size`."""
        if not (self.waiting or all(worker.alive for worker in self._workers)):
            self.dismiss()
        try:
            while len(self._workers) < size:
                self._workers.append(_Worker(self._messages, self._replies))
        except OSError as error:
            raise ComputerError(f"cannot start laying out pages: {error.strerror}") from error

    def send(self, message: object, weight: int = 0) -> None:
        """The heaviest go first, so that the workers finish together."""
        self.waiting += 1
        self._messages.put((-weight, next(_sent), message))

    def receive(self) -> Any:
        """The next reply, from whichever worker."""
        if isinstance(reply := self._replies.get(), ComputerError):
            self.dismiss()
            raise reply
        self.waiting -= 1
        return reply

    def dismiss(self) -> None:
        for worker in self._workers:
            worker.kill()
        while self._workers:
            self._workers.pop().dismiss()
            self.send(None)  # ends the thread that fed it
        self._messages, self._replies, self.waiting = PriorityQueue(), SimpleQueue(), 0
