"""DUDE, the Diceless Universal Determination Engine."""

from sheetpress.model.entry import Entry
from sheetpress.model.library import Library
from sheetpress.model.stat import Derived
from sheetpress.model.system import GameSystem, Kind
from sheetpress.systems.dude.cards import BLANK_CARD, card
from sheetpress.systems.dude.character import Character, references
from sheetpress.systems.dude.checks import character_problems, drawback_problems
from sheetpress.systems.dude.figures import NAME
from sheetpress.systems.members import event_references


def _derive_character(entry: Entry, library: Library) -> Derived:
    character = Character.of(entry, library)
    return Derived(character.stats, tuple(character_problems(character)), character)


def _derive_drawback(entry: Entry, library: Library) -> Derived:
    return Derived(problems=tuple(drawback_problems(entry)))


DUDE = GameSystem(
    name=NAME,
    title="DUDE",
    credit="DUDE (Diceless Universal Determination Engine) is © 2000 Mark Damon Hughes.",
    url="http://kuoi.asui.uidaho.edu/~kamikaze/DUDE/",
    kinds={
        "power": Kind(),
        "drawback": Kind(derive=_derive_drawback),
        "character": Kind(references, _derive_character),
        "campaign": Kind(),
        "event": Kind(event_references),
    },
    card=card,
    hand=lambda character, library, event=None: Character.of(character, library, event).cards,
    blank_card=BLANK_CARD,
)
