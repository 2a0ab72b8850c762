"""Starts the mapping of a PDF form, and writes the key to its fields."""

import os
import re
from pathlib import Path

from sheetpress.games.games import Games
from sheetpress.games.rules import Rules
from sheetpress.load import load_library
from sheetpress.load.pdf_forms import OUR_OWN_SHEETS
from sheetpress.model.content.library import Library
from sheetpress.model.output.result import Output, Result
from sheetpress.model.problem import UsageError, shown_path
from sheetpress.model.project import Project
from sheetpress.model.text.names import counted, in_words, listing, slug
from sheetpress.pipeline.checking import open_project
from sheetpress.pipeline.first_mapping import first_mapping, scalar
from sheetpress.pipeline.replacing import check_target, yaml_target
from sheetpress.render.context import RenderContext
from sheetpress.render.forms.blank import FormError, read_blank
from sheetpress.render.forms.key import key_to
from sheetpress.render.press.cache import Cache
from sheetpress.render.press.jobs import Press
from sheetpress.render.press.pool import worker_pool
from sheetpress.systems import make_game
from sheetpress.write import CACHE, write_file


class FormImport:
    """Raises UsageError for a PDF that cannot be filled in, or if the game is not known."""

    def __init__(self, pdf: Path, system: str | None) -> None:
        try:
            self._pdf, self._blank = pdf.resolve(), read_blank(pdf)
        except FormError as error:
            raise UsageError(f"{shown_path(pdf)} {error}") from None
        try:
            self._project = open_project(None)[0]
        except UsageError:  # there is no project here
            self._project = Project(self._pdf.parent, Path.cwd() / "output", (), lone=True)
        library, definitions, _ = load_library(self._project, system)
        self._games = Games(definitions, library, make_game)
        self._game = _only_game(self._games, library)
        name = in_words(re.sub(r"[\s_-]+", " ", pdf.stem)[:50])
        self._name = "Official" if slug(name) in ("blank", *OUR_OWN_SHEETS) else name

    def mapping(self, pdf: str | None = None) -> str:
        """`pdf` is the path to write in it."""
        lines = [
            f"system: {self._game.name}",
            "pdf_forms:",
            f"  - name: {scalar(self._name)}",
            f"    pdf: {scalar(pdf or self._pdf.name)}",
            *(f"    {line}" for line in first_mapping(self._blank, self._game)),
        ]
        return "\n".join(lines) + "\n"

    def write(self, target: Path | None, force: bool) -> Result:
        """A PDF from outside the project is copied to beside its mapping."""
        project, pdf = self._project, self._pdf
        content = pdf.parent if project.lone else project.root / "content"
        usual = pdf.parent if pdf.is_relative_to(content) else content
        target = yaml_target(target, usual, lambda folder: folder / f"{pdf.stem}.yaml")
        copy = pdf if pdf.is_relative_to(project.root) else target.resolve().with_name(pdf.name)
        files = {copy: (pdf.read_bytes(), "a copy of the form")}
        if copy.is_file() and copy.read_bytes() == files[copy][0]:
            files.clear()
        key = target.with_name(f"{target.stem}-key.pdf")
        for path in (target, key, *files):
            if os.path.lexists(path) and not force:
                cure = "choose another file with -o, or start again with --force"
                raise UsageError(f"{shown_path(path)} already exists; {cure}")
            check_target(path, project, force)
        self._refuse_to_lose(target)
        text = self.mapping(Path(os.path.relpath(copy, target.resolve().parent)).as_posix())
        fields = len(self._blank.fields)
        empty = len(re.findall(r"(?m)^ {6}\S.*: {2}# (?!in the rows)", text))
        files[target] = text.encode(), f"{counted(fields, 'field')}, {fields - empty} filled in"
        files[key] = self._key(), "the form, with each field's name in its place"
        for path, (data, _) in files.items():
            write_file(path, data)
        notes = [f'Fill in the rest, then run: sheetpress sheets --form "{self._name}"']
        if calculated := sum(one.was_calculated for one in self._blank.fields.values()):
            some = counted(calculated, "field")
            notes.insert(0, f"A script calculated {some}. It is not run, so give each a formula.")
        outputs = tuple(Output(path, words) for path, (_, words) in files.items())
        return Result((), files=tuple(files), outputs=outputs, notes=tuple(notes))

    def _refuse_to_lose(self, target: Path) -> None:
        """With --force, only the mapping of one form is started again."""
        text = target.read_text(encoding="utf-8", errors="replace") if target.is_file() else ""
        keys = re.findall(r"(?m)^[^\s#-][^:]*|^ {0,4}- name:", text)
        if keys and [key.strip() for key in keys] != ["system", "pdf_forms", "- name:"]:
            raise UsageError(f"{shown_path(target)} holds more than a form; choose another with -o")

    def _key(self) -> bytes:
        cache = Cache(self._project.output / CACHE)
        with worker_pool() as pool:
            press = Press(self._project, cache, pool)
            try:
                rendering = RenderContext(self._project, self._games, press)
                return key_to(self._blank, rendering, self._game.name)
            finally:
                cache.close()


def _only_game(games: Games, library: Library) -> Rules:
    named = [library.default_system] if library.default_system else library.systems
    played = [name for name in named if name in games and "character" in games[name].kinds]
    if len(played) != 1:
        having = (name for name in games if name in games and "character" in games[name].kinds)
        raise UsageError(f"say whose sheet this is with --system: {listing(having, 'or')}")
    return games[played[0]]
