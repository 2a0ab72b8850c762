"""Makes again only what the record says is out of date, and records what that reads."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property, partial
from hashlib import sha256

from sheetpress import write
from sheetpress.model.content.entry import Entry, Page
from sheetpress.model.content.library import Library
from sheetpress.model.content.links import Target
from sheetpress.model.content.watching import Read, start_watching, watching
from sheetpress.model.output.artifact import Artifact, Batch
from sheetpress.model.output.manifest import WrittenFile
from sheetpress.pipeline.checking import Examined
from sheetpress.pipeline.facts import Facts
from sheetpress.pipeline.record import Record, Work
from sheetpress.render.context import Maker, RenderContext
from sheetpress.render.press.fingerprint import digest_of
from sheetpress.render.press.jobs import Press

DOWNLOADS = "site/downloads/"


class Remaker:
    """`library` is as it is printed."""

    def __init__(self, record: Record, examined: Examined, library: Library, press: Press) -> None:
        self._record, self._library, self._output = record, library, examined.project.output
        files = record.survey.inputs if record.survey else {}
        self._facts = Facts(examined, library, files, press)
        self._read: dict[str, dict[str, str]] = {}
        """What each file of this run was made from."""
        start_watching()

    def __call__(self, rendering: RenderContext, makers: Mapping[str, Maker]) -> list[Batch]:
        """See `RenderContext.each`."""
        names = {digest_of(asked): make for asked, make in makers.items()}
        batches = {name: self._reused(name, rendering.press) for name in names}
        stale = {name: make for name, make in names.items() if not batches[name]}
        works = [partial(self._make, rendering, *one) for one in stale.items()]
        batches.update(zip(stale, rendering.press.in_turns(works), strict=True))
        return list(filter(None, batches.values()))

    def offer(self, file: Artifact, public: Collection[Target]) -> Artifact:
        """Records that the site offers this file of this run."""
        path = DOWNLOADS + file.path
        work = Work(self._read[file.path], {path: _described(file)})
        self._keep(_download_name(path, file.subject, public), work)
        return file

    def earlier_downloads(
        self, public: Collection[Target], remade: Collection[str]
    ) -> dict[str, Artifact | None]:
        """Each that the site had, but from the `remade` folders. One out of date is None."""
        had = (path for path in self._written if path.startswith(DOWNLOADS))
        found = dict.fromkeys(path for path in had if path.split("/")[2] not in remade)
        for name, work in self._record.works.items():
            for file in (self._files(work) or ()) if found.keys() & work.files else ():
                if name == _download_name(file.path, file.subject, public):
                    found[file.path] = replace(file, path=file.path.removeprefix(DOWNLOADS))
        return {path.removeprefix(DOWNLOADS): file for path, file in found.items()}

    def left_behind(self, kept: Collection[str]) -> list[str]:
        """Those of the `kept` files that another command made, from facts that have changed."""
        works = self._record.works.values()
        stale = {path for one in works if not self._facts.hold(one.read) for path in one.files}
        others = (path for path in kept if path not in self._read)
        return sorted(path for path in others if path in stale and not path.startswith("site/"))

    def _reused(self, name: str, press: Press) -> Batch | None:
        work = self._record.works.get(name)
        if not (work and work.batch and (files := self._files(work))):
            return None
        press.log |= dict.fromkeys(work.log)
        self._read |= dict.fromkeys(work.files, work.read)
        group, complete, overview, notes = work.batch
        return Batch(group, files, complete, overview and tuple(overview), tuple(notes))

    def _files(self, work: Work) -> tuple[Artifact, ...] | None:
        """If nothing that they were made from has changed, and nobody has changed them."""
        if not (self._record.survey and self._facts.hold(work.read)):
            return None
        files = []
        for path, (digest, summary, subject) in work.files.items():
            try:
                written, content = self._written[path], (self._output / path).read_bytes()
            except (KeyError, OSError):
                return None
            if not digest == written.digest == sha256(content).hexdigest():
                return None
            about = self._library.get(*subject) if isinstance(subject, list) else subject
            files.append(
                Artifact(path, content, summary, about, marks=written.shows or frozenset())
            )
        return tuple(files)

    @cached_property
    def _written(self) -> dict[str, WrittenFile]:
        return write.written(self._output)

    def _make(self, rendering: RenderContext, name: str, make: Maker) -> Batch:
        press = rendering.press.apart()
        own = replace(rendering.afresh(), press=press, problems=[])
        with watching() as reads:
            batch = make(own)
        rendering.problems += own.problems
        rendering.press.log |= press.log
        if any(file.path in self._read for file in batch.artifacts):  # it gathers other works
            return batch
        shown = {one for file in batch.artifacts for one in _shown(file)}
        read = self._facts.of(reads | shown, press.files)
        self._read |= {file.path: read for file in batch.artifacts}
        if batch.artifacts and all(isinstance(file.content, bytes) for file in batch.artifacts):
            rest = [batch.group, batch.complete, batch.overview, batch.notes]
            is_sound = not (own.problems or own.games.failures)
            files = {file.path: _described(file) for file in batch.artifacts}
            self._keep(name, Work(read, files, rest if is_sound else None, list(press.log)))
        others = self._public_besides(reads, shown)
        return replace(batch, artifacts=tuple(_showing(file, others) for file in batch.artifacts))

    def _public_besides(self, reads: Iterable[Read], shown: Iterable[Target]) -> list[Entry]:
        library = self._library
        keys = {one.key for one in reads if isinstance(one, Entry)}
        keys -= {one.key for one in shown if isinstance(one, Entry)}
        entries = filter(None, (library.find(*key) for key in sorted(keys)))
        return [entry for entry in entries if not (entry.builtin or library.is_secret(entry))]

    def _keep(self, name: str, work: Work) -> None:
        self._record.works.pop(name, None)  # the order says which is the latest
        self._record.works[name] = work


def _shown(file: Artifact) -> Iterator[Target]:
    for one in file.shows:
        yield from [one] if isinstance(one, Entry) else one


def _showing(file: Artifact, others: list[Entry]) -> Artifact:
    """A file for players may show whatever else of its game was read to make it."""
    systems = {one.system for one in _shown(file)}
    read = tuple(entry for entry in others if entry.system in systems)
    return replace(file, shows=(*file.shows, read)) if read else file


def _described(file: Artifact) -> tuple[str, str, object]:
    subject = list(file.subject.key) if isinstance(file.subject, Entry) else file.subject
    return sha256(file.read()).hexdigest(), file.summary, subject


def _download_name(path: str, subject: Entry | str | None, public: Collection[Target]) -> str:
    """A deck or a book holds whatever the site has of its game, and a sheet needs its page."""
    if isinstance(subject, Entry):
        return digest_of(path, any(isinstance(e, Entry) and e.key == subject.key for e in public))
    is_book = path.startswith(f"{DOWNLOADS}books/")
    own = [one for one in public if one.system == subject or (is_book and not one.system)]
    held = [
        one.key for one in own if isinstance(one, Entry) and (is_book or one.definition.is_card)
    ]
    return digest_of(path, held, [one.file for one in own if is_book and isinstance(one, Page)])
