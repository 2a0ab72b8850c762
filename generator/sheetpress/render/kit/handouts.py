"""What is in a kit, in order, apart from its cards."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from sheetpress.games.event import AnyEvent
from sheetpress.model.entry import Entry
from sheetpress.model.options import KitOptions
from sheetpress.render.sheets.drafts import Draft, character_draft
from sheetpress.render.sheets.page import Page
from sheetpress.render.studio import Studio


@dataclass(frozen=True)
class Handout:
    """Pages that go to one person, and so share no paper with any others.

    `drafts` each come with the title of their bookmark under `heading`; with no title, a draft's
    own bookmarks are used. Nothing is printed on the backs of one that is `one_sided`; the pages
    of `backing` go on the first backs, and any left over come last.
    """

    heading: str
    drafts: tuple[tuple[str, Draft], ...]
    one_sided: bool = False
    backing: Draft | None = None

    @property
    def all_drafts(self) -> list[Draft]:
        return [*(draft for _, draft in self.drafts), *filter(None, [self.backing])]


def handouts_for(
    studio: Studio, whole: AnyEvent, event: AnyEvent | None, options: KitOptions
) -> Iterator[Handout]:
    """`whole` is the event as its game master knows it, and `event` as players do, if at all."""

    def draft(name: str, view: AnyEvent, squeezes: bool = True) -> Draft:
        page = Page(options.paper, studio.look(view.entry.system, options.theme))
        template, context = f"common/{name}.html.j2", _context(studio, view)
        return Draft(template, "common/kit.css.j2", page, view.entry, context, squeezes=squeezes)

    rules = draft("summary", whole)
    if options.part in (None, "gm"):
        pages = draft("kit-gm", whole, squeezes=False)
        yield Handout("Game master", (("", pages), ("Rules reference", rules)))
    if event is None:
        return
    summary = rules if event is whole else draft("summary", event)
    if options.part in (None, "players"):
        if event.party:
            chooser = draft("kit-chooser", event)
            yield Handout("Before the game", (("Choose a character", chooser),), True)
        yield Handout("Before the game", (("Sign-up sheet", draft("kit-signup", event)),), True)
        for member in event.party:
            sheet = character_draft(studio, member, options)
            yield Handout("Players", ((member.name, sheet),), backing=summary)
    if options.part in (None, "tents") and event.party:
        yield Handout("Table tents", (("", draft("tents", event, squeezes=False)),), True)


def _context(studio: Studio, event: AnyEvent) -> dict[str, Any]:
    is_secret = studio.library.is_marked_secret
    party = [one for one in event.party if not is_secret(one.entry)]
    return {
        "event": event,
        "campaign_facts": studio.games.view(event.campaign).facts if event.campaign else (),
        "secret_powers": _secret_powers(event),
        "secret_members": [one for one in event.party if one not in party],
        "secret_cards": [c for one in party for c in one.cards if c.entry and is_secret(c.entry)],
    }


def _secret_powers(event: AnyEvent) -> list[Entry]:
    """The cards at this table that have notes for the game master."""
    held = (card.entry for one in (*event.party, *event.cast) for card in one.cards)
    return [entry for entry in dict.fromkeys(held) if entry and entry.get("gm_notes")]
