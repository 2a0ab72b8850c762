"""The problems of settings that only the whole program can judge, and the list of all codes."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from importlib import import_module

from sheetpress.games.definition import Definition
from sheetpress.model.bundled import PACKAGE
from sheetpress.model.problem import Code, ProblemsError

BAD_SETTING = Code(
    "bad-setting",
    "error",
    "An option in sheetpress.yaml has a value that the command line would refuse too. The message "
    "gives one that works.",
)
UNMATCHED_SETTING = Code(
    "unmatched-setting",
    "warning",
    "A setting names a character, event, campaign or tag that the project does not have, so the "
    "command that it is for will fail.",
)
UNKNOWN_CODE = Code(
    "unknown-code",
    "warning",
    "`ignore` in sheetpress.yaml lists something that is not the code of a warning or of a doubt. "
    "Other errors cannot be silenced.",
)
RETIRED = frozenset({"missing-macro"})
"""No longer reported, but a project's `ignore` may still list them."""


def all_codes(games: Mapping[str, Definition], names: Iterable[str]) -> dict[str, Code]:
    """Those of the games that are named, and those that each layer keeps in its `mistakes`."""
    files = PACKAGE.glob("*/mistakes.py")
    modules = (import_module(f"sheetpress.{file.parent.name}.mistakes") for file in files)
    values = (value for module in modules for value in vars(module).values())
    ours = {code.name: code for code in values if isinstance(code, Code)}
    theirs: dict[str, Code] = {}
    for name in names:
        with suppress(ProblemsError):  # reported at its own file
            theirs = games[name].codes | theirs
    return dict(sorted((theirs | ours).items()))
