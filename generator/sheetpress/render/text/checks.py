"""Finds the links and pictures of a text that lead nowhere."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from urllib.parse import unquote

from sheetpress.games.games import Games
from sheetpress.model.content.entry import Entry, Page
from sheetpress.model.content.links import Link, Target, kind_of, links_in, name_of
from sheetpress.model.problem import Problem
from sheetpress.model.project import Project
from sheetpress.model.source import Place
from sheetpress.model.text.names import did_you_mean, fold, listing
from sheetpress.render import mistakes
from sheetpress.render.checks.files import FileCheck, exists, nearby_files
from sheetpress.render.checks.secrets import giveaway
from sheetpress.render.text.links import Destination, Links, file_of
from sheetpress.render.text.story import story_names

_MOST_SUGGESTIONS = 50  # each one compares a name with every other
_MAY_HAVE_ADDRESSES = re.compile(r"(?i)\]\(|\]:|!\[|href|<img")
_LENIENT = tuple(
    code.name
    for code in (
        mistakes.BROKEN_LINK,
        mistakes.AMBIGUOUS_LINK,
        mistakes.MISSING_IMAGE,
        mistakes.BROKEN_IMAGE,
    )
)


class LinkCheck:
    def __init__(self, project: Project, games: Games, files: FileCheck) -> None:
        self._project, self._games, self._files = project, games, files
        self._links = Links(project, games)
        self._suggestions = 0

    def text(self, owner: Target, text: str, start: Place, public: bool) -> Iterator[Problem]:
        place = start
        for link in links_in(text):
            written = link.written.partition("\n")[0]
            place = place.find(written)
            if not place.source.grid and not _is_at(place, written):
                place = place.find(written.split()[0])  # the link is folded over two lines
            yield from map(self._lenient, self._link(link, owner, place, public))
            if _is_at(place, "[["):
                place = Place(place.source, place.line, place.column + 2)
        if not _MAY_HAVE_ADDRESSES.search(text):
            return
        html = self._links.converted(owner, text)
        # Secret text is only ever on paper, where an ordinary link is its words.
        doubtful = (one for one in html.addresses if public and self._is_doubtful(one, owner))
        for address, place in _placed(doubtful, start):
            yield from self._link(address, owner, place, public)
        for written, place in _placed(html.pictures, start):
            found = self._links.files.find(written, file_of(owner))
            yield from self._files.in_public(found, place) if found and public else ()
            if isinstance(owner, Page):
                yield from map(self._lenient, self._files.image(written, place, found))
            else:
                yield from self._files.image(written, place)

    def _is_doubtful(self, address: str, owner: Target) -> bool:
        to = self._links.resolve(address, owner)
        return bool(to.fault or to.file) or isinstance(to.target, Entry)

    def _lenient(self, problem: Problem) -> Problem:
        is_lenient = problem.code in lenient_codes(self._project)
        return problem.as_warning() if is_lenient else problem

    def _link(
        self, link: Link | str, owner: Target, place: Place, public: bool
    ) -> Iterator[Problem]:
        to = self._links.resolve(link, owner)
        shown = " ".join(link.written.split()) if isinstance(link, Link) else f'"{link}"'
        secrets = story_names(self._games, owner.system) if to.fault else []
        is_of_story = isinstance(link, Link) and fold(link.as_typed) in map(fold, secrets)
        if is_of_story and not public:
            return
        if to.fault == "missing" and isinstance(link, Link):
            cure = self._guess(link.as_typed, secrets) if secrets and not public else ""
            cure = cure or self._suggestion(link, owner) or "; for plain brackets, write \\[["
            cure = "; only secret text can link to a handout or a scene" if is_of_story else cure
            problem = mistakes.BROKEN_LINK.at(place, f"{shown} leads nowhere{cure}")
            # In another tool's text, the brackets may never have been meant as a link.
            yield problem.as_warning() if place.source.is_foreign else problem
        elif to.fault == "ambiguous" and isinstance(link, Link):
            cure = listing((_address(one, to.choices) for one in to.choices), "or")
            yield mistakes.AMBIGUOUS_LINK.at(
                place, f"{shown} could mean several things; write {cure}"
            )
        elif to.fault == "draft" and not to.secret:
            why = f'is left out by "{to.detail}"' if to.detail else "is a draft or is empty"
            yield mistakes.DRAFT_LINK.at(place, f"{shown} {why}, so this prints as plain words")
        elif to.fault and not to.secret:
            yield mistakes.DEAD_LINK.at(place, f"{shown} {self._why_dead(str(link), to, owner)}")
        library = self._games.library
        is_secret = isinstance(to.target, Entry) and library.is_secret(to.target)
        if public and (secret := to.target if is_secret else to.secret):
            yield from giveaway(place, f"{shown} names", secret, library)
        if public and to.file:
            yield from self._files.in_public(to.file, place)

    def _why_dead(self, address: str, to: Destination, owner: Target) -> str:
        if to.fault == "unpublished":
            return to.detail
        if to.fault == "ambiguous":
            paths = (_shortest_path(one, to.choices) for one in to.choices)
            return f"could mean several pages; write {listing((f'{p}.md' for p in paths), 'or')}"
        if to.target:
            titles = self._links.anchors(to.target).titles if isinstance(to.target, Page) else {}
            lack = "block" if to.detail.startswith("^") else "heading"
            cure = self._guess(to.detail, titles.values())
            return f'leads to "{name_of(to.target)}", which has no {lack} "{to.detail}"{cure}'
        path, folder = unquote(address.partition("#")[0]), file_of(owner).parent
        if exists(folder / path):
            return "is no page, and no file inside the project; copy it into content/"
        if re.match(r"www\.|[\w-]+\.(com|org|net|io)\b", path):
            return 'leads nowhere; start a web address with "https://"'
        if pages := tuple(self._links.by_tail(path, owner, fewest=1)):
            return f'leads nowhere; did you mean "{_shortest_path(pages[0], pages)}.md"?'
        return f"leads nowhere{self._guess(path, nearby_files(folder))}"

    def _suggestion(self, link: Link, owner: Target) -> str:
        index = self._links.index
        if same_name := index.targets(Link("", link.name, ""), link.system):
            return f"; did you mean {_address(same_name[0])}?"
        if pages := tuple(self._links.by_tail(link.as_typed.split("#")[0], owner, fewest=1)):
            return f"; did you mean [[{_shortest_path(pages[0], pages)}]]?"
        if headings := self._links.headings_named(link.as_typed):
            return f"; did you mean [[{headings[0][0].title}#{link.as_typed}]]?"
        return self._guess(link.name.split("#")[0], (name_of(t[0]) for t in index.by_name.values()))

    def _guess(self, word: str, choices: Iterable[str]) -> str:
        self._suggestions += 1
        return did_you_mean(word, choices) if self._suggestions <= _MOST_SUGGESTIONS else ""


def lenient_codes(project: Project) -> tuple[str, ...]:
    """The errors that the settings turn into warnings."""
    is_lenient = project.settings.get("broken_links") == "warning"
    return _LENIENT if is_lenient else ()


def with_lenient_advice(problems: list[Problem]) -> list[Problem]:
    """The first error that the settings could turn into a warning says so."""
    errors = (one for one in problems if one.code in _LENIENT and one.severity == "error")
    first = min(errors, default=None)
    advice = ' (to build anyway, put "broken_links: warning" in sheetpress.yaml)'
    return [replace(one, message=one.message + advice) if one == first else one for one in problems]


def _placed(addresses: Iterable[str], start: Place) -> Iterator[tuple[str, Place]]:
    """Each with where it is written. One that comes again is sought after its last place."""
    text, last = "", dict[str, int]()
    for address in addresses:
        text = text or "\n".join(start.source.lines[start.line - 1 :])
        # It may be a part of other words too, so it is sought after the marks of an address.
        written = re.compile(rf"""(?:[(<\["']|(?<=:) ){re.escape(address)}(?=[)>\]|\\"'\s]|$)""")
        if start.source.grid or not (found := written.search(text, last.get(address, 0))):
            yield address, start.find(address)
            continue
        at = last[address] = found.start() + 1
        yield address, start.after(text, at)


def _is_at(place: Place, snippet: str) -> bool:
    lines = place.source.lines
    return place.line <= len(lines) and lines[place.line - 1].startswith(snippet, place.column - 1)


def _address(target: Target, rivals: tuple[Target, ...] = ()) -> str:
    if isinstance(target, Page) and sum(one.system == target.system for one in rivals) > 1:
        return f"[[{_shortest_path(target, rivals)}]]"
    return f"[[{'/'.join(filter(None, (target.system, kind_of(target), name_of(target))))}]]"


def _shortest_path(target: Target, rivals: tuple[Target, ...]) -> str:
    steps, *others = (file_of(one).with_suffix("").parts for one in (target, *rivals))
    ends = (steps[-count:] for count in range(1, len(steps) + 1))
    unique = (end for end in ends if sum(other[-len(end) :] == end for other in others) == 1)
    return "/".join(next(unique, steps[-2:]))
