"""Keeps out the pages that something outside their own file hides, and stops at doubtful ones."""

import re
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from sheetpress.load import mistakes
from sheetpress.load.reading import Reading, Withheld
from sheetpress.load.secrets.files import HiddenFiles
from sheetpress.load.words import quoted
from sheetpress.model.content.entry import Page
from sheetpress.model.content.secret_marks import (
    Secrecy,
    secrecy_of_container,
    secrecy_of_tag,
    strongest,
)
from sheetpress.model.problem import Problem, shown_path
from sheetpress.model.project import Project
from sheetpress.model.source import Place
from sheetpress.model.text.names import counted, fold

_INDEXES = ("index", "_index")
_EITHER_WAY = 'in its front matter, put "secret: true" to hide it, or "secret: false" to publish it'
_FRONT_MATTER = re.compile(r"(?s)\s*(?:(---|\+\+\+).*?\n\1|(?:[\w-]+:[^\n]*\n)*)")
_LOCK = re.compile(r"""(?m)^(password|level) *[:=] *["']?([^\s"'].*)""")

_Folders = dict[Path, tuple[Secrecy, Path]]
"""What a folder's own page says, and which page that is."""


def withhold_pages(readings: list[Reading], project: Project, files: HiddenFiles) -> list[Problem]:
    """Changes the readings. Each is of one file, so a hidden page's other problems go too."""
    own = [r for r in readings if r.file.path.suffix.lower() == ".md" and not r.file.builtin]
    folders = _folders(own)
    pages = [(reading, page) for reading in own for page in reading.pages]
    chosen = next((page for _, page in pages if page.secrecy is Secrecy.PUBLISHED), None)
    unmarked = project.settings.get("unmarked_pages")
    doubted = defaultdict(list)
    for reading, page in pages:
        above = {folder: folders[folder] for folder in page.file.parents if folder in folders}
        is_unmarked = page.secrecy in (None, Secrecy.SUSPECTED) and not page.is_draft
        is_hidden = files(page.file) or _is_locked(page, files)
        if is_hidden or any(said is Secrecy.MARKED for said, _ in above.values()):
            page = replace(page, secrecy=Secrecy.MARKED)
        elif is_unmarked and unmarked == "secret":
            setting = "unmarked_pages: secret"
            page = replace(page, secrecy=Secrecy.UNPUBLISHED, secrecy_setting=setting)
        elif is_unmarked and reading.file.selected:
            doubted[_doubt(page, above, None if unmarked else chosen, files)].append(page)
        if page.is_withheld:
            reading.pages = [replace(page, is_draft=True, body="")]
            reading.problems, reading.withheld = [], [Withheld("page", Place(page.start.source))]
    return [_problem(cause, pages) for cause, pages in doubted.items() if cause]


def _is_locked(page: Page, files: HiddenFiles) -> bool:
    """Without MkDocs's plugin, a `level` is more likely a spell's."""
    front = _FRONT_MATTER.match(page.start.source.text)
    return any(
        key == "password" or secrecy_of_container(value) or files.is_encrypted(page.file)
        for key, value in _LOCK.findall(front[0] if front else "")
    )


def _folders(readings: list[Reading]) -> _Folders:
    folders: _Folders = {}
    for reading in readings:
        file, name = reading.file.path, fold(reading.file.path.stem)
        # One that cannot be read may say anything.
        said = reading.pages[0].secrecy if reading.pages else Secrecy.DRAFT
        is_inside = name in ("readme", fold(file.parent.name)) and file.parent.name != "content"
        folder = file.parent if is_inside or name in _INDEXES else file.with_suffix("")
        counts = name in _INDEXES or said in (Secrecy.MARKED, Secrecy.PUBLIC)
        if said and counts and said is strongest((said, *folders.get(folder, ())[:1])):
            folders[folder] = said, file
    return folders


def _doubt(page: Page, above: _Folders, chosen: Page | None, files: HiddenFiles) -> str:
    """Why a page that says nothing of itself may be a secret."""
    if chosen:
        return (
            f"{shown_path(chosen.file)} asks to be published with "
            f"{quoted(chosen.secrecy_setting)}, and this page does not; put "
            '"unmarked_pages: secret" in sheetpress.yaml to publish only those that ask, or '
            '"unmarked_pages: public" to publish the rest too'
        )
    if page.secrecy is Secrecy.SUSPECTED:
        name = next(filter(secrecy_of_tag, (*page.tags, page.file.stem)), page.title)
        cause = quoted(page.secrecy_setting or name)
        return f"{cause} suggests that the whole page is a secret; {_EITHER_WAY}"
    if title := files.suspect_in_nav(page.file):
        return f"{quoted(title)} in MkDocs's nav suggests a secret; rename it, or {_EITHER_WAY}"
    suspect = files.named(page.file, Secrecy.SUSPECTED)
    for folder in page.file.parents:
        said, index = above.get(folder, (None, folder))
        if said in (Secrecy.PUBLIC, Secrecy.PUBLISHED):
            break
        if said and said.stays_out:
            return f"this is under {shown_path(index)}, which is not published; {_EITHER_WAY}"
        if folder == suspect:
            return (
                f"the folder {quoted(folder.name)} suggests a secret; give it an index.md that "
                'says "secret: true" to hide its pages, or "secret: false" to publish them'
            )
    return ""


def _problem(cause: str, pages: list[Page]) -> Problem:
    others = f" (so too for {counted(len(pages) - 1, 'other page')})" * (len(pages) > 1)
    return mistakes.POSSIBLE_SECRET.at(Place(pages[0].start.source), cause + others)
