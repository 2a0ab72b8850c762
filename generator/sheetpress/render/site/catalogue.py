"""A site's contents arranged by game, as its pages and its search index need them."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from urllib.parse import quote

from sheetpress.games.definition import Definition
from sheetpress.model.content.entry import INTRODUCTION, Entry, Page
from sheetpress.model.content.links import Target
from sheetpress.model.content.outline import Branch, outline
from sheetpress.model.output.artifact import Artifact
from sheetpress.model.text.language import say, say_as, say_count, say_number, spoken
from sheetpress.model.text.names import counted, in_words, slug
from sheetpress.model.views.rulebook import HouseRule, Rulebook
from sheetpress.render.context import RenderContext
from sheetpress.render.looks.look import Look
from sheetpress.render.site.chapters import Chapter, make_chapter
from sheetpress.render.site.contents import Contents
from sheetpress.render.site.items import Item, Items, kind_icon
from sheetpress.render.site.palette import palettes
from sheetpress.render.site.pictures import Pictures
from sheetpress.render.site.prose import Prose
from sheetpress.render.templating.overrides import theme_names
from sheetpress.render.text.alphabet import alphabetical
from sheetpress.render.text.directives import Directive, DirectiveError

NO_GAME = "common"
"""The name of the look of pages that belong to no one game."""
Downloads = Callable[[Collection[Target]], Iterable[Artifact]]
"""Given the site's entries, the sheets and decks to copy in and link to."""


@dataclass(frozen=True)
class Tab:
    key: str
    label: str
    href: str
    icon: str
    count: int = 0
    amount: str = ""
    """What it holds: `12 moves`."""
    noun: str = ""
    """Its label within a sentence."""


@dataclass(eq=False)
class Game:
    """One game's part of the site, or the part that belongs to none. `folder` ends in a slash."""

    name: str
    title: str
    folder: str
    href: str
    look: Look
    credit: str = ""
    url: str = ""
    rulebook: Rulebook = field(default_factory=Rulebook)
    entries: dict[str, list[Entry]] = field(default_factory=dict)
    chapters: list[Chapter] = field(default_factory=list)
    """Every rules page, in reading order."""
    introduction: Chapter | None = None
    book: str = ""
    """The address of its book, if the site has one."""
    track_colours: list[str] = field(default_factory=list)
    has_builder: bool = False
    is_retold: bool = False
    """Whether its rules are our account of someone else's game."""
    is_cards_only: bool = False
    """Whether it is the built-in game that stands for no game in particular."""

    @property
    def has_cards(self) -> bool:
        return any(entries[0].definition.is_card for entries in self.entries.values())

    @cached_property
    def top_chapters(self) -> list[Chapter]:
        return [chapter for chapter in self.chapters if not chapter.parents]

    @property
    def preview(self) -> str:
        return f"assets/preview-{self.name}.png"

    @cached_property
    def palettes(self) -> dict[str, dict[str, str]]:
        return palettes(self.look)

    @property
    def tabs(self) -> list[Tab]:
        folder, tabs = self.folder, []
        if count := len(self.chapters):
            href = f"{folder}rules/index.html"
            amount = say_count("{count} page", "{count} pages", count)
            tabs.append(Tab("rules", say("Rules"), href, "book-open", count, amount))
        for kind, entries in self.entries.items():
            words, count = entries[0].definition, len(entries)
            label, href = in_words(words.plural_label), f"{folder}{slug(words.plural)}/index.html"
            # A kind has two forms, where a language may need more, or a capital on every noun.
            amount, noun = say_number(count), words.plural_label
            if spoken().is_english:
                amount, noun = counted(count, words.label, words.plural_label), label.lower()
            tabs.append(Tab(kind, label, href, kind_icon(kind, self.look), count, amount, noun))
        if self.rulebook.summary or self.rulebook.dice:
            href, amount = f"{folder}table.html", say("Quick reference")
            tabs.append(Tab("table", say("At the table"), href, "dices", 0, amount))
        if self.has_builder:
            href, amount = f"{folder}builder.html", say("Make a character")
            label = say_as("of characters", "Builder")
            tabs.append(Tab("builder", label, href, "user-round-plus", 0, amount))
        return tabs


class Catalogue:
    """`front` is the part that the front page belongs to; `copies` are downloads by path."""

    def __init__(self, rendering: RenderContext) -> None:
        self.rendering, self.settings = rendering, rendering.project.settings
        theme = self.settings.get("theme")
        known = theme in theme_names(rendering.project)
        self.templates = rendering.templates(str(theme) if known else "colour")
        self.contents = Contents(rendering)
        self.pictures = Pictures(rendering.project, self.contents.links.files, rendering.press)
        self._prose = Prose(self.contents, self.pictures, rendering.symbols)
        self.items = Items(rendering, self.contents, self._prose, self.pictures)
        base_url = self.settings.get("base_url", "")
        self.base_url: str = base_url and base_url.removesuffix("/index.html").rstrip("/") + "/"

        self.games = [self._game(name) for name in self.contents.systems]
        only = self.games[0] if len(self.games) == 1 else None
        unnamed = only.title if only else say("Game rules")
        unnamed = say("Card library") if only and only.is_cards_only else unnamed
        self.title: str = self.settings.get("title") or unnamed
        if only and only.is_cards_only:  # it has no name of its own to lead back to
            only.title = self.title
        look = only.look if only else rendering.look(NO_GAME, "colour")
        self.general = Game(look.system, self.title, "", "index.html", look)
        self.front = only or self.general
        self._add_chapters()

        self.copies: dict[str, Artifact] = {}
        self._downloads: dict[Entry | str, list[str]] = defaultdict(list)

    def offer(self, downloads: Downloads) -> None:
        """It waits until they are made, so do first whatever does not link to them."""
        for file in downloads(self.contents.paths):
            assert file.subject
            self.copies[f"downloads/{file.path}"] = file
            if file.path.startswith("books/"):
                named = (game for game in self.games if game.name == file.subject)
                next(named, self.general).book = quote(f"downloads/{file.path}")
            else:
                self._downloads[file.subject].append(quote(f"downloads/{file.path}"))

    @property
    def notes(self) -> Iterable[str]:
        return self._prose.notes

    def downloads(self, subject: Entry | str) -> list[str]:
        return self._downloads.get(subject, [])

    def referrers(self, entry: Entry, kind: str) -> list[Entry]:
        found = (one for one in self.contents.referrers.get(entry, ()) if one.kind == kind)
        return sorted(found, key=lambda one: alphabetical(one.name))

    def _game(self, name: str) -> Game:
        system, look = self.rendering.games[name], self.rendering.look(name, "colour")
        href, rulebook = self.contents.front_page(name), system.rulebook(None)
        title = system.title.replace("'", "’")  # a straight one stands out in display type
        game = Game(name, title, f"{name}/", href, look, system.credit, system.url, rulebook)
        game.is_retold = system.definition.lineage[-1].builtin and bool(system.credit)
        game.is_cards_only = system.definition.builtin and not system.credit
        game.has_builder = "character" in system.kinds
        game.track_colours = _track_colours(system.definition)
        for kind in system.kinds:
            entries = [e for e in self.contents.entries if e.kind == kind and e.system == name]
            if entries:
                game.entries[kind] = sorted(entries, key=lambda entry: alphabetical(entry.name))
        return game

    def _add_chapters(self) -> None:
        games: dict[str | None, Game] = {game.name: game for game in self.games}
        pages: dict[Game, list[Page]] = defaultdict(list)
        for page in self.contents.pages:
            pages[games.get(page.system, self.general)].append(page)
        has_rules = self.settings.get("book", {}).get("built_in_rules", True)
        for game, own in pages.items():
            branches = outline(own)
            if not has_rules:  # an adventure comes before its game, and opens with its own words
                kept = (
                    one for one in branches if not one.page.builtin or one.page.slug != INTRODUCTION
                )
                branches = tuple(sorted(kept, key=lambda one: one.page.builtin))
            for branch in branches:
                self._add_branch(game, branch, ())

    def _add_branch(self, game: Game, branch: Branch, parents: tuple[Chapter, ...]) -> None:
        page = branch.page
        if page.is_introduction:
            front = self.contents.front_page(page.system)
            game.introduction = make_chapter(page, front, self._prose, self._fill)
        if page.slug != INTRODUCTION:
            path = self.contents.paths[page]
            chapter = make_chapter(page, path, self._prose, self._fill, parents)
            game.chapters.append(chapter)
            if parents:
                parents[-1].children.append(chapter)
            parents = (*parents, chapter)
        for child in branch.children:
            self._add_branch(game, child, parents)

    def _fill(self, directive: Directive, root: str) -> str:
        try:
            value = directive.resolve(self.rendering.games)
        except DirectiveError:  # the page is outside the PATHs, or this would have been reported
            return ""
        game = next(game for game in self.games if game.name == directive.system)
        asks_default = directive.kind == "house-rule" and not directive.campaign
        return self.templates.render(
            "site/directive.html.j2",
            kind=directive.kind,
            value=value,
            game=game,
            root=root,
            replacements=self._replacements(game, value) if asks_default else [],
        )

    def _replacements(self, game: Game, rule: HouseRule) -> list[tuple[Item, HouseRule]]:
        """The site's campaigns that play this house rule their own way."""
        campaigns = map(self.items.of, game.entries.get("campaign", ()))
        theirs = ((campaign, campaign.view.house_rules.get(rule.key)) for campaign in campaigns)
        return [(campaign, own) for campaign, own in theirs if own and own.replaced]


def _track_colours(game: Definition) -> list[str]:
    tracks = (one for kind in game.kinds.values() for one in kind.tracks.values())
    return sorted({one.get("colour") for one in tracks if one.get("colour") and not one.secret})
