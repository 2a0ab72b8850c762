"""What DUDE's own sheets see of a character."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from sheetpress.games.character import Character
from sheetpress.games.game import Game
from sheetpress.games.sheet.blocks import Row
from sheetpress.games.stats import field_text
from sheetpress.games.tracks import tracks
from sheetpress.model.entry import Entry
from sheetpress.model.language import say
from sheetpress.model.names import fold
from sheetpress.model.rulebook import Chart
from sheetpress.model.stat import Stat
from sheetpress.model.table import Table
from sheetpress.rules.chance import chart, percent
from sheetpress.rules.track import Track
from sheetpress.systems.dude.deck import DIFFICULTIES, LARGEST_HAND, face_card_rule
from sheetpress.systems.dude.odds import fresh_hand
from sheetpress.systems.gear import gear

FIST = "Fist"
_CHIPS = ("white", "blue", "red")


class BlankSheet:
    """The tracks are long enough for any usual DUDEness."""

    @property
    def face_card_rule(self) -> str:
        return face_card_rule()

    def __init__(self, game: Game) -> None:
        blank = game.records.blank(game.kinds["character"])
        blank["dudeness"] = blank["usual_top_dudeness"]
        chips = (track for key in _CHIPS for track in tracks(blank, blank.kind.tracks[key]))
        self.tracks = tuple(replace(track, start=0) for track in chips)
        self.house_rules = game.rulebook(None).house_rules
        self.figures_rule = say(
            "Your hand and your blue cap equal your DUDEness; refill at half of it, rounded down. "
            "The white cap, the red cap and the cost to advance are {factor} × DUDEness.",
            factor=blank["cap_factor"],
        )


class DudeCharacter(Character):
    @property
    def face_card_rule(self) -> str:
        return face_card_rule()

    @property
    def role(self) -> str:
        """`player`, `boss` or `extra`."""
        return str(self.values["role"])

    @property
    def is_compact(self) -> bool:
        return self.role != "player" and not self.game.definition.has_block_sheet

    @property
    def role_label(self) -> str:
        return {"player": say("Player"), "boss": say("Boss"), "extra": say("Extra")}.get(
            self.role, self.role
        )

    @property
    def extra_rule(self) -> str:
        return say(
            "An Extra holds no cards. To hit or to dodge one, a card must meet {dudeness}.",
            dudeness=self.dudeness,
        )

    @property
    def dudeness(self) -> int:
        return int(self.values["dudeness"])

    @property
    def holds_cards(self) -> bool:
        return bool(self.values["holds_cards"])

    @property
    def powers(self) -> tuple[Entry, ...]:
        """They end with the implied Fist, if it has one."""
        return tuple(power.entry for power in self.values["powers"] if power)

    @property
    def drawbacks(self) -> tuple[Entry, ...]:
        return tuple(drawback.entry for drawback in self.values["drawbacks"] if drawback)

    @property
    def gear(self) -> tuple[str, ...]:
        return gear(self.values)

    @property
    def has_fist(self) -> bool:
        return any(fold(power.get("name")) == fold(FIST) for power in self.powers)

    @property
    def best_attack(self) -> Entry | None:
        """The Power that deals the most damage."""
        return self.values["best_attack"].entry if self.values["best_attack"] else None

    @property
    def money(self) -> str:
        """`1,250.00`, with no currency; empty if none is recorded."""
        return field_text(self.values.kind.fields["money"], self.values["money"])

    @property
    def figures(self) -> tuple[Row, ...]:
        """The few that are needed on every turn."""
        stats = self.stats
        hand = {say("Hand"): stats["hand_size"].text, say("Refill at"): stats["refill_at"].text}
        texts = {say("DUDEness"): str(self.dudeness), **(hand if self.holds_cards else {})}
        texts |= {say("Armor"): stats["armor"].text, say("Defense"): stats["defense_bonus"].text}
        return tuple(Row(label, text, figure=text) for label, text in texts.items())

    @property
    def chips(self) -> tuple[Track, ...]:
        """White, blue and red, under those keys; for an Extra, only red."""
        return tuple(track for track in self.tracks if track.key in _CHIPS)

    @cached_property
    def stats(self) -> Mapping[str, Stat]:
        stats = super().stats
        none = Stat(say("Odds"), None, reason=stats["hand_size"].reason)
        return {**stats, "odds": _odds(self.dudeness) if self.holds_cards else none}

    @property
    def odds(self) -> Table | None:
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
