"""Lets the builds of one test run share what is laid out, though their projects differ."""

import json
import os
import pickle
from itertools import count

from sheetpress.model.bundled import TEMPLATES
from sheetpress.render.press.fingerprint import digest
from sheetpress.render.press.jobs import Press

_work, _batches = Press._work, Press._batches
_WORDS_ONLY = ("", ".yaml", ".json", ".csv", ".md", ".po")
_plain_runs, _RUNS_A_SETTING = count(), 150  # a new setting frees a worker's style sheets


def share_layouts(patch, folder):
    patch.setattr(Press, "_work", lambda press, *rest: _shared_work(folder, press, *rest))
    patch.setattr(Press, "_batches", _shared_batches)


def _shared_work(folder, press, jobs, doing):
    """A job is known by all that a worker is given. One that read the project is not kept."""
    project, cache = press._project, press._cache
    press._workers = 1  # the other cores have tests of their own
    files = {
        key: folder / digest(ascii((job.task, job.arguments(), project.encoding)).encode())
        for key, job in jobs.items()
    }
    fresh = {key: job for key, job in jobs.items() if not files[key].exists()}
    outcomes = _work(press, fresh, doing) if fresh else {}
    for key, file in files.items():
        if key not in fresh:
            for item, content in pickle.loads(file.read_bytes()).items():
                cache.put(item or key, content)
            outcomes[key] = json.loads(cache.get(key))
        elif not (outcomes[key]["log"] or str(project.root) in str(outcomes[key]["files"])):
            made = {item: cache.get(item or key) for item in ("", *outcomes[key]["blobs"])}
            (whole := file.with_suffix(f".{os.getpid()}")).write_bytes(pickle.dumps(made))
            whole.rename(file)
    return outcomes


def _shared_batches(press, jobs):
    """Projects with no file that a page could load look alike, so a worker keeps its styles."""
    project, turn = press._project, next(_plain_runs) // _RUNS_A_SETTING
    own = (path for path in project.root.rglob("*") if not path.is_relative_to(project.output))
    is_plain = all(path.suffix in _WORDS_ONLY for path in own)
    for batch in _batches(press, jobs):
        _, roots, _, encoding = batch["setting"]
        ours = [root for root in roots if not root.is_relative_to(project.root.resolve())]
        setting = turn, ours, f"{TEMPLATES.as_uri()}/", encoding
        yield batch | {"setting": setting} if is_plain else batch
