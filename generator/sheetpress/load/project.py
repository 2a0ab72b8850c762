"""Finds the project that a run is about, and reads its settings."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from sheetpress.load import mistakes
from sheetpress.load.documents import newer_format
from sheetpress.load.files import CONTENT_SUFFIXES, starts_as_json
from sheetpress.load.shaping.schema import rule_for
from sheetpress.load.shaping.shape import Shaper
from sheetpress.load.syntax.text import read_bytes, read_text
from sheetpress.load.syntax.yaml_file import read_yaml
from sheetpress.load.words import quoted
from sheetpress.model.mistakes import link_problem
from sheetpress.model.problem import Problem, ProblemsError, UsageError, shown_path
from sheetpress.model.project import SETTINGS_FILE, Project
from sheetpress.model.text.decoding import is_text_encoding
from sheetpress.model.text.names import did_you_mean, listing

_ENCODING = re.compile(rb"""(?im)^encoding *: *["']?([\w-]+)""")


def find_project(
    paths: Sequence[Path], output: Path | None = None
) -> tuple[Project, list[Problem]]:
    """The project around the first PATH, and the problems in its sheetpress.yaml."""
    here = Path.cwd()
    named = [_existing(path) for path in paths]
    start = named[0] if named else here
    root = next((at for at in (start, *start.parents) if _holds_settings(at)), None)
    if root is None and (here / "content").is_dir():
        root = here
    lone = root is None
    if not named and (root is None or not (root / "content").is_dir()):
        where = "here" if root in (None, here) else f"in {shown_path(root or here)}"
        raise UsageError(
            f"There is no content/ folder {where}. Name a file or folder to read, or start a "
            'project with "sheetpress init my-game --system dude".'
        )
    if root is None:
        named = [path.resolve() for path in named]
        root = named[0] if named[0].is_dir() else named[0].parent
    project = Project(
        root=root.resolve(),
        output=output.resolve() if output else (here if lone else root.resolve()) / "output",
        paths=tuple(dict.fromkeys(_settled(path, root) for path in named or [root / "content"])),
        whole=not named,
        lone=lone,
    )
    problems: list[Problem] = []
    try:
        project = project if lone else _with_settings(project, problems)
    except ProblemsError as error:
        problems += error.problems
    return project, sorted(set(problems))


def _holds_settings(folder: Path) -> bool:
    return os.path.isfile(folder / SETTINGS_FILE)  # noqa: PTH113 - this form never raises


def _existing(path: Path) -> Path:
    absolute = Path(os.path.abspath(path))  # noqa: PTH100 - links are judged later
    if not os.path.exists(absolute):  # noqa: PTH110 - this form never raises
        try:
            hint = did_you_mean(absolute.name, (near.name for near in absolute.parent.iterdir()))
        except (OSError, ValueError):
            hint = ""
        raise UsageError(f"There is no file or folder {path}{hint or '. Check its spelling.'}")
    if not (absolute.is_dir() or path.suffix.lower() in CONTENT_SUFFIXES or starts_as_json(path)):
        raise UsageError(
            f"{path} is not a content file. Save it as {listing(CONTENT_SUFFIXES, 'or')}."
        )
    return absolute


def _settled(path: Path, root: Path) -> Path:
    """The real path, but for a link that leads out of the project: that is kept, to be refused."""
    real = path.resolve()
    if path.is_relative_to(root) and not real.is_relative_to(root.resolve()):
        return root.resolve() / path.relative_to(root)
    return real


def _with_settings(project: Project, problems: list[Problem]) -> Project:
    path = project.root / SETTINGS_FILE
    if not path.is_file():
        return project
    if not path.resolve().is_relative_to(project.root):
        raise ProblemsError(link_problem(path))
    # The settings may be in the encoding that they name.
    named = (name.decode() for name in _ENCODING.findall(read_bytes(path)))
    source = read_text(path, next(filter(is_text_encoding, named), None), problems)
    documents = [node for node in read_yaml(source, problems) if node.value is not None]
    if not documents:
        return replace(project, settings_source=source)
    for extra in documents[1:]:
        message = 'the settings must be one document; remove the "---" above this line'
        problems.append(mistakes.YAML_SYNTAX.at(extra.place(source), message))
    if refusal := newer_format(documents[0], source):
        raise ProblemsError(refusal)
    shaper = Shaper(source, problems=problems)
    settings, node = shaper.mapping(documents[0], rule_for("common", "settings"), SETTINGS_FILE)
    settings = settings or {}
    if any("path" not in one for one in settings.get("icon_sets", ())):
        del settings["icon_sets"]  # it has been reported
    if "encoding" in settings and not is_text_encoding(settings["encoding"]):
        message = f"unknown encoding {quoted(settings.pop('encoding'))}; try windows-1252"
        problems.append(mistakes.BAD_VALUE.at(node.place(source, ("encoding",)), message))
    return replace(project, settings=settings, settings_source=source, settings_node=node)
