"""Every page of the site: which template makes it, and what that template sees."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import islice
from typing import Any, TypeVar
from urllib.parse import quote

from markupsafe import Markup

from sheetpress.games.sheet.blocks import SCREEN
from sheetpress.games.sheet.making import filled_sheet
from sheetpress.model.content.entry import Entry
from sheetpress.model.text.language import direction_of, spoken
from sheetpress.model.text.names import slug
from sheetpress.render.markdown import to_html
from sheetpress.render.site.catalogue import Catalogue, Game
from sheetpress.render.site.contents import root_of
from sheetpress.render.site.items import Choice, Item, choices
from sheetpress.render.site.live import sheet_data
from sheetpress.render.site.menus import Menus
from sheetpress.render.site.pictures import THUMBNAIL
from sheetpress.render.text.typography import typeset

Document = tuple[str, str]
"""A path in the site, and its text."""
Member = TypeVar("Member")

NOT_FOUND = "404.html"
# A page names only so many others, or a site would grow with the square of its content.
_NEARBY, _SIMILAR, _MOST_FEATURED = 30, 4, 9
_FEATURED = ("event", "character", "campaign")


class Pages:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue, self._item = catalogue, catalogue.items.of
        self._render = catalogue.templates.render
        book = catalogue.settings.get("book", {})
        self._site = {
            "author": book.get("author", ""),
            "credits": to_html(book.get("credits", "")),
            "blurb": to_html(book.get("blurb", "")),
            "title": catalogue.title,
            "language": catalogue.rendering.language,
            "direction": catalogue.rendering.direction,
            "own_direction": direction_of(spoken().tag),
            "licence": catalogue.settings.get("licence", ""),
            "base_url": catalogue.base_url,
            "games": catalogue.games,
            "general": catalogue.general,
        }
        # Thousands of pages share a handful of headers and footers.
        self._frame = cache(self._make_frame)

    def all(self) -> Iterator[Document]:
        catalogue = self._catalogue
        if catalogue.front is catalogue.general:
            yield self._page("index.html", "site/home", catalogue.general, "front")
        yield from self._rules(catalogue.general)
        for game in catalogue.games:
            yield from self._game(game)
        yield self._page(NOT_FOUND, "site/404", catalogue.front, "")

    def sitemap(self, paths: Iterable[str]) -> dict[str, str]:
        if not (base_url := self._catalogue.base_url):
            return {}
        moved = {f"{game.folder}index.html" for game in self._catalogue.games}
        moved -= {game.href for game in self._catalogue.games}
        listed = sorted(set(paths) - moved - {NOT_FOUND})
        addresses = [base_url + quote(path) for path in listed]
        return {"sitemap.xml": self._render("site/sitemap.xml.j2", addresses=addresses)}

    def _game(self, game: Game) -> Iterator[Document]:
        cards = [kind for kind, entries in game.entries.items() if entries[0].definition.is_card]
        firsts = (
            entry for kind in (*_FEATURED, *cards[:1]) for entry in game.entries.get(kind, ())
        )
        featured = [self._item(entry) for entry in islice(firsts, _MOST_FEATURED)]
        decks = self._catalogue.downloads(game.name)
        yield self._page(game.href, "site/game", game, "front", featured=featured, downloads=decks)
        if game is self._catalogue.front:
            yield self._page(f"{game.folder}index.html", "site/folder", game, "")
        if game.rulebook.summary or game.rulebook.dice:
            yield self._table(game)
        if game.has_builder:
            yield self._page(f"{game.folder}builder.html", "site/builder", game, "builder")
        yield from self._rules(game)
        for kind, entries in game.entries.items():
            items = [self._item(entry) for entry in entries]
            yield self._list(game, kind, items)
            similar = _similar(items)
            for before, entry, after in _with_neighbours(entries):
                template, context = self._about(entry, game)
                yield self._page(
                    self._catalogue.contents.paths[entry],
                    template,
                    game,
                    kind,
                    item=self._item(entry),
                    before=before and self._item(before),
                    after=after and self._item(after),
                    items=self._catalogue.items,
                    similar=similar[self._item(entry)],
                    **context,
                )

    def _table(self, game: Game) -> Document:
        """With just one campaign, that is how the table plays."""
        campaigns = game.entries.get("campaign", ())
        only = campaigns[0] if len(campaigns) == 1 else None
        rulebook = self._catalogue.rendering.games[game.name].rulebook(only)
        context = {"campaign": only and self._item(only), "rulebook": rulebook}
        return self._page(f"{game.folder}table.html", "site/table", game, "table", **context)

    def _rules(self, game: Game) -> Iterator[Document]:
        tab = "rules" if game.folder else "general"
        if game.chapters:
            yield self._page(f"{game.folder}rules/index.html", "site/rules", game, tab)
        menus = Menus(game.top_chapters, _NEARBY)
        for before, chapter, after in _with_neighbours(game.chapters):
            context = {"chapter": chapter, "before": before, "after": after}
            menu = menus.around(chapter)
            yield self._page(chapter.path, "site/chapter", game, tab, menu=menu, **context)

    def _list(self, game: Game, kind: str, items: list[Item]) -> Document:
        cards = [item for item in items if item.card]
        return self._page(
            f"{game.folder}{slug(game.entries[kind][0].definition.plural)}/index.html",
            "site/list",
            game,
            kind,
            items=items,
            types=choices(Choice(item.type_key, item.type) for item in cards),
            tags=choices(tag for item in items for tag in item.tags),
            downloads=self._catalogue.downloads(game.name) if cards else [],
        )

    def _about(self, entry: Entry, game: Game) -> tuple[str, dict[str, Any]]:
        """The template for an entry's page, and what it needs besides the entry."""
        catalogue, item = self._catalogue, self._item(entry)
        characters = [self._item(one) for one in catalogue.referrers(entry, "character")]
        if item.card and not (entry.definition.is_roll_table or entry.definition.has_sheet):
            hands = ((one, [c for c in one.view.cards if c.entry is entry]) for one in characters)
            holders = [(holder, held[0]) for holder, held in hands if held]
            return "site/card", {"holders": holders}
        events = [self._item(one) for one in catalogue.referrers(entry, "event")]
        if entry.kind == "campaign":
            rulebook = catalogue.rendering.games[entry.system].rulebook(entry)
            context = {"characters": characters, "events": events, "rulebook": rulebook}
            return "site/campaign", context
        if entry.kind != "event" and not entry.definition.has_sheet:
            return "site/entry-page", {"characters": characters}
        is_public = item.view.campaign and not catalogue.rendering.library.is_secret(
            item.view.campaign
        )
        campaign = self._item(item.view.campaign) if is_public else None
        if entry.kind == "event":
            party = [self._item(member.entry) for member in item.view.party]
            return "site/event", {"campaign": campaign, "party": party}
        namesakes = catalogue.items.all_of(catalogue.contents.namesakes(entry))
        return "site/character", {
            "sheet": filled_sheet(item.view, SCREEN),
            "namesakes": namesakes,
            "played": sheet_data(item.view, campaign, namesakes),
            "story": catalogue.items.story(entry),
            "campaign": campaign,
            "events": events,
            "downloads": catalogue.downloads(entry),
        }

    def _page(self, path: str, template: str, game: Game, tab: str, **context: Any) -> Document:
        root = root_of(path)
        html = self._render(
            f"{template}.html.j2",
            site=self._site,
            game=game,
            tab=tab,
            root=root,
            href=quote(path),
            **self._frame(game, tab, root),
            **context,
        )
        pictures, symbols = self._catalogue.pictures, self._catalogue.rendering.symbols
        return path, typeset(symbols.on_site(html, root, partial(pictures.add, longest=THUMBNAIL)))

    def _make_frame(self, game: Game, tab: str, root: str) -> dict[str, Markup]:
        # In a site of one game, the pages of no game keep that game's menu.
        game = game if game.folder else self._catalogue.front
        context = {"site": self._site, "game": game, "tab": tab, "root": root}
        parts = ("header", "footer")
        return {part: Markup(self._render(f"site/{part}.html.j2", **context)) for part in parts}


def _similar(items: list[Item]) -> dict[Item, list[Item]]:
    """For each item, the next few of its type, going round to the first after the last."""
    by_type = defaultdict(list)
    for item in items:
        by_type[item.type_key].append(item)
    return {
        item: [group[(place + step) % len(group)] for step in range(1, len(group))[:_SIMILAR]]
        for group in by_type.values()
        for place, item in enumerate(group)
    }


def _with_neighbours(
    members: Sequence[Member],
) -> Iterator[tuple[Member | None, Member, Member | None]]:
    return zip([None, *members], members, [*members[1:], None], strict=False)
