"""What the user is told when the press itself fails. The traceback goes along as a note."""

import signal
import traceback

from sheetpress.model.problem import ComputerError

_WORKER = "a process that was laying out pages"
_DETAILS = "Run again with SHEETPRESS_DEBUG=1 for details to report."
_STOPPING = ("SIGKILL", "SIGTERM", "SIGHUP")


def named(error: Exception) -> str:
    return f"{type(error).__name__}: {error}"


def with_traceback(message: str, error: Exception) -> ComputerError:
    return _noted(message, "".join(traceback.format_exception(error)))


def unusable(error: Exception) -> ComputerError:
    """For a failure that no content could have caused."""
    from importlib import metadata

    found = next(iter(metadata.distributions(name="weasyprint")), None)
    library = f"WeasyPrint {found.version}" if found else "WeasyPrint"
    return with_traceback(
        f"Sheetpress cannot use this computer's {library} ({named(error)}). Your content is not "
        f"at fault. Install Sheetpress again, in an environment of its own. {_DETAILS}",
        error,
    )


def ended(exit_code: int | None, said: str) -> ComputerError:
    """For a worker that is gone. `said` is what it wrote on standard error."""
    cause = next((one.name for one in signal.Signals if -one.value == exit_code), "")
    last = said.strip().rpartition("\n")[2]
    if cause in _STOPPING or last.startswith("MemoryError"):
        return _noted(f"{_WORKER} was stopped, perhaps for lack of memory; try again", said)
    reason = cause or (last if exit_code == 1 else "") or f"exit code {exit_code}"
    return _noted(f"{_WORKER} crashed ({reason}). {_DETAILS}", said)


def log(worker_traceback: str) -> None:
    """For a failure that becomes a problem at the user's own entry."""
    import logging

    logging.getLogger("sheetpress").debug("%s", worker_traceback)


def _noted(message: str, note: str) -> ComputerError:
    error = ComputerError(message)
    error.add_note(note)
    return error
