"""A process of our own, which is sent values on its standard input and answers on its output."""

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from threading import Thread
from typing import IO, Any

from sheetpress.model.bundled import PACKAGE

_START = "import sys; sys.path.append(sys.argv[1]); from {} import main; main()"
_SECONDS_TO_END = 5


class Child:
    """Runs the `main` of a module. `options` are Popen's.

    On another thread, `hear` is given each answer, and unless it is stopped, `ended` its exit code.
    """

    def __init__(
        self,
        module: str,
        hear: Callable[[Any], None],
        ended: Callable[[int | None], None],
        *arguments: str,
        **options: Any,
    ) -> None:
        # -P keeps the current folder, which may be a stranger's, off the import path.
        command = [sys.executable, "-P", "-c", _START.format(module), str(PACKAGE.parent)]
        pipe, self._hear, self._ended, self._stopped = subprocess.PIPE, hear, ended, False
        self._process = subprocess.Popen([*command, *arguments], stdin=pipe, stdout=pipe, **options)
        assert self._process.stdin
        self._input = self._process.stdin
        self._listener = Thread(target=self._listen, daemon=True)
        self._listener.start()

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def send(self, value: object) -> None:
        with suppress(OSError):  # the listener reports its death
            _send(self._input, value)

    def kill(self) -> None:
        """Does not wait for it to end, as `stop` does."""
        self._stopped = True
        self._process.kill()

    def stop(self, gently: bool = False) -> None:
        """`gently`, it first has a while to end by itself, as it does when its input closes."""
        self._stopped = True
        if not gently:
            self._process.kill()
        with suppress(OSError):
            self._input.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_SECONDS_TO_END if gently else None)
        self._process.kill()
        self._process.wait()
        self._listener.join()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as answers:
            for answer in _values(answers):
                self._hear(answer)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(0 if self._stopped else _SECONDS_TO_END)
        if not self._stopped:
            self._ended(self._process.returncode)


def connect(hear: Callable[[Any], None], ended: Callable[[], None]) -> Callable[[object], None]:
    """For the child: gives its way to answer. `ended` is called when its parent has gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides when we stop
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # WeasyPrint prints a banner when it fails
    # On Windows, a library that is loading can wait for ever behind a read of standard input.
    requests = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def listen() -> None:
        for value in _values(requests):
            hear(value)
        ended()

    Thread(target=listen, daemon=True).start()
    return partial(_send, answers)


def _send(pipe: IO[bytes], value: object) -> None:
    pipe.write(pickle.dumps(value))
    pipe.flush()


def _values(pipe: IO[bytes]) -> Iterator[Any]:
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            yield pickle.load(pipe)
