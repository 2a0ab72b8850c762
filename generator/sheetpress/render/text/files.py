"""The pictures and other files that a text names, and which of them may be published."""

import os
import re
from collections import defaultdict
from functools import cached_property
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from sheetpress.model.content.links import PICTURE_FILE
from sheetpress.model.content.page_index import distance_between
from sheetpress.model.project import Project
from sheetpress.model.text.names import fold
from sheetpress.render.pictures.images import MOST_BYTES, fault_of, find_image, readable_roots

# None of these is read as content, which may hold secrets, and none runs in a browser.
PUBLISHED = (
    *(".pdf", ".epub", ".txt", ".rtf", ".docx", ".odt", ".pptx", ".odp", ".zip", ".stl", ".avif"),
    *(".mp3", ".ogg", ".wav", ".m4a", ".flac", ".opus", ".mp4", ".webm", ".dd2vtt", ".uvtt"),
)


class Files:
    def __init__(self, project: Project) -> None:
        self._project = project

    def find(self, written: str, beside: Path) -> Path | None:
        """By its path, or else as Obsidian does, by the end of its path: the nearest such file."""
        if path := find_image(written, beside, self._project):
            return path
        if "//" in written:  # nothing is fetched, but it may have been saved under its own name
            name = unquote(re.split("[?#]", written)[0]).rpartition("/")[2]
            saved = (
                one for one in self._by_name.get(fold(name), ()) if beside.parent in one.parents
            )
            return next((find_image(str(one), beside, self._project) for one in saved), None)
        steps = PurePosixPath(unquote(written).replace("\\", "/").partition("#")[0]).parts
        wanted = [fold(step) for step in steps if step != "/"]
        named = self._by_name.get(wanted[-1], ()) if wanted else ()
        found = [one for one in named if list(map(fold, one.parts[-len(wanted) :])) == wanted]
        found.sort(key=lambda one: distance_between(beside, one))
        return find_image(str(found[0]), beside, self._project) if found else None

    def has_folder(self, name: str) -> bool:
        """Whether a folder of this name is anywhere in the content."""
        return f"{fold(name)}/" in self._by_name

    def why_not_published(self, file: Path) -> str | None:
        """Worded to follow the file's name."""
        if file.is_relative_to(self._project.output.resolve()):
            return "is in the output folder, where kits hold secrets; copy it into content/"
        if any(step.startswith(".") for step in self.path_in_project(file).parts):
            return "is a hidden file, and those are never published"
        if PICTURE_FILE.fullmatch(file.name):
            return fault_of(file, self._project.encoding)
        if file.suffix.lower() not in PUBLISHED:
            return "is not a sort of file that is published; link to a PDF, a picture or a .zip"
        if file.stat().st_size > MOST_BYTES:
            return f"is over {MOST_BYTES // 1_000_000} MB; link to a smaller copy"
        return None if os.access(file, os.R_OK) else "cannot be read"

    def path_in_project(self, file: Path) -> Path:
        root = next(filter(file.is_relative_to, readable_roots(self._project)))
        return file.relative_to(root)

    @cached_property
    def _by_name(self) -> dict[str, list[Path]]:
        project, found = self._project, defaultdict(list)
        tops = [path for path in (project.root / "content", *project.paths) if path.is_dir()]
        for top in dict.fromkeys(tops):
            for folder, below, names in os.walk(top):
                below[:] = sorted(
                    name
                    for name in below
                    if not name.startswith(".") and Path(folder, name) != project.output
                )
                for name in (*names, *(f"{name}/" for name in below)):
                    found[fold(name)].append(Path(folder, name))
        return found
