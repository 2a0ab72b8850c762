"""Lets the builds of one test run share what is laid out, though their projects differ."""

import json
import os
import pickle
from itertools import count

from sheetpress.model.bundled import TEMPLATES
from sheetpress.render.press.fingerprint import digest
from sheetpress.render.press.jobs import Press

_work, _batches = Press._work, Press._batches
_ROOT = "<project>"
_WORDS_ONLY = ("", ".yaml", ".json", ".csv", ".md", ".po")
_plain_runs, _RUNS_A_SETTING = count(), 150  # a new setting frees a worker's style sheets


def share_layouts(patch, folder):
    patch.setattr(Press, "_work", lambda press, *rest: _shared_work(folder, press, *rest))
    patch.setattr(Press, "_batches", _shared_batches)


def _shared_work(folder, press, jobs, doing):
    """A job is known by all that a worker is given, wherever its project lies."""
    cache, root = press._cache, str(press._project.root)
    press._workers = 1  # the other cores have tests of their own
    outcomes, files = {}, {}
    for key, job in jobs.items():
        given = ascii((job.task, job.arguments(), press._project.encoding)).replace(root, _ROOT)
        files[key] = folder / digest(given.encode())
        if files[key].exists():
            text, blobs = pickle.loads(files[key].read_bytes())
            if press._is_current(outcome := json.loads(text := text.replace(_ROOT, root))):
                outcomes[key] = outcome
                for name, content in (*blobs.items(), (key, text.encode())):
                    cache.put(name, content)
    fresh = {key: job for key, job in jobs.items() if key not in outcomes}
    for key, outcome in (_work(press, fresh, doing) if fresh else {}).items():
        outcomes[key] = outcome
        if not outcome["log"]:
            blobs = {name: cache.get(name) for name in outcome["blobs"]}
            whole = files[key].with_suffix(f".{os.getpid()}")
            whole.write_bytes(pickle.dumps((json.dumps(outcome).replace(root, _ROOT), blobs)))
            whole.rename(files[key])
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
        is_alike = is_plain and str(project.root) not in ascii(batch["jobs"])
        # A worker looks at the setting again only when the build is another.
        yield batch | {"setting": setting, "build": (batch["build"],)} if is_alike else batch
