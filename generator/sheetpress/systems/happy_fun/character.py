"""A Happy Fun character's odds."""

from dataclasses import dataclass
from functools import cached_property

from sheetpress.dice.chance import chart, percent
from sheetpress.games.character import Character
from sheetpress.games.records import Record
from sheetpress.games.sheet.blocks import Row
from sheetpress.model.problem import UsageError
from sheetpress.model.text.language import one_of, say
from sheetpress.model.text.names import fold, listing
from sheetpress.model.views.question import Question
from sheetpress.model.views.rulebook import Chart
from sheetpress.model.views.table import Table
from sheetpress.systems.happy_fun.dice import DICE, Dice
from sheetpress.systems.happy_fun.odds import task


@dataclass(frozen=True)
class Trait:
    """An attribute, an archetype or a power that can be rolled. `group` is its field."""

    group: str
    name: str
    label: str
    rank: int
    power: Record | None


class HappyFunCharacter(Character):
    @cached_property
    def traits(self) -> tuple[Trait, ...]:
        ladder, fields = self.game.definition.scales["rank"], self.values.kind.fields
        return tuple(
            Trait(t["field"], t["name"], t["label"], t["value"], t.behind)
            for t in self.values["traits"]
            if fields[t["field"]].scale is ladder and t["field"] != "health"
        )

    def rank(self, attribute: str) -> int:
        return int(self.values[attribute])

    @property
    def dice(self) -> Dice:
        return DICE[self.values.campaign["dice"]]

    def own_question(self, question: Question) -> Question:
        ranks = {fold(name): one.rank for one in self.traits for name in (one.name, one.label)}
        if (rank := ranks.get(fold(question.get("trait", "")))) is None:
            names = listing((one.name for one in self.traits), "or")
            raise UsageError(f"say what {self.name} rolls, with --trait: {names}")
        rest = {key: value for key, value in question.items() if key != "trait"}
        return {"rank": str(rank), "dice": self.dice.name, **rest}

    def can_roll(self, row: Row) -> str:
        is_trait = any((one.group, one.label) == (row.field, row.label) for one in self.traits)
        return row.label if is_trait and self.dice.faces else super().can_roll(row)

    @cached_property
    def own_odds(self) -> Table:
        """A row for each rank that the character rolls, under the difficulties 1 to 10."""
        ladder, dice = self.game.definition.scales["rank"], self.dice.name
        rows = tuple(
            (ladder.text(rank), *(percent(task(dice, rank, level)) for level in ladder.numbers))
            for rank in sorted({trait.rank for trait in self.traits}, reverse=True)
        )
        note = say(
            "Your rank against a difficulty ({dice}). For a story token, read "
            "{bonus} columns to the left; for expertise, 1 for each plus.",
            dice=self.game.words.value(dice),
            bonus=self.values["token_bonus"],
        )
        return Table(say("Your odds"), (say("Rank"), *map(str, ladder.numbers)), rows, note)

    @property
    def odds_chart(self) -> Chart:
        """The odds of the character's best rank."""
        best = max(trait.rank for trait in self.traits)
        names = one_of((one.label for one in self.traits if one.rank == best), most=3)
        levels = self.game.definition.scales["rank"].numbers
        chances = ((str(level), task(self.dice.name, best, level)) for level in levels)
        return chart(say("Your odds with {traits}", traits=names), say("Difficulty"), chances)
