"""Starts a project's own catalogue, or brings it up to date."""

import re
from dataclasses import replace

from sheetpress.load import load_library
from sheetpress.load.languages import own_catalogues
from sheetpress.load.languages.checks import games_in
from sheetpress.load.languages.messages import game_messages, own_messages
from sheetpress.load.languages.writing import catalogue_text
from sheetpress.load.syntax.text import read_text
from sheetpress.model.mistakes import link_problem
from sheetpress.model.output.result import Output, Result
from sheetpress.model.problem import UsageError
from sheetpress.model.project import CATALOGUES
from sheetpress.model.text.names import counted
from sheetpress.pipeline.checking import open_project
from sheetpress.write import write_file

_TAG = re.compile(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*")
_HOW = """Write each translation between the quotes after msgstr. One that is empty stays English.
Keep whatever is in {{braces}}. To print in this language, put "language: {tag}" in sheetpress.yaml.
Run "sheetpress translate {tag}" again to add new texts: it keeps what you have written."""


def write_catalogue(tag: str | None = None) -> Result:
    """It has every text that the project prints, with whatever translation is known."""
    project, problems = open_project(None)
    tag = (tag or project.language).replace("_", "-")
    if not _TAG.fullmatch(tag):
        raise UsageError(f'"{tag}" is not a language tag; write one such as nl or pt-PT')
    project = replace(project, settings={**project.settings, "language": tag, "labels": {}})
    library, games, _ = load_library(project)
    used = games_in(library)
    path = next(
        (one for one in project.catalogues if one.stem.replace("_", "-").lower() == tag.lower()),
        project.root / CATALOGUES / f"{tag}.po",
    )
    problems += [problem for name in used for problem in games.faults(name)]
    own_catalogues(project, problems)
    if not path.resolve().is_relative_to(project.root):
        problems.append(link_problem(path if path.is_symlink() else path.parent))
    if any(problem.severity == "error" for problem in problems):
        return Result(project.heard(problems))

    messages = [*own_messages(), *(m for name in used for m in game_messages(games, name, library))]
    known = dict(games.language.messages)
    for name in used:
        known |= {(name, text): one for text, one in games[name].synonyms.translations.items()}
    keys = {(one.context, one.english[0]) for one in messages}
    translations = {key: one.forms for key, one in known.items()}
    earlier = read_text(path, project.encoding, []) if path.exists() else None
    text = catalogue_text(tag, messages, translations, _HOW.format(tag=tag), earlier)
    line_end = "\r\n" if earlier and b"\r\n" in path.read_bytes() else "\n"
    write_file(path, text.replace("\n", line_end).encode())
    left = len(keys - translations.keys())
    summary = f"{counted(len(keys), 'text')}, {f'{left:,}' if left else 'none'} still to translate"
    return Result((), files=(path,), outputs=(Output(path, summary),))
