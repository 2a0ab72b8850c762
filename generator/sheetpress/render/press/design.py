"""A digest of everything in a project, besides a job's own inputs, that can change a page."""

from sheetpress.model.project import Project
from sheetpress.render.icons.symbols import symbol_files
from sheetpress.render.looks.fonts import chosen_fonts, family_faces, is_file_name
from sheetpress.render.pictures.profiles import profile_file
from sheetpress.render.press.fingerprint import digest_of, file_digest
from sheetpress.render.templating.overrides import own_templates

_SETTLED_BY_JOBS = (
    *("paper", "theme", "build", "cards", "sheets", "kit", "book"),
    *("ignore", "check", "show", "party", "serve"),
)
"""Settings that never print, or that reach a page only through a job's own inputs."""


def design(project: Project) -> str:
    """Its settings, the files that they bring in, and those that are found by where they lie."""
    fonts = (font for font, _ in chosen_fonts(project) if is_file_name(font))
    faces = (face for font in fonts for face in family_faces("", (project.root / font).resolve()))
    files = [*own_templates(project), *symbol_files(project), *project.catalogues]
    files += filter(None, (*(face.path for face in faces), profile_file(project)))
    settings = [one for one in project.settings.items() if one[0] not in _SETTLED_BY_JOBS]
    return digest_of(settings, [(str(path), file_digest(path)) for path in files])
