"""The addresses in a site, which authors may write in their links."""

import os
import posixpath
import re
from functools import cached_property

from sheetpress.games.games import Games
from sheetpress.model.content.entry import INTRODUCTION, Entry, Page
from sheetpress.model.content.library import Library
from sheetpress.model.content.links import Target
from sheetpress.model.project import Project
from sheetpress.model.text.names import slug

# What the site makes besides pages and entries, and whatever is outside it.
_OF_THE_SITE = re.compile(
    r"\.\.(/.*)?|\.|sitemap\.xml|404\.html|downloads/.*|images/[0-9a-f]{16}\..*"
    r"|assets/(fonts/.*|[^/]*\.(css|js|txt)|icon\.svg|preview-[^/]*)"
    r"|([^/]+/)?(table|builder)\.html"
)


def published_path(target: Target, library: Library) -> str:
    """Its address in a site. Authors write these in links, so they have a meaning anywhere."""
    if isinstance(target, Entry):
        return f"{target.system}/{slug(target.definition.plural)}/{library.slug(target)}.html"
    folder = f"{target.system}/" if target.system else ""
    page = "index" if target.slug == INTRODUCTION else f"rules/{target.slug}"
    return f"{folder}{page}.html"


class SitePaths:
    def __init__(self, project: Project, games: Games) -> None:
        self._project, self._games = project, games

    def target_at(self, path: str) -> Target | None:
        return self._by_address.get(path) or self._by_address.get(f"{path}.html")

    def path_from(self, owner: Target, path: str) -> str:
        """From the top of the site, for a `path` that is written in the text of `owner`."""
        here = posixpath.dirname(published_path(owner, self._games.library))
        if isinstance(owner, Page) and owner.slug == INTRODUCTION and not self._has_several_games:
            here = ""
        return posixpath.normpath(posixpath.join(here, path))

    def has(self, path: str) -> bool:
        """Whether the site makes this itself, or someone has put it in the site's folder."""
        folder = path.removesuffix("index.html").rstrip("/")
        if folder in self._folders or _OF_THE_SITE.fullmatch(path):
            return True
        file = self._project.output / "site" / path
        return not path.startswith("/") and os.path.isfile(file)  # noqa: PTH113 (it never raises)

    @cached_property
    def _has_several_games(self) -> bool:
        library = self._games.library
        used: set[str | None] = {one.system for one in library.selected}
        used |= {one.system for one in library.selected_pages}
        return len(used - {None}) > 1

    @cached_property
    def _folders(self) -> set[str]:
        return {"", *self._games, *map(posixpath.dirname, self._by_address)}

    @cached_property
    def _by_address(self) -> dict[str, Target]:
        library = self._games.library
        targets: tuple[Target, ...] = (*library.entries, *library.pages)
        return {published_path(target, library): target for target in targets}
