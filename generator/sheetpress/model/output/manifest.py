"""The record of what was written to an output folder, and of what each file shows players."""

import json
from dataclasses import dataclass, field

Marks = frozenset[str]
"""Digests of an entry's name and sentences, by which to know them again without storing them."""

ANY_PAGE = "page"
"""Stands for the pages of a site or a book whose manifest, in format 1, did not record them."""


@dataclass(frozen=True)
class WrittenFile:
    """`shows` is None if whatever wrote the file did not say."""

    group: str
    digest: str
    shows: frozenset[Marks] | None = None


@dataclass
class Manifest:
    """`secrets` has the origin of each entry that was a secret when it was written."""

    files: dict[str, WrittenFile] = field(default_factory=dict)
    secrets: Marks = frozenset()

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
            for path in shows if "format" not in data else ():
                if path.startswith(("site/", "books/")):
                    shows[path] |= {frozenset([ANY_PAGE])}
            files = {
                path: WrittenFile(str(group), str(digest), shows.get(path))
                for path, (group, digest) in data["files"].items()
            }
            return Manifest(files, frozenset(data.get("secrets", ())))
        except (ValueError, LookupError, TypeError, AttributeError):
            return Manifest()

    def text(self) -> str:
        records = self.files.items()
        distinct = {marks for _, record in records for marks in record.shows or ()}
        numbers = {marks: number for number, marks in enumerate(sorted(distinct, key=sorted))}
        data = {
            "format": 2,
            "files": {path: [record.group, record.digest] for path, record in records},
            "secrets": sorted(self.secrets),
            "marks": [" ".join(sorted(marks)) for marks in numbers],
            "shows": {
                path: sorted(numbers[marks] for marks in record.shows)
                for path, record in records
                if record.shows is not None
            },
        }
        return json.dumps(data, sort_keys=True, separators=(",", ":"))
