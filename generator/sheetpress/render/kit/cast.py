"""How one of the cast is set on the game master's pages."""

from dataclasses import dataclass, replace

from sheetpress.games.character import Character
from sheetpress.model.text.language import say
from sheetpress.model.views.table import Table
from sheetpress.render.sheets.page import PageSpace

# In characters of text, or as much room as so many would take.
_LONGEST_BESIDE = 2600
_CARD_HEADING, _PORTRAIT, _TRACKS = 150, 300, 150
_MOST_CARDS_BESIDE = 9
_NARROWEST_SHARE, _WIDEST_SHARE = 0.36, 0.62


@dataclass(frozen=True)
class CastBlock:
    """Who they are takes `share` of the width, beside their cards. A long one flows over pages."""

    is_long: bool
    share: float

    @property
    def is_beside(self) -> bool:
        return self.share < 1


def cast_block(one: Character, page: PageSpace) -> CastBlock:
    """The two sides are about as tall as each other, so neither leaves a hole."""
    fields = ("concept", "quote", "description", "hook", "notes", "gm_notes")
    texts = [str(one.entry.get(field, "")) for field in fields] + one.entry.get("bonds", [])
    texts += [one.player_secret, *(fact.value for fact in (*one.texts, *one.secret_texts))]
    cards = (*one.power_cards, *one.drawback_cards)
    who, held = sum(map(len, texts)), sum(len(card.text) for card in cards)
    is_long = page.narrow or len(cards) > _MOST_CARDS_BESIDE or who + held > _LONGEST_BESIDE
    if is_long or not cards:
        return CastBlock(is_long, 1)
    who += _PORTRAIT * bool(one.entry.get("image")) + _TRACKS * (one.count == 1)
    share = who / (who + held + _CARD_HEADING * len(cards))
    return CastBlock(False, round(min(max(share, _NARROWEST_SHARE), _WIDEST_SHARE), 2))


def for_everyone(matchup: Table) -> Table:
    """One row will do, if every player's is the same."""
    if len(matchup.rows) < 2 or len({row[1:] for row in matchup.rows}) > 1:
        return matchup
    return replace(matchup, rows=((say("Everyone"), *matchup.rows[0][1:]),))
