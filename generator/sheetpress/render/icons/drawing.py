"""Icons, as SVG to put straight into a page: Lucide's, and those of the project's sets."""

import re
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path

from markupsafe import Markup

from sheetpress.model.printing.icons import icon_archive, icon_fault, icon_names, likely_icon
from sheetpress.model.problem import Problem
from sheetpress.model.project import Project
from sheetpress.model.text.names import cure_among, slug
from sheetpress.render import mistakes
from sheetpress.render.icons.sets import IconSet, files_of, read_icon_set
from sheetpress.render.mistakes import PictureError


class Icons:
    """`sword` is one of Lucide's, and `game-icons:sword` one of a set."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._listed = project.settings.get("icon_sets", ())
        self._drawn: dict[tuple[str, str], Markup] = {}

    def draw(self, name: str, colour: str = "currentColor", weight: float = 2) -> Markup:
        """A decorative `<svg class="icon">`. On paper, give its colour: none is inherited."""
        if ":" not in name:
            return _lucide(name, colour, weight)
        if (name, colour) not in self._drawn:
            from sheetpress.render.icons.inline_svg import inline_svg

            within, own = self._find(name)
            if not within or own not in within.drawings:
                raise ValueError(f'there is no icon "{name}"')
            self._drawn[name, colour] = inline_svg(within.drawings[own](), colour)
        return self._drawn[name, colour]

    def fault(self, name: str) -> str | None:
        """Why there is no such icon to draw."""
        if ":" not in name:
            holders = (p for p, one in self._sets.items() if slug(name) in one.drawings)
            if (fault := icon_fault(name)) and (prefix := next(holders, None)):
                return f'unknown icon "{name}"; did you mean "{prefix}:{slug(name)}"?'
            return fault
        within, own = self._find(name)
        if not within:
            prefix = name.partition(":")[0]
            cure = '; list its file or folder under "icon_sets" in sheetpress.yaml'
            cure = cure_among(prefix, self._sets) if self._sets else cure
            return f'unknown icon "{name}": there is no set "{prefix}"{cure}'
        if own not in within.drawings:
            likely = likely_icon(own, within.drawings)
            cure = f'; did you mean "{within.prefix}:{likely}"?' if likely else ""
            return f'unknown icon "{name}"{cure}'
        try:
            self.draw(name)
        except (PictureError, OSError) as error:
            return f'the icon "{name}" {error}'
        return None

    def credit(self, name: str) -> str:
        """That of the icon's set, if it has one."""
        within = self._find(name)[0] if ":" in name else None
        return within.credit if within else ""

    @property
    def credits(self) -> list[str]:
        return list(dict.fromkeys(one.credit for one in self._sets.values() if one.credit))

    @property
    def problems(self) -> list[Problem]:
        return self._read[1]

    @property
    def files(self) -> list[Path]:
        paths = filter(None, (self._path(one["path"]) for one in self._listed))
        return [file for path in paths for file in files_of(path)]

    def _find(self, name: str) -> tuple[IconSet | None, str]:
        prefix, _, own = name.partition(":")
        return self._sets.get(slug(prefix)), slug(own)

    def _path(self, written: str) -> Path | None:
        root = self._project.root
        try:
            path = (root / written.replace("\\", "/").lstrip("/")).resolve()
            return path if path.is_relative_to(root) and path.exists() else None
        except (OSError, ValueError, RuntimeError):  # no such name is possible, or a link loop
            return None

    @property
    def _sets(self) -> dict[str, IconSet]:
        return self._read[0]

    @cached_property
    def _read(self) -> tuple[dict[str, IconSet], list[Problem]]:
        sets, problems = dict[str, IconSet](), []
        for index, one in enumerate(self._listed):
            try:
                if not (path := self._path(one["path"])):
                    raise PictureError(
                        "is not a file or folder inside the project; its path starts from "
                        "sheetpress.yaml's folder"
                    )
                found = read_icon_set(path, self._project.encoding)
                prefix = slug(one.get("prefix", found.prefix))
                if prefix in sets:
                    raise PictureError(f'is a second set called "{prefix}"; give it a "prefix"')
                sets[prefix] = replace(found, prefix=prefix, credit=one.get("credit", found.credit))
            except PictureError as error:
                place = self._project.place("icon_sets", index, "path")
                problems.append(mistakes.BAD_ICON_SET.at(place, f'"{one["path"]}" {error}'))
        return sets, problems


@cache
def _lucide(name: str, colour: str, weight: float) -> Markup:
    if slug(name) not in icon_names():
        raise ValueError(f'there is no icon "{name}"')
    drawing = icon_archive().read(f"{slug(name)}.svg").decode()
    shapes = re.sub(r"\s+", " ", re.sub(r"</?svg[^>]*>|<!--.*?-->", "", drawing)).strip()
    return Markup(
        '<svg class="icon" viewBox="0 0 24 24" fill="none" stroke="{0}" color="{0}" '
        'stroke-width="{1}" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">'
        "{2}</svg>"
    ).format(colour, weight, Markup(shapes))
