"""What is to be laid out: a template, a page and what the template needs."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import quote

from sheetpress.games.views import Character
from sheetpress.model.entry import Entry
from sheetpress.model.options import PrintOptions, SheetOptions
from sheetpress.render.sheets.page import Page
from sheetpress.render.studio import Studio


@dataclass(frozen=True, eq=False)
class Draft:
    """`entry` is what it is about. One that `squeezes` is set tighter if that saves a page."""

    template: str
    stylesheet: str
    page: Page
    entry: Entry | None = None
    context: Mapping[str, Any] = field(default_factory=dict)
    tagged: bool = False
    fillable: bool = False
    squeezes: bool = True


def character_draft(
    studio: Studio,
    character: Character,
    options: PrintOptions,
    fillable: bool = False,
    secret: bool = False,
) -> Draft:
    """A `secret` sheet is the game master's: it has their notes, and no page on the site."""
    entry = character.entry
    address = None if secret else _address(studio, entry)
    return Draft(
        f"{entry.system}/sheet.html.j2",
        f"{entry.system}/sheet.css.j2",
        Page(options.paper, studio.look(entry.system, options.theme)),
        entry,
        {"character": character, "secret": secret, "address": address},
        tagged=True,
        fillable=fillable,
    )


def blank_draft(studio: Studio, system: str, options: SheetOptions) -> Draft:
    return Draft(
        f"{system}/sheet-blank.html.j2",
        f"{system}/sheet.css.j2",
        Page(options.paper, studio.look(system, options.theme)),
        context={"blank": studio.games[system].blank_sheet},
        tagged=True,
        fillable=options.fillable,
        squeezes=False,
    )


def _address(studio: Studio, character: Entry) -> str | None:
    """Of the character's page on the site."""
    base = studio.project.settings.get("base_url")
    page = quote(f"{character.system}/characters/{studio.library.slug(character)}.html")
    return f"{base.rstrip('/')}/{page}" if base else None
