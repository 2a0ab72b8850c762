"""Runs layout jobs: from the cache where it can, and on the workers where it must."""

import json
import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass
from functools import cache
from typing import Any

from sheetpress.model.bundled import TEMPLATES
from sheetpress.model.problem import Problem, ProblemsError
from sheetpress.model.project import Project
from sheetpress.model.source import Place
from sheetpress.render import mistakes
from sheetpress.render.looks.fonts import shipped_folders
from sheetpress.render.pictures.images import readable_roots
from sheetpress.render.press import faults
from sheetpress.render.press.cache import Cache
from sheetpress.render.press.design import design
from sheetpress.render.press.fingerprint import digest, digest_of, file_digest, installation
from sheetpress.render.press.pool import WorkerPool, default_size
from sheetpress.render.press.turns import Made, in_turns, is_in_a_turn, wait

Progress = Callable[[str, int, int], None]
"""Told what is being done, how many are done, and how many there are."""

_WORTH_A_WORKER = 30
_BATCH = 10
_MOST_WAITING = 40  # batches, which take memory


@dataclass(frozen=True)
class Job:
    """A call of one of press/tasks.py.

    The repr of `inputs` must settle everything that `arguments` returns, apart from what the
    fingerprint covers. `arguments` is called only if the cache lacks the result. `weight` is the
    work in cards, roughly, and `place` is blamed if layout fails.
    """

    task: str
    inputs: object
    arguments: Callable[[], dict[str, Any]]
    weight: int = 1
    place: Place | None = None
    is_exact: bool = False

    @staticmethod
    def of(task: str, weight: int = 1, place: Place | None = None, /, **arguments: Any) -> "Job":
        """One whose arguments are at hand, and so are its inputs."""
        return Job(task, arguments, lambda: arguments, weight, place, is_exact=True)


def document_job(
    html: str, css: str, place: Place | None = None, least: float = 0, **options: Any
) -> Job:
    """A whole PDF. `options` are WeasyPrint's, such as `pdf_variant` and `pdf_forms`.

    The result has `pages`, `pdf` (a name for `Press.blob`) and `anchors`: for each id in the
    HTML, its page from 0, then left, top, right and bottom in points. There is no `pdf` of a
    single page whose element `end` is less than `least` points down.
    """
    weight = _WORTH_A_WORKER // 2
    return Job.of("document", weight, place, html=html, css=css, options=options, least=least)


class Press:
    """`log` gathers what WeasyPrint said, and `files` what it read, now or in an earlier run.

    Each of the `chores` is done the next time that there is a worker to wait for.
    """

    def __init__(
        self,
        project: Project,
        store: Cache,
        pool: WorkerPool,
        workers: int | None = None,
        progress: Progress | None = None,
        installed: Callable[[], str] = installation,
    ) -> None:
        self.log: dict[str, None] = {}
        self._project, self._cache, self._pool = project, store, pool
        self._workers, self._progress = workers or default_size(), progress
        self._build = os.urandom(8)
        self.files: dict[str, str] = {}
        self._file_digest = cache(file_digest)
        self.chores: list[Callable[[], object]] = []
        place = project.root, project.encoding
        self._setup = cache(lambda: digest_of(installed(), place))
        self.fingerprint = cache(lambda: digest_of(self._setup(), design(project)))
        self._sent: dict[str, str] = {}
        """What is being done, by the key of each job that the workers have."""
        self._failures: dict[str, dict[str, Any]] = {}
        self._done, self._total = Counter[str](), Counter[str]()

    def run(self, jobs: Sequence[Job], doing: str = "Laying out") -> list[Any]:
        """The result of each job, in order."""
        keys = list(map(self._key, jobs))
        outcomes = {key: self._recall(key) for key in dict.fromkeys(keys)}
        if missing := {key: job for key, job in zip(keys, jobs, strict=True) if not outcomes[key]}:
            outcomes |= self._work(missing, doing)
        for outcome in outcomes.values():
            self._note(outcome)
        return [outcomes[key]["value"] for key in keys]

    def has_done(self, job: Job) -> bool:
        return bool(self._recall(self._key(job)))

    def hint(self, slot: object) -> Any:
        """What an earlier build left there, or None. It may save time, but must change nothing."""
        return json.loads(self._cache.get(digest_of(self._setup(), slot)) or "null")

    def leave_hint(self, slot: object, value: object) -> None:
        self._cache.put(digest_of(self._setup(), slot), json.dumps(value).encode())

    def apart(self) -> "Press":
        """One with its own `log` and `files`, which shares all else."""
        press = copy(self)
        press.log, press.files = {}, {}
        return press

    def in_turns(self, works: Iterable[Callable[[], Made]]) -> list[Made]:
        """Each runs while the others wait for their jobs."""
        with self._tidying():
            return in_turns(works, self._receive)

    def fill_in(self, items: Sequence[Any], doing: str) -> list[Any]:
        """The `items`, with each job's result in its place."""
        results = iter(self.run([item for item in items if isinstance(item, Job)], doing))
        return [next(results) if isinstance(item, Job) else item for item in items]

    def blob(self, name: str) -> bytes:
        content = self._cache.get(name)
        assert content is not None, "a result is recalled only with all of its blobs"
        return content

    def keep(self, content: bytes) -> str:
        """Makes a blob of something finished outside the workers."""
        if self._cache.get(name := digest(content)) is None:
            self._cache.put(name, content)
        return name

    def remember(
        self, slot: str, inputs: object, make: Callable[[], tuple[Any, bytes]]
    ) -> tuple[Any, bytes]:
        """What `make` gives (JSON and bytes), skipping it if nothing that it used has changed.

        A slot holds only its latest result, so big files do not pile up in the cache.
        """
        key = digest_of(self.fingerprint(), inputs)
        header, _, content = (self._cache.get(f"slot {slot}") or b"{}").partition(b"\n")
        outcome = json.loads(header)
        if outcome.get("key") != key or not self._is_current(outcome):
            earlier = self.log, self.files
            self.log, self.files = {}, {}
            try:
                value, content = make()
                outcome = {"key": key, "value": value, "files": self.files, "log": list(self.log)}
            finally:
                self.log, self.files = earlier
            self._cache.put(f"slot {slot}", json.dumps(outcome).encode() + b"\n" + content)
        self._note(outcome)
        return outcome["value"], content

    def remember_file(self, slot: str, inputs: object, make: Callable[[], bytes]) -> bytes:
        return self.remember(slot, inputs, lambda: (None, make()))[1]

    def release_workers(self) -> None:
        """Frees their memory. A later job starts new ones."""
        if not self._pool.waiting:
            self._pool.dismiss()

    def report(self, doing: str, done: int, total: int) -> None:
        if self._progress:
            self._progress(doing, done, total)

    def _key(self, job: Job) -> str:
        """One that is known by its very arguments outlasts a change to the project's design."""
        context = self._setup() if job.is_exact else self.fingerprint()
        return digest_of(context, job.task, job.inputs)

    def _recall(self, key: str) -> dict[str, Any]:
        outcome: dict[str, Any] = json.loads(self._cache.get(key) or "{}")
        whole = outcome and all(self._cache.get(name) is not None for name in outcome["blobs"])
        return outcome if whole and self._is_current(outcome) else {}

    def _is_current(self, outcome: dict[str, Any]) -> bool:
        return all(self._file_digest(path) == known for path, known in outcome["files"].items())

    def _note(self, outcome: dict[str, Any]) -> None:
        self.log |= dict.fromkeys(outcome["log"])
        self.files |= outcome["files"]

    def _work(self, jobs: dict[str, Job], doing: str) -> dict[str, dict[str, Any]]:
        """A job that another maker has already sent is only waited for."""
        new = {key: job for key, job in jobs.items() if key not in self._sent}
        if self._done[doing] == self._total[doing]:
            self._done[doing] = self._total[doing] = 0
        self._total[doing] += len(new)
        self.report(doing, self._done[doing], self._total[doing])
        self._sent |= dict.fromkeys(new, doing)
        wanted = 1 + sum(job.weight for job in new.values()) // _WORTH_A_WORKER
        self._pool.grow(min(self._workers, self._pool.waiting + min(len(new), wanted)))
        with self._tidying():
            for batch in self._batches(new):
                self._pool.send(batch, max(new[key].weight for key, *_ in batch["jobs"]))
                wait(lambda: self._pool.waiting < _MOST_WAITING, self._receive)
            wait(lambda: self._sent.keys().isdisjoint(jobs.keys()), self._receive)
        if failed := [key for key in jobs if key in self._failures]:
            raise ProblemsError(*(self._failure(key, jobs[key]) for key in failed))
        # It goes through JSON too, so that warm and cold builds cannot differ.
        return {key: json.loads(self.blob(key)) for key in jobs}

    @contextmanager
    def _tidying(self) -> Iterator[None]:
        """Once nobody waits for them, late replies must not reach the next caller."""
        try:
            yield
        finally:
            if not is_in_a_turn():
                self._sent.clear()
                if self._pool.waiting:
                    self._pool.dismiss()

    def _receive(self) -> None:
        while self.chores:
            self.chores.pop()()
        done, blobs = self._pool.receive()
        for name, content in blobs.items():
            if self._cache.get(name) is None:  # fonts come again with every build
                self._cache.put(name, content)
        for key, outcome in done:
            if "failure" in outcome:
                self._failures[key] = outcome
            else:
                self._cache.put(key, json.dumps(outcome).encode())
            self._done[doing := self._sent.pop(key)] += 1
        self.report(doing, self._done[doing], self._total[doing])

    def _failure(self, key: str, job: Job) -> Problem:
        faults.log(self._failures[key]["traceback"])
        message = f"this cannot be laid out ({self._failures[key]['failure']})"
        return mistakes.LAYOUT_FAILED.at(job.place or self._project.place(), message)

    def _batches(self, jobs: dict[str, Job]) -> Iterator[dict[str, Any]]:
        roots = (*readable_roots(self._project), TEMPLATES, *shipped_folders())
        base_url = f"{(self._project.root / 'templates').as_uri()}/"
        setting = self.fingerprint(), list(roots), base_url, self._project.encoding
        batch, weight, left = [], 0, sum(job.weight for job in jobs.values())
        for count, (key, job) in enumerate(jobs.items(), 1):
            batch.append((key, job.task, job.arguments()))
            weight, left = weight + job.weight, left - job.weight
            # The last ones are smaller, so that the workers finish together.
            if weight >= min(_BATCH, left / (2 * self._workers)) or count == len(jobs):
                yield {"build": self._build, "setting": setting, "jobs": batch}
                batch, weight = [], 0
