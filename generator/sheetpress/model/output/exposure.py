"""Marks what a file shows players, and tells whether any of that has since become a secret."""

import re
from collections.abc import Iterable, Iterator, Set
from functools import cached_property, lru_cache
from hashlib import blake2s
from pathlib import PurePosixPath

from sheetpress.model.content.entry import Entry, Page
from sheetpress.model.content.library import Library, is_secret_field
from sheetpress.model.output.artifact import Shown
from sheetpress.model.output.manifest import ANY_PAGE, Marks, WrittenFile
from sheetpress.model.text.spans import without_hidden

_SENTENCE_END = re.compile(r"[.!?]\W*\s|[\n。！？]")
_NO_WORD = re.compile(r"</?\w[^<>]*>|\[![^\[\]]*\]|[^\w\s]|_")
_SHORTEST_SENTENCE = 4
_FEWEST_TELLING_WORDS = 4


class Secrets:
    """All that a library keeps from players, to compare with what earlier files showed them."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._entries = (*library.entries, *library.unsound)

    def are_in(self, path: str, record: WrittenFile, former_selves: Marks) -> bool:
        if record.shows is None:
            return "secret" not in record.group and self._is_named_for_one(PurePosixPath(path))
        telling = self._marks, former_selves, self._withdrawn if path.startswith("kits/") else ()
        return any(not marks.isdisjoint(some) for marks in record.shows for some in telling)

    @cached_property
    def origins(self) -> Marks:
        return frozenset(_origin(one) for one in self._entries if self._library.is_secret(one))

    def former_selves(self, earlier: Marks, records: Iterable[WrittenFile]) -> Marks:
        """Entries that are gone from a file which has a new secret. It may be one of them."""
        files = tuple({f"{origin.partition(':')[0]}:" for origin in self.origins - earlier})
        shown = {marks for record in records for marks in record.shows or ()} if files else ()
        found = frozenset(mark for marks in shown for mark in marks if mark.startswith(files))
        return found.difference(map(_origin, self._entries)) if found else found

    def now_public(self, earlier: Marks) -> dict[str, Entry]:
        """Those of the `earlier` secrets that are so no longer, by their origins."""
        gone = earlier - self.origins
        return {_origin(one): one for one in self._entries if gone and _origin(one) in gone}

    @property
    def exist(self) -> bool:
        return bool(self._marks)

    @cached_property
    def _marks(self) -> Set[str]:
        """A sentence is known wherever it stood, since its entry may have been renamed."""
        library = self._library
        secrets = {entry for entry in self._entries if library.is_secret(entry)}
        marks = {mark for entry in secrets for mark in _telling_marks(entry)}
        marks.update(mark for entry in self._entries for mark in _sentences(entry, secret=True))
        pages = [page for page in library.pages if not page.builtin]
        hidden = [page for page in library.drafts if page.secrecy]
        partly = [text for entry in self._entries for text in entry.originals]
        partly += (p.start.source.text for p in (*hidden, *pages) if p.is_draft or "<!--" in p.body)
        marks.update(_digests(partly, shortest=1), map(_page_mark, hidden))
        if marks:
            marks -= public_marks(frozenset(pages))
            for entry in (one for one in self._entries if one not in secrets):
                marks.difference_update(_sentences(entry, secret=False))
        if hidden or any(page.hidden_parts for page in pages):
            marks.add(ANY_PAGE)
        return marks

    @cached_property
    def _withdrawn(self) -> Marks:
        """Of what is the game master's alone, and may once have been handed to a player."""
        kept = (
            value
            for entry in self._entries
            for name, value in (*entry.data.items(), ("gm_notes", list(entry.originals)))
            if entry.get("secret") or is_secret_field(entry, name)
        )
        return _as_handed(list(kept)) - handed_marks(self._entries)

    def _is_named_for_one(self, path: PurePosixPath) -> bool:
        return any((folder, path.stem) in self._file_names for folder in path.parts)

    @cached_property
    def _file_names(self) -> set[tuple[str, str]]:
        library = self._library
        return {(e.system, library.slug(e)) for e in library.entries if library.is_secret(e)}


def public_marks(shown: Shown) -> Marks:
    if isinstance(shown, Entry):
        names = _mark("/".join(shown.key)), _origin(shown)
        return frozenset((*names, *_sentences(shown, secret=False)))
    if isinstance(shown, tuple):
        return frozenset(mark for entry in shown for mark in public_marks(entry))
    own = [page for page in shown if not (page.builtin or page.implied)]
    texts = (text for page in own for text in (page.title, without_hidden(page.body)))
    return frozenset((*map(_page_mark, own), *_digests(texts, shortest=1)))


def handed_marks(entries: Iterable[Entry]) -> Marks:
    """Of the slips, handouts and portraits that a kit has for players, which are not public."""
    handed = []
    for entry in entries:
        if entry.definition.shares("handouts") or entry.definition.shares("roles"):
            parts = (*entry.get("handouts", ()), *entry.get("roles", {}).values())
        else:
            parts = () if entry.get("secret") else (entry.data,)
        given = (one for one in parts if one.get("copies") != 0)
        handed += [one.get(key) for one in given for key in ("player_secret", "text", "image")]
    return _as_handed(handed)


def _as_handed(values: list[object]) -> Marks:
    return frozenset(f"+{mark}" for mark in _digests(_texts(values), shortest=1))


def _telling_marks(entry: Entry) -> Iterator[str]:
    """Not of its short values, such as an icon or a type, which any other entry may have too."""
    yield _mark("/".join(entry.key))
    yield from _digests((text for _, text in entry.definition.prose(entry)), _SHORTEST_SENTENCE)
    values = (value for name, value in entry.data.items() if name != "name")
    texts = (text for text in _texts(list(values)) if len(text.split()) >= _FEWEST_TELLING_WORDS)
    yield from _digests(texts, _SHORTEST_SENTENCE)


def _origin(entry: Entry) -> str:
    return f"{_mark(entry.source.path.name)}:{_mark('/'.join(entry.key))}"


def _page_mark(page: Page) -> str:
    return _mark(str(page.file))


def _sentences(entry: Entry, secret: bool) -> Iterator[str]:
    for name, value in entry.data.items():
        if name != "name" and is_secret_field(entry, name) == secret:
            yield from _digests(_texts(value), _SHORTEST_SENTENCE)


def _digests(texts: Iterable[str], shortest: int) -> Iterator[str]:
    """Of the words alone, which stay the same when marks that hide them are put around them."""
    for text in texts:
        yield from (mark for length, mark in _marked_sentences(text) if length >= shortest)


@lru_cache(maxsize=20_000)
def _marked_sentences(text: str) -> list[tuple[int, str]]:
    each = (" ".join(_NO_WORD.sub(" ", one).split()) for one in _SENTENCE_END.split(text))
    return [(len(words), _mark(words)) for words in each]


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _texts(part)


def _mark(text: str) -> str:
    return blake2s(text.encode(errors="replace"), digest_size=6).hexdigest()
