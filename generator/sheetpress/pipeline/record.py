"""The record, in an output folder, of what its files were made from. Losing it only costs time."""

import json
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from hashlib import sha256
from pathlib import Path
from typing import Any

from sheetpress import write
from sheetpress.model.output.manifest import WrittenFile
from sheetpress.model.output.result import Output, Result
from sheetpress.model.problem import Problem
from sheetpress.model.project import SETTINGS_FILE, Project
from sheetpress.render.press import computer
from sheetpress.write.survey import Survey, survey

_VARIABLES = re.compile(r"LANG|LC_|FONTCONFIG|FC_|PANGO|SOURCE_DATE|XDG_(CONFIG|DATA)")
_MAY_BE_READ = re.compile(r"(?i)\.(png|jpe?g|webp|svg|obsidian.\w+\.json)$")


@dataclass
class Work:
    """Files that were made together, such as a sheet, a kit or a book.

    `read` has the digest of each fact that it read (see facts.py), and `files` each file's digest,
    summary and subject. `batch` is the rest of its Batch, or None if it had problems to report.
    """

    read: dict[str, str]
    files: dict[str, tuple[str, str, Any]]
    batch: list[Any] | None = None
    log: list[str] = field(default_factory=list)


class Record:
    """`works` go by a digest of what was asked for. Open it before the content is read."""

    def __init__(self, project: Project) -> None:
        self._root, self._output = project.root.resolve(), project.output.resolve()
        kept, self._manifest = _opened(self._output), self._manifest_now()
        self.works = {name: Work(**work) for name, work in kept.get("works", {}).items()}
        # Files in no project may lie among a whole disk of others.
        is_within = all(path.resolve().is_relative_to(self._root) for path in project.paths)
        self.survey = (
            None if project.lone or not is_within else self._survey(kept.get("digests", {}))
        )

    def save(
        self, request: Mapping[str, Any], result: Result, written: Mapping[str, WrittenFile]
    ) -> None:
        """Once the build has `written` its manifest. A save during the build voids its work."""
        before = self.survey
        if not before or not (after := self._survey(before.digests)):
            return
        works, free = {}, {(path, record.digest) for path, record in written.items()}
        for name, work in reversed(self.works.items()):  # a file is of the last work to make it
            if (files := {(path, one[0]) for path, one in work.files.items()}) <= free:
                works[name] = vars(work)
                free -= files
        kept: dict[str, Any] = {"works": works, "digests": after.digests}
        # Content may show a picture that a build has made, and Obsidian's settings hide files.
        shown = filter(_MAY_BE_READ.search, before.others)
        is_settled = all(before.others[path] == after.others.get(path) for path in shown)
        if is_settled and not result.removed and write.written(self._output) == written:
            state = _state(after)
            kept["last"] = _asked(request), state, asdict(replace(result, files=()))
        if before.inputs == after.inputs:
            content = json.dumps(kept, default=str).encode()
            with suppress(OSError):
                write.replace_content(self._output / write.RECORD, _checksum(content) + content)

    def is_overtaken(self) -> bool:
        """Whether another build has written here since this one began, from later content."""
        if self._manifest == self._manifest_now():
            return False
        now = self.survey and self._survey(self.survey.digests)
        return not (self.survey and now and now.inputs == self.survey.inputs)

    def _manifest_now(self) -> object:
        return computer.stamps([self._output / write.MANIFEST])

    def _survey(self, digests: Mapping[str, str]) -> Survey | None:
        return survey(self._root, self._output, digests)


def last_result(request: Mapping[str, Any]) -> Result | None:
    """If that was the last request too, and no file has changed. It has no `files`."""
    here = Path.cwd()
    roots = (folder for folder in (here, *here.parents) if (folder / SETTINGS_FILE).is_file())
    root = next(roots, here).resolve()
    output = Path(request["output"] or root / "output").resolve()
    # Either may name files outside the project.
    kept = {} if request["paths"] or request.get("columns") else _opened(output)
    asked, state, result = kept.get("last", ("", "", None))
    if not result or asked != _asked(request):
        return None
    now = survey(root, output, kept["digests"])
    return _as_result(result) if now and state == _state(now) else None


def _opened(output: Path) -> dict[str, Any]:
    with suppress(OSError, ValueError):
        checksum, _, content = (output / write.RECORD).read_bytes().partition(b"\n")
        if _checksum(content).strip() == checksum:
            return dict(json.loads(content))
    return {}


def _checksum(content: bytes) -> bytes:
    """It covers this file too, so a record in another version's form counts as damaged."""
    return sha256(Path(__file__).read_bytes() + content).hexdigest().encode() + b"\n"


def _asked(request: Mapping[str, Any]) -> str:
    given = sorted(item for item in request.items() if item[1] not in (None, (), {}))
    variables = sorted(item for item in os.environ.items() if _VARIABLES.match(item[0]))
    return _digest(Path.cwd(), given, variables, computer.describe())


def _state(files: Survey) -> str:
    return _digest(files.inputs, files.others)


def _digest(*values: object) -> str:
    return sha256(ascii(values).encode()).hexdigest()


def _as_result(kept: dict[str, Any]) -> Result:
    problems = tuple(Problem(**problem) for problem in kept["problems"])
    outputs = tuple(Output(Path(one["path"]), one["summary"]) for one in kept["outputs"])
    result = Result(problems, kept["strict"], kept["counts"], summary=kept["summary"])
    return replace(result, outputs=outputs, notes=tuple(kept["notes"]))
