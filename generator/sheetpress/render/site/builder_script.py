"""Joins the builder's modules into one script, since a page opened from disk cannot import any."""

import re
from collections.abc import Callable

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
        text = read(f"{_FOLDER}builder/{name}")
        for _, needed in _IMPORT.findall(text):
            if needed not in scopes:
                add(needed)
        exported = ", ".join(own for _, own in _EXPORT.findall(text))
        body = _EXPORT.sub(r"\1", _IMPORT.sub(r'const \1 = modules["\2"];', text))
        scopes[name] = f'modules["{name}"] = (() => {{\n{body}\nreturn {{ {exported} }};\n}})();'

    add(first)
    parts = (*(read(_FOLDER + name) for name in _SHARED), "const modules = {};", *scopes.values())
    return '(() => {\n"use strict";\n' + _COMMENT.sub("", "\n\n".join(parts)) + "\n})();\n"
