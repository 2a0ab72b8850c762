"""DUDE, the Diceless Universal Determination Engine."""

from sheetpress.model.entry import Entry
from sheetpress.model.library import Library
from sheetpress.model.stat import Derived
from sheetpress.model.system import GameSystem, Kind
from sheetpress.model.views import CampaignView, EventView
from sheetpress.systems.dude.campaign import Campaign
from sheetpress.systems.dude.cards import BLANK_CARD, card
from sheetpress.systems.dude.character import BLANK_SHEET, Character, references
from sheetpress.systems.dude.checks import character_problems, drawback_problems
from sheetpress.systems.dude.draft import draft_party
from sheetpress.systems.dude.event import Event
from sheetpress.systems.dude.figures import NAME
from sheetpress.systems.dude.questions import BOOKMAKER
from sheetpress.systems.dude.rulebook import rulebook
from sheetpress.systems.members import event_references


def _derive_character(entry: Entry, library: Library) -> Derived:
    character = Character.of(entry, library)
    return Derived(character.stats, tuple(character_problems(character)), character)


def _derive_drawback(entry: Entry, library: Library) -> Derived:
    return Derived(problems=tuple(drawback_problems(entry)))


def _derive_campaign(entry: Entry, library: Library) -> Derived:
    view: CampaignView = Campaign(entry)
    return Derived(view=view)


def _derive_event(entry: Entry, library: Library) -> Derived:
    event = Event.of(entry, library)
    view: EventView = event
    return Derived(event.stats, tuple(event.problems()), view)


DUDE = GameSystem(
    name=NAME,
    title="DUDE",
    credit="DUDE (Diceless Universal Determination Engine) is © 2000 Mark Damon Hughes.",
    url="http://kuoi.asui.uidaho.edu/~kamikaze/DUDE/",
    kinds={
        "power": Kind(),
        "drawback": Kind(derive=_derive_drawback),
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
