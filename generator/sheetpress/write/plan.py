"""Decides what becomes of each file in the output folder. Nobody's own work is overwritten."""

import errno
import hashlib
import os
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count
from pathlib import Path, PurePosixPath

from sheetpress.model.output.artifact import Artifact, Batch
from sheetpress.model.output.exposure import Secrets, public_marks
from sheetpress.model.output.manifest import Marks, WrittenFile
from sheetpress.model.problem import ComputerError, shown_path
from sheetpress.model.text.names import listing
from sheetpress.write.moves import Change
from sheetpress.write.ownership import SITE, Ownership, digest_of

KEPT = "kept"
_MOST_LISTED = 5


class Plan:
    """`files` and `secrets` are the manifest to be, once the `changes` are made."""

    def __init__(self, owned: Ownership, staging: Path) -> None:
        self._owned, self._output, self._staging = owned, owned.output, staging
        self._marks, self._resolved = cache(public_marks), cache(Path.resolve)
        self.files: dict[str, WrittenFile] = {}
        self.secrets = owned.secrets
        self.changes: list[Change] = []
        self.removed: list[Path] = []
        self._beside: dict[str, str] = {}
        """Where a file went, if someone's own is at its path."""
        self._theirs: list[str] = []
        self._aside: list[str] = []
        self._exposed: list[str] = []
        self._revealed: list[str] = []

    def add(self, batches: Sequence[Batch]) -> None:
        for batch in batches:
            for artifact in batch.artifacts:
                self._add(artifact, batch.group)
        if blocked := [path for path in self._beside if path.startswith(SITE)]:
            raise ComputerError(
                f"cannot write {self._listed(blocked)}: what is there is your own work, or has "
                "been changed since it was built; move it away, or choose another folder with -o. "
                "Nothing was changed."
            )

    def sweep(self, groups: set[str], secrets: Secrets | None) -> None:
        """Takes away the earlier files of these groups, and any that show what is now a secret."""
        left = {path: one for path, one in self._owned.records.items() if path not in self.files}
        former = secrets.former_selves(self._owned.secrets, left.values()) if secrets else Marks()
        if secrets:
            self._note_secrets(secrets)
        for path, record in left.items():
            file = self._output / path
            is_exposed = bool(secrets and secrets.are_in(path, record, former))
            is_unwanted = is_exposed or record.group in groups
            if is_unwanted and not (self._owned.is_inside(path) and file.is_file()):
                continue
            is_removed = is_unwanted and self._owned.is_ours(path)
            if is_exposed and not (is_removed and record.group in groups):  # it would go anyway
                self._exposed.append(path)
            if is_removed:
                self.removed.append(file)
                self.changes.append((None, file))
            elif is_exposed and path.startswith(SITE):
                self._set_aside(path)
            else:
                self.files[path] = record
        if "site" in groups or (secrets and secrets.exist):
            for path in self._owned.strays():
                if path not in self.files:
                    self._set_aside(path)

    def _note_secrets(self, secrets: Secrets) -> None:
        """One that has become public is still recorded, until a file shows it."""
        public = secrets.now_public(self._owned.secrets)
        shown = {one for file in self.files.values() for one in file.shows or ()} if public else ()
        revealed = {origin for marks in shown for origin in marks.intersection(public)}
        self._revealed = sorted(public[origin].name for origin in revealed)
        self.secrets = secrets.origins.union(public.keys() - revealed)

    def where(self, path: str) -> Path:
        return self._output / self._beside.get(path, path)

    def notes(self) -> Iterator[str]:
        for path in self._theirs:
            new = path in self._beside and f"The new one is {shown_path(self.where(path))}"
            yield (
                f"Kept {self._listed([path])}, which you have changed or made yourself. "
                f"{new or 'To have it made afresh, move it or delete it'}."
            )
        if self._aside:
            yield (
                f"Moved {self._listed(self._aside)} to {self._listed([KEPT])}/, as out of "
                "date but perhaps changed by you. Delete what you do not need."
            )
        if self._revealed:
            yield (
                f"No longer secret: {listing(self._revealed, most=_MOST_LISTED)}. To keep one from "
                'players, give it "secret: true" and build again.'
            )
        if gone := [path for path in self._exposed if path not in self.files]:
            yield (
                f"Removed {self._listed(gone)}, which may have shown what is now a secret. "
                "Repeat the commands that made whatever you still need."
            )
        if changed := [path for path in self._exposed if path in self.files]:
            yield (
                f"A secret is still in {self._listed(changed)}, changed since it was built and so "
                "not removed. Do not give it to players."
            )

    def _add(self, artifact: Artifact, group: str) -> None:
        content, path = artifact.read(), artifact.path
        digest = hashlib.sha256(content).hexdigest()
        while (found := digest_of(self._output / path)) != digest:
            self._check_room_for(self._output / path)
            earlier = self._owned.records.get(path)
            if not os.path.lexists(self._output / path) or (earlier and earlier.digest == found):
                break
            if not earlier and self._owned.looks_ours(path):
                self._set_aside(path)
                break
            self._theirs += [path] * (path == artifact.path)
            if earlier and earlier.digest == digest:  # they changed this very version
                found = digest
                break
            name = PurePosixPath(path)
            path = self._beside[artifact.path] = str(name.with_stem(f"{name.stem}.new"))
        shows = artifact.marks.union(map(self._marks, artifact.shows))
        self.files[path] = WrittenFile(group, digest, shows)
        if found != digest:
            draft = self._staging / str(len(self.changes))
            draft.write_bytes(content)
            self.changes.append((draft, self._output / path))

    def _set_aside(self, path: str) -> None:
        file, first = self._output / path, self._output / KEPT / path
        names = (first.with_stem(f"{first.stem}-{n}") if n > 1 else first for n in count(1))
        target = next(name for name in names if not os.path.lexists(name))
        self._check_room_for(target)
        copy = self._staging / str(len(self.changes))
        copy.write_bytes(file.read_bytes())
        self.changes += (copy, target), (None, file)
        self._aside.append(path)

    def _check_room_for(self, target: Path) -> None:
        if not self._resolved(target.parent).is_relative_to(self._resolved(self._output)):
            raise PermissionError(errno.EPERM, "a link leads out of the output folder", str(target))
        if target.is_dir():
            raise IsADirectoryError(errno.EISDIR, "a folder has that name", str(target))

    def _listed(self, paths: list[str]) -> str:
        return listing((shown_path(self._output / path) for path in paths), most=_MOST_LISTED)
