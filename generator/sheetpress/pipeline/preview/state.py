"""All that the preview has to show. The loop changes it, and the server's threads read it."""

import os
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Condition

from sheetpress.model.output.result import Result
from sheetpress.model.problem import Problem
from sheetpress.pipeline.building import TARGETS
from sheetpress.pipeline.preview.background import Made, Step
from sheetpress.pipeline.preview.changes import Change, changed_pages, changes_in, renames
from sheetpress.pipeline.preview.documents import Document, ShownPage
from sheetpress.render.press.fingerprint import digest, digest_of

SECONDS_A_POLL = 20
_WHOLE = "whole"
_NOT_ON_SCREEN = ("site/downloads/", "site/service-worker.js")


@dataclass(frozen=True)
class View:
    """What one of the browser's tabs has on screen. `pages` are counted from 0."""

    path: str
    pages: range


class State:
    """Hold `lock` to read more than one thing."""

    def __init__(self) -> None:
        self.lock = Condition()
        self.version = os.urandom(6).hex()
        self.save = ""
        """Changes with each save that has no error."""
        self.title = ""
        self.documents: dict[str, Document] = {}
        self.site: Mapping[str, bytes] = {}
        self.site_stamp = ""
        self.step: Step | None = Step("Reading")
        self.pending = set(TARGETS)
        """The targets that the build has yet to make."""
        self.failure = ""
        self.changes: dict[str, list[Change]] = {}
        self.renamed: dict[str, str] = {}
        self.close_ups: dict[str, ShownPage] = {}
        self.page_width = 0
        """In pixels, as a page was last asked for."""
        self._finished: dict[str, list[Document]] = {}
        self._before: dict[str, dict[str, Document]] = {}
        self._site_before: Mapping[str, bytes] = {}
        self._read = Result()
        self._found: dict[str, tuple[Problem, ...]] = {}
        self._notes: dict[str, tuple[str, ...]] = {}
        self._views: dict[str, tuple[View, float]] = {}

    @property
    def problems(self) -> list[Problem]:
        """The errors, then the warnings."""
        found = {*self._read.problems, *(p for some in self._found.values() for p in some)}
        return sorted(found, key=lambda problem: (problem.severity != "error", problem))

    @property
    def notes(self) -> list[str]:
        made = (note for notes in self._notes.values() for note in notes)
        return list(dict.fromkeys((*self._read.notes, *made)))

    def page(self, picture: str) -> ShownPage | None:
        with self.lock:
            pages = (page for one in self.documents.values() for page in one.pages)
            return self.close_ups.get(picture) or next(
                (p for p in pages if p.picture == picture), None
            )

    def wait(self, until: Callable[[], object], seconds: float | None = None) -> None:
        with self.lock:
            self.lock.wait_for(until, seconds)

    def note_view(self, tab: str, view: View) -> None:
        with self.lock:
            self._views.pop(tab, None)
            self._views[tab] = view, time.monotonic()

    def views(self) -> list[View]:
        """The latest first. That one always counts: an editor's window may have hidden its tab."""
        with self.lock:
            since = time.monotonic() - 2 * SECONDS_A_POLL
            for tab in [*self._views][:-1]:
                if self._views[tab][1] < since:
                    del self._views[tab]
            return list(dict.fromkeys(view for view, _ in reversed(self._views.values())))

    def begin(self) -> None:
        with self._changing():
            self.step, self.pending = Step("Reading"), set(TARGETS)

    def show_read(self, result: Result, title: str) -> None:
        """What a save's checks found. The last build's warnings stand until it is made again."""
        with self._changing():
            self._read, self.title, self.failure = result, title, ""
            self._found = {
                target: tuple(p for p in found if p.severity != "error")
                for target, found in self._found.items()
            }
            if not result.ok:
                return
            self.step, self.save = Step("Building"), self.version
            self.changes, self.close_ups, self._site_before = {}, {}, self.site
            self._before = {
                t: {one.path: one for one in some} for t, some in self._finished.items()
            }

    def show_step(self, step: Step) -> None:
        with self._changing():
            self.step = step

    def show_early(self, documents: Iterable[Document]) -> None:
        """Those that are ahead of the rest of their target."""
        with self._changing():
            for document in documents:
                self.documents[document.path] = document
                self._compare(document)

    def show_site(self, files: Mapping[str, bytes]) -> None:
        shown = [
            (path, digest(f)) for path, f in files.items() if not path.startswith(_NOT_ON_SCREEN)
        ]
        with self._changing():
            self._note_renames(renames(self.site, files), files)
            self.site, self.site_stamp = files, digest_of(sorted(shown))
            if self._site_before:
                self.changes["site"] = changed_pages(files, self._site_before)

    def show_made(self, made: Made) -> None:
        with self._changing():
            self.step = Step("Building")
            self.pending.discard(made.target)
            self._found[made.target], self._notes[made.target] = made.problems, made.notes
            if made.target == "site":
                self.show_site(made.files)
                return
            if not made.documents and any(one.severity == "error" for one in made.problems):
                return  # the last good pages stay, under the error
            paths = dict.fromkeys(one.path for one in made.documents)
            before = dict.fromkeys(one.path for one in self._finished.get(made.target, ()))
            self._note_renames(renames(before, paths), paths)
            self._finished[made.target] = made.documents
            early = [one for one in self.documents.values() if one.target in self.pending]
            self.documents = self._finished_documents(but=self.pending) | {d.path: d for d in early}
            for document in made.documents:
                self._compare(document)

    def show_result(self, result: Result) -> None:
        with self._changing():
            self._found[_WHOLE] = ()
            known = set(self.problems)
            self._found[_WHOLE] = tuple(p for p in result.problems if p not in known)
            self.end()

    def show_failure(self, message: str) -> None:
        with self._changing():
            self.failure = message
            self.end()

    def targets_ahead(self) -> list[str]:
        """Those with a document that was shown early, and not finished."""
        finished = self._finished_documents()
        early = {one.target for one in self.documents.values() if one is not finished.get(one.path)}
        return [target for target in TARGETS if target in early]

    def end(self) -> None:
        """What the build did not reach goes back to what its PDF holds."""
        with self._changing():
            self.step, self.pending, self.documents = None, set(), self._finished_documents()

    def _finished_documents(self, but: Iterable[str] = ()) -> dict[str, Document]:
        targets = (target for target in TARGETS if target not in but)
        return {one.path: one for target in targets for one in self._finished.get(target, ())}

    def _compare(self, document: Document) -> None:
        if (before := self._before.get(document.target)) is not None:
            self.changes[document.path] = changes_in(document, before.get(document.path))

    def _note_renames(self, new: Mapping[str, str], present: Iterable[str]) -> None:
        followed = {old: new.get(path, path) for old, path in self.renamed.items()} | dict(new)
        self.renamed = {old: followed[old] for old in followed.keys() - set(present)}

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self.lock:
            yield
            self.version = os.urandom(6).hex()
            self.lock.notify_all()
