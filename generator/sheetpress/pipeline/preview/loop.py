"""Edit, look, edit: after every save, makes what is on screen and then has the rest built."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Event, Thread, Timer
from typing import Any

from sheetpress.model.output.result import Result
from sheetpress.model.problem import ComputerError, UsageError
from sheetpress.model.project import Project
from sheetpress.pipeline.building import refuse_output_among_sources
from sheetpress.pipeline.checking import collector_paused, open_project
from sheetpress.pipeline.preview import pdfs
from sheetpress.pipeline.preview.answers import Answer
from sheetpress.pipeline.preview.background import Background, Made, News, Step, explained, read
from sheetpress.pipeline.preview.documents import Document
from sheetpress.pipeline.preview.first_look import LEFT_TO_THE_BUILD, FirstLook
from sheetpress.pipeline.preview.server import PreviewServer
from sheetpress.pipeline.preview.state import State, View
from sheetpress.pipeline.preview.watching import saves
from sheetpress.render.press.fingerprint import installation
from sheetpress.render.press.pool import WorkerPool, worker_pool

Listener = Callable[[Result | Exception], None]
"""Told how each build went."""

_SECONDS_BEFORE_THE_REST = 0.25  # for the browser to fetch and draw what it has been given
_SECONDS_A_WAIT = 0.5  # on Windows, Ctrl-C does not end a wait


def serve(
    announce: Callable[[str], None],
    listener: Listener,
    show_folder: Callable[[Path], str],
    port: int | None = None,
    **options: Any,
) -> None:
    """Runs until interrupted. `announce` is told the address. `options` are those of `build`.

    `show_folder` opens the output folder when the page asks, and gives the words to answer with.
    """
    project, _ = open_project(options.get("paths"), options.get("output"))
    refuse_output_among_sources(project)
    port = project.settings.get("serve", {}).get("port") if port is None else port
    with worker_pool() as pool:
        pool.grow(1)
        loop = _Loop(options, pool, listener)
        show_output = partial(show_folder, project.output)
        with PreviewServer(port, loop.state, loop.card, show_output) as server:
            Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
            try:
                loop.run(project, partial(announce, server.address))
            finally:
                server.shutdown()


class _Loop:
    """Does one thing at a time, on the main thread. Other threads add to its `_tasks`."""

    def __init__(self, options: Mapping[str, Any], pool: WorkerPool, listener: Listener) -> None:
        self.state = State()
        self._options, self._pool, self._listener = options, pool, listener
        self._tasks: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._background = Background(options, lambda *news: self._later(self._hear, *news))
        self._saved = Event()
        self._number = 0
        self._first_look: FirstLook | None = None
        self._installed = installation()

    def run(self, project: Project, announce: Callable[[], None]) -> None:
        stop = Event()
        watcher = Thread(target=self._watch, args=(project, stop, announce), daemon=True)
        watcher.start()
        try:
            while True:
                try:
                    task = self._tasks.get(timeout=_SECONDS_A_WAIT)
                except Empty:
                    task = self._make_missing_site
                try:
                    task()
                except Exception as error:
                    self._fail(explained(error))
        finally:
            stop.set()
            self._background.stop()
            watcher.join()

    def card(self, path: str, key: str) -> Answer | None:
        """For the server's threads."""
        answer: Future[Answer | None] = Future()
        self._later(self._close_up, path, key, answer)
        return answer.result()

    def _later(self, task: Callable[..., None], *arguments: Any) -> None:
        self._tasks.put(partial(task, *arguments))

    def _watch(self, project: Project, stop: Event, announce: Callable[[], None]) -> None:
        try:
            for count, _ in enumerate(saves(project, stop)):
                self._saved.set()
                self._later(self._follow_save)
                if not count:
                    self._later(announce)
                    self._later(self._warm_up)
        except (OSError, RuntimeError) as error:
            self._later(self._fail, _NotWatchingError(f"cannot watch for changes: {error}"))

    def _follow_save(self) -> None:
        if not self._saved.is_set():  # an earlier task has read this save too
            return
        self._saved.clear()
        self._number += 1
        self._background.abandon()
        self.state.begin()
        with collector_paused():
            examined = read(self._options)
            result, project = examined.result(), examined.project
            if not result.ok:
                self.state.show_read(result, self.state.title)
                self._listener(result)
                self._finish_last_good_save()
                return
            if self._first_look:
                self._first_look.close()
            jobs = self._options.get("jobs")
            self._first_look = FirstLook(examined, self._pool, jobs, lambda: self._installed)
            self.state.show_read(result, project.settings.get("title") or project.root.name)
            # The site takes longest.
            views = sorted(self.state.views(), key=lambda view: view.path.startswith("site/"))
            self._look_at(self._first_look, views)
        if views:
            rest = self._build_the_rest, self._number
            Timer(_SECONDS_BEFORE_THE_REST, self._later, rest).start()
        else:
            self._build_the_rest(self._number)

    def _finish_last_good_save(self) -> None:
        """Its build was given up, so the pages on screen are ahead of their PDFs."""
        for target in self.state.targets_ahead():
            if self._saved.is_set() or not self._first_look:
                return
            with suppress(*LEFT_TO_THE_BUILD):
                self.state.show_made(self._first_look.whole(target))
        self.state.end()

    def _build_the_rest(self, number: int) -> None:
        if self._first_look and number == self._number and not self._saved.is_set():
            self._first_look.keep_layouts()
            self._background.build(number)
            self._installed = installation()  # now, since it is too slow for the next save

    def _look_at(self, first_look: FirstLook, views: list[View]) -> None:
        state = self.state
        for view in views:
            if self._saved.is_set():
                return
            with suppress(*LEFT_TO_THE_BUILD):
                if document := state.documents.get(view.path):
                    state.show_early(first_look.document(document, view.pages))
                    self._draw_ahead(document, view.pages)
                elif view.path.startswith("site/"):
                    state.show_site(first_look.site(state.site, list(state.documents.values())))
                    return

    def _draw_ahead(self, earlier: Document, pages: range) -> None:
        """The first new page is drawn while the browser is still reading the news of it."""
        now = self.state.documents[earlier.path].pages[pages.start : pages.stop]
        had = {page.picture for page in earlier.pages}
        new = next((page for page in now if page.picture not in had), None)
        if new and self.state.page_width:
            pdfs.picture(new, self.state.page_width)

    def _make_missing_site(self) -> None:
        """The first build comes to it last, after the books."""
        if self._first_look and self.state.pending and not self.state.site:
            views = [view for view in self.state.views() if view.path.startswith("site/")]
            self._look_at(self._first_look, views)

    def _warm_up(self) -> None:
        if self._first_look:
            self._first_look.warm_up()

    def _close_up(self, path: str, key: str, answer: Future[Answer | None]) -> None:
        details = None
        try:
            with suppress(*LEFT_TO_THE_BUILD):
                if card := self._first_look and self._first_look.card(path, key):
                    self.state.close_ups |= {page.picture: page for page in card.pages}
                    details = card.details
        finally:
            answer.set_result(details)

    def _hear(self, number: int, news: News) -> None:
        if number != self._number:
            return
        if isinstance(news, Step):
            self.state.show_step(news)
            self._make_missing_site()
        elif isinstance(news, Made):
            self.state.show_made(news)
        elif isinstance(news, Result):
            self.state.show_result(news)
            self._listener(news)
        else:
            raise news

    def _fail(self, error: Exception) -> None:
        """Before the first save, a bad option or a missing Pango ends the preview, as a build."""
        is_at_start = self._number <= 1 and isinstance(error, UsageError | ComputerError)
        if is_at_start or isinstance(error, _NotWatchingError):
            raise error
        self.state.show_failure(str(error))
        self._listener(error)


class _NotWatchingError(ComputerError):
    """The preview would go stale with no sign."""
