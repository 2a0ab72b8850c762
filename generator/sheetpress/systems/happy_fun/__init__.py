"""Dr. Nik's Happy Fun Rules: the odds of its five kinds of dice."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from sheetpress.dice.chance import percent
from sheetpress.games.game import Game
from sheetpress.games.records import Record
from sheetpress.games.rulebook import TableMakers
from sheetpress.model.text.language import say
from sheetpress.model.views.rulebook import Chart, TraitOdds
from sheetpress.systems.happy_fun import tables
from sheetpress.systems.happy_fun.character import HappyFunCharacter
from sheetpress.systems.happy_fun.dice import DICE, dice_name
from sheetpress.systems.happy_fun.event import HappyFunEvent
from sheetpress.systems.happy_fun.odds import task
from sheetpress.systems.happy_fun.questions import answer

_CHARTED = {"roll_4df": "4dF", "roll_3d6": "3d6", "roll_4d6": "4d6", "roll_percentile": "d%"}


class HappyFun(Game):
    character_view, event_view, odds = HappyFunCharacter, HappyFunEvent, answer

    def trait_odds(self, campaign: Record) -> TraitOdds:
        dice, ranks = campaign["dice"], self.definition.scales["rank"].numbers
        rows = {rank: tuple(str(percent(task(dice, rank, n))) for n in ranks) for rank in ranks}
        rolled = ("physical", "defense", "mental", "resolve", "archetypes", "powers")
        note = say("Your rank against a difficulty ({dice}).", dice=dice_name(dice))
        columns = (say("Difficulty"), *map(str, ranks))
        has_dice = bool(DICE[dice].faces)
        return TraitOdds(say("Your odds"), columns, rows, note, rolled, are_rolled=has_dice)

    def _tables(self, campaign: Record) -> TableMakers:
        dice, bonus = campaign["dice"], campaign["token_bonus"]
        ladder = self.definition.scales["rank"]
        return {
            "dice": tables.dice_readings,
            "dice_compared": tables.dice_compared,
            "roll": partial(tables.roll, DICE[dice]),
            "margins": partial(tables.margins, dice, bonus),
            "odds": partial(tables.odds, ladder, dice),
            "odds_with_token": partial(tables.odds, ladder, dice, bonus=bonus),
            "opposed": partial(tables.opposed, ladder, dice),
            "damage": partial(tables.damage_odds, dice),
        }

    def _charts(self, campaign: Record) -> Mapping[str, Callable[[], Chart]]:
        rolls = {key: partial(tables.roll_chart, DICE[name]) for key, name in _CHARTED.items()}
        return {**rolls, "damage": partial(tables.damage_chart, campaign["dice"])}

    def _chance(self, campaign: Record) -> Mapping[str, Any]:
        """`read` is `sum`, `lowest` (as `how` says) or `table` (the total is found in `totals`)."""
        rollable = [
            {
                "name": dice.name,
                "label": self.words.value(dice.name),
                "how": self.words.value(self.definition.tables["dice_sets"].row(dice.name)["how"]),
                "faces": [list(die) for die in dice.faces],
                "read": "table" if dice.totals else "sum" if dice.read is sum else "lowest",
                "totals": [[low, high, result] for result, (low, high) in dice.totals.items()],
                "weights": [list(pair) for pair in dice.roll.weights.items()],
            }
            for dice in DICE.values()
            if dice.faces
        ]
        return {
            "kind": "dice",
            "default": campaign["dice"],
            "token_bonus": campaign["token_bonus"],
            "ladder": list(self.definition.scales["rank"].labels),
            "dice": rollable,
        }


GAME = HappyFun
