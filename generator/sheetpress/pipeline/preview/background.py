"""The whole build, in a process of its own, so that it never holds up what is on screen."""

import _thread
import os
import signal
import subprocess
import time
import traceback
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from queue import SimpleQueue
from typing import Any

from sheetpress.model.output.artifact import Batch
from sheetpress.model.output.result import Result
from sheetpress.model.printing.options import Options
from sheetpress.model.problem import ComputerError, Problem, UsageError
from sheetpress.pipeline import building
from sheetpress.pipeline.building import TARGETS, AbandonedError, run_build
from sheetpress.pipeline.checking import Examined
from sheetpress.pipeline.preview.describing import documents_of
from sheetpress.pipeline.preview.documents import Document
from sheetpress.render.context import RenderContext
from sheetpress.render.press.child import Child, connect
from sheetpress.render.press.pool import keep_warm

_NICENESS = 10
_SECONDS_BETWEEN_REPORTS = 0.2
_WORTH_NEW_WORKERS = 50  # jobs left; to stop a worker in its stride is to start another
_STOPPED = "the build was stopped, perhaps for lack of memory; save a file to try again"


@dataclass(frozen=True)
class Step:
    doing: str
    done: int = 0
    total: int = 0


@dataclass(frozen=True)
class Made:
    """One target, finished. The site has `files`, and the others `documents`."""

    target: str
    problems: tuple[Problem, ...]
    notes: tuple[str, ...]
    documents: list[Document] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)


class BuildError(Exception):
    """A build ended for a reason that is neither the project's nor the user's."""


News = Step | Made | Result | Exception


def read(options: Mapping[str, Any]) -> Examined:
    """`options` are those of `build`."""
    return building.read({**options, "command": "serve"})


def explained(error: Exception) -> Exception:
    """A fault of our own is shown like any other failure: it must not end the preview."""
    if isinstance(error, UsageError | ComputerError | BuildError):
        return error
    details = "Run again with SHEETPRESS_DEBUG=1 for details to report."
    if os.environ.get("SHEETPRESS_DEBUG"):
        details = "\n" + "".join(traceback.format_exception(error))
    what = f"{type(error).__name__}: {error}"
    return BuildError(f"Sheetpress has a fault of its own ({what}). {details}")


class Background:
    """`tell` is called, on another thread, with a build's number and each piece of its news."""

    def __init__(self, options: Mapping[str, Any], tell: Callable[[int, News], None]) -> None:
        self._options, self._tell = options, tell
        self._child: Child | None = None
        self._number = 0

    def build(self, number: int) -> None:
        if not (self._child and self._child.alive):
            self.stop()
            self._child = self._started()
        self._number = number
        self._child.send((number, self._options))

    def abandon(self) -> None:
        if self._child:
            self._child.send(None)

    def stop(self) -> None:
        child, self._child = self._child, None
        if child:
            child.stop(gently=True)

    def _started(self) -> Child:
        def ended(exit_code: int | None) -> None:
            self._tell(self._number, BuildError(_STOPPED))

        try:
            return Child(__name__, lambda news: self._tell(*news), ended, stderr=subprocess.DEVNULL)
        except OSError as error:
            raise ComputerError(f"cannot start building: {error.strerror}") from error


class _Build:
    """Runs in the other process, until it is done or there is a later request."""

    def __init__(
        self, number: int, reply: Callable[[object], None], requests: SimpleQueue[Any]
    ) -> None:
        self._number, self._reply, self._requests = number, reply, requests
        self._reported, self._problems_sent = 0.0, 0

    def run(self, options: Mapping[str, Any]) -> None:
        request = {**options, "command": "serve"}
        try:
            self._send(run_build(request, TARGETS, self._progress, self._observe))
        except AbandonedError:
            pass
        except Exception as error:
            self._send(explained(error))

    def _progress(self, doing: str, done: int, total: int) -> None:
        if not done or total - done > _WORTH_NEW_WORKERS:
            self._stop_if_outdated()
        if time.monotonic() - self._reported > _SECONDS_BETWEEN_REPORTS:
            self._reported = time.monotonic()
            self._send(Step(doing, done, total))

    def _observe(
        self, rendering: RenderContext, options: Options, target: str, batch: Batch
    ) -> None:
        self._stop_if_outdated()
        # That a deck has no characters or events is no news to its designer.
        notes = batch.notes if batch.artifacts or target not in ("sheets", "kit") else ()
        problems = rendering.problems[self._problems_sent :]
        if target == "book" and rendering.set_aside:
            problems, notes = problems + rendering.set_aside, notes[:-1]  # that one counts them
        found = target, rendering.project.heard(problems), notes
        self._problems_sent = len(rendering.problems)
        if target == "site":
            self._send(Made(*found, files={file.path: file.read() for file in batch.artifacts}))
        else:
            self._send(Made(*found, documents_of(rendering, target, batch, options.cards)))
        self._stop_if_outdated()

    def _stop_if_outdated(self) -> None:
        if not self._requests.empty():
            raise AbandonedError

    def _send(self, news: News) -> None:
        self._reply((self._number, news))


def main() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    requests: SimpleQueue[Any] = SimpleQueue()

    def leave() -> None:
        _thread.interrupt_main(signal.SIGTERM)  # as Ctrl-C would, so no write is ever half done
        requests.put(None)

    with suppress(KeyboardInterrupt, OSError), keep_warm():
        reply = connect(requests.put, leave)
        while True:
            if (request := requests.get()) and requests.empty():
                _Build(request[0], reply, requests).run(request[1])
