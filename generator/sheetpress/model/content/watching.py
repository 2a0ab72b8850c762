"""Notes which entries and pages are read while something is made.

A value that was worked out earlier is not read again, so whatever is watched starts with games and
links of its own.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from sheetpress.model.content.entry import Entry, Page
from sheetpress.model.content.library import Library

Read = Entry | Page | Library
"""A library stands for its list of pages."""

_reads = ContextVar[set[Read] | None]("reads", default=None)


@contextmanager
def watching() -> Iterator[set[Read]]:
    """What is read within the block. No outer block hears of it."""
    reads: set[Read] = set()
    token = _reads.set(reads)
    try:
        yield reads
    finally:
        _reads.reset(token)


def start_watching() -> None:
    """For the rest of the process. Commands that make nothing are spared the cost."""
    for owner, name in (
        (Entry, "data"),
        (Page, "body"),
        (Library, "pages"),
        (Library, "selected_pages"),
    ):
        setattr(owner, name, _Watched(name))
    setattr(Library, "references", _WatchedByEntry("references"))  # noqa: B010


def _note(read: Read) -> None:
    if (reads := _reads.get()) is not None:
        reads.add(read)


class _Watched:
    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, owner: Read, kind: type) -> Any:
        _note(owner)
        return owner.__dict__[self._name]

    def __set__(self, owner: Read, value: object) -> None:
        owner.__dict__[self._name] = value


class _WatchedByEntry(_Watched):
    def __get__(self, owner: Read, kind: type) -> Any:
        return _ByEntry(owner.__dict__[self._name])


class _ByEntry(Mapping[Entry, Any]):
    def __init__(self, values: Mapping[Entry, Any]) -> None:
        self._values = values

    def __getitem__(self, entry: Entry) -> Any:
        _note(entry)
        return self._values[entry]

    def __iter__(self) -> Iterator[Entry]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)
