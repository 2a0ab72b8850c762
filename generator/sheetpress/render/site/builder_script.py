"""Joins the builder's modules into one script, since a page opened from disk cannot import any."""

import re
from collections.abc import Callable
from functools import lru_cache

_FOLDER = "site/scripts/"
_SHARED = ("common.js", "language.js", "matching.js", "link.js", "throwing.js", "roll-tables.js")
"""The site's own scripts that the builder uses. They are no modules, and share one scope."""
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "\./([\w-]+\.js)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:const|class|function) (\w+))", re.MULTILINE)
_COMMENT = re.compile(r"^ *(?://.*|/\*\*(?:[^*]|\*(?!/))*\*/)\n", re.MULTILINE)
"""On lines of its own. They are a sixth of what a phone would fetch."""


def joined_script(read: Callable[[str], str], first: str = "main.js") -> str:
    """`read` gives a template's text. Each module gets its own scope, after its imports."""
    scopes: dict[str, str] = {}

    def add(name: str) -> None:
        imports, scope = _module(name, read(f"{_FOLDER}builder/{name}"))
        for needed in imports:
            if needed not in scopes:
                add(needed)
        scopes[name] = scope

    add(first)
    shared = (_COMMENT.sub("", read(_FOLDER + name)) for name in _SHARED)
    parts = (*shared, "const modules = {};", *scopes.values())
    return '(() => {\n"use strict";\n' + "\n\n".join(parts) + "\n})();\n"


@lru_cache  # a preview makes the site again after every save
def _module(name: str, text: str) -> tuple[list[str], str]:
    """What it imports, and its text in a scope of its own."""
    exported = ", ".join(own for _, own in _EXPORT.findall(text))
    body = _EXPORT.sub(r"\1", _IMPORT.sub(r'const \1 = modules["\2"];', text))
    scope = f'modules["{name}"] = (() => {{\n{body}\nreturn {{ {exported} }};\n}})();'
    return [needed for _, needed in _IMPORT.findall(text)], _COMMENT.sub("", scope)
