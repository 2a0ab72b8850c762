"""Problems for programs: JSON, GitHub's annotations and SARIF."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from sheetpress.cli.report import printable
from sheetpress.model.problem import Problem
from sheetpress.model.version import VERSION

_JSON_KEYS = ("file", "line", "column", "severity", "code", "message")


def as_json(problems: Sequence[Problem]) -> str:
    listed = [{key: getattr(problem, key) for key in _JSON_KEYS} for problem in problems]
    return json.dumps({"problems": listed}, indent=2)


def as_github(problems: Sequence[Problem]) -> str:
    def data(text: str) -> str:
        return printable(text).replace("%", "%25")

    def annotation(problem: Problem) -> str:
        path = _in_repository(problem.file)
        file = data(path).replace(":", "%3A").replace(",", "%2C")
        where = f"file={file},line={problem.line},col={problem.column},title={problem.code}"
        # GitHub shows ten annotations a step, and logs only the message of the rest.
        message = f"{path}:{problem.line}:{problem.column}: {problem.message} [{problem.code}]"
        return f"::{problem.severity} {where}::{data(message)}"

    return "\n".join(map(annotation, problems))


def as_sarif(problems: Sequence[Problem]) -> str:
    examples = {problem.code: problem for problem in problems}
    used = sorted(examples)
    rules = [_rule(examples[code]) for code in used]
    results = [_result(problem, used.index(problem.code)) for problem in problems]
    run = {
        "tool": {"driver": {"name": "Sheetpress", "version": VERSION, "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "results": results,
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return json.dumps({"$schema": schema, "version": "2.1.0", "runs": [run]}, indent=2)


def _rule(example: Problem) -> dict[str, object]:
    meaning = {"text": example.meaning or "One of the game's own rules."}
    return {
        "id": example.code,
        "shortDescription": {"text": example.code.replace("-", " ").capitalize()},
        "fullDescription": meaning,
        "help": meaning,
        "defaultConfiguration": {"level": example.severity},
    }


def _result(problem: Problem, rule: int) -> dict[str, object]:
    file = {"uri": quote(os.fsencode(_in_repository(problem.file)))}
    region = {"startLine": problem.line, "startColumn": problem.column}
    return {
        "ruleId": problem.code,
        "ruleIndex": rule,
        "level": problem.severity,
        "message": {"text": problem.message},
        "locations": [{"physicalLocation": {"artifactLocation": file, "region": region}}],
    }


def _in_repository(file: str) -> str:
    """GitHub reads paths from the top of the repository, whichever folder a step runs in."""
    top, path = os.environ.get("GITHUB_WORKSPACE"), Path(file).resolve()
    if top and path.is_relative_to(Path(top).resolve()):
        return path.relative_to(Path(top).resolve()).as_posix()
    return file


FORMATS = {"json": as_json, "github": as_github, "sarif": as_sarif}
