"""A DUDE character's odds."""

from collections.abc import Mapping
from functools import cached_property

from sheetpress.dice.chance import chart, percent
from sheetpress.games.character import Character
from sheetpress.model.problem import UsageError
from sheetpress.model.text.language import say
from sheetpress.model.views.question import Question
from sheetpress.model.views.rulebook import Chart
from sheetpress.model.views.stat import Stat
from sheetpress.model.views.table import Table
from sheetpress.systems.dude.deck import DIFFICULTIES, LARGEST_HAND
from sheetpress.systems.dude.odds import fresh_hand


class DudeCharacter(Character):
    @property
    def dudeness(self) -> int:
        return int(self.values["dudeness"])

    @property
    def holds_cards(self) -> bool:
        return bool(self.values["holds_cards"])

    def own_question(self, question: Question) -> Question:
        if not self.holds_cards:
            raise UsageError(f"{self.name} holds no cards; ask with --extra {self.dudeness}")
        return {"dudeness": str(self.dudeness), **question}

    @cached_property
    def stats(self) -> Mapping[str, Stat]:
        stats = super().stats
        none = Stat(say("Odds"), None, reason=stats["hand_size"].reason)
        return {**stats, "odds": _odds(self.dudeness) if self.holds_cards else none}

    @property
    def own_odds(self) -> Table | None:
        """One row of chances under the difficulties 1 to 15; None for an Extra."""
        if not (parts := self.stats["odds"].parts):
            return None
        return Table(
            say("Your odds"),
            (say("Difficulty"), *(part.label for part in parts)),
            ((say("Chance"), *(part.text for part in parts)),),
            say("With the best card of a fresh hand, and no chips spent."),
        )

    @property
    def odds_chart(self) -> Chart | None:
        chances = [(part.label, part.value) for part in self.stats["odds"].parts]
        return (
            chart(say("Your odds with a fresh hand"), say("Difficulty"), chances)
            if chances
            else None
        )


def _odds(dudeness: int) -> Stat:
    if not 1 <= dudeness <= LARGEST_HAND:
        return Stat(say("Odds"), None, reason=say("no such hand can be dealt"))
    chances = {str(level): fresh_hand(dudeness, level) for level in DIFFICULTIES}
    parts = {
        level: Stat(level, odds, shown=percent(odds), is_chance=True)
        for level, odds in chances.items()
    }
    return Stat(
        say("Odds"),
        parts,
        reason=say("by difficulty, with the best of {count} fresh cards", count=dudeness),
    )
