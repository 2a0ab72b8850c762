"""What a renderer hands over to be written."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from sheetpress.model.content.entry import Entry, Page

Shown = Entry | tuple[Entry, ...] | frozenset[Page]
"""Pages go together, since the menus of a site or the contents of a book name them all."""


@dataclass(frozen=True)
class Artifact:
    """One output file.

    `path` is under the output folder, with forward slashes. `content` may be a function, so that
    thousands of pictures need not be in memory at once. `summary` says what it holds.
    `subject` marks a file that players may have: a sheet's character, or a deck's or book's game.
    `shows` are the public entries and pages that it shows: it goes if one becomes a secret.
    `marks` are already taken: of what a kit hands out, or of all that an earlier build showed.
    """

    path: str
    content: bytes | Callable[[], bytes] = field(repr=False)
    summary: str = ""
    subject: Entry | str | None = None
    shows: Sequence[Shown] = field(default=(), repr=False)
    marks: frozenset[frozenset[str]] = field(default=frozenset(), repr=False)

    def read(self) -> bytes:
        return self.content if isinstance(self.content, bytes) else self.content()


@dataclass(frozen=True)
class Batch:
    """The files of one form of one target.

    `group` names the form: `cards`, `cards png`. When a batch of the whole project is `complete`
    (nothing was selected), earlier files of its group that it lacks are stale. `overview` names
    one path and says what the batch holds, where its files are too many to list. `notes` tell the
    user what happened on the way.
    """

    group: str
    artifacts: tuple[Artifact, ...]
    complete: bool = True
    overview: tuple[str, str] | None = None
    notes: tuple[str, ...] = ()
