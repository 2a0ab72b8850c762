"""Writes answers/ from a released commit, never to make a failing test pass:

PYTHONPATH=RELEASE/generator:tests python -m release.record
"""

import json
import tempfile
from pathlib import Path

from release import promises
from release.promises import PROJECTS
from sheetpress.render.press.pool import keep_warm


def write(name, answers):
    """A line for each answer, so that a diff shows which changed."""
    lines = (f"{json.dumps(key)}: {json.dumps(one)}" for key, one in answers.items())
    path = promises.HERE / "answers" / f"{name}.json"
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def record(scratch):
    for project in promises.SOUND:
        write(project, promises.entries(PROJECTS / project))
    write("built-in", {"names": promises.built_in_names()})
    write("odds", {question: promises.odds(question) for question in promises.ODDS})
    write("shapes", promises.json_shapes())
    write("mistakes", {project: promises.mistakes(project) for project in promises.WRONG})
    seeds = map(str, promises.SEEDS)
    write("random", {seed: promises.random_digests(int(seed), scratch / seed) for seed in seeds})
    built = promises.build(scratch)
    write("paths", {command: promises.paths(output) for command, output in built.items()})
    write("marks", promises.marks(built.values()))
    write("figures", promises.figures(built))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, keep_warm():
        record(Path(folder))
