"""Lets the builds of one test process share what is laid out, though their projects differ."""

import json

from sheetpress.render.press.fingerprint import digest
from sheetpress.render.press.jobs import Press

_work = Press._work
_made = {}


def shared_work(press, jobs, doing):
    """A job is known by all that a worker is given. One that read the project is not kept."""
    project, cache = press._project, press._cache
    names = {
        key: digest(ascii((job.task, job.arguments(), project.encoding)).encode())
        for key, job in jobs.items()
    }
    fresh = {key: job for key, job in jobs.items() if names[key] not in _made}
    outcomes = _work(press, fresh, doing) if fresh else {}
    for key, name in names.items():
        if key not in fresh:
            for item, content in _made[name].items():
                cache.put(item or key, content)
            outcomes[key] = json.loads(cache.get(key))
        elif not (outcomes[key]["log"] or str(project.root) in str(outcomes[key]["files"])):
            _made[name] = {item: cache.get(item or key) for item in ("", *outcomes[key]["blobs"])}
    return outcomes
