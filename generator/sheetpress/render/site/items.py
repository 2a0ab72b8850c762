"""Entries as the site's templates see them: public text only, and nothing left to work out."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any
from urllib.parse import quote

from markupsafe import Markup

from sheetpress.model.content.entry import Entry
from sheetpress.model.text.language import say_as
from sheetpress.model.text.names import fold, in_words
from sheetpress.model.views.card import Card, Fact
from sheetpress.render.context import RenderContext
from sheetpress.render.looks.look import Look, black_or_white
from sheetpress.render.markdown import unwrapped
from sheetpress.render.site.contents import Contents
from sheetpress.render.site.pictures import THUMBNAIL, Pictures
from sheetpress.render.site.prose import Prose, summary
from sheetpress.render.text.alphabet import alphabetical

_ICONS = {
    "power": "zap",
    "drawback": "triangle-alert",
    "character": "user-round",
    "campaign": "map",
    "event": "calendar-days",
}


@dataclass(frozen=True)
class Choice:
    """A type or a tag, as a list offers it. `key` is how it is compared."""

    key: str
    label: str
    count: int = 1


@dataclass(frozen=True, eq=False)
class Item:
    """`href` and the pictures start from the top of the site; `href` is empty outside it.

    `style` sets the CSS variables of its type's colour. `figures` are the few that a list shows.
    """

    kind: str
    label: str
    """Its kind, in its game's word."""
    plural: str
    """What its list is called: `Powers`."""
    name: str
    href: str
    type: str
    type_key: str
    style: str
    icon: Markup
    description: Markup
    summary: str
    figures: tuple[Fact, ...]
    tags: tuple[Choice, ...]
    picture: str | None
    thumbnail: str | None
    source: dict[str, str]
    card: Card | None
    view: Any
    is_in_english: bool = False
    """Whether it is a built-in one that is not translated, in a site of another language."""


@dataclass(frozen=True)
class Story:
    """What a character has besides scores."""

    concept: str
    quote: str
    description: Markup
    hook: Markup
    notes: Markup
    bonds: tuple[Markup, ...]


class Items:
    def __init__(
        self, rendering: RenderContext, contents: Contents, prose: Prose, pictures: Pictures
    ) -> None:
        self._rendering, self._contents, self._prose = rendering, contents, prose
        self._pictures = pictures
        self.style = cache(self._make_style)
        self.of = cache(self._make)
        self.story = cache(self._make_story)

    def description(self, entry: Entry, heading: int) -> Markup:
        """For a description that stands under other headings."""
        text = self._text(entry)
        has_headings = "<h2>" in self.of(entry).description
        return self._prose.html(entry, text, heading=heading if has_headings else 2)

    def all_of(self, entries: Iterable[Entry]) -> list[Item]:
        return [self.of(entry) for entry in entries]

    def markdown(self, entry: Entry, text: str, heading: int) -> Markup:
        return self._prose.html(entry, text, heading=heading)

    def _text(self, entry: Entry) -> str:
        game = self._rendering.games[entry.system]
        return game.card(entry).text if entry.definition.is_card else entry.get("description", "")

    def _make(self, entry: Entry) -> Item:
        rendering, path = self._rendering, self._contents.paths.get(entry, "")
        view, kind = rendering.games.view(entry), in_words(entry.definition.label)
        card = rendering.games[entry.system].card(entry) if entry.definition.is_card else None
        description = self._prose.html(entry, self._text(entry))
        sort = (card.type if card else view.headline if entry.kind == "character" else "") or kind
        # What has no type takes a colour by its name, so that a party is easy to tell apart.
        own = (card.kind, card.drawback, card.accent_colour, card.other_types) if card else ()
        style, type_icon = self.style(entry.system, sort if card else entry.name, *own)
        usual_icon = (
            type_icon if card else kind_icon(entry.kind, rendering.look(entry.system, "colour"))
        )
        own_icon, icons = entry.get("icon", ""), rendering.icons
        image, file = entry.get("image") if path else None, entry.source.path
        tags = {fold(tag): say_as("tag", tag) for tag in entry.get("tags", ())}
        return Item(
            kind=entry.kind,
            label=entry.definition.label,
            plural=in_words(entry.definition.plural_label),
            name=entry.name,
            # The mark tells a link from a bookmark that was made for a namesake: see play.js.
            href=quote(path) + ("#top" if path and self._contents.namesakes(entry) else ""),
            type=sort,
            type_key=fold(sort),
            style=style,
            icon=icons.draw(own_icon if own_icon and not icons.fault(own_icon) else usual_icon),
            description=description,
            summary=entry.get("concept") or _summary(entry, description),
            figures=_figures(card) if card else (),
            tags=tuple(Choice(key, tag) for key, tag in tags.items()),
            picture=image and self._pictures.add(image, file),
            thumbnail=image and self._pictures.add(image, file, THUMBNAIL),
            source=_source(entry),
            card=card,
            view=view,
            is_in_english=entry.is_in_english,
        )

    def _make_story(self, entry: Entry) -> Story:
        def html(text: str) -> Markup:
            return self._prose.html(entry, text, heading=3)

        bonds = entry.get("bonds", ())
        return Story(
            entry.get("concept", ""),
            entry.get("quote", ""),
            self.description(entry, heading=3),
            html(entry.get("hook", "")),
            html(entry.get("notes", "")),
            tuple(unwrapped(html(bond)) for bond in ([bonds] if isinstance(bonds, str) else bonds)),
        )

    def _make_style(self, system: str, sort: str, *of_card: Any) -> tuple[str, str]:
        look = self._rendering.look(system, "colour")
        style = look.type_style(sort, *of_card)
        return f"--type:{style.colour};--on-type:{black_or_white(style.colour)}", style.icon


def kind_icon(kind: str, look: Look) -> str:
    return look.game_icons.get(kind) or _ICONS.get(kind) or look.type_style("", kind).icon


def _summary(entry: Entry, description: Markup) -> str:
    if entry.definition.is_roll_table and not entry.get("description"):
        return summary(" · ".join(re.findall("<td>(.*?)</td>", description)))
    return summary(description)


def _figures(card: Card) -> tuple[Fact, ...]:
    costs = card.cost and card.cost.value not in ("", "0")
    return (*card.effects, card.cost) if card.cost and costs else card.effects


def _source(entry: Entry) -> dict[str, str]:
    """With every key present. `link` is the `url` only if that is safe to follow."""
    source = {"author": "", "url": "", "licence": "", **entry.get("source", {})}
    followable = re.fullmatch(r"https?://\S+", source["url"], re.IGNORECASE)
    return source | {"link": source["url"] if followable else ""}


def choices(each: Iterable[Choice]) -> list[Choice]:
    """The different ones, counted, in alphabetical order."""
    labels = defaultdict(list)
    for choice in each:
        labels[choice.key].append(choice.label)
    keys = sorted(labels, key=alphabetical)
    return [Choice(key, labels[key][0], len(labels[key])) for key in keys]
