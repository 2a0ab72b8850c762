"""Dr. Nik's Happy Fun Rules."""

from sheetpress.model.entry import Entry
from sheetpress.model.library import Library
from sheetpress.model.stat import Derived
from sheetpress.model.system import GameSystem, Kind
from sheetpress.model.views import CampaignView, EventView
from sheetpress.systems.happy_fun.campaign import Campaign, campaign_problems
from sheetpress.systems.happy_fun.cards import BLANK_CARD, card
from sheetpress.systems.happy_fun.character import BLANK_SHEET, Character
from sheetpress.systems.happy_fun.checks import character_problems
from sheetpress.systems.happy_fun.draft import draft_party
from sheetpress.systems.happy_fun.event import Event
from sheetpress.systems.happy_fun.figures import NAME
from sheetpress.systems.happy_fun.questions import BOOKMAKER
from sheetpress.systems.happy_fun.rulebook import rulebook
from sheetpress.systems.happy_fun.traits import references
from sheetpress.systems.members import event_references


def _derive_character(entry: Entry, library: Library) -> Derived:
    character = Character.of(entry, library)
    return Derived(character.stats, tuple(character_problems(character)), character)


def _derive_campaign(entry: Entry, library: Library) -> Derived:
    view: CampaignView = Campaign(entry)
    return Derived(problems=tuple(campaign_problems(entry)), view=view)


def _derive_event(entry: Entry, library: Library) -> Derived:
    event = Event.of(entry, library)
    view: EventView = event
    return Derived(event.stats, tuple(event.problems()), view)


HAPPY_FUN = GameSystem(
    name=NAME,
    title="Dr. Nik's Happy Fun Rules",
    credit="Dr. Nik's Happy Fun Rules is © 2011 Nik Palmer, and is built on Fudge by "
    "Steffan O'Sullivan (Grey Ghost Press).",
    url="http://www.fudgerpg.com",
    kinds={
        "power": Kind(),
        "drawback": Kind(),
        "character": Kind(references, _derive_character),
        "campaign": Kind(derive=_derive_campaign),
        "event": Kind(event_references, _derive_event),
    },
    card=card,
    hand=lambda character, library, event=None: Character.of(character, library, event).cards,
    blank_card=BLANK_CARD,
    rulebook=rulebook,
    blank_sheet=BLANK_SHEET,
    bookmaker=BOOKMAKER,
    draft_party=draft_party,
)
