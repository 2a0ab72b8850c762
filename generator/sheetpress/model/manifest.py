"""The record of what was written to an output folder, and of what each file shows players."""

import json
import re
from collections.abc import Iterator, Set
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2s
from pathlib import PurePosixPath

from sheetpress.model.entry import Entry
from sheetpress.model.library import Library, is_secret_field

Marks = frozenset[str]
"""Digests of an entry's name and sentences, by which to know them again without storing them."""

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n\n|(?<=[。！？])")
_SHORTEST_SENTENCE = 8


@dataclass(frozen=True)
class Record:
    """`shows` is None if whatever wrote the file did not say."""

    group: str
    digest: str
    shows: frozenset[Marks] | None = None
    basis: str = ""


@dataclass
class Manifest:
    files: dict[str, Record] = field(default_factory=dict)

    @staticmethod
    def parse(content: bytes) -> "Manifest":
        """A damaged manifest counts as an empty one: then nothing is removed."""
        try:
            data = json.loads(content)
            marks = [frozenset(text.split()) for text in data.get("marks", ())]
            shows = {
                path: frozenset(marks[number] for number in numbers)
                for path, numbers in data.get("shows", {}).items()
            }
            bases = data.get("bases", {})
            return Manifest(
                {
                    path: Record(str(group), str(digest), shows.get(path), str(bases.get(path, "")))
                    for path, (group, digest) in data["files"].items()
                }
            )
        except (ValueError, LookupError, TypeError, AttributeError):
            return Manifest()

    def text(self) -> str:
        records = self.files.items()
        distinct = {marks for _, record in records for marks in record.shows or ()}
        numbers = {marks: number for number, marks in enumerate(sorted(distinct, key=sorted))}
        data = {
            "files": {path: [record.group, record.digest] for path, record in records},
            "bases": {path: record.basis for path, record in records if record.basis},
            "marks": [" ".join(sorted(marks)) for marks in numbers],
            "shows": {
                path: sorted(numbers[marks] for marks in record.shows)
                for path, record in records
                if record.shows is not None
            },
        }
        return json.dumps(data, sort_keys=True, separators=(",", ":"))


class Secrets:
    """All that a library keeps from players, to compare with what earlier files showed them."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._entries = (*library.entries, *library.unsound)

    def are_in(self, path: str, record: Record) -> bool:
        if record.shows is None:
            return "secret" not in record.group and self._is_named_for_one(PurePosixPath(path))
        return any(not marks.isdisjoint(self._marks) for marks in record.shows)

    @cached_property
    def _marks(self) -> Set[str]:
        """A sentence is known wherever it stood, since its entry may have been renamed."""
        secrets = {entry for entry in self._entries if self._library.is_secret(entry)}
        marks = {mark for entry in secrets for mark in public_marks(entry)}
        marks.update(mark for entry in self._entries for mark in _sentences(entry, secret=True))
        for entry in self._entries if marks else ():
            if entry not in secrets:
                marks.difference_update(_sentences(entry, secret=False))
        return marks

    def _is_named_for_one(self, path: PurePosixPath) -> bool:
        return any((folder, path.stem) in self._file_names for folder in path.parts)

    @cached_property
    def _file_names(self) -> set[tuple[str, str]]:
        library = self._library
        return {(e.system, library.slug(e)) for e in library.entries if library.is_secret(e)}


def public_marks(entry: Entry) -> Marks:
    return frozenset((_mark("/".join(entry.key)), *_sentences(entry, secret=False)))


def _sentences(entry: Entry, secret: bool) -> Iterator[str]:
    for name, value in entry.data.items():
        if name != "name" and is_secret_field(entry, name) == secret:
            for text in _texts(value):
                for sentence in _SENTENCE_END.split(text):
                    if len(sentence) >= _SHORTEST_SENTENCE:
                        yield _mark(" ".join(sentence.split()))


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _texts(part)


def _mark(text: str) -> str:
    return blake2s(text.encode(errors="replace"), digest_size=6).hexdigest()
