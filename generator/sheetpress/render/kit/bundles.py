"""What is in a kit, in order, apart from its cards and pocket sheets."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import pikepdf

from sheetpress.games.definition import ALWAYS
from sheetpress.games.event import AnyEvent
from sheetpress.model.content.entry import Entry
from sheetpress.model.printing.options import KitOptions
from sheetpress.model.text.language import say
from sheetpress.model.views.card import Card
from sheetpress.render.context import RenderContext
from sheetpress.render.kit.cast import cast_block, for_everyone
from sheetpress.render.kit.handouts import Handouts
from sheetpress.render.sheets.requests import Request, character_request, page_for

_GROWING = ("summary", "kit-chooser")


@dataclass(frozen=True)
class Bundle:
    """Pages that go to one person, and so share no paper with any others.

    Each of `requests` has the title of its bookmark under `heading`; with no title, a request's
    own bookmarks are used. Nothing is printed on the backs of one that is `one_sided`; the pages
    of `backing` go on the first backs, and any left over come last. A `pdf` is already set
    for two sides.
    """

    heading: str
    requests: tuple[tuple[str, Request], ...]
    one_sided: bool = False
    backing: Request | None = None
    pdf: bytes = b""
    is_rules: bool = False

    @property
    def pdf_pages(self) -> int:
        return len(pikepdf.open(io.BytesIO(self.pdf)).pages) if self.pdf else 0

    @property
    def all_requests(self) -> list[Request]:
        return [*(request for _, request in self.requests), *filter(None, [self.backing])]


def bundles_for(
    rendering: RenderContext, whole: AnyEvent, event: AnyEvent | None, options: KitOptions
) -> Iterator[Bundle]:
    """`whole` is the event as its game master knows it, and `event` as players do, if at all."""
    page = page_for(rendering, whole.entry.system, options)
    handouts = Handouts(rendering, whole, page, options.lean)

    def request(name: str, view: AnyEvent, squeezes: bool = True, **more: Any) -> Request:
        grows = name in _GROWING
        template = f"common/{name}.html.j2"
        context = {**_context(rendering, view), "lean": options.lean, **more}
        return Request(
            template, "common/kit.css.j2", page, view.entry, context, squeezes=squeezes, grows=grows
        )

    def wants(part: str) -> bool:
        return options.part == part or not (options.part or (options.lean and part == "tents"))

    rules = request("summary", whole) if whole.rulebook.summary else None
    if wants("gm"):
        has_handouts = bool(event and (handouts.pieces or handouts.maps))
        maps, hands = handouts.small_maps(), {} if options.lean else _hands(rendering, whole)
        if options.lean and has_handouts:  # those that are handed out serve the game master too
            maps = [one for one in maps if not one[0].copies]
        more = {"has_handouts": has_handouts, "maps": maps, "hands": hands}
        pages = request("kit-gm", whole, squeezes=False, **more)
        has_own_rules = not (options.lean and event and wants("players"))
        reference = [(say("Rules reference"), rules)] if rules and has_own_rules else []
        yield Bundle(say("Game master"), (("", pages), *reference))
    if event is None:
        return
    summary = request("summary", event) if rules and event is not whole else rules
    if wants("players") and options.lean and summary:
        yield Bundle(say("Rules reference"), ((say("How to play"), summary),), is_rules=True)
    if wants("players") and not options.lean:
        if event.party:
            chooser = (say("Choose a character"), request("kit-chooser", event))
            yield Bundle(say("Before the game"), (chooser,), True)
        signup = (say("Sign-up sheet"), request("kit-signup", event))
        yield Bundle(say("Before the game"), (signup,), True)
        on_forms = _on_forms(rendering, event, options) if options.form else {}
        for member in event.party:
            if pdf := on_forms.get(member.entry):
                yield Bundle(say("Players"), (), backing=summary, pdf=pdf)
                continue
            sheet = character_request(rendering, member, options)
            yield Bundle(say("Players"), ((member.name, sheet),), backing=summary)
        for one in event.companions:
            yield Bundle(say("Players"), ((one.name, character_request(rendering, one, options)),))
    if wants("handouts") and (given_out := handouts.request()):
        yield Bundle(say("Handouts"), (("", given_out),), True)
    if wants("tents") and event.party:
        yield Bundle(say("Table tents"), (("", request("tents", event, squeezes=False)),), True)


def _on_forms(rendering: RenderContext, event: AnyEvent, options: KitOptions) -> dict[Entry, bytes]:
    from sheetpress.render.forms.filling import filled_forms

    made = filled_forms(rendering.players, options.form or "", event.party, options, flat=True)
    return {entry: pdf for entry, (_, pdf) in made.items()}


def _context(rendering: RenderContext, event: AnyEvent) -> dict[str, Any]:
    is_secret = rendering.library.is_marked_secret
    party = [one for one in event.party if not is_secret(one.entry)]
    secrets = _with_secrets(event, rendering)
    return {
        "event": event,
        "cast_block": cast_block,
        "for_everyone": for_everyone,
        "campaign_facts": rendering.games.view(event.campaign).facts if event.campaign else (),
        "secret_powers": [one for one in secrets if one.definition.is_card],
        "other_secrets": [one for one in secrets if not one.definition.is_card],
        "secret_members": [one for one in event.party if one not in party],
        "secret_cards": [c for one in party for c in one.cards if c.entry and is_secret(c.entry)],
    }


def _hands(rendering: RenderContext, event: AnyEvent) -> dict[Card, list[str]]:
    """Each different power of the players, with who holds it. Secret ones are set elsewhere."""
    is_secret = rendering.library.is_marked_secret
    first: dict[object, Card] = {}
    holders: dict[Card, list[str]] = {}
    for member in (one for one in (*event.party, *event.companions) if not is_secret(one.entry)):
        for card in (one for one in member.power_cards if not (one.entry and is_secret(one.entry))):
            same = first.setdefault((card.name, card.text, card.facts, card.effects), card)
            holders.setdefault(same, []).append(member.name)
    return holders


def _with_secrets(event: AnyEvent, rendering: RenderContext) -> list[Entry]:
    """The cards at this table, and the likes of playbooks, that tell the game master something."""
    people = (*event.party, *event.cast)
    held = [card.entry for one in people for card in one.cards if card.entry]
    named = (entry for one in people for entry in rendering.library.named_by(one.entry))
    others = sorted((one for one in named if one.kind not in ALWAYS), key=lambda one: one.kind)
    return [
        entry
        for entry in dict.fromkeys((*held, *others))
        if entry.get("gm_notes") or rendering.games.view(entry).has_secrets
    ]
