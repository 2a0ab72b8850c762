"""Lets the builds of one test run share what is laid out, though their projects differ."""

import json
import os
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pytest

from sheetpress.render.press import child
from sheetpress.render.press.fingerprint import digest
from sheetpress.render.press.jobs import Press
from sheetpress.render.press.pool import WorkerPool

_work, _grow = Press._work, WorkerPool.grow
_KEEPING_STYLES = (
    f"import sys; sys.path.append({str(Path(__file__).parents[1])!r}); import support.worker"
)
_ROOT = "<project>"


def share_layouts(patch, folder):
    patch.setattr(Press, "_work", lambda press, *rest: _shared_work(folder, press, *rest))
    # The other cores have tests of their own, and each worker parses style sheets for itself.
    patch.setattr(WorkerPool, "grow", lambda pool, size: _grow(pool, min(size, 1)))
    patch.setattr(child, "_START", f"{_KEEPING_STYLES}; {child._START}")


@contextmanager
def first_fit():
    """For tests of what a sheet says, not of how it fits: none is set again larger or tighter."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("sheetpress.render.sheets.layout._height_to_fill", lambda page: 0)
        patch.setattr("sheetpress.render.sheets.layout._might_save_a_page", lambda *_: False)
        yield


def _shared_work(folder, press, jobs, doing):
    """A job is known by all that a worker is given, wherever its project lies."""
    cache, root = press._cache, str(press._project.root)
    outcomes, files = {}, {}
    jobs = {key: replace(job, arguments=job.arguments().copy) for key, job in jobs.items()}
    for key, job in jobs.items():
        given = ascii((job.task, job.arguments(), press._project.encoding)).replace(root, _ROOT)
        files[key] = folder / digest(given.encode())
        if files[key].exists():
            text = files[key].read_text().replace(_ROOT, root)
            if press._is_current(outcome := json.loads(text)):
                outcomes[key] = outcome
                cache.put(key, text.encode())
                for name in outcome["blobs"]:
                    if cache.get(name) is None:
                        cache.put(name, (folder / name).read_bytes())
    fresh = {key: job for key, job in jobs.items() if key not in outcomes}
    for key, outcome in (_work(press, fresh, doing) if fresh else {}).items():
        outcomes[key] = outcome
        if not outcome["log"]:
            for name in outcome["blobs"]:
                if not (folder / name).exists():
                    _write_whole(folder / name, cache.get(name))
            _write_whole(files[key], json.dumps(outcome).replace(root, _ROOT).encode())
    return outcomes


def _write_whole(path, content):
    """Another process may read it at any moment."""
    (unfinished := path.with_suffix(f".{os.getpid()}")).write_bytes(content)
    unfinished.rename(path)
