"""Times a whole process, and watches the memory of it and all of its children."""

import subprocess
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Event, Thread

import psutil

_SAMPLE_SECONDS = 0.1


@dataclass(frozen=True)
class Run:
    seconds: float
    peak_bytes: int


def measure(command: Sequence[str | Path], folder: Path, exit_code: int = 0) -> Run:
    peak, finished = 0, Event()

    def watch(pid: int) -> None:
        nonlocal peak
        while not finished.wait(_SAMPLE_SECONDS):
            with suppress(psutil.Error):
                top = psutil.Process(pid)
                family = (top, *top.children(recursive=True))
                peak = max(peak, sum(member.memory_info().rss for member in family))

    with tempfile.TemporaryFile() as log:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log)
        Thread(target=watch, args=(process.pid,), daemon=True).start()
        process.wait()
        seconds = time.perf_counter() - start
        finished.set()
        if process.returncode != exit_code:
            log.seek(0)
            raise SystemExit(f"{command} failed:\n{log.read().decode(errors='replace')}")
    return Run(seconds, peak)
