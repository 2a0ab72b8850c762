"""Makes only what is on screen, so that it need not wait for the whole build."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from sheetpress import write
from sheetpress.model.content.links import Target
from sheetpress.model.output.artifact import Artifact
from sheetpress.model.problem import ComputerError, ProblemsError, UsageError
from sheetpress.model.text.language import speaking, spoken
from sheetpress.pipeline.building import render
from sheetpress.pipeline.checking import Examined
from sheetpress.pipeline.preview import pdfs
from sheetpress.pipeline.preview.background import Made
from sheetpress.pipeline.preview.close_up import CloseUp, close_up
from sheetpress.pipeline.preview.decks import Deck, DeckPages, decks_of
from sheetpress.pipeline.preview.describing import documents_of
from sheetpress.pipeline.preview.documents import Document
from sheetpress.pipeline.record import Record
from sheetpress.pipeline.remaking import Remaker
from sheetpress.render.context import RenderContext
from sheetpress.render.press.cache import Cache
from sheetpress.render.press.fingerprint import installation
from sheetpress.render.press.jobs import Press
from sheetpress.render.press.pool import WorkerPool
from sheetpress.render.site import render_site

LEFT_TO_THE_BUILD = (ProblemsError, UsageError, ComputerError)
"""The whole build meets these too, and reports them."""


class FirstLook:
    """Of the project as it was at one save."""

    def __init__(
        self,
        examined: Examined,
        pool: WorkerPool,
        jobs: int | None,
        installed: Callable[[], str] = installation,
    ) -> None:
        self._examined, self._pool, self._jobs, self._installed = examined, pool, jobs, installed
        self._options = examined.options
        self._cache = Cache(examined.project.output / write.CACHE)
        with examined.in_language() as self._games:
            self._language = spoken()
            self._rendering = self._rendering_with(self._cache)

    def document(self, earlier: Document, pages: range) -> list[Document]:
        """What takes the place of `earlier`, with at least these pages up to date."""
        with speaking(self._language):
            if deck := self._decks.get(earlier.path) if earlier.target == "cards" else None:
                return [self._deck(deck, earlier, pages)]
            rendering = self._about(earlier)
            batch = render(rendering, earlier.target, self._options)
            return documents_of(rendering, earlier.target, batch, self._options.cards)

    def whole(self, target: str) -> Made:
        """For when the whole build cannot read the files as they were."""
        with speaking(self._language):
            rendering = self._rendering_with(self._cache)
            batch = render(rendering, target, self._options)
            documents = documents_of(rendering, target, batch, self._options.cards)
            return Made(target, rendering.project.heard(rendering.problems), batch.notes, documents)

    def site(self, earlier: Mapping[str, bytes], documents: list[Document]) -> dict[str, bytes]:
        """Its files. Until the downloads are made again, it offers the `earlier` ones."""

        def downloads(public: Collection[Target]) -> Iterator[Artifact]:
            library = self._rendering.players.library
            for one in documents:
                about = one.subject
                subject = library.find(*about) if isinstance(about, tuple) else about
                content = earlier.get(f"site/downloads/{one.path}")
                if content and (isinstance(subject, str) or subject in public):
                    yield Artifact(one.path, content, subject=subject)

        with speaking(self._language):
            site = render_site(self._rendering, downloads)
            return {file.path: file.read() for file in site.artifacts}

    def card(self, path: str, key: str) -> CloseUp | None:
        with speaking(self._language):
            for member in self._decks[path].members if path in self._decks else ():
                if member.key == key:
                    return close_up(self._rendering, member.card(), self._options.cards)
        return None

    def warm_up(self) -> None:
        """Draws a card afresh, so that the first save finds fonts and templates loaded."""
        with speaking(self._language), suppress(*LEFT_TO_THE_BUILD), TemporaryDirectory() as empty:
            rendering = self._rendering_with(Cache(Path(empty)))
            for deck in self._decks.values():
                one = replace(deck, members=deck.members[:1])
                pages = DeckPages(rendering, one, self._options.cards).all(None)
                pdfs.picture(pages[0], 100)

    def keep_layouts(self) -> None:
        """Spares the whole build laying them out again."""
        self._cache.save()

    def close(self) -> None:
        self._cache.close()

    @cached_property
    def _decks(self) -> dict[str, Deck]:
        return {deck.path: deck for deck in decks_of(self._rendering, self._options.cards)}

    def _rendering_with(self, cache: Cache) -> RenderContext:
        project = self._examined.project
        press = Press(project, cache, self._pool, self._jobs, installed=self._installed)
        return RenderContext(project, self._games, press, lambda *asked: self._remaker(*asked))

    @cached_property
    def _remaker(self) -> Remaker:
        examined, library = self._examined, self._games.library
        return Remaker(Record(examined.project), examined, library, self._rendering.press)

    def _deck(self, deck: Deck, earlier: Document, wanted: range) -> Document:
        parts = {spot.key: spot.parts for page in earlier.pages for spot in page.cards}
        fresh = DeckPages(self._rendering, deck, self._options.cards).some(wanted, parts)
        return replace(earlier, pages=tuple((dict(enumerate(earlier.pages)) | fresh).values()))

    def _about(self, document: Document) -> RenderContext:
        """With no other character selected, if it is the sheet of one who is still there."""
        library = self._rendering.library
        entry = library.find(*document.subject) if isinstance(document.subject, tuple) else None
        if not entry:
            return self._rendering
        others = set(library.chosen(entry.kind)) - {entry}
        selected = tuple(one for one in library.selected if one not in others)
        return self._rendering.with_library(replace(library, selected=selected))
