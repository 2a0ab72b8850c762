"""The problems that any reader of a user's files can meet."""

from pathlib import Path

from sheetpress.model.problem import Code, Problem
from sheetpress.model.source import Place, Source

BAD_ENCODING = Code(
    "bad-encoding",
    "error",
    "The file is not Unicode. Save it as UTF-8, or name its encoding in sheetpress.yaml, as in "
    "`encoding: windows-1252`.",
)
LINKED_OUTSIDE = Code(
    "linked-outside",
    "error",
    "The file or folder is a link to somewhere outside the project. Copy it in instead.",
)


def link_problem(path: Path) -> Problem:
    message = "this is a link to somewhere outside the project; copy what it links to instead"
    return LINKED_OUTSIDE.at(Place(Source(path)), message)
