"""Character sheets, power cards, convention kits and a rules site from YAML.

`check` and `build` return what they found and did. They neither print nor exit.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from sheetpress.model.output.result import Output, Result
from sheetpress.model.problem import ComputerError, Problem, UsageError
from sheetpress.model.version import VERSION as __version__

if TYPE_CHECKING:
    from sheetpress.pipeline.building import build
    from sheetpress.pipeline.checking import check

__all__ = [
    "ComputerError",
    "Output",
    "Problem",
    "Result",
    "UsageError",
    "__version__",
    "build",
    "check",
]

_HOMES = {"build": "sheetpress.pipeline.building", "check": "sheetpress.pipeline.checking"}


def __getattr__(name: str) -> Any:
    """Imports on first use, so that `--help` and the workers do not load the whole program."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
