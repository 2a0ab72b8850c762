"""`{table: odds}` and its kin: how a rules page or a story asks for tables and figures."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from sheetpress.games.games import Games
from sheetpress.model.content.entry import Entry, Page
from sheetpress.model.content.links import Link, LinkIndex
from sheetpress.model.problem import Problem
from sheetpress.model.text.names import cure_among, did_you_mean, listing, nearest
from sheetpress.model.text.spans import only_prose
from sheetpress.model.views.rulebook import Rulebook
from sheetpress.render import mistakes
from sheetpress.render.checks.secrets import giveaway

KINDS = ("figure", "table", "chart", "house-rule", "tool")
ENTRY = "entry"
_STORY_FIELDS = ("gm_notes", "player_secret", "scenes", "handouts")
_DIRECTIVE = re.compile(
    r"(?<!\\)\{ ?(?P<kind>[A-Za-z][A-Za-z _-]{2,12}):(?P<argument>[^{}\n]{0,300})\}"
)
_index = lru_cache(maxsize=2)(LinkIndex)


class DirectiveError(Exception):
    """The message says what is wrong, and how to cure it."""


@dataclass(frozen=True)
class Directive:
    """`{kind: name}`, or in full `{kind: game/name for Campaign}`. `span` is in its text."""

    kind: str
    name: str
    system: str | None
    campaign: str
    span: tuple[int, int]
    alone: bool
    written: str = ""
    """All that follows its colon."""

    def resolve(self, games: Games) -> Any:
        """An Entry, or a text, Table, Chart, HouseRule or tool. Raises DirectiveError."""
        try:
            value = self._entry(games) if self.kind == ENTRY else self._offered(games)
        except DirectiveError:
            if not (value := self._roll_table(games)):
                raise
        if self.kind != "figure" and not self.alone:
            what = "stat block" if self.kind == ENTRY else self.kind
            raise DirectiveError(f"a {what} needs a line of its own, with no indent")
        return value

    def entry_shown(self, games: Games) -> Entry | None:
        """A table to roll on, or the subject of a stat block."""
        value = None if self.fault(games) else self.resolve(games)
        return value if isinstance(value, Entry) else None

    def _entry(self, games: Games) -> Entry:
        """It is named as in a `[[link]]`."""
        targets = _index(games.library).targets(Link.to(self.written), self.system)
        found = [one for one in targets if isinstance(one, Entry) and one.kind != "event"]
        if len(found) > 1:
            names = (f"{{entry: {one.system}/{one.kind}/{one.name}}}" for one in found)
            raise DirectiveError(f"this could mean several things; write {listing(names, 'or')}")
        if not found:
            known = (one.name for one in games.library.entries if one.kind != "event")
            cure = did_you_mean(self.written, known)
            raise DirectiveError(f'there is no entry "{self.written}" to show{cure}')
        return found[0]

    def _roll_table(self, games: Games) -> Entry | None:
        """On a page about no one game, it may be any game's."""
        systems = [self.system] if self.system and self.system in games else games.library.systems
        names = (self.written, self.written.partition("/")[2]) if self.kind == "table" else ()
        found = (
            games[one].roll_tables.find(name) for one in systems if one in games for name in names
        )
        return next(filter(None, found), None)

    def _offered(self, games: Games) -> Any:
        if self.kind not in KINDS:
            raise DirectiveError(f'unknown directive "{self.kind}"{did_you_mean(self.kind, KINDS)}')
        offers = _offers(self._rulebook(games))[self.kind]
        if self.name not in offers:
            known = f"; it has {listing(offers, most=30)}" if offers else ""
            tables = games[str(self.system)].roll_tables.entries if self.kind == "table" else ()
            cure = did_you_mean(self.name, (*offers, *(one.name for one in tables))) or known
            raise DirectiveError(f'{self.system} has no {self.kind} "{self.name}"{cure}')
        return offers[self.name]

    def fault(self, games: Games) -> str | None:
        try:
            self.resolve(games)
        except DirectiveError as error:
            return str(error)
        return None

    def _rulebook(self, games: Games) -> Rulebook:
        if self.system is None:
            raise DirectiveError(
                'this page is about no one game; give it a "system" in its front matter, or write '
                f"{{{self.kind}: GAME/{self.name}}}"
            )
        if self.system not in games:
            cure = cure_among(self.system, games)
            raise DirectiveError(f'unknown game "{self.system}"{cure}')
        library = games.library
        campaign = library.find(self.system, "campaign", self.campaign)
        if self.campaign and not campaign:
            names = (entry.name for entry in library.all("campaign", self.system))
            cure = did_you_mean(self.campaign, names)
            raise DirectiveError(f'unknown campaign "{self.campaign}"{cure}')
        return games[self.system].rulebook(campaign)


def directives_in(page: Page) -> Iterator[Directive]:
    return _directives(page.body, page.system)


def directives_of(entry: Entry, text: str, campaign: Entry | None) -> Iterator[Directive]:
    """Those in one of an entry's texts. One that names no campaign is about this one."""
    for one in _directives(text, entry.system):
        if one.kind == ENTRY:  # only a page has stat blocks
            continue
        is_about_it = not one.campaign and one.system == entry.system
        yield replace(one, campaign=campaign.name) if campaign and is_about_it else one


def _directives(body: str, game: str | None) -> Iterator[Directive]:
    """Braces around anything that is not nearly a directive are the author's own."""
    for match in _DIRECTIVE.finditer(only_prose(body)) if "{" in body else ():
        kind = re.sub("[ _]", "-", match["kind"].strip().lower())
        if kind not in (*KINDS, ENTRY) and not nearest(kind, KINDS):
            continue
        written = match["argument"].strip()
        address, _, campaign = ("" if kind == ENTRY else written).partition(" for ")
        system, _, name = address.lower().rpartition("/")
        start, end = match.span()
        rest_of_line = body[end : end + 200].partition("\n")[0]
        alone = (start == 0 or body[start - 1] == "\n") and not rest_of_line.strip()
        name = re.sub("[ -]", "_", name.strip())
        yield Directive(kind, name, system or game, campaign.strip(), (start, end), alone, written)


def check_directives(games: Games) -> Iterator[Problem]:
    for page in games.library.selected_pages:
        for directive in directives_in(page):
            place = page.place_of(directive.span[0])
            if fault := directive.fault(games):
                yield mistakes.BAD_DIRECTIVE.at(place, fault)
            elif (shown := directive.entry_shown(games)) and games.library.is_secret(shown):
                yield from giveaway(place, "this shows", shown, games.library)
    for entry in games.library.to_check:
        for path, text in entry.definition.prose(entry):
            if "{" not in text or not (path[0] in _STORY_FIELDS or path[-1] in _STORY_FIELDS):
                continue
            if not (view := games.view(entry)).shared(str(path[0])):
                continue
            for directive in directives_of(entry, text, view.campaign):
                if fault := directive.fault(games):
                    place = entry.place(*path).find(text[slice(*directive.span)])
                    problem = mistakes.BAD_DIRECTIVE.at(place, fault)
                    # Any entry's notes may have braces of their own, so they do not stop a build.
                    yield problem.as_warning() if path == ("gm_notes",) else problem


def _offers(rulebook: Rulebook) -> dict[str, Mapping[str, Any]]:
    chance = rulebook.chance
    return {
        "figure": rulebook.figures,
        "table": rulebook.tables,
        "chart": rulebook.charts,
        "house-rule": rulebook.house_rules,
        "tool": ({"dice": rulebook.dice, "rolls": rulebook.dice} if rulebook.dice else {})
        | ({chance["kind"]: chance} if chance else {}),
    }
