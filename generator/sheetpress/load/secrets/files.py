"""Which files are hidden: by their names, their folders' names, or another tool's settings."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

import yaml

from sheetpress.load import mistakes
from sheetpress.load.syntax.text import read_text
from sheetpress.model.content.secret_marks import (
    EXCLUDING,
    Secrecy,
    secrecy_of_container,
    secrecy_of_name,
)
from sheetpress.model.problem import Problem, ProblemsError
from sheetpress.model.project import Project
from sheetpress.model.source import Place

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

# Any other list of files is named after a suspect title in MkDocs's nav.
_NO_TITLES = _EXCLUDED, _ENCRYPTED = "excluded", "encrypted"
_QUOTED = r"""(?:"[^"]*"|'[^']*'|`[^`]*`)"""
_QUARTZ = re.compile(rf"ignorePatterns\W*?\[((?:{_QUOTED}|[^\]])*)")


class HiddenFiles:
    """`problems` has those of any settings that may hide files, and cannot be read."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self.problems: list[Problem] = []
        self._folders, self._lists = cache(self._named_folders), cache(self._lists_at)

    def __call__(self, file: Path) -> bool:
        is_draft = "_drafts" in file.parent.parts[len(self._project.root.parts) :]
        is_named = self.named(file, Secrecy.MARKED) is not None
        return is_draft or is_named or _EXCLUDED in self._listing(file)

    def named(self, file: Path, secrecy: Secrecy) -> Path | None:
        """The folder above it, or else the file itself, whose name says so."""
        named = (*self._folders(file.parent), (file, secrecy_of_name(file.stem)))
        return next((path for path, said in named if said is secrecy), None)

    def is_encrypted(self, file: Path) -> bool:
        return _ENCRYPTED in self._listing(file)

    def suspect_in_nav(self, file: Path) -> str:
        return next((name for name in self._listing(file) if name not in _NO_TITLES), "")

    def _listing(self, file: Path) -> Iterator[str]:
        """The names of the lists that have it."""
        for folder, name, spec in self._lists(file.parent):
            steps = file.relative_to(folder).parts
            # MkDocs counts from docs/, which may have been copied in under any name.
            if any(spec.match_file("/".join(steps[skip:])) for skip in (0, 1) if steps[skip:]):
                yield name

    def _named_folders(self, folder: Path) -> tuple[tuple[Path, Secrecy | None], ...]:
        if self._project.root not in folder.parents or folder == self._project.root / "content":
            return ()
        return *self._folders(folder.parent), (folder, secrecy_of_container(folder.name))

    def _lists_at(self, folder: Path) -> "tuple[tuple[Path, str, GitIgnoreSpec], ...]":
        """Those of this folder and of the ones above it. A lone folder's may lie beside it."""
        top = self._project.root.parent if self._project.lone else self._project.root
        lists = self._lists(folder.parent) if top in folder.parents else ()
        settings = [(folder / name, keys) for name, keys in EXCLUDING.items()]
        files = ((file, keys) for file, keys in settings if os.path.isfile(file))  # noqa: PTH113
        found = defaultdict(list)
        for name, pattern in (one for file, keys in files for one in self._patterns(file, keys)):
            found[name].append(pattern)
        for name, patterns in found.items():
            from pathspec import GitIgnoreSpec

            lists = *lists, (folder, name, GitIgnoreSpec.from_lines(patterns))
        return lists

    def _patterns(self, file: Path, keys: tuple[str, ...]) -> list[tuple[str, str]]:
        """Each with the name of its list."""
        try:
            source = read_text(file, self._project.encoding, [])
            if file.suffix == ".ts":
                listed = "".join(_QUARTZ.findall(re.sub(r"(?<!\S)//.*", "", source.text)))
                paths = (one[1:-1].removeprefix("./") for one in re.findall(_QUOTED, listed))
                return [(_EXCLUDED, f"/{path}") for path in paths if path]
            # This loader leaves Python's tags alone, and JSON may be indented with tabs.
            settings = yaml.load(source.text.replace("\t", " "), yaml.BaseLoader)
            texts = (one for key in keys for one in _texts_at(settings, key.split(".")))
            return [*((_EXCLUDED, one) for one in texts), *_of_mkdocs(settings)]
        except ProblemsError as error:
            self.problems += error.problems
        except (yaml.YAMLError, RecursionError) as error:
            line = getattr(getattr(error, "problem_mark", None), "line", 0) + 1
            message = "this cannot be read, so it is not known which pages it hides; correct it"
            self.problems.append(mistakes.YAML_SYNTAX.at(Place(source, line), message))
        return []


def _of_mkdocs(settings: object) -> Iterator[tuple[str, str]]:
    if not isinstance(settings, dict):
        return
    plugins = settings.get("plugins") or ()
    if any("encryptcontent" in one for one in plugins):
        yield _ENCRYPTED, "*"
    for title, path in _under_titles(settings.get("nav"), frozenset(), set()):
        name = _EXCLUDED if secrecy_of_container(title) is Secrecy.MARKED else title
        for top in ("", *_texts_at(settings, ["docs_dir"])):
            pattern = re.sub(r"[][\\]", r"\\\g<0>", f"/{PurePosixPath(top, path.lstrip('/'))}")
            yield name, pattern


def _under_titles(
    nav: object, titles: frozenset[str], seen: set[object]
) -> Iterator[tuple[str, str]]:
    """Each path, with each title above it that sounds secret. Aliases may repeat a part."""
    if isinstance(nav, str):
        yield from ((title, nav) for title in sorted(titles) if nav.strip("/."))
    elif isinstance(nav, dict | list) and (id(nav), titles) not in seen:
        seen.add((id(nav), titles))
        for title, part in nav.items() if isinstance(nav, dict) else (("", one) for one in nav):
            inner = titles | {title} if secrecy_of_container(title) else titles
            yield from _under_titles(part, inner, seen)


def _texts_at(value: object, path: list[str], depth: int = 0) -> Iterator[str]:
    if isinstance(value, list) and depth < 2:
        yield from (text for item in value for text in _texts_at(item, path, depth + 1))
    elif isinstance(value, dict) and path:
        yield from _texts_at(value.get(path[0]), path[1:], depth)
    elif isinstance(value, str) and not path:
        yield from (line.partition(" #")[0].strip() for line in value.splitlines())
