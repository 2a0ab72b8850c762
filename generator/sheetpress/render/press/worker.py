"""A worker process: it takes batches of jobs on standard input and answers each batch."""

import ctypes.util
import faulthandler
import gc
import itertools
import os
import shutil
import sys
import tempfile
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Lock
from typing import Any

from sheetpress.render.press import faults, pango
from sheetpress.render.press.call_stack import run_with_large_stack
from sheetpress.render.press.child import connect
from sheetpress.render.press.libraries import put_off_font_tools, remember_answers

_BATCHES_A_FULL_COLLECTION = 25
_leaving = Lock()


def main() -> None:
    run_with_large_stack(_serve)


def _serve() -> None:
    faulthandler.enable()
    tempfile.tempdir = sys.argv[2]
    os.chdir(sys.prefix)  # the folder that it was started in may go, and Pillow asks for it
    batches: SimpleQueue[Any] = SimpleQueue()
    reply = connect(batches.put, _leave)
    # Layout makes boxes by the million; collecting once a job is far quicker.
    gc.disable()
    answer = _load()
    gc.freeze()
    try:
        for count in itertools.count(1):
            reply(answer(batches.get()))
            gc.collect(0 if count % _BATCHES_A_FULL_COLLECTION else 2)
    except Exception:
        traceback.print_exc()  # for the build to read, if it is still there
        _leave(1)


def _load() -> Callable[[Any], Any]:
    if sys.platform == "linux":
        # WeasyPrint tries other systems' library names first, and each miss runs a compiler.
        ctypes.util.find_library = lambda name: None
    try:
        with put_off_font_tools():
            from sheetpress.render.press import internals

        internals.verify()
        remember_answers()
        from sheetpress.render.press.tasks import Tasks
    except OSError as error:
        fault = faults.with_traceback(pango.missing_message(), error)
    except Exception as error:
        fault = faults.unusable(error)
    else:
        return Tasks().answer
    return lambda batch: fault


def _leave(exit_code: int = 0) -> None:
    with _leaving:
        with suppress(OSError):
            # Renamed first, so that a job still under way can put nothing more in it.
            shutil.rmtree(Path(sys.argv[2]).rename(f"{sys.argv[2]}-gone"), ignore_errors=True)
        os._exit(exit_code)
