"""A Happy Fun event: what to pack, and how the party measures up."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property

from sheetpress.model.entry import Entry
from sheetpress.model.library import Library
from sheetpress.model.names import counted
from sheetpress.model.problem import Problem
from sheetpress.model.rulebook import HouseRule, Rulebook
from sheetpress.model.stat import Stat
from sheetpress.model.table import Table
from sheetpress.rules.chance import percent
from sheetpress.systems.event import PACKING_COLUMNS, BaseEvent, hours_text
from sheetpress.systems.happy_fun.campaign import Campaign
from sheetpress.systems.happy_fun.character import Character
from sheetpress.systems.happy_fun.checks import limit_problems
from sheetpress.systems.happy_fun.dice import DICE
from sheetpress.systems.happy_fun.figures import ATTRIBUTES, INCAPACITATED, USUAL_HOURS
from sheetpress.systems.happy_fun.odds import contest, damage
from sheetpress.systems.happy_fun.rulebook import rulebook

# Advances may put one character this far ahead of another before the party is uneven.
_FAIR_LEAD = Fraction(6, 5)


class Event(BaseEvent[Character]):
    @staticmethod
    def _seat(character: Entry, library: Library, event: Entry) -> Character:
        return Character.of(character, library, event)

    def _limit_problems(self, member: Character) -> Iterable[Problem]:
        return limit_problems(member)

    def _game_problems(self) -> Iterator[Problem]:
        bought = {
            one.name: one.stats["points_spent"].value
            - len(one.drawbacks) * one.rules.drawback_refund
            for one in self.party
        }
        grown = {
            one.name: bought[one.name] + sum(trait.rank - trait.bought for trait in one.traits)
            for one in self.party
        }
        if len(set(bought.values())) > 1:
            yield from self._uneven(bought, "{} points", "spend the same on each")
        elif grown and max(grown.values()) > min(grown.values()) * _FAIR_LEAD:
            yield from self._uneven(grown, "{} points with advances", "advance the others too")

    @cached_property
    def rules(self) -> Campaign:
        return Campaign(self.campaign)

    @property
    def rulebook(self) -> Rulebook:
        return rulebook(self.campaign)

    @property
    def house_rules(self) -> Mapping[str, HouseRule]:
        return self.rules.house_rules

    @cached_property
    def stats(self) -> Mapping[str, Stat]:
        hours, minutes = self.entry.get("hours", USUAL_HOURS), self.rules.token_minutes
        length = hours_text(hours) + (
            "" if "hours" in self.entry.data else ", if it runs that long"
        )
        reason = f"one for every {counted(minutes, 'minute')} of {length}"
        tokens = int(Fraction(str(hours)) * 60 / minutes)
        return {"story_tokens": Stat("Story tokens", tokens, reason=reason)}

    @property
    def packing(self) -> Table:
        dice, tokens, players = DICE[self.rules.dice], self.stats["story_tokens"], len(self.party)
        rows = [(tokens.label, tokens.text, tokens.reason)]
        if dice.count:
            who = f"{dice.count} each for {counted(players, 'player')} and the game master"
            rows.insert(0, (dice.pieces, str(dice.count * (players + 1)), who))
        rows.append(("Pencils", str(players + 1), "to tick off uses and damage"))
        note = "The story tokens are for the whole table to share."
        return Table("What to pack", PACKING_COLUMNS, tuple(rows), note)

    @staticmethod
    def _side_by_side(title: str, characters: Sequence[Character]) -> Table:
        rows = tuple(
            (
                one.name,
                *(str(trait.rank) for trait in one.attributes),
                ", ".join(f"{trait.name} {trait.rank}" for trait in one.archetypes) or "–",
                ", ".join(f"{trait.name} {trait.rank}" for trait in one.powers) or "–",
                one.stats["points_spent"].text,
            )
            for one in characters
        )
        columns = ("Character", *map(str.title, ATTRIBUTES), "Archetypes", "Powers", "Points")
        return Table(title, columns, rows)

    @property
    def odds(self) -> Table:
        rows = tuple(
            (foe.name, *(self._wins(player, "physical", foe, "defense") for player in self.party))
            for foe in self.cast
        )
        columns = ("Against", *(player.name for player in self.party))
        note = f"The chance that the player's Physical beats their Defense ({self.rules.dice})."
        return Table("The party against the cast", columns, rows, note)

    @property
    def matchups(self) -> tuple[Table, ...]:
        outcomes = ("Hits", "Sways", "Fells", "Is hit", "Is swayed", "Is felled")
        felled = "incapacitates" if self.rules.wounds else "kills"
        note = (
            "To hit is Physical against Defense, and to sway is Mental against Resolve. To fell is "
            f"one attack that {felled}. At best is the player's highest rank among Physical, "
            "archetypes and powers, against Defense, if the story lets it apply."
        )
        if self.rules.wounds:
            counts = "is left out" if self.rules.wounds_in_words else "is counted"
            note += f" The house rule on Health and wounds {counts}."
        return tuple(
            Table(
                f"Against {foe.name}",
                ("Player", "At best", *outcomes),
                tuple(self._matchup(player, foe) for player in self.party),
                note,
            )
            for foe in self.cast
        )

    def _matchup(self, player: Character, foe: Character) -> tuple[str, ...]:
        chosen = (trait.rank for trait in (*player.archetypes, *player.powers))
        best = max([player.rank("physical"), *chosen])
        at_best = percent(contest(self.rules.dice, best, foe.rank("defense")).win)
        return player.name, at_best, *self._attacks(player, foe), *self._attacks(foe, player)

    def _wins(self, actor: Character, acts: str, target: Character, resists: str) -> str:
        return percent(contest(self.rules.dice, actor.rank(acts), target.rank(resists)).win)

    def _attacks(self, actor: Character, target: Character) -> tuple[str, str, str]:
        dealt = damage(self.rules.dice, actor.rank("physical"), target.rank("defense"), target.soak)
        enough = target.stats["dies_at_damage"].value or INCAPACITATED.least_damage
        return (
            self._wins(actor, "physical", target, "defense"),
            self._wins(actor, "mental", target, "resolve"),
            percent(dealt.at_least(enough)),
        )
