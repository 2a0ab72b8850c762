"""The project's language: our catalogue, then its own, then its `labels`."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from sheetpress.load.syntax.text import read_text
from sheetpress.model.bundled import LANGUAGES
from sheetpress.model.mistakes import link_problem
from sheetpress.model.problem import Problem, ProblemsError
from sheetpress.model.project import Project
from sheetpress.model.text.language import ENGLISH, Language, Translation, fallbacks
from sheetpress.model.text.names import fold, listing

if TYPE_CHECKING:
    from sheetpress.load.languages.catalogue import Catalogue


def load_language(project: Project, problems: list[Problem]) -> Language:
    """Plain English costs nothing: no catalogue is read, and Babel is not imported."""
    labels = {
        fold(english): Translation((text,), project.place("labels", english))
        for english, text in project.settings.get("labels", {}).items()
    }
    built_in = _files_for(project.language, sorted(LANGUAGES.glob("*.po")))
    own = _files_for(project.language, project.catalogues)
    if not (built_in or own):
        is_plain = not labels and fallbacks(project.language)[-1] == "en"
        return ENGLISH if is_plain else Language(labels=labels, written=project.language)

    from sheetpress.load.languages.catalogue import built_in_catalogue
    from sheetpress.load.languages.conventions import with_conventions

    catalogues = [*map(built_in_catalogue, built_in), *own_catalogues(project, problems)]
    messages = {key: one for each in catalogues for key, one in each.translations.items()}
    language = with_conventions(
        Language(project.language, messages, labels, written=project.language)
    )
    rules = [one.plurals for one in catalogues if one.plurals]
    return replace(language, plurals=rules[-1]) if rules else language


def own_catalogues(project: Project, problems: list[Problem]) -> list["Catalogue"]:
    catalogues = []
    for path in _files_for(project.language, project.catalogues):
        from sheetpress.load.languages.catalogue import read_catalogue

        try:
            if not path.resolve().is_relative_to(project.root):
                raise ProblemsError(link_problem(path))
            source = read_text(path, project.encoding, problems)
            catalogues.append(read_catalogue(source))
        except ProblemsError as error:
            problems += error.problems
    return catalogues


def shipped_languages() -> list[str]:
    return sorted(path.stem for path in LANGUAGES.glob("*.po"))


def language_notes(project: Project, language: Language) -> tuple[str, ...]:
    tag = project.language
    if not language.is_english or fallbacks(tag)[-1] == "en":
        return ()
    return (
        f'Sheetpress has no words in the language "{tag}", so its labels are in English. It has '
        f'{listing(shipped_languages())}; "sheetpress translate {tag}" starts another.',
    )


def _files_for(tag: str, files: list[Path]) -> list[Path]:
    """The most general first: de, then de-AT. With neither, pt takes pt-BR."""
    by_name = {path.stem.lower().replace("_", "-"): path for path in files}
    names = fallbacks(tag)
    found = [by_name[name] for name in reversed(names) if name in by_name]
    akin = [path for name, path in by_name.items() if fallbacks(name)[-1] == names[-1]]
    return found or akin[:1]
