"""A Happy Fun character, ready to print."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from sheetpress.model.card import Card, Fact
from sheetpress.model.entry import Entry
from sheetpress.model.library import Library
from sheetpress.model.names import listing
from sheetpress.model.rulebook import Chart, HouseRule
from sheetpress.model.stat import Stat
from sheetpress.model.table import Table
from sheetpress.rules.chance import chart, percent, signed
from sheetpress.rules.track import Track
from sheetpress.systems.happy_fun.campaign import Campaign
from sheetpress.systems.happy_fun.cards import drawback_card, ranked_card
from sheetpress.systems.happy_fun.dice import DICE, Dice
from sheetpress.systems.happy_fun.figures import ATTRIBUTES, LADDER, TOKEN_BONUS, WOUNDS, Rung
from sheetpress.systems.happy_fun.odds import task
from sheetpress.systems.happy_fun.stats import Expertise, character_stats
from sheetpress.systems.happy_fun.traits import Trait, traits_of
from sheetpress.systems.members import campaign_in_play, campaign_of, listed

WOUND_TRACKS = tuple(
    Track(
        wound.name.lower().replace(" ", "-"),
        f"{wound.name} ({signed(wound.penalty)})" if wound.penalty else wound.name,
        start=0,
        cap=wound.boxes,
        note=f"{wound.damage} damage",
    )
    for wound in WOUNDS
)
HEALTH_NOTE = "Unconscious at 0; dead below it."
WOUND_RULE = "If a wound has no free box, mark the next one up. Only the worst penalty counts."
TOKEN_RULE = f"Spend a story token for +{TOKEN_BONUS} in a conflict, or for a clue or an item."


@dataclass(frozen=True)
class BlankSheet:
    """`attributes` are names with what each is for; `ladder` runs from the top down."""

    attributes: tuple[Fact, ...]
    ladder: tuple[Rung, ...]
    health: Track
    wounds: tuple[Track, ...] = WOUND_TRACKS
    wound_rule: str = WOUND_RULE
    token_rule: str = TOKEN_RULE


BLANK_SHEET = BlankSheet(
    tuple(Fact(key.title(), purpose) for key, purpose in ATTRIBUTES.items()),
    tuple(reversed(LADDER.values())),
    Track("health", "Health", 0, max(LADDER), HEALTH_NOTE),
)


@dataclass(frozen=True, eq=False)
class Character:
    """A character as played under `rules`. `traits` is attributes, archetypes, then powers."""

    entry: Entry
    rules: Campaign
    traits: tuple[Trait, ...]
    expertise: tuple[Expertise, ...]
    drawbacks: tuple[Entry, ...]
    limited: bool
    """Whether the budget and caps apply. An event's cast only borrow its dice and the like."""

    token_rule = TOKEN_RULE

    @classmethod
    def of(cls, entry: Entry, library: Library, event: Entry | None = None) -> "Character":
        campaign = campaign_in_play(entry, event, library)
        seated = event is not None and entry in listed(event, "party", "character", library)
        return cls(
            entry,
            Campaign(campaign),
            tuple(traits_of(entry, library)),
            tuple(Expertise(area, bonus) for area, bonus in entry.get("expertise", {}).items()),
            tuple(listed(entry, "drawbacks", "drawback", library)),
            limited=seated or campaign is campaign_of(entry, library),
        )

    @property
    def name(self) -> str:
        return self.entry.name

    @property
    def campaign(self) -> Entry | None:
        return self.rules.entry

    @property
    def headline(self) -> str:
        """The character in a few words, for a tent or a list: `Good (6) thief`."""
        best = max(self.archetypes, key=lambda trait: trait.rank, default=None)
        return f"{best.text} {best.name}" if best else ""

    @property
    def facts(self) -> tuple[Fact, ...]:
        scores: tuple[Trait | Expertise, ...] = (*self.traits, *self.expertise)
        return tuple(Fact(score.label, score.text) for score in scores)

    @property
    def attributes(self) -> tuple[Trait, ...]:
        return tuple(trait for trait in self.traits if trait.group in ATTRIBUTES)

    @property
    def archetypes(self) -> tuple[Trait, ...]:
        return tuple(trait for trait in self.traits if trait.group == "archetypes")

    @property
    def powers(self) -> tuple[Trait, ...]:
        return tuple(trait for trait in self.traits if trait.power)

    def rank(self, attribute: str) -> int:
        return next(trait.rank for trait in self.traits if trait.group == attribute)

    @cached_property
    def stats(self) -> Mapping[str, Stat]:
        stats = character_stats(self.traits, self.expertise, len(self.drawbacks), self.rules)
        if not self.limited:
            stats["points_left"] = Stat("Points left", None, reason="the cast have no budget")
        return stats

    @property
    def ladder(self) -> tuple[tuple[Rung, tuple[Trait, ...]], ...]:
        """Every rung from the top down, with the traits that stand on it."""
        return tuple(
            (rung, tuple(trait for trait in self.traits if trait.rank == rung.rank))
            for rung in reversed(LADDER.values())
        )

    @property
    def dice(self) -> Dice:
        return DICE[self.rules.dice]

    @property
    def soak(self) -> int:
        """What the house rule on wounds takes off each hit; below 0, it adds."""
        applies = self.rules.wounds and not self.rules.wounds_in_words
        return self.rank("health") - self.rules.health_soak if applies else 0

    @property
    def tracks(self) -> tuple[Track, ...]:
        """Health, which counts down; or each level of wound, which counts up."""
        if self.rules.wounds:
            return WOUND_TRACKS
        health = self.rank("health")
        return (Track("health", "Health", health, health, HEALTH_NOTE),)

    @property
    def damage_rule(self) -> str:
        """What damage does to this character, with any house rule labelled."""
        if not self.rules.wounds:
            health = self.rank("health")
            return f"Mortally wounded and unconscious at {health} damage; dead at {health + 1}."
        rule = self.house_rules["wound_damage"]
        if self.rules.wounds_in_words:
            return f"{WOUND_RULE} {rule}"
        if not self.soak:
            return WOUND_RULE
        change = f"{abs(self.soak)} {'less' if self.soak > 0 else 'more'}"
        return f"{WOUND_RULE} {rule.label}: at your Health, each hit deals you {change}."

    @cached_property
    def power_cards(self) -> tuple[Card, ...]:
        return tuple(
            ranked_card(trait.power, trait, self.rules, self.name)
            for trait in self.traits
            if trait.power
        )

    @cached_property
    def drawback_cards(self) -> tuple[Card, ...]:
        return tuple(drawback_card(entry, self.rules, self.name) for entry in self.drawbacks)

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.power_cards + self.drawback_cards

    @cached_property
    def odds(self) -> Table:
        """A row for each rank that the character rolls, under the difficulties 1 to 10."""
        ranks = sorted({one.rank for one in self.traits if one.group != "health"}, reverse=True)
        rows = tuple(
            (str(LADDER[rank]), *(percent(task(self.dice.name, rank, level)) for level in LADDER))
            for rank in ranks
        )
        note = (
            f"Your rank against a difficulty ({self.dice.name}). For a story token, read "
            f"{TOKEN_BONUS} columns to the left; for expertise, 1 for each plus."
        )
        return Table("Your odds", ("Rank", *map(str, LADDER)), rows, note)

    @property
    def odds_chart(self) -> Chart:
        """The odds of the character's best rank."""
        rolled = [trait for trait in self.traits if trait.group != "health"]
        best = max(trait.rank for trait in rolled)
        names = listing((trait.label for trait in rolled if trait.rank == best), "or", most=3)
        chances = ((str(level), task(self.dice.name, best, level)) for level in LADDER)
        return chart(f"Your odds with {names}", "Difficulty", chances)

    @property
    def house_rules(self) -> Mapping[str, HouseRule]:
        return self.rules.house_rules
