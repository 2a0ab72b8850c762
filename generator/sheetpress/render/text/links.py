"""Where each sort of link leads: `[[Page#Heading]]`, `[x](page.md#part)`, `[x](map.pdf)`."""

import os
import posixpath
import re
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Literal
from urllib.parse import unquote

from sheetpress.games.games import Games
from sheetpress.model.content.entry import INTRODUCTION, Entry, Page
from sheetpress.model.content.links import Link, LinkIndex, Target, name_of
from sheetpress.model.content.page_index import PageIndex
from sheetpress.model.content.secret_marks import Secrecy
from sheetpress.model.project import Project
from sheetpress.model.text.names import fold, slug
from sheetpress.render.text.anchors import with_marks
from sheetpress.render.text.conversion import Address, Converted, converted, with_directives
from sheetpress.render.text.directives import Directive, directives_in
from sheetpress.render.text.files import Files
from sheetpress.render.text.site_paths import SitePaths

Fault = Literal["missing", "ambiguous", "draft", "anchor", "unpublished"]

_MOST_STEPS = 20
_ELSEWHERE = re.compile(r"[a-zA-Z][\w+.-]*:|//")
_WEB = re.compile(r"(?i)https?://|mailto:")
_BY_FOLDERS = re.compile(r"(?:.*/)?\.\.?|.*/[^./]*")
_BARE = re.compile(r"\]\(\s*([\w/-]{1,300})[\s)]")


@dataclass(frozen=True)
class Destination:
    """A `target` and perhaps an `anchor` in it, or a `file`, or an address to leave `as_written`.

    With none of them, the link prints as plain words. `words` are better ones than those written.
    """

    target: Target | None = None
    anchor: str = ""
    file: Path | None = None
    as_written: str = ""
    words: str = ""
    fault: Fault | None = None
    detail: str = ""
    """The anchor that is missing, or why a file is not published."""
    choices: tuple[Target, ...] = ()
    is_in_same_page: bool = False
    secret: Page | str | None = None
    """The secret page that it names, or words for a hidden part of a page."""

    @property
    def on_the_web(self) -> str | None:
        """Its address, if that is of any use in a PDF."""
        return self.as_written if _WEB.match(self.as_written) else None


def file_of(owner: Target) -> Path:
    return owner.source.path if isinstance(owner, Entry) else owner.file


class Links:
    """A destination may be a secret, or outside the PATHs: a renderer links only to what it has."""

    def __init__(self, project: Project, games: Games) -> None:
        self._site, self.games = SitePaths(project, games), games
        self.index, self.files = LinkIndex(games.library), Files(project)
        self._drafts = PageIndex(games.library.drafts)
        self.anchors = cache(lambda page: self.converted_page(page)[0].anchors)
        self._wiki = cache(self._wiki_link)

    def resolve(self, link: Link | str, owner: Target | None) -> Destination:
        """A wiki link, or an ordinary link's address, in the text of `owner`."""
        if not owner:
            return Destination(as_written=link if isinstance(link, str) else "")
        return self._wiki(link, owner) if isinstance(link, Link) else self._ordinary(link, owner)

    def converted(self, owner: Target, text: str) -> Converted:
        """A page's body, or one of an entry's texts."""
        if isinstance(owner, Page) and text is owner.body:
            return self.converted_page(owner)[0]
        return converted(text, None, self._bare_pages(owner, text))

    def converted_page(self, page: Page) -> tuple[Converted, list[Directive]]:
        text, blocks = with_directives(page.body, directives_in(page), self.games)
        return converted(text, page.title, self._bare_pages(page, page.body)), blocks

    def headings_named(self, name: str) -> list[tuple[Page, str]]:
        """Each with its id, in the project's own pages."""
        return self._headings.get(fold(name), [])

    def by_tail(self, path: str, owner: Target, fewest: int = 2) -> list[Page]:
        """The project's pages that end as `path` does, for a folder copied out of a larger vault.

        The longest match wins. A file's name alone is too little to follow, but may be suggested.
        """
        steps, beside = path.rstrip("/").split("/")[-_MOST_STEPS:], file_of(owner)
        for start in range(1, len(steps) - fewest + 1):
            tail = "/".join(steps[start:])
            found = self.index.pages.ending(tail, owner.system, beside)
            if own := [page for page in found if not page.builtin]:
                return own
        return []

    def _bare_pages(self, owner: Target, text: str) -> frozenset[str]:
        return frozenset(one for one in set(_BARE.findall(text)) if self._pages(one, owner, True))

    def _wiki_link(self, link: Link, owner: Target) -> Destination:
        beside, name, parts = file_of(owner), link.as_typed, list[str]()
        targets = self.index.targets(link, owner.system, beside)
        if not targets and "#" in name:  # a name may have a # of its own
            name, *parts = (part.strip() for part in name.split("#"))
            targets = self.index.targets(Link.to(name), owner.system, beside) if name else [owner]
        part = parts[-1] if parts else ""
        if withheld := self._withheld_before(targets, name, owner):
            return withheld
        if targets:
            words = "" if link.has_own_words else _words(name, part, targets[0])
            return replace(self._within(targets, part, owner), words=words)
        drafts = self._drafts.named(name, owner.system, beside)
        titled = (page for page in self.games.library.drafts if fold(page.title) == fold(name))
        if drafts := drafts or list(titled):
            return _left_out(drafts)
        if file := self._file(name, "", owner):
            return file
        if pages := self.by_tail(name, owner):
            words = "" if link.has_own_words else _words(name, part, pages[0])
            return replace(self._within([*pages], part, owner), words=words)
        blocks = [
            Destination(page, anchor, is_in_same_page=page is owner)
            for page, anchor in self.headings_named(link.as_typed)
            if re.search(
                rf'"stat-block">\s*<h\d id="{anchor}"', self.converted(page, page.body).body
            )
        ]
        return blocks[0] if len(blocks) == 1 else Destination(fault="missing")

    def _withheld_before(self, found: list[Target], name: str, owner: Target) -> Destination | None:
        """A page's own name comes before another's alias, although the page is withheld."""
        pages = self._withheld.get(key := fold(name).removesuffix(".md"))
        if not (pages and found) or any(isinstance(t, Entry) or key in t.own_names for t in found):
            return None
        is_aliased = any(key in map(fold, getattr(target, "aliases", ())) for target in found)
        return _left_out(pages) if is_aliased and not owner.builtin else None

    def _ordinary(self, address: str, owner: Target) -> Destination:
        if _ELSEWHERE.match(address) or address in ("", "#") or address.startswith("?"):
            return Destination(as_written=address)
        before, _, part = address.partition("#")
        written, _, query = before.partition("?")
        path, part = unquote(written).replace("\\", "/"), unquote(part)
        if not path:
            return self._within([owner], part, owner)
        words = address.words if isinstance(address, Address) else ""
        if pages := self._by_folders(path, words, owner):
            return self._within([*pages], part, owner)
        in_site = self._site.path_from(owner, path)
        if target := self._site.target_at(in_site):
            if isinstance(target, Page) and not query and target.slug != INTRODUCTION:
                return self._within([target], part, owner)
            return Destination(target, as_written=address)
        is_markdown = path.lower().endswith(".md")
        beside, name = file_of(owner), re.sub(r"\.html?$", "", path)
        # Whatever is above the site is none of ours, unless it is a path in the project too.
        is_ours = in_site.startswith("../") and (
            self._pages(name, owner) or self.files.has_folder(name.lstrip("./").partition("/")[0])
        )
        if not (is_markdown or is_ours) and self._site.has(in_site):
            return self._file(path, part, owner) or Destination(as_written=address)
        if drafts := self._drafts.at(beside.parent / name, owner.system):
            return _left_out(drafts)
        if pages := self._pages(name, owner, by_title=not re.search("[./]", path.strip("/"))):
            withheld = self._withheld_before([*pages], name.strip("/"), owner)
            return withheld or self._within([*pages], part, owner)
        if drafts := self._drafts.ending(name, owner.system, beside):
            return _left_out(drafts)
        if found := self._file(path, part, owner):
            return found
        if path.startswith("/") and not is_markdown:  # it may be another part of the same host
            return Destination(as_written=address, fault="missing" if path != "/" else None)
        if is_markdown and (pages := self.by_tail(name, owner)):
            return self._within([*pages], part, owner)
        could_be_added = not is_markdown and bool(posixpath.splitext(path)[1])
        return Destination(as_written=address if could_be_added else "", fault="missing")

    def _by_folders(self, path: str, words: str, owner: Target) -> list[Page]:
        """The user's own page that `../` or `/people/` leads to, before any of the site's."""
        if owner.builtin or not _BY_FOLDERS.fullmatch(path):
            return []
        beside, index = file_of(owner), self.index.pages
        if path.startswith("/"):
            own = [page for page in index.ending(path, owner.system, None) if not page.builtin]
            return sorted(own, key=lambda page: len(page.file.parts))[:1]
        # GitHub counts from the file's folder, and MkDocs from the address that it gives the page.
        is_index = fold(beside.stem) in (INTRODUCTION, "readme")
        starts = [beside.parent] if is_index else [beside.parent, beside.with_suffix("")]
        found = (page for start in starts for page in index.at(start / path, owner.system))
        own = [page for page in dict.fromkeys(found) if not page.builtin]
        named = [page for page in own if fold(words) in map(fold, (page.title, *page.folder[-1:]))]
        return named[:1] or (own if path.startswith("..") else own[:1])

    def _pages(self, path: str, owner: Target, by_title: bool = False) -> list[Page]:
        beside, index = file_of(owner), self.index.pages
        # MkDocs serves `combat.md` as `combat/`, and links may start from there.
        found = index.at(beside.parent / path, owner.system)
        found = found or index.at(beside.with_suffix("") / path, owner.system)
        if not found and not os.path.isfile(beside.parent / path):  # noqa: PTH113 (it never raises)
            found = index.ending(path, owner.system, beside)
        if not found and by_title and path.strip("/"):
            name = path.strip("/")
            titled = self.index.targets(Link(name, name, name, "rules"), owner.system, beside)
            found = [page for page in titled if isinstance(page, Page)]
        library = self.games.library
        games = {owner.system, library.default_system, *library.systems, *path.split("/")}
        return [page for page in found if not page.builtin or page.system in games]

    def _within(self, targets: list[Target], part: str, owner: Target) -> Destination:
        if len(targets) > 1:
            return Destination(fault="ambiguous", choices=tuple(targets))
        [target] = targets
        if not part or part.startswith(":~:"):  # words for the browser to look for
            return Destination(target)
        anchor = self.anchors(target).find(part) if isinstance(target, Page) else None
        if isinstance(target, Page) and part in with_marks(f"# {target.written_title}")[1]:
            anchor = ""
        if anchor is not None:
            return Destination(target, anchor, is_in_same_page=target is owner)
        if owner.builtin and not target.builtin:  # a page that replaces ours has its own headings
            return Destination(target)
        hidden = (text for text in getattr(target, "hidden_parts", ()) if _has_anchor(text, part))
        secret = f'part of "{name_of(target)}"' if any(hidden) else None
        return Destination(target, fault="anchor", detail=part, secret=secret)

    def _file(self, path: str, part: str, owner: Target) -> Destination | None:
        file = self.files.find(path, file_of(owner))
        if file and (reason := self.files.why_not_published(file)):
            return Destination(fault="unpublished", detail=reason)
        return Destination(file=file, anchor=part) if file else None

    @cached_property
    def _headings(self) -> dict[str, list[tuple[Page, str]]]:
        named = defaultdict(list)
        for page in self.games.library.pages:
            for anchor, title in () if page.builtin else self.anchors(page).titles.items():
                named[fold(title)].append((page, anchor))
        return named

    @cached_property
    def _withheld(self) -> dict[str, list[Page]]:
        named = defaultdict(list)
        for page in self.games.library.drafts:
            for name in page.own_names if page.is_withheld else ():
                named[name].append(page)
        return named


def _left_out(pages: list[Page]) -> Destination:
    secrets = (page for page in pages if page.secrecy is Secrecy.MARKED)
    setting = pages[0].secrecy_setting if pages[0].secrecy is Secrecy.UNPUBLISHED else ""
    return Destination(fault="draft", secret=next(secrets, None), detail=setting)


def _has_anchor(text: str, part: str) -> bool:
    headings = (slug(line) for line in text.splitlines() if line.lstrip("> ").startswith("#"))
    return part in text.split() if part.startswith("^") else slug(part) in headings


def _words(name: str, part: str, target: Target) -> str:
    """`[[folder/page#Heading]]` reads `page: Heading`."""
    shown = Link.to(name).text
    if isinstance(target, Page) and shown.casefold() != target.title.casefold():
        shown = shown.rpartition("/")[2].removesuffix(".md")
        shown = target.title if slug(shown) in (INTRODUCTION, "readme") else shown
    return ": ".join(filter(None, (shown, "" if shown and part.startswith("^") else part)))
