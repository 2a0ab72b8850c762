"""Spares a worker needless work in the libraries under WeasyPrint. None of it changes a page."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from importlib import import_module
from types import CodeType, ModuleType
from typing import Any

_SELDOM_USED = ("fontTools.subset", "fontTools.varLib.instancer")


class _PutOff(ModuleType):
    """Stands for a module, which is imported when one of its functions or classes is called."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return lambda *given, **named: getattr(import_module(self.__name__), name)(*given, **named)


@contextmanager
def put_off_font_tools() -> Iterator[None]:
    """A quarter of importing WeasyPrint goes on tools that only a variable font needs."""
    sys.modules.update({name: _PutOff(name) for name in _SELDOM_USED})
    try:
        yield
    finally:
        for name in _SELDOM_USED:
            del sys.modules[name]


class _Runs(dict[tuple[Any, bool], re.Pattern[str]]):
    def __missing__(self, key: tuple[Any, bool]) -> re.Pattern[str]:
        characters, are_wanted = key
        listed = re.escape("".join(characters))
        return self.setdefault(key, re.compile(f"[{'' if are_wanted else '^'}{listed}]+"))


def _evaluate(source: str, *names: Any) -> Any:
    return eval(_compiled(source), *names)


@lru_cache(maxsize=5000)
def _compiled(source: str) -> CodeType:
    return compile(source, "<selector>", "eval")


def remember_answers() -> None:
    """These are asked the same again for each document, each line or each word of HTML."""
    tree, pyphen = import_module("cssselect2.tree"), import_module("pyphen")
    for module, name in ((tree, "compile_selector_list"), (pyphen, "language_fallback")):
        if hasattr(module, name):
            setattr(module, name, lru_cache(getattr(module, name)))
    # Each selector is compiled as Python, and our style sheets have most of theirs in common.
    vars(import_module("cssselect2.compiler"))["eval"] = _evaluate
    # It files its own patterns under the wrong key, and so never finds one again.
    vars(import_module("tinyhtml5.inputstream"))["characters_until_regex"] = _Runs()
