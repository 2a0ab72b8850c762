"""What Unicode's ICU knows of a language: its order of letters, and its quotation marks.

icu4py has wheels of ICU for every computer that we run on, but binds neither of these. So they
come from ICU's C interface, which is stable.
"""

import ctypes
import re
from functools import cache
from importlib.metadata import files
from typing import Any

import icu4py

_LIBRARY = re.compile(r"(lib)?icui(18)?n")


def sort_key(text: str, language: str) -> bytes:
    """Its letters come first, and after a byte of 1, its accents and capitals."""
    units, key = text.encode("utf-16-le", "replace"), _function("ucol_getSortKey")
    arguments = _collator(language), units, len(units) // 2
    found = ctypes.create_string_buffer(key(*arguments, None, 0))
    key(*arguments, found, len(found))
    return found.value


def quotation_marks(language: str) -> list[str]:
    """Those that open and close a quotation, then those for one within it."""
    data, marks = _opened("ulocdata_open", language), []
    for which in range(4):
        mark = ctypes.create_string_buffer(16)
        length = _function("ulocdata_getDelimiter")(data, which, mark, 8, _status())
        marks.append(mark.raw[: 2 * length].decode("utf-16-le"))
    return marks


@cache
def _collator(language: str) -> ctypes.c_void_p:
    return _opened("ucol_open", f"{language}@colNumeric=yes")


def _opened(opener: str, locale: str) -> ctypes.c_void_p:
    function = _function(opener)
    function.restype = ctypes.c_void_p
    # ICU opens nothing for a tag that is too long to be one.
    return ctypes.c_void_p(function(locale.encode(), _status()) or function(b"en", _status()))


def _status() -> Any:
    return ctypes.byref(ctypes.c_int())


@cache
def _function(name: str) -> Any:
    return _library()[f"{name}_{icu4py.icu_version_info[0]}"]


@cache
def _library() -> ctypes.CDLL:
    path = next(file for file in files("icu4py") or () if _LIBRARY.match(file.name))
    return ctypes.CDLL(str(path.locate()))
