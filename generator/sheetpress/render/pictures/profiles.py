"""The ICC profile of a project's print shop."""

import io
from collections.abc import Iterator
from pathlib import Path

from sheetpress.model.problem import Problem, ProblemsError
from sheetpress.model.project import SETTINGS_FILE, Project
from sheetpress.render import mistakes
from sheetpress.render.pictures.images import find_image


def profile_file(project: Project) -> Path | None:
    written = project.settings.get("icc_profile")
    return find_image(written, project.root / SETTINGS_FILE, project) if written else None


def shop_profile(project: Project) -> bytes | None:
    """The file that `icc_profile` names, if it names one. Raises ProblemsError if it is unfit."""
    if not (written := project.settings.get("icc_profile")):
        return None
    try:
        content = path.read_bytes() if (path := profile_file(project)) else None
        fault = "is not a file in this project" if content is None else _fault_of(content)
    except OSError as error:
        fault = f"cannot be read: {error.strerror}"
    if fault:
        raise ProblemsError(
            mistakes.BAD_PROFILE.at(project.place("icc_profile"), f'"{written}" {fault}')
        )
    return content


def check_profile(project: Project) -> Iterator[Problem]:
    try:
        shop_profile(project)
    except ProblemsError as error:
        yield from error.problems


def _fault_of(content: bytes) -> str | None:
    from PIL import ImageCms

    try:
        profile = ImageCms.ImageCmsProfile(io.BytesIO(content))
        if (space := profile.profile.xcolor_space.strip()) != "CMYK":
            return f"is a profile for {space}; ask the shop for its CMYK profile"
        ImageCms.buildTransform(ImageCms.createProfile("sRGB"), profile, "RGB", "CMYK")
    except (OSError, ValueError, ImageCms.PyCMSError):
        return "is damaged, or is not a printer's ICC profile; download it from the shop again"
    return None
