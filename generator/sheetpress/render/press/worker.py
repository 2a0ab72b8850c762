"""A worker process: it takes batches of jobs on standard input and answers each batch."""

import ctypes.util
import gc
import itertools
import os
import pickle
import shutil
import signal
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any

from sheetpress.model.problem import ComputerError
from sheetpress.render.press import pango

_BATCHES_A_FULL_COLLECTION = 25
_leaving = Lock()


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the build decides when we stop
    tempfile.tempdir = sys.argv[2]
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # WeasyPrint prints a banner when it fails
    batches: SimpleQueue[Any] = SimpleQueue()
    Thread(target=_listen, args=(batches,), daemon=True).start()
    # Layout makes boxes by the million; collecting once a batch is far quicker.
    gc.disable()
    answer = _load()
    gc.freeze()
    with suppress(OSError):
        for count in itertools.count(1):
            pickle.dump(answer(batches.get()), replies)
            replies.flush()
            gc.collect(0 if count % _BATCHES_A_FULL_COLLECTION else 2)
    _leave()


def _load() -> Callable[[Any], Any]:
    if sys.platform == "linux":
        # WeasyPrint tries other systems' library names first, and each miss runs a compiler.
        ctypes.util.find_library = lambda name: None
    try:
        from sheetpress.render.press.tasks import Tasks
    except OSError:
        return lambda batch: ComputerError(pango.missing_message())
    except ImportError as error:
        message = f"{error}; install Sheetpress again"
        return lambda batch: ComputerError(message)
    return Tasks().answer


def _listen(batches: SimpleQueue[Any]) -> None:
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            batches.put(pickle.load(sys.stdin.buffer))
    _leave()


def _leave() -> None:
    """The build has gone."""
    with _leaving:
        with suppress(OSError):
            # Renamed first, so that a job still under way can put nothing more in it.
            shutil.rmtree(Path(sys.argv[2]).rename(f"{sys.argv[2]}-gone"), ignore_errors=True)
        os._exit(0)
