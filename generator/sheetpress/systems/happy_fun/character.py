"""What Happy Fun's own sheets see of a character."""

from dataclasses import dataclass
from functools import cached_property

from sheetpress.games.character import Character
from sheetpress.games.game import Game
from sheetpress.games.records import Record
from sheetpress.games.tracks import tracks
from sheetpress.model.card import Fact
from sheetpress.model.entry import Entry
from sheetpress.model.language import one_of, say
from sheetpress.model.rulebook import Chart
from sheetpress.model.table import Table
from sheetpress.rules.chance import chart, percent
from sheetpress.rules.track import Track
from sheetpress.systems.gear import gear
from sheetpress.systems.happy_fun.dice import DICE, Dice
from sheetpress.systems.happy_fun.odds import task

ATTRIBUTES = ("physical", "defense", "mental", "resolve", "health")


@dataclass(frozen=True)
class Rung:
    """One rank of the ladder, with the time, quantity and fire that it stands for."""

    rank: int
    name: str
    time: str
    units: str
    flame: str

    def __str__(self) -> str:
        return f"{self.name} ({self.rank})"


@dataclass(frozen=True)
class Trait:
    """An attribute, an archetype or a power. `group` is its field; `bought` is 0 for a new one."""

    group: str
    name: str
    label: str
    rank: int
    bought: int
    rank_name: str
    text: str
    purpose: str
    power: Entry | None

    @property
    def uses(self) -> int | None:
        """None for what has no limit: attributes, archetypes and skills."""
        return self.rank if self.power and self.power.get("type") != "skill" else None


@dataclass(frozen=True)
class Expertise:
    area: str
    label: str
    bonus: int
    text: str


def _rungs(game: Game) -> tuple[Rung, ...]:
    """From the top down."""
    names, measures = game.definition.scales["rank"].labels, game.definition.tables["ladder"]
    return tuple(
        Rung(
            rank,
            name,
            *(game.words.value(measures.row(rank)[key]) for key in ("time", "units", "flame")),
        )
        for rank, name in enumerate(names, 1)
    )[::-1]


class BlankSheet:
    """`attributes` are names with what each is for."""

    def __init__(self, game: Game) -> None:
        self.ladder = _rungs(game)
        purposes = game.definition.tables["attributes"].rows
        self.attributes = tuple(Fact(*map(game.words.value, pair)) for pair in purposes.items())
        blank = game.records.blank(game.kinds["character"])
        blank["health"] = len(self.ladder)
        self.wound_rule, self.token_rule = blank["wound_rule"], blank["token_rule"]
        [self.health] = tracks(blank, blank.kind.tracks["health"].always)
        self.wounds = tuple(tracks(blank, blank.kind.tracks["wounds"].always))


class HappyFunCharacter(Character):
    other_counts = ("tokens",)

    @property
    def rules(self) -> Record:
        """Its campaign's values, with every default filled in."""
        return self.values.campaign

    @cached_property
    def traits(self) -> tuple[Trait, ...]:
        """Attributes, archetypes, then powers."""
        definition = self.game.definition
        ladder, purposes = definition.scales["rank"], definition.tables["attributes"]
        return tuple(
            Trait(
                one["field"],
                one["name"],
                one["label"],
                one["value"],
                one["start"] or 0,
                ladder.label(one["value"]),
                ladder.text(one["value"]),
                self.game.words.value(purposes.row(one["field"]) or ""),
                one.behind and one.behind.entry,
            )
            for one in self.values["traits"]
            if self.values.kind.fields[one["field"]].scale is ladder
        )

    @property
    def attributes(self) -> tuple[Trait, ...]:
        return tuple(trait for trait in self.traits if trait.group in ATTRIBUTES)

    @property
    def archetypes(self) -> tuple[Trait, ...]:
        return tuple(trait for trait in self.traits if trait.group == "archetypes")

    @property
    def powers(self) -> tuple[Trait, ...]:
        return tuple(trait for trait in self.traits if trait.power)

    @property
    def expertise(self) -> tuple[Expertise, ...]:
        items = self.values["expertise"]
        return tuple(Expertise(e["name"], e["label"], e["value"], f"+{e['value']}") for e in items)

    @property
    def drawbacks(self) -> tuple[Entry, ...]:
        return tuple(drawback.entry for drawback in self.values["drawbacks"] if drawback)

    @property
    def gear(self) -> tuple[str, ...]:
        return gear(self.values)

    def rank(self, attribute: str) -> int:
        return int(self.values[attribute])

    @property
    def ladder(self) -> tuple[tuple[Rung, tuple[Trait, ...]], ...]:
        """Every rung from the top down, with the traits that stand on it."""
        return tuple(
            (rung, tuple(trait for trait in self.traits if trait.rank == rung.rank))
            for rung in _rungs(self.game)
        )

    @property
    def dice(self) -> Dice:
        return DICE[self.rules["dice"]]

    @property
    def token_rule(self) -> str:
        return str(self.values["token_rule"])

    @property
    def harm(self) -> tuple[Track, ...]:
        """Health, which counts down; or each level of wound, which counts up."""
        clauses = (self.values.kind.tracks[key] for key in ("health", "wounds"))
        return tuple(track for clause in clauses for track in tracks(self.values, clause))

    @property
    def soak(self) -> int:
        """What the house rule on wounds takes off each hit, unless reworded; below 0, it adds."""
        applies = self.rules["wounds"] and not self.rules["house_rules"]["wound_damage"]
        return self.rank("health") - self.rules["health_soak"] if applies else 0

    @property
    def damage_rule(self) -> str:
        """What damage does to this character, with any house rule labelled."""
        if not self.rules["wounds"]:
            health = self.rank("health")
            return say(
                "Mortally wounded and unconscious at {health} damage; dead at {more}.",
                health=health,
                more=health + 1,
            )
        marking, rule = self.values["wound_rule"], self.house_rules["wound_damage"]
        if self.rules["house_rules"]["wound_damage"]:
            return f"{marking} {rule}"
        values = {"rule": rule.label, "damage": abs(self.soak)}
        if self.soak > 0:
            soaking = say("{rule}: at your Health, each hit deals you {damage} less.", **values)
        else:
            soaking = say("{rule}: at your Health, each hit deals you {damage} more.", **values)
        return f"{marking} {soaking}" if self.soak else str(marking)

    @cached_property
    def odds(self) -> Table:
        """A row for each rank that the character rolls, under the difficulties 1 to 10."""
        ladder, dice = self.game.definition.scales["rank"], self.dice.name
        rows = tuple(
            (ladder.text(rank), *(percent(task(dice, rank, level)) for level in ladder.numbers))
            for rank in sorted({trait.rank for trait in self._rolled}, reverse=True)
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
        best = max(trait.rank for trait in self._rolled)
        names = one_of((one.label for one in self._rolled if one.rank == best), most=3)
        levels = self.game.definition.scales["rank"].numbers
        chances = ((str(level), task(self.dice.name, best, level)) for level in levels)
        return chart(say("Your odds with {traits}", traits=names), say("Difficulty"), chances)

    @property
    def _rolled(self) -> list[Trait]:
        return [trait for trait in self.traits if trait.group != "health"]
