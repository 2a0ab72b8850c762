"""The problems of settings that only the whole program can judge, and the list of all codes."""

from importlib import import_module

from sheetpress.model.bundled import PACKAGE
from sheetpress.model.problem import Code

BAD_SETTING = Code(
    "bad-setting",
    "error",
    "An option in sheetpress.yaml has a value that the command line would refuse too. The message "
    "gives one that works.",
)
UNKNOWN_CODE = Code(
    "unknown-code",
    "warning",
    "`ignore` in sheetpress.yaml lists something that is not the code of a warning. Errors cannot "
    "be silenced.",
)


def all_codes() -> dict[str, Code]:
    """Each layer keeps its codes in a module named `codes`."""
    files = (path.relative_to(PACKAGE.parent).with_suffix("") for path in PACKAGE.rglob("codes.py"))
    modules = (import_module(".".join(file.parts)) for file in files)
    codes = (value for module in modules for value in vars(module).values())
    return dict(sorted((code.name, code) for code in {c for c in codes if isinstance(c, Code)}))
