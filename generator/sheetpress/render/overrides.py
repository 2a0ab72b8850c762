"""The files in a project's own templates/ folder."""

from pathlib import Path

from sheetpress.model.bundled import TEMPLATES
from sheetpress.model.options import THEMES
from sheetpress.model.project import Project
from sheetpress.model.source import Source

BUILTIN = "builtin/"
"""Before a template's name, this passes over the project's own."""
_TEMPLATE_SUFFIXES = (".j2", ".css")


def own_folder(project: Project) -> Path | None:
    """The project's templates/, unless it has none or they are the built-in ones."""
    folder = project.root / "templates"
    ours = folder.resolve() == TEMPLATES.resolve()
    return folder if folder.is_dir() and is_inside(folder, project) and not ours else None


def is_inside(path: Path, project: Project) -> bool:
    """A link must not lead a stranger's project to the rest of the computer."""
    return path.resolve().is_relative_to(project.root.resolve())


def own_templates(project: Project) -> list[Path]:
    folder = own_folder(project)
    found = folder.rglob("[!.]*") if folder else ()
    files = (path for path in found if path.suffix in _TEMPLATE_SUFFIXES and path.is_file())
    return sorted(path for path in files if is_inside(path, project))


def theme_names(project: Project) -> list[str]:
    own = (project.root / "templates" / "themes").glob("*/")
    return list(dict.fromkeys([*THEMES, *sorted(folder.name for folder in own)]))


def read_source(path: Path) -> Source:
    content = path.read_bytes()
    encoding = "utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
    try:
        return Source(path, content.decode(encoding))
    except UnicodeDecodeError:
        return Source(path, content.decode("windows-1252", errors="replace"))
