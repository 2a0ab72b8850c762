"""What is to be laid out: a template, a page and what the template needs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import quote

from sheetpress.games.character import Character
from sheetpress.games.game import Game
from sheetpress.games.sheet.blocks import Sheet
from sheetpress.model.content.entry import Entry
from sheetpress.model.printing.options import PrintOptions, SheetOptions
from sheetpress.model.text.names import slug
from sheetpress.render.context import RenderContext
from sheetpress.render.sheets.page import PageSpace


@dataclass(frozen=True, eq=False)
class Request:
    """`entry` is what it is about.

    One that `squeezes` is set tighter if that saves a page, and one that `grows` is set larger
    if it stays on one.
    """

    template: str
    stylesheet: str
    page: PageSpace
    entry: Entry | None = None
    context: Mapping[str, Any] = field(default_factory=dict)
    tagged: bool = False
    fillable: bool = False
    squeezes: bool = True
    grows: bool = False
    also_shows: Sequence[Entry] = ()


def page_for(rendering: RenderContext, system: str, options: PrintOptions) -> PageSpace:
    look = rendering.look(system, options.theme)
    return PageSpace(options.paper, look, rendering.games[system].credit)


def character_request(
    rendering: RenderContext,
    character: Character,
    options: PrintOptions,
    fillable: bool = False,
    secret: bool = False,
) -> Request:
    """A `secret` sheet is the game master's: it has their notes, and no page on the site."""
    entry = character.entry
    address = None if secret else _address(rendering, entry)
    return Request(
        f"{entry.system}/sheet.html.j2",
        f"{entry.system}/sheet.css.j2",
        page_for(rendering, entry.system, options),
        entry,
        {
            "character": character,
            "secret": secret,
            "shows_secrets": secret or rendering.library.holds_secrets(entry),
            "address": address,
        },
        tagged=True,
        fillable=fillable,
        grows=not character.is_compact,
        also_shows=character.sheet.entries,
    )


def blank_request(
    rendering: RenderContext, game: Game, sheet: Sheet, options: SheetOptions
) -> Request:
    return Request(
        f"{game.name}/sheet-blank.html.j2",
        f"{game.name}/sheet.css.j2",
        page_for(rendering, game.name, options),
        sheet.subject,
        {"sheet": sheet},
        tagged=True,
        fillable=options.fillable,
        grows=True,
        also_shows=sheet.entries,
    )


def _address(rendering: RenderContext, character: Entry) -> str | None:
    """Of the character's page on the site."""
    base = rendering.project.settings.get("base_url")
    folder = f"{character.system}/{slug(character.definition.plural)}"
    page = quote(f"{folder}/{rendering.library.slug(character)}.html")
    return f"{base.rstrip('/')}/{page}" if base else None
