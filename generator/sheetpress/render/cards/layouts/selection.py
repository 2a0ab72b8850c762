"""Which layout a card takes, and which back."""

from dataclasses import dataclass
from pathlib import Path

from sheetpress.games.game import Game
from sheetpress.model.bundled import LAYOUTS
from sheetpress.model.printing.layout import Layout
from sheetpress.model.project import Project
from sheetpress.model.source import Place
from sheetpress.model.views.card import Card
from sheetpress.render.cards.credits import is_credit
from sheetpress.render.pictures.images import find_image, is_picture_name

NAMED, PLAIN = "named", "plain"


@dataclass(frozen=True)
class Back:
    """`written` is `named`, `plain`, a colour or a picture."""

    written: str
    place: Place


class GameLayouts:
    """A game's own layouts, then those of the games that it extends."""

    def __init__(self, project: Project, game: Game, ink_saver: bool = False) -> None:
        self._ink_saver = ink_saver
        names = (one.name for one in game.definition.lineage)
        self.all = [one for name in names for one in game.library.layouts if one.system == name]
        setting = project.settings.get("cards", {}).get("back")
        self.usual_back = Back(setting, project.place("cards", "back")) if setting else None

    def of(self, card: Card) -> Layout | None:
        layouts = () if is_credit(card) else self.all
        return next((layout for layout in layouts if layout.is_for(card)), None)

    def back_of(self, card: Card) -> Back | None:
        """A blank's stands for the whole deck's, so it takes any layout's rather than none."""
        layout = self.of(card)
        own = layout if layout and layout.back else None
        if not (own or self.usual_back) and (is_credit(card) or not card.entry):
            own = next((layout for layout in self.all if layout.back), None)
        # The settings outrank what comes with a shipped layout.
        if own and not (self.usual_back and is_shipped(own.places["back"])):
            return Back(own.back, own.places["back"])
        return self.usual_back

    def back_word(self, card: Card) -> str | None:
        """`named` or `plain`, unless its back is a picture or a colour."""
        back = self.back_of(card)
        word = back.written.lower() if back else NAMED
        if word in (NAMED, PLAIN):
            return word
        return PLAIN if self._ink_saver and not is_picture_name(word) else None


def is_shipped(place: Place) -> bool:
    return place.source.path.parent == LAYOUTS


def picture_at(written: str, place: Place, project: Project) -> Path | None:
    """The file that is named at `place`."""
    if is_shipped(place):
        return LAYOUTS / written
    return find_image(written, place.source.path, project)
