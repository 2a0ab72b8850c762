"""DUDE, the Diceless Universal Determination Engine: the odds of its hands of cards."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from sheetpress.dice.chance import percent
from sheetpress.games.game import Game
from sheetpress.games.records import Record
from sheetpress.games.rulebook import TableMakers
from sheetpress.model.text.language import say
from sheetpress.model.views.rulebook import Chart, TraitOdds
from sheetpress.systems.dude import deck, tables
from sheetpress.systems.dude.character import DudeCharacter
from sheetpress.systems.dude.event import DudeEvent
from sheetpress.systems.dude.odds import fresh_hand, one_card
from sheetpress.systems.dude.questions import answer


class Dude(Game):
    character_view, event_view, odds = DudeCharacter, DudeEvent, answer

    def trait_odds(self, campaign: Record) -> TraitOdds:
        rows = {
            size: tuple(str(percent(fresh_hand(size, level))) for level in deck.DIFFICULTIES)
            for size in range(1, deck.LARGEST_HAND + 1)
        }
        columns = (say("Difficulty"), *map(str, deck.DIFFICULTIES))
        note = say("With the best card of a fresh hand, and no chips spent.")
        return TraitOdds(say("Your odds"), columns, rows, note, ("dudeness",), "holds_cards")

    def _figures(self) -> Mapping[str, object]:
        return {
            "top_card": deck.DIFFICULTIES[-1],
            **{f"{face.lower()}_bonus": bonus for face, bonus in deck.FACE_BONUS.items()},
            "two_faces_chance": percent(one_card().exactly(deck.TWO_FACES)),
        }

    def _tables(self, campaign: Record) -> TableMakers:
        return {
            "card_values": tables.card_values,
            "odds": tables.odds,
            "one_card": tables.one_card_odds,
            "opposed": tables.opposed_odds,
            "extended": tables.extended_odds,
        }

    def _charts(self, campaign: Record) -> Mapping[str, Callable[[], Chart]]:
        hands = {f"dudeness_{size}": partial(tables.hand_chart, size) for size in tables.USUAL}
        return {"one_card": tables.one_card_chart, **hands}

    def _chance(self, campaign: Record) -> Mapping[str, Any]:
        """A face card's `values` are its score after each rank, in the order of `ranks`."""
        numbers = ({"name": deck.rank_name(n), "value": n} for n in deck.NUMBERS)
        faces = (
            {
                "name": deck.rank_name(face),
                "bonus": bonus,
                "values": [deck.score(face, top) for top in deck.RANKS],
            }
            for face, bonus in deck.FACE_BONUS.items()
        )
        return {
            "kind": "cards",
            "suits": ["♠", "♥", "♦", "♣"],
            "ranks": [*numbers, *faces],
            "two_faces": deck.TWO_FACES,
            "hands": [{"size": size, "refill_at": size // 2} for size in tables.USUAL],
        }


GAME = Dude
