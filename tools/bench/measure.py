"""Times a whole process, and watches the processor time and memory of it and its children."""

import os
import subprocess
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Event, Thread

import psutil

Command = Sequence[str | Path]

_SAMPLE_SECONDS = 0.1


@dataclass(frozen=True)
class Run:
    """What was not measured is 0."""

    seconds: float
    cpu_seconds: float = 0
    peak_bytes: int = 0


def measure(
    command: Command, folder: Path, exit_code: int = 0, variables: Mapping[str, str] | None = None
) -> Run:
    peak, cpu_of, finished = 0, dict[int, float](), Event()

    def watch(pid: int) -> None:
        nonlocal peak
        while not finished.wait(_SAMPLE_SECONDS):
            with suppress(psutil.Error):
                top = psutil.Process(pid)
                family = (top, *top.children(recursive=True))
                peak = max(peak, sum(member.memory_info().rss for member in family))
                cpu_of.update((member.pid, sum(member.cpu_times()[:2])) for member in family)

    with tempfile.TemporaryFile() as log:
        start, environment = time.perf_counter(), {**os.environ, **(variables or {})}
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
        watcher = Thread(target=watch, args=(process.pid,), daemon=True)
        watcher.start()
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - start, os.waitstatus_to_exitcode(status)
        finished.set()
        watcher.join()
        if process.returncode != exit_code:
            log.seek(0)
            raise SystemExit(f"{command} failed:\n{log.read().decode(errors='replace')}")
    # The system leaves out children that were not waited for, as some of Chromium's are not.
    return Run(seconds, max(usage.ru_utime + usage.ru_stime, sum(cpu_of.values())), peak)
